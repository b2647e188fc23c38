/* Actions that carry a pattern's text to and from the desktop's clipboard. */
#pragma once

#include "app/action.h"

void petri_system_clipboard_offer (GBytes *text);

/* The call's argument is a PetriCopyStyle. */
void petri_system_clipboard_copy (const PetriCall *call);
/* The cells are cleared once the clipboard has them. */
void petri_system_clipboard_cut (const PetriCall *call);
void petri_system_clipboard_paste (const PetriCall *call);
void petri_system_clipboard_open (const PetriCall *call);
