/* A palette of the states to draw with, for a rule that has more than two. */
#pragma once

#include "view/workspace.h"

#include <adwaita.h>

#define PETRI_TYPE_STATE_PICKER (petri_state_picker_get_type ())
G_DECLARE_FINAL_TYPE (PetriStatePicker, petri_state_picker, PETRI, STATE_PICKER, AdwBin)

void petri_state_picker_bind (PetriStatePicker *self, PetriWorkspace *workspace);
void petri_state_picker_set_narrow (PetriStatePicker *self, gboolean is_narrow);
