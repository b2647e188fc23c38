/* Start, Step, Reset, the speed slider, Random and Clear. */
#pragma once

#include "view/workspace.h"

#include <adwaita.h>

#define PETRI_TYPE_TOOLBAR (petri_toolbar_get_type ())
G_DECLARE_FINAL_TYPE (PetriToolbar, petri_toolbar, PETRI, TOOLBAR, AdwBin)

void petri_toolbar_bind (PetriToolbar *self, PetriWorkspace *workspace, GSettings *settings);
void petri_toolbar_set_narrow (PetriToolbar *self, gboolean is_narrow);
