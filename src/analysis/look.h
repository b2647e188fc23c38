/* A close look at the field that a walk has reached, to prove that it has settled. */
#pragma once

#include "analysis/survey.h"

/* Watches it for up to @patience generations, and fills the @survey if it has settled. Its
 * population seems to have this @period, or 0 if none is known. The walk may go on by as many
 * generations as were watched, past its budget, to a time at which all the objects were there. */
gboolean petri_look_closer (PetriWalk *walk, PetriBestiary *bestiary, GArray *survey,
                            guint64 period, guint64 patience);
