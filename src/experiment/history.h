/* All that undo brings back, and the stacks of it. */
#pragma once

#include "experiment/era.h"
#include "experiment/piece.h"
#include "formats/info.h"

typedef struct {
  PetriField *field; /* on screen */
  mpz_t population;  /* as petri_field_count_occupied() gives it */
  PetriEra *timeline;
  mpz_t furthest; /* the latest generation reached on the timeline */
  PetriInfo *info;
  PetriRect selection;
  PetriPiece piece; /* it outlasts a run, and counts again after a reset */
  GBytes *colours;  /* optional: a guint32 for each state, until the rule changes or the timeline
                       begins again */
  gboolean has_left_file; /* it is another pattern than that of the file, which Save must spare */
  guint64 revision;       /* each edit has its own, and running changes none */
} PetriState;

mpz_srcptr petri_state_get_generation (const PetriState *self);
/* The first generation of the timeline. */
mpz_srcptr petri_state_get_beginning (const PetriState *self);
/* Whether the generation on screen is past that. */
gboolean petri_state_can_rewind (const PetriState *self);
/* The era that the field on screen belongs to. */
PetriEra *petri_state_get_era (const PetriState *self);

/* The piece that is selected on the field on screen, or NULL. */
const PetriPiece *petri_state_get_piece (const PetriState *self);
/* The selection, on a field that has no other cells in it than those that are selected. It owns
 * nothing. */
PetriClip petri_state_peek_selection (const PetriState *self);

/* Changes that have the same gesture, such as the steps of one run, are undone together. */
typedef guint64 PetriGesture;

typedef struct {
  PetriState *present;
  GQueue undo, redo;
  PetriGesture gesture;
} PetriHistory;

/* Forgets everything, and begins with @field. @self is zeroed or was begun before. */
void petri_history_begin (PetriHistory *self, PetriField *field, mpz_srcptr population,
                          PetriInfo *info);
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
