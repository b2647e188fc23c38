/* The actions Save, Save As and Close: the questions that they ask, in order. */
#pragma once

#include "app/action.h"

void petri_save (const PetriCall *call);
void petri_save_as (const PetriCall *call);
/* Asks first if there are unsaved edits, and waits for a save that is under way. The window stays
 * open while it has another question to be answered. */
void petri_close (const PetriCall *call);
