/* Runs scripts in a window. A script has the user's powers, so only the user's choice of that very
 * script may lead here. */
#pragma once

#include "app/window.h"

/* It does nothing while another is running. */
void petri_run_script (PetriWindow *window, GFile *file);
