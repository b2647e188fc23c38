#include "engine/grid.h"

#include "core/error.h"
#include "core/measure.h"
#include "core/pages.h"
#include "core/vectorised.h"

#define LEAVES_PER_SIDE (PETRI_TILE_SIDE / PETRI_LEAF_SIDE)
#define LEAVES_PER_TILE ((gsize) LEAVES_PER_SIDE * LEAVES_PER_SIDE)
#define FIRST_CAPACITY 256

/* A tile is charged for the nodes that it would become too, so that a grid that has reached the
 * memory limit can still be turned into a field. */
#define NODE_BYTES_PER_PLANE 512

typedef struct {
  PetriGrid *grid;
  GCancellable *cancellable;
  GError **error;
} Import;

static gsize
get_cell_bytes (const PetriGrid *self)
{
  return 2 * sizeof (PetriTileCells) * self->n_records;
}

static gsize
get_charge_per_tile (const PetriGrid *self)
{
  return get_cell_bytes (self) + sizeof (PetriTileLinks) +
         (gsize) NODE_BYTES_PER_PLANE * self->n_planes;
}

static void
reserve (PetriGrid *self, guint32 capacity)
{
  self->cells = petri_pages_grow (self->cells, self->capacity * get_cell_bytes (self),
                                  capacity * get_cell_bytes (self));
  self->links = g_renew (PetriTileLinks, self->links, capacity);
  self->due = g_realloc (self->due, capacity);
  memset (self->due + self->capacity, 0, capacity - self->capacity);
  self->capacity = capacity;
}

/* Doubles, but not far past what the memory limit can fill. */
static void
grow (PetriGrid *self)
{
  gsize most = petri_store_get_limit (self->store) / get_charge_per_tile (self) + FIRST_CAPACITY;
  gsize capacity =
      CLAMP (most, (gsize) self->capacity + self->capacity / 8, 2 * (gsize) self->capacity);

  reserve (self, (guint32) (capacity + FIRST_CAPACITY - 1) / FIRST_CAPACITY * FIRST_CAPACITY);
}

static void
update_charge (PetriGrid *self)
{
  petri_store_charge (self->store, &self->charged,
                      self->count * get_charge_per_tile (self) +
                          petri_map_get_bytes (&self->places));
}

guint32
petri_grid_find (const PetriGrid *self, PetriPoint place)
{
  guint32 tile = PETRI_TILE_VACANT;

  petri_map_lookup (&self->places, (guint64) place.x, (guint64) place.y, &tile);
  return tile;
}

static void
link_tile (PetriGrid *self, guint32 tile)
{
  PetriTileLinks *links = &self->links[tile];

  petri_map_insert (&self->places, (guint64) links->place.x, (guint64) links->place.y, tile);
  for (int direction = 0; direction < PETRI_TILE_AROUND; direction++) {
    guint32 neighbour = petri_grid_find (self, petri_tile_neighbour (links->place, direction));

    links->around[direction] = neighbour;
    if (neighbour != PETRI_TILE_VACANT)
      self->links[neighbour].around[PETRI_TILE_AROUND - 1 - direction] = tile;
  }
}

guint32
petri_grid_ensure (PetriGrid *self, PetriPoint place)
{
  guint32 tile = petri_grid_find (self, place);
  gboolean at_edge = FALSE;

  if (tile != PETRI_TILE_VACANT)
    return tile;

  if (petri_topology_is_bounded (&self->topology)) {
    PetriRect cells = petri_tile_rect (place, 0);
    PetriRect window = petri_tile_rect (place, PETRI_TILE_HALO);
    PetriRect inside = petri_rect_intersect (&cells, &self->area);

    if (petri_rect_is_empty (&inside))
      return PETRI_TILE_VACANT;
    at_edge = !petri_rect_encloses (&self->area, &window);
  }

  if (self->count == self->capacity)
    grow (self);
  tile = self->count++;
  memset (petri_grid_get_cells (self, tile, 0), 0, get_cell_bytes (self));
  self->links[tile] = (PetriTileLinks){ .place = place, .at_edge = at_edge };
  link_tile (self, tile);
  update_charge (self);
  return tile;
}

