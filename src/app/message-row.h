/* The row under the field. It has one message at a time: progress, the paste bar, the way back to
 * a pattern that is out of view, or else the headline. */
#pragma once

#include "view/workspace.h"

#include <adwaita.h>

#define PETRI_TYPE_MESSAGE_ROW (petri_message_row_get_type ())
G_DECLARE_FINAL_TYPE (PetriMessageRow, petri_message_row, PETRI, MESSAGE_ROW, AdwBin)

void petri_message_row_bind (PetriMessageRow *self, PetriWorkspace *workspace);
void petri_message_row_set_narrow (PetriMessageRow *self, gboolean is_narrow);
