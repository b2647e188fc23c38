/* The quick way to the objects of a soup: run it in a dish until they are proved to have settled.
 * It gives up on the few that need more room or time than that. */
#pragma once

#include "analysis/survey.h"

typedef struct PetriCulture PetriCulture;

/* For the rule of the @walk, which a dish must support. It studies new shapes on that walk. */
PetriCulture *petri_culture_new (PetriWalk *walk);
void petri_culture_free (PetriCulture *self);

/* Returns an array of PetriSighting that lasts until the next call, and a @time at which the soup
 * had settled. The result is NULL if it gives up, or if the walk fails. */
const GArray *petri_culture_grow (PetriCulture *self, PetriRuns soup, guint64 *time);
