#include "engine/fine-tree.h"

#include "core/planes.h"

#define LEAF_LEVEL (PETRI_FINE_LEVEL - 1)
#define LEAF_SIDE (1 << LEAF_LEVEL)
#define BRANCH_SIDE (1 << PETRI_FINE_LEVEL)

/* The rows take half of a PetriLeaf. */
typedef union {
  PetriLeaf leaf;
  guint32 rows[LEAF_SIDE];
} Leaf;

void
petri_fine_map_clear (PetriFineMap *self)
{
  petri_map_clear (&self->to_fine);
  petri_map_clear (&self->to_coarse);
}

gsize
petri_fine_map_get_bytes (const PetriFineMap *self)
{
  return petri_map_get_bytes (&self->to_fine) + petri_map_get_bytes (&self->to_coarse);
}

static PetriNode
add_square (PetriStore *store, const PetriStates *states, guint level, guint x, guint y)
{
  Leaf leaf = { 0 };
  PetriQuad quad;

  if (level == LEAF_LEVEL) {
    for (guint row = 0; row < LEAF_SIDE; row++)
      memcpy (&leaf.rows[row], &states->rows[y + row][x], LEAF_SIDE);
    return petri_store_add_leaf (store, &leaf.leaf);
  }
  for (guint q = 0; q < PETRI_QUADRANTS; q++)
    quad.child[q] = add_square (store, states, level - 1, x + ((q & 1) << (level - 1)),
                                y + ((q >> 1) << (level - 1)));
  return petri_store_join (store, quad);
}

static void
read_square (const PetriStore *store, PetriNode fine, guint level, guint x, guint y,
             PetriStates *states)
{
  if (level == LEAF_LEVEL) {
    Leaf leaf = { *petri_store_leaf (store, fine) };

    for (guint row = 0; row < LEAF_SIDE; row++)
      memcpy (&states->rows[y + row][x], &leaf.rows[row], LEAF_SIDE);
    return;
  }
  for (guint q = 0; q < PETRI_QUADRANTS; q++)
    read_square (store, petri_store_quad (store, fine).child[q], level - 1,
                 x + ((q & 1) << (level - 1)), y + ((q >> 1) << (level - 1)), states);
}

static PetriNode
translate_leaf (PetriStore *store, PetriNode node, gboolean to_fine)
{
  PetriStates states;

  if (to_fine) {
    petri_planes_get_states (store, node, &states);
    return add_square (store, &states, PETRI_LEAF_LEVEL, 0, 0);
  }
  read_square (store, node, PETRI_LEAF_LEVEL, 0, 0, &states);
  return petri_planes_add_states (store, &states);
}

static PetriNode
translate (PetriFineMap *map, PetriStore *store, PetriNode node, guint level, gboolean to_fine)
{
  PetriNode twin = PETRI_NODE_EMPTY;

  if (node == PETRI_NODE_EMPTY ||
      petri_map_lookup (to_fine ? &map->to_fine : &map->to_coarse, node, 0, &twin))
    return twin;
  if (level == PETRI_LEAF_LEVEL) {
    twin = translate_leaf (store, node, to_fine);
  } else {
    PetriQuad quad = petri_store_quad (store, node);

    for (int q = 0; q < PETRI_QUADRANTS; q++)
      quad.child[q] = translate (map, store, quad.child[q], level - 1, to_fine);
    twin = petri_store_join (store, quad);
  }
  petri_map_insert (&map->to_fine, to_fine ? node : twin, 0, to_fine ? twin : node);
  petri_map_insert (&map->to_coarse, to_fine ? twin : node, 0, to_fine ? node : twin);
  return twin;
}

PetriNode
petri_fine_refine (PetriFineMap *map, PetriStore *store, PetriNode node, guint level)
{
  return translate (map, store, node, level, TRUE);
}

PetriNode
petri_fine_coarsen (PetriFineMap *map, PetriStore *store, PetriNode fine, guint level)
{
  return translate (map, store, fine, level, FALSE);
}

/* Steps the cells at least @rim from the edge. */
static inline void
step_inside (const PetriCellCache *cache, guint64 rows[BRANCH_SIDE], int rim)
{
  guint64 above = rows[rim - 1];

  if (cache->short_entries) {
    guint64 before[BRANCH_SIDE + 4] = { 0 };
    gsize corner = (gsize) rim * (BRANCH_SIDE + 1);

    memcpy (before, rows, BRANCH_SIDE * sizeof *rows);
    petri_cell_cache_step_block (
        cache, (PetriCellBlock){ BRANCH_SIDE, BRANCH_SIDE - 2 * rim, BRANCH_SIDE - 2 * rim },
        (const guint8 *) before + corner, (guint8 *) rows + corner);
    return;
  }
  for (int y = rim; y < BRANCH_SIDE - rim; y++) {
    guint64 middle = rows[y];
    guint64 next = 0;

    if ((above | middle | rows[y + 1]) != 0)
#pragma GCC unroll 6
      for (int x = rim; x < BRANCH_SIDE - rim; x++)
        next |= (guint64) petri_cell_cache_get (cache, above >> 8 * (x - 1), middle >> 8 * (x - 1),
                                                rows[y + 1] >> 8 * (x - 1))
                << 8 * x;
    rows[y] = next;
    above = middle;
  }
}

PetriLeaf
petri_fine_step (const PetriStore *store, const PetriCellCache *cache, PetriQuad leaves,
                 int generations)
{
  guint64 rows[BRANCH_SIDE] = { 0 };
  Leaf middle = { 0 };

  for (int q = 0; q < PETRI_QUADRANTS; q++) {
    Leaf leaf = { *petri_store_leaf (store, leaves.child[q]) };

    for (int y = 0; y < LEAF_SIDE; y++)
      rows[(q >> 1) * LEAF_SIDE + y] |= (guint64) leaf.rows[y] << 8 * LEAF_SIDE * (q & 1);
  }
  if (generations > 1)
    step_inside (cache, rows, 1);
  if (generations > 0)
    step_inside (cache, rows, 2);
  for (int y = 0; y < LEAF_SIDE; y++)
    middle.rows[y] = (guint32) (rows[LEAF_SIDE / 2 + y] >> 8 * LEAF_SIDE / 2);
  return middle.leaf;
}
