/* The field on screen. It draws the workspace's scene, and hands it the pointer's events. */
#pragma once

#include "view/workspace.h"

#include <gtk/gtk.h>

#define PETRI_TYPE_CANVAS (petri_canvas_get_type ())
G_DECLARE_FINAL_TYPE (PetriCanvas, petri_canvas, PETRI, CANVAS, GtkDrawingArea)

/* Like each widget's bind function, it is called once, and @workspace outlives the widget. */
void petri_canvas_bind (PetriCanvas *self, PetriWorkspace *workspace, GMenuModel *context_menu);

/* Shows the context menu at the cursor. */
void petri_canvas_show_menu (PetriCanvas *self);
