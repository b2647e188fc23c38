/* The tiles whose windows cross an edge of a bounded field. */
#pragma once

#include "engine/grid.h"

/* How many generations a round may have. */
gulong petri_edges_get_longest_stride (const PetriGrid *grid);

/* If not, the cells outside the field must be cleared after every generation. */
gboolean petri_edges_are_plain_torus (const PetriGrid *grid);

/* Fills a window for each plane around @tile. */
void petri_edges_gather (const PetriGrid *grid, const PetriKernel *kernel, guint32 tile,
                         guint phase, PetriPlane *windows);
/* For such @windows, once their cells have moved up @moved rows. */
void petri_edges_clear_outside (const PetriGrid *grid, guint32 tile, int moved,
                                PetriPlane *windows);

/* Makes due the tiles that see @tile across a joined edge. */
void petri_edges_wake (PetriGrid *grid, guint32 tile);
