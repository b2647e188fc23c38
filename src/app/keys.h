/* The keys: one table for what they do, what menus show and what the list of shortcuts says. */
#pragma once

#include "view/workspace.h"

#include <gtk/gtk.h>

typedef struct {
  const char *title;  /* marked for translation; NULL to leave it off the list */
  const char *keys;   /* accelerators, joined by spaces, of which the first is shown */
  const char *action; /* detailed. NULL makes @title a heading, or with @keys a pointer's gesture */
} PetriKey;

/* The table ends with an empty entry. */
const PetriKey *petri_keys_list (void);

void petri_keys_install (GtkWindow *window, GtkWidget *canvas, PetriWorkspace *workspace);
