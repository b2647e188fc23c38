#pragma once

#include <gtk/gtk.h>

/* Fills two sections of a menu with scripts, each time that its @popover opens. */
void petri_script_menu_bind (GtkPopover *popover, GSettings *settings, GMenu *recent, GMenu *own);
