#include "core/tree.h"

PetriTree
petri_tree_grow (PetriStore *store, PetriTree self, guint level)
{
  for (; self.level < level; self.level++) {
    PetriQuad quad = petri_store_quad (store, self.root);

    for (int q = 0; q < PETRI_QUADRANTS; q++) {
      PetriQuad padded = { 0 };

      padded.child[PETRI_SE - q] = quad.child[q];
      quad.child[q] = petri_store_join (store, padded);
    }
    self.root = petri_store_join (store, quad);
  }
  return self;
}

static gboolean
has_empty_rim (const PetriStore *store, PetriQuad quad)
{
  for (int q = 0; q < PETRI_QUADRANTS; q++) {
    PetriQuad rim = petri_store_quad (store, quad.child[q]);

    rim.child[PETRI_SE - q] = PETRI_NODE_EMPTY;
    if (!petri_quad_is_empty (rim))
      return FALSE;
  }
  return TRUE;
}

PetriTree
petri_tree_shrink (PetriStore *store, PetriTree self)
{
  PetriQuad quad = petri_store_quad (store, self.root);

  for (; self.level > PETRI_TREE_MIN_LEVEL && has_empty_rim (store, quad); self.level--)
    quad = petri_quad_centre (store, quad);
  self.root = petri_store_join (store, quad);
  return self;
}

/* Moves to the front the leaves that lie before @middle on one axis, and counts them. */
static gsize
partition (PetriPlacedLeaf *leaves, gsize count, gboolean by_row, gint64 middle)
{
  gsize before = 0;

  for (gsize i = 0; i < count; i++) {
    PetriPlacedLeaf leaf = leaves[i];

    leaves[i] = leaves[before];
    leaves[before] = leaf;
    before += (by_row ? leaf.row : leaf.column) < middle;
  }
  return before;
}

static PetriNode
assemble (PetriStore *store, PetriPlacedLeaf *leaves, gsize count, guint level, gint64 column,
          gint64 row)
{
  gsize starts[PETRI_QUADRANTS + 1] = { [PETRI_QUADRANTS] = count };
  gint64 half = 0;
  gsize north = 0;
  PetriQuad quad;

  if (count == 0)
    return PETRI_NODE_EMPTY;
  if (level == PETRI_LEAF_LEVEL)
    return leaves->leaf;

  half = (gint64) 1 << (level - PETRI_TREE_MIN_LEVEL);
  north = partition (leaves, count, TRUE, row + half);
  starts[PETRI_NE] = partition (leaves, north, FALSE, column + half);
  starts[PETRI_SW] = north;
  starts[PETRI_SE] = north + partition (leaves + north, count - north, FALSE, column + half);
  for (int q = 0; q < PETRI_QUADRANTS; q++)
    quad.child[q] = assemble (store, leaves + starts[q], starts[q + 1] - starts[q], level - 1,
                              column + (q & 1) * half, row + (q >> 1) * half);
  return petri_store_join (store, quad);
}

PetriTree
petri_tree_assemble (PetriStore *store, PetriPlacedLeaf *leaves, gsize count)
{
  PetriTree tree = PETRI_TREE_EMPTY;
  gint64 half = 1;

  for (gsize i = 0; i < count; i++) {
    while (MIN (leaves[i].column, leaves[i].row) < -half ||
           MAX (leaves[i].column, leaves[i].row) >= half) {
      half *= 2;
      tree.level++;
    }
  }
  tree.root = assemble (store, leaves, count, tree.level, -half, -half);
  return tree;
}

guint
petri_tree_get_middle (const PetriStore *store, PetriTree self, guint level, PetriQuad *quad)
{
  *quad = petri_store_quad (store, self.root);
  for (; self.level > level; self.level--)
    *quad = petri_quad_centre (store, *quad);
  return self.level;
}

static gboolean
visit (const PetriStore *store, PetriNode node, guint level, gint64 x, gint64 y, PetriLeafFunc func,
       gpointer data)
{
  gint64 half = (gint64) 1 << (level - 1);

  if (node == PETRI_NODE_EMPTY)
    return TRUE;
  if (level == PETRI_LEAF_LEVEL)
    return func (node, x, y, data);
  for (int q = 0; q < PETRI_QUADRANTS; q++)
    if (!visit (store, petri_store_quad (store, node).child[q], level - 1, x + (q & 1) * half,
                y + (q >> 1) * half, func, data))
      return FALSE;
  return TRUE;
}

gboolean
petri_tree_foreach_leaf (const PetriStore *store, PetriTree self, PetriLeafFunc func, gpointer data)
{
  gint64 corner = -((gint64) 1 << (self.level - 1));

  return visit (store, self.root, self.level, corner, corner, func, data);
}
