/* Brent's method: keep a copy of one state, compare each later state with it, and take a new copy
 * whenever the run has doubled in length. A comparison starts at the tile that differed last time,
 * so it nearly always ends there too. */
#include "engine/cycle.h"

#define FIRST_COPY_ROUND 16

typedef struct {
  PetriPoint place;
  guint plane;
  guint64 rows[PETRI_TILE_SIDE];
} Copy;

struct PetriCycle {
  PetriGrid *grid;
  GArray *copies; /* of each plane of the tiles that had cells */
  guint witness;
  guint64 rounds, next_copy_round;
  guint64 generations_since_copy;
  gsize charged;
};

PetriCycle *
petri_cycle_new (PetriGrid *grid)
{
  PetriCycle *self = g_new0 (PetriCycle, 1);

  self->grid = grid;
  self->copies = g_array_new (FALSE, FALSE, sizeof (Copy));
  self->next_copy_round = FIRST_COPY_ROUND;
  return self;
}

void
petri_cycle_free (PetriCycle *self)
{
  petri_store_charge (self->grid->store, &self->charged, 0);
  g_array_unref (self->copies);
  g_free (self);
}

static guint
count_copies (const PetriGrid *grid, guint phase)
{
  guint occupied = 0;

  for (guint32 tile = 1; tile < grid->count; tile++)
    occupied += !petri_grid_is_blank (grid, tile, phase);
  return occupied * grid->n_planes;
}

/* If the copy does not fit it stays charged, so that the next round makes room for it or fails. */
static gboolean
take_copy (PetriCycle *self, guint phase)
{
  const PetriGrid *grid = self->grid;

  petri_store_charge (grid->store, &self->charged, count_copies (grid, phase) * sizeof (Copy));
  if (petri_store_is_full (grid->store))
    return FALSE;
  g_array_set_size (self->copies, 0);
  for (guint32 tile = 1; tile < grid->count; tile++) {
    if (petri_grid_is_blank (grid, tile, phase))
      continue;
    for (Copy copy = { grid->links[tile].place }; copy.plane < grid->n_planes; copy.plane++) {
      memcpy (copy.rows, petri_grid_get_cells (grid, tile, phase)[copy.plane].rows,
              sizeof copy.rows);
      g_array_append_val (self->copies, copy);
    }
  }
  self->witness = 0;
  self->generations_since_copy = 0;
  return TRUE;
}

static gboolean
matches_copy (PetriCycle *self, guint phase)
{
  const PetriGrid *grid = self->grid;

  for (guint i = 0; i < self->copies->len; i++) {
    const Copy *copy = &g_array_index (self->copies, Copy, self->witness);
    const PetriTileCells *planes =
        petri_grid_get_cells (grid, petri_grid_find (grid, copy->place), phase);

    if (memcmp (copy->rows, planes[copy->plane].rows, sizeof copy->rows) != 0)
      return FALSE;
    self->witness = (self->witness + 1) % self->copies->len;
  }
  return count_copies (grid, phase) == self->copies->len;
}

guint64
petri_cycle_observe (PetriCycle *self, guint phase, int generations)
{
  self->rounds++;
  self->generations_since_copy += (guint64) generations;
  /* Under a rule that alternates, only an even period is one. */
  if (self->rounds > FIRST_COPY_ROUND && self->generations_since_copy % 2 == 0 &&
      matches_copy (self, phase))
    return self->generations_since_copy;

  if (self->rounds >= self->next_copy_round && take_copy (self, phase))
    self->next_copy_round = 2 * self->rounds;
  return 0;
}
