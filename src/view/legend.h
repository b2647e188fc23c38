/* What the marks and the colours on the field mean. */
#pragma once

#include "render/badge.h"
#include "view/workspace.h"

typedef struct {
  PetriBadge badge;
  const char *label; /* in the user's language */
} PetriLegendEntry;

/* An array of the above: the marks of Explain if that is on, or else of the trails if they are.
 * It has only those that the rule can give. */
GArray *petri_legend_list_entries (PetriWorkspace *workspace);
