/* Generation, population, speed, position and rule, and the zoom buttons. */
#pragma once

#include "view/workspace.h"

#include <adwaita.h>

#define PETRI_TYPE_STATUS_LINE (petri_status_line_get_type ())
G_DECLARE_FINAL_TYPE (PetriStatusLine, petri_status_line, PETRI, STATUS_LINE, AdwBin)

void petri_status_line_bind (PetriStatusLine *self, PetriWorkspace *workspace);