static void
import_plane (PetriTileCells *plane, const PetriLeaf *leaf, gint64 x, gint64 y)
{
  guint64 *rows = plane->rows + petri_floor_mod (y, PETRI_TILE_SIDE);
  gint64 column = PETRI_TILE_HALO + petri_floor_mod (x, PETRI_TILE_SIDE);

  for (int row = 0; row < PETRI_LEAF_SIDE; row++)
    rows[row] |= (guint64) leaf->rows[row] << column;
}

static gboolean
import_leaf (PetriNode node, gint64 x, gint64 y, gpointer data)
{
  Import *import = data;
  PetriGrid *self = import->grid;

  guint32 count = self->count;
  guint32 tile = petri_grid_ensure (self, (PetriPoint){ petri_floor_div (x, PETRI_TILE_SIDE),
                                                        petri_floor_div (y, PETRI_TILE_SIDE) });

  PetriTileCells *planes = petri_grid_get_cells (self, tile, 0);

  /* Any cell may be about to change, except among empty ones. */
  if (self->n_planes > self->n_state_planes) {
    PetriLeaf occupied = petri_store_get_occupied (self->store, node);

    import_plane (&planes[self->n_state_planes], &occupied, x, y);
  }
  while (node != PETRI_NODE_EMPTY)
    import_plane (planes++, petri_planes_pop (self->store, &node), x, y);
  return self->count == count ||
         petri_store_check (self->store, import->cancellable, import->error);
}

PetriGrid *
petri_grid_new (const PetriField *field, gboolean has_tallies, GCancellable *cancellable,
                GError **error)
{
  g_autoptr (PetriGrid) self = g_new0 (PetriGrid, 1);
  PetriTree tree = petri_field_get_tree (field);
  double least_tiles = petri_field_count_squares (field, PETRI_LEAF_LEVEL) * PETRI_LEAF_SIDE *
                       PETRI_LEAF_SIDE / (PETRI_TILE_SIDE * PETRI_TILE_SIDE);

  self->store = petri_store_ref (petri_field_get_store (field));
  self->topology = *petri_field_get_topology (field);
  self->area = petri_topology_get_area (&self->topology);
  self->area.y -= PETRI_TREE_Y_OFFSET;
  self->n_state_planes = petri_rule_count_planes (petri_field_get_rule (field));
  self->n_planes =
      self->n_state_planes + petri_program_goes_by_cells (petri_field_get_rule (field));
  self->n_records = self->n_planes + (has_tallies != FALSE);
  self->count = 1;
  reserve (self, FIRST_CAPACITY);

  if (tree.level > PETRI_TREE_COORDINATE_LEVEL) {
    petri_fail_coordinates (error);
    return NULL;
  }
  if (least_tiles * get_charge_per_tile (self) > (double) petri_store_get_limit (self->store)) {
    petri_store_fail_full (self->store, error);
    return NULL;
  }
  if (!petri_tree_foreach_leaf (self->store, tree, import_leaf,
                                &(Import){ self, cancellable, error }))
    return NULL;
  return g_steal_pointer (&self);
}

void
petri_grid_free (PetriGrid *self)
{
  petri_store_charge (self->store, &self->charged, 0);
  petri_store_unref (self->store);
  petri_map_clear (&self->places);
  petri_pages_free (self->cells, self->capacity * get_cell_bytes (self));
  g_free (self->links);
  g_free (self->due);
  g_free (self);
}

