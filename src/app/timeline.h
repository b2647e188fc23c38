/* The strip with the graph of the population, along which the user rewinds. Until there is a second
 * generation, it says how to begin. */
#pragma once

#include "view/workspace.h"

#include <adwaita.h>

#define PETRI_TYPE_TIMELINE (petri_timeline_get_type ())
G_DECLARE_FINAL_TYPE (PetriTimeline, petri_timeline, PETRI, TIMELINE, AdwBin)

void petri_timeline_bind (PetriTimeline *self, PetriWorkspace *workspace);
