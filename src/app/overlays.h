/* What floats at the top of the canvas, one at a time: progress, the paste bar, or the hint. */
#pragma once

#include "view/workspace.h"

#include <adwaita.h>

#define PETRI_TYPE_OVERLAYS (petri_overlays_get_type ())
G_DECLARE_FINAL_TYPE (PetriOverlays, petri_overlays, PETRI, OVERLAYS, AdwBin)

void petri_overlays_bind (PetriOverlays *self, PetriWorkspace *workspace);
