/* The selection, or the whole pattern, as a pattern of its own. These are for an operation's work.
 */
#pragma once

#include "experiment/operation.h"

/* Of @subject's area, or of all its field if it has none. A selection leaves the edges behind. */
PetriField *petri_fragment_new (const PetriClip *subject, PetriOperation *operation,
                                GError **error);
/* As petri_save_fragment() writes it. It has a position only where that matters. */
GBytes *petri_fragment_write (const PetriField *fragment, PetriRect area, const PetriInfo *info,
                              PetriOperation *operation, GError **error);