static PetriNode
export_leaf (PetriGrid *self, const PetriTileCells *planes, gint64 x, gint64 y)
{
  PetriNode node = PETRI_NODE_EMPTY;

  for (guint plane = self->n_state_planes; plane > 0; plane--) {
    const guint64 *rows = planes[plane - 1].rows + y * PETRI_LEAF_SIDE;
    PetriLeaf leaf;

    for (int row = 0; row < PETRI_LEAF_SIDE; row++)
      leaf.rows[row] = (guint16) (rows[row] >> (PETRI_TILE_HALO + x * PETRI_LEAF_SIDE));
    node = petri_planes_push (self->store, node, &leaf);
  }
  return node;
}

PetriTree
petri_grid_to_tree (PetriGrid *self, guint phase)
{
  g_autofree PetriPlacedLeaf *leaves = g_new (PetriPlacedLeaf, self->count * LEAVES_PER_TILE);
  gsize count = 0;

  for (guint32 tile = 1; tile < self->count; tile++) {
    PetriPoint place = self->links[tile].place;

    if (petri_grid_is_blank (self, tile, phase))
      continue;
    for (gint64 y = 0; y < LEAVES_PER_SIDE; y++) {
      for (gint64 x = 0; x < LEAVES_PER_SIDE; x++) {
        leaves[count] =
            (PetriPlacedLeaf){ place.x * LEAVES_PER_SIDE + x, place.y * LEAVES_PER_SIDE + y,
                               export_leaf (self, petri_grid_get_cells (self, tile, phase), x, y) };
        count += leaves[count].leaf != PETRI_NODE_EMPTY;
      }
    }
  }
  return petri_tree_assemble (self->store, leaves, count);
}

PETRI_VECTORISED static guint64
count_cells_of_tile (const PetriTileCells *planes, guint n_planes)
{
  guint64 count = 0;

  for (int y = 0; y < PETRI_TILE_SIDE; y++) {
    guint64 occupied = planes->rows[y];

    for (guint plane = 1; plane < n_planes; plane++)
      occupied |= planes[plane].rows[y];
    count += (guint64) __builtin_popcountll (occupied);
  }
  return count;
}

guint64
petri_grid_count_cells (const PetriGrid *self, guint phase)
{
  guint64 count = 0;

  for (guint32 tile = 1; tile < self->count; tile++)
    count += count_cells_of_tile (petri_grid_get_cells (self, tile, phase), self->n_state_planes);
  return count;
}

gboolean
petri_grid_is_blank (const PetriGrid *self, guint32 tile, guint phase)
{
  return memcmp (petri_grid_get_cells (self, tile, phase),
                 petri_grid_get_cells (self, PETRI_TILE_VACANT, 0), get_cell_bytes (self) / 2) == 0;
}

static void
renumber_links (PetriGrid *self, guint32 tile, const guint32 *numbers)
{
  PetriTileLinks *links = &self->links[tile];

  petri_map_insert (&self->places, (guint64) links->place.x, (guint64) links->place.y, tile);
  for (int direction = 0; direction < PETRI_TILE_AROUND; direction++)
    links->around[direction] = numbers[links->around[direction]];
}

void
petri_grid_prune (PetriGrid *self)
{
  guint32 count = self->count;
  g_autofree guint32 *numbers = g_new0 (guint32, count);

  self->count = 1;
  for (guint32 old = 1; old < count; old++) {
    guint32 tile = self->count;

    if (!self->due[old] && petri_grid_is_blank (self, old, 0) && petri_grid_is_blank (self, old, 1))
      continue;
    numbers[old] = self->count++;
    if (tile != old) {
      memcpy (petri_grid_get_cells (self, tile, 0), petri_grid_get_cells (self, old, 0),
              get_cell_bytes (self));
      self->links[tile] = self->links[old];
      self->due[tile] = self->due[old];
      self->due[old] = 0;
    }
  }
  if (self->count == count)
    return;
  petri_map_clear (&self->places);
  for (guint32 tile = 1; tile < self->count; tile++)
    renumber_links (self, tile, numbers);
  update_charge (self);
}
