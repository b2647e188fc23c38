/* The tiles whose windows cross an edge of a bounded field. */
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

/* How many generations a round may have. */
gulong petri_edges_get_longest_stride (const PetriGrid *grid);

/* Fills a window for each plane around @tile, and steps them. The tile's cells end up where the
 * kernel's step leaves them, with none outside the field. */
void petri_edges_step (const PetriGrid *grid, const PetriRound *round, guint32 tile,
                       PetriPlane *windows);

/* Makes due the tiles that see @tile across a joined edge. */
void petri_edges_wake (PetriGrid *grid, guint32 tile);
