#include "engine/round.h"

#include "engine/edges.h"

static void
replace_tallies (guint64 *tallies, const guint64 *counts, PetriBands bands, guint64 *gains)
{
  for (int band = bands.first; band < bands.end; band++, counts += PETRI_TILE_HALO) {
    guint64 *old = tallies + (gssize) band * PETRI_TILE_HALO;

    for (int generation = 0; generation < PETRI_TILE_HALO; generation++) {
      gains[generation] += counts[generation] - old[generation];
      old[generation] = counts[generation];
    }
  }
}

static inline void
step_window (const PetriRound *self, const PetriGrid *grid, guint32 tile, PetriBands bands,
             int done, int generations, PetriPlane *windows)
{
  int height = (bands.end - bands.first + 2) * PETRI_TILE_HALO;

  self->kernel->step (self->program, windows, height - 2 * done, generations,
                      (self->odd + done) % 2);
  if (grid->links[tile].at_edge &&
      (done + generations == self->generations || !petri_edges_are_plain_torus (grid)))
    petri_edges_clear_outside (grid, tile, done + generations, windows);
}

static void
step_and_tally (const PetriRound *self, const PetriGrid *grid, guint32 tile, PetriBands bands,
                PetriWorkbench *bench)
{
  guint64 counts[PETRI_TILE_SIDE] = { 0 };

  for (int done = 0; done < self->generations; done++) {
    PetriPlane inside[PETRI_MAX_PLANES + 1];
    const PetriPlane *counted = bench->windows;

    step_window (self, grid, tile, bands, done, 1, bench->windows);
    /* On a torus, the copies past the edge must go on, but do not count. */
    if (grid->links[tile].at_edge) {
      counted = memcpy (inside, bench->windows, grid->n_planes * sizeof *inside);
      petri_edges_clear_outside (grid, tile, done + 1, inside);
    }
    self->kernel->count (counted, grid->n_state_planes, PETRI_TILE_HALO - done - 1,
                         bands.end - bands.first, counts + done);
  }
  replace_tallies (petri_grid_get_tallies (grid, tile, !self->phase), counts, bands, bench->gains);
}

PetriReach
petri_round_step_tile (const PetriRound *self, const PetriGrid *grid, guint32 tile,
                       PetriBands bands, PetriWorkbench *bench)
{
  PetriTileCells *next = petri_grid_get_cells (grid, tile, !self->phase);
  int at_once = self->generations;
  PetriReach reach = 0;

  if (grid->links[tile].at_edge) {
    bands = PETRI_ALL_BANDS;
    at_once = petri_edges_are_plain_torus (grid) ? at_once : 1;
    petri_edges_gather (grid, self->kernel, tile, self->phase, bench->windows);
  } else {
    petri_grid_gather (grid, self->kernel, tile, self->phase, bands, bench->windows);
  }
  if (grid->n_records > grid->n_planes)
    step_and_tally (self, grid, tile, bands, bench);
  else
    for (int done = 0; done < self->generations; done += at_once)
      step_window (self, grid, tile, bands, done, at_once, bench->windows);
  for (guint plane = 0; plane < grid->n_planes; plane++)
    reach |= self->kernel->commit (
        &next[plane], bench->windows[plane].rows + PETRI_TILE_HALO - self->generations, bands);
  return reach;
}
