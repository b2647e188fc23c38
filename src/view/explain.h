/* Explain, as words: the sentence about one cell, and the legend of the marks on the field. */
#pragma once

#include "render/badge.h"
#include "view/workspace.h"

/* Whether Explain is on, and the cells are large enough for its marks. */
gboolean petri_explain_is_shown (PetriWorkspace *workspace);

/* Such as "Dies: 4 neighbours are too many". */
char *petri_explain_outlook (const PetriJudge *judge, PetriOutlook outlook);
/* That sentence for the cell under the pointer or the cursor, with the strokes that show. */
char *petri_explain_pointed_cell (PetriWorkspace *workspace);

typedef struct {
  PetriBadge badge;
  const char *label; /* in the user's language */
} PetriLegendEntry;

/* An array of the above: the marks of Explain if that is on, or else of the trails if they are.
 * It has only those that the rule can give. */
GArray *petri_explain_list_legend (PetriWorkspace *workspace);
