/* Actions that carry the selection's text to and from the desktop's clipboard. */
#pragma once

#include "app/action.h"

/* If the call's argument is TRUE, the cells are cleared once the clipboard has them. */
void petri_system_clipboard_copy (const PetriCall *call);
void petri_system_clipboard_paste (const PetriCall *call);
