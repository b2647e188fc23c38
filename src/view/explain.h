/* Explain, as words: one sentence about what becomes of a cell, and why. */
#pragma once

#include "view/workspace.h"

/* Whether Explain is on, and the cells are large enough for its marks. */
gboolean petri_explain_is_shown (PetriWorkspace *workspace);

/* Such as "Dies: 4 neighbours are too many", for the cell under the pointer or the cursor, with the
 * strokes that show. */
char *petri_explain_pointed_cell (PetriWorkspace *workspace);
