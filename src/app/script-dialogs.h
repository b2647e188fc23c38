#pragma once

#include "document/script-thread.h"

#include <gtk/gtk.h>

/* Puts the @prompt of a script to the user, and gives @thread the answer. @name is the heading for
 * one that has no title. */
void petri_script_dialogs_ask (GtkWindow *window, const char *name, const PetriPrompt *prompt,
                               PetriScriptThread *thread);
/* The same for the text of the clipboard, which needs no dialog. */
void petri_script_dialogs_read_clipboard (GtkWindow *window, PetriScriptThread *thread);
void petri_script_dialogs_tell_error (GtkWindow *window, const char *name, const GError *error);
