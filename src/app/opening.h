/* Gets patterns into windows. A pattern is loaded into a document of its own, and replaces nothing
 * until that has succeeded. */
#pragma once

#include "app/window.h"
#include "search/appearance.h"

/* Opens @file in @window, or in a new one if by then that has unsaved edits. */
void petri_open_file (PetriWindow *window, GFile *file);

/* The same for the text of the clipboard. */
void petri_open_text (PetriWindow *window, GBytes *text);
/* A layer that a script has left, which counts as unsaved. */
void petri_open_layer (PetriWindow *window, GBytes *text);
/* Something from a soup search, at the generation and the place of its @appearance. */
void petri_open_find (PetriWindow *window, GBytes *text, const PetriAppearance *appearance);

/* A pattern from the library goes into the window's bounded field, if it fits and that is empty
 * or has only the one before. */
void petri_open_source (PetriWindow *window, const PetriSource *source);

/* The same for a new, empty field. */
void petri_open_blank (PetriWindow *window, const PetriWorld *world);
/* Reads the window's file again. If that loses edits, it asks first. */
void petri_revert (PetriWindow *window);

/* What the process is asked to open from outside. These take turns, abandoned drafts first, and
 * each gets a window that has no pattern. */
typedef struct {
  const PetriShared *shared; /* set it, and leave the rest zeroed */
  GQueue waiting;
  gboolean is_busy;
} PetriArrivals;

void petri_arrivals_clear (PetriArrivals *self);
/* With no files and no drafts, it shows an empty window. */
void petri_arrivals_add (PetriArrivals *self, GFile **files, int n_files);
