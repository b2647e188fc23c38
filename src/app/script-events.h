/* Gives the keys and the clicks on the field to a script that has asked for events. */
#pragma once

#include "document/script-thread.h"
#include "view/workspace.h"

#include <gtk/gtk.h>

typedef struct PetriScriptEvents PetriScriptEvents;

/* The workspace and the thread must outlast it. */
PetriScriptEvents *petri_script_events_new (GtkWidget *canvas, PetriWorkspace *workspace,
                                            PetriScriptThread *thread);
void petri_script_events_free (PetriScriptEvents *self);
