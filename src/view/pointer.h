/* What a press, a drag, a release and a scroll mean in a workspace. Positions are the view's
 * pixels. */
#pragma once

#include "view/workspace.h"

typedef enum {
  PETRI_BUTTON_PRIMARY = 1,
  PETRI_BUTTON_MIDDLE,
  PETRI_BUTTON_SECONDARY,
} PetriButton;

typedef enum {
  PETRI_POINTER_UP,
  PETRI_POINTER_UNDECIDED, /* a click so far */
  PETRI_POINTER_EDITING,
  PETRI_POINTER_PANNING,
} PetriPointerPhase;

/* Set @workspace, and leave the rest zeroed. */
typedef struct {
  PetriWorkspace *workspace;
  PetriPointerPhase phase;
  PetriButton button;
  gboolean shift;
  double x, y;         /* of the press while undecided, and otherwise the latest */
  double unspent_zoom; /* the part of a step that a fine wheel or a pinch has made so far */
} PetriPointer;

typedef struct {
  double dx, dy;
  gboolean is_in_steps; /* of a wheel, and not in pixels */
  gboolean is_from_fingers, with_control;
} PetriScroll;

void petri_pointer_press (PetriPointer *self, PetriButton button, gboolean shift, double x,
                          double y);

/* The view has come under the pointer, which need not have moved, so the ghost stays put. */
void petri_pointer_enter (PetriPointer *self, double x, double y);

/* The view has moved, and the pointer has not. The keyboard keeps the cell that it points at. */
void petri_pointer_rest (PetriPointer *self, double x, double y);

/* With or without a button down. */
void petri_pointer_move (PetriPointer *self, double x, double y);

/* Returns whether the press was a click that asks for the context menu. */
gboolean petri_pointer_release (PetriPointer *self);

/* Ends a press with no effect on the cells, as when a second finger makes it a pinch. */
void petri_pointer_cancel (PetriPointer *self);

/* A wheel zooms. Fingers pan, or zoom with Ctrl. */
void petri_pointer_scroll (PetriPointer *self, const PetriScroll *scroll);
/* Parts of a step add up. */
void petri_pointer_zoom (PetriPointer *self, double steps, double x, double y);
