/* An edit as a value: the main thread describes it, and the worker applies it. */
#pragma once

#include "core/edit.h"
#include "engine/engine.h"

/* A field, and a rectangle on it: a selection, or the box of what is being pasted. */
typedef struct {
  PetriField *field;
  PetriRect area;
} PetriClip;

/* Each names the members of PetriChange that it uses. */
typedef enum {
  PETRI_CHANGE_PAINT,  /* cells, state */
  PETRI_CHANGE_TOGGLE, /* point, state */
  PETRI_CHANGE_CLEAR,
  PETRI_CHANGE_RANDOM, /* area, which a finite field ignores; density, seed */
  PETRI_CHANGE_RULE,   /* rule */
  PETRI_CHANGE_PASTE,  /* clip, point, mode */

  /* These work on the selection. */
  PETRI_CHANGE_SELECT_ALL,
  PETRI_CHANGE_SHRINK,
  PETRI_CHANGE_CLEAR_INSIDE,
  PETRI_CHANGE_CLEAR_OUTSIDE,
  PETRI_CHANGE_INVERT,
  PETRI_CHANGE_FILL,    /* density, seed */
  PETRI_CHANGE_MOVE,    /* point, as the distance */
  PETRI_CHANGE_TURN,    /* turn */
  PETRI_CHANGE_ADVANCE, /* by one generation, while the field's own stays */
} PetriChangeKind;

typedef struct {
  PetriChangeKind kind;
  GArray *cells; /* of PetriPoint */
  guint state;
  PetriPoint point;
  PetriRect area;
  double density;
  guint64 seed;
  PetriRule rule;
  PetriClip clip;
  PetriPasteMode mode;
  PetriTurn turn;
} PetriChange;

PetriChange petri_change_copy (const PetriChange *self);
void petri_change_clear (PetriChange *self);

/* Whether it can change the field, and not just the selection. */
gboolean petri_change_is_edit (const PetriChange *self);
/* Whether the result is at generation 0 of a new timeline. */
gboolean petri_change_begins_again (const PetriChange *self);
/* Whether it leaves nothing of the pattern in @subject, whose name and comments then go too. */
gboolean petri_change_replaces_pattern (const PetriChange *self, const PetriClip *subject);
/* A sentence about what the change takes from @field without showing it, or NULL. */
const char *petri_change_describe_loss (const PetriChange *self, const PetriField *field);

/* Replaces the field and the area of @subject, or leaves both alone if it fails. */
gboolean petri_change_apply (const PetriChange *self, PetriClip *subject, PetriEngine *engine,
                             GCancellable *cancellable, GError **error);
