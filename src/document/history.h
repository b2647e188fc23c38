/* All that undo brings back, and the stacks of it. */
#pragma once

#include "document/era.h"
#include "formats/info.h"

typedef struct {
  PetriField *field; /* on screen */

  PetriEra *timeline;
  mpz_t furthest; /* the latest generation reached on the timeline */
  PetriInfo *info;
  PetriRect selection;
  guint64 revision; /* each edit has its own, and running changes none */
} PetriState;

/* Changes that have the same gesture, such as the steps of one run, are undone together. */
typedef guint64 PetriGesture;

typedef struct {
  PetriState *present;
  GQueue undo, redo;
  PetriGesture gesture;
} PetriHistory;

/* Forgets everything, and begins with @field. @self is zeroed or was begun before. */
void petri_history_begin (PetriHistory *self, PetriField *field, PetriInfo *info);
void petri_history_clear (PetriHistory *self);

/* Call it just before changing the present state. */
void petri_history_record (PetriHistory *self, PetriGesture gesture);
void petri_history_undo (PetriHistory *self);
void petri_history_redo (PetriHistory *self);

/* Forgets all that could be undone or redone, and the timeline before the latest edit on the way to
 * the screen. */
void petri_history_forget_past (PetriHistory *self);
/* Forgets the states that running led to, which the timeline can give again, but no edit. Returns
 * whether there were any. */
gboolean petri_history_forget_runs (PetriHistory *self);
