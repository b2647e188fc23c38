/* What there is to say about the field: what the pattern is and, with Explain, what becomes of the
 * cell that is pointed at. */
#pragma once

#include "view/workspace.h"

#include <adwaita.h>

#define PETRI_TYPE_HEADLINE (petri_headline_get_type ())
G_DECLARE_FINAL_TYPE (PetriHeadline, petri_headline, PETRI, HEADLINE, AdwBin)

void petri_headline_bind (PetriHeadline *self, PetriWorkspace *workspace);
/* There is then room for only one of the two. */
void petri_headline_set_narrow (PetriHeadline *self, gboolean is_narrow);
