/* One tile's part in a round. */
#pragma once

#include "engine/grid.h"

/* What all the tiles of a round are stepped with. */
typedef struct {
  const PetriKernel *kernel;
  const PetriProgram *program;
  guint phase; /* the one that is read */
  int generations;
  gboolean odd;
} PetriRound;

/* What one thread works with. It starts zeroed, as far as the rule has planes. */
typedef struct {
  /* If the grid has tallies: how much more each generation of the round has than two rounds ago. */
  guint64 gains[PETRI_TILE_HALO];
  PetriPlane windows[PETRI_MAX_PLANES + 1];
} PetriWorkbench;

/* Writes at least these @bands of @tile in the other phase. */
PetriReach petri_round_step_tile (const PetriRound *self, const PetriGrid *grid, guint32 tile,
                                  PetriBands bands, PetriWorkbench *bench);
