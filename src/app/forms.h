/* The dialogs that have a file of their own. Those that take a call are actions. */
#pragma once

#include "app/action.h"

/* Asks what to make a picture of, and where to put it. */
void petri_export_dialog_show (const PetriCall *call);
/* Asks for a name, and keeps the selection or the pattern in the library under that. */
void petri_keep_dialog_show (const PetriCall *call);
void petri_memory_limit_dialog_show (const PetriCall *call);
/* Asks for the size and the edges of a new field, and opens it. */
void petri_new_dialog_show (const PetriCall *call);
void petri_preferences_window_show (const PetriCall *call);
/* Edits the pattern's name, author and comments. */
void petri_properties_dialog_show (const PetriCall *call);
/* Edits the rule, and the size and edges of the field. */
void petri_rule_dialog_show (const PetriCall *call);
void petri_shortcuts_window_show (const PetriCall *call);
/* Asks for the ID and the symmetry of a soup, and opens it. */
void petri_soup_dialog_open (const PetriCall *call);
/* Asks for the symmetry of Random, and activates that. */
void petri_soup_dialog_fill (const PetriCall *call);
/* Lets the user pick one of the @members of @zip, and opens it. */
void petri_zip_dialog_show (GtkWindow *parent, GFile *zip, const GPtrArray *members);
