/* The parts of a workspace that a script sees and sets. */
#pragma once

#include "script/snapshot.h"
#include "view/workspace.h"

PetriControls petri_controls_read (PetriWorkspace *workspace);
/* Only what differs from @before, so that the user may move the view while a script runs. The grid
 * and keeping fitted are settings, and are left to the caller. */
void petri_controls_apply (const PetriControls *self, const PetriControls *before,
                           PetriWorkspace *workspace);
