/* An edit as a value: one thread can describe it, and another apply it. */
#pragma once

#include "core/edit.h"
#include "engine/engine.h"

/* A field, and a rectangle on it: a selection, or the box of what is being pasted. */
typedef struct {
  PetriField *field;
  PetriRect area;
} PetriClip;

typedef enum {
  PETRI_CHANGE_PAINT,
  PETRI_CHANGE_TOGGLE,
  PETRI_CHANGE_CLEAR,
  PETRI_CHANGE_RANDOM,
  PETRI_CHANGE_WORLD,
  PETRI_CHANGE_PASTE,
  PETRI_CHANGE_SELECT_ALL,
  PETRI_CHANGE_SHRINK,
  PETRI_CHANGE_CLEAR_INSIDE,
  PETRI_CHANGE_CLEAR_OUTSIDE,
  PETRI_CHANGE_INVERT,
  PETRI_CHANGE_FILL,
  PETRI_CHANGE_MOVE,
  PETRI_CHANGE_TURN,
  PETRI_CHANGE_ADVANCE, /* the selection by one generation, while the field's own stays */
  PETRI_CHANGE_RETREAT, /* the same backwards */
  PETRI_CHANGE_SELECT_OBJECT,
} PetriChangeKind;

/* A kind has the member of its own name, if there is one. FILL has @random. */
typedef struct {
  PetriChangeKind kind;
  union {
    struct {
      GArray *cells; /* of PetriPoint */
      guint state;
    } paint;
    struct {
      PetriPoint cell;
      guint state;
    } toggle;
    struct {
      PetriFill fill;
      PetriRect area; /* only for RANDOM, on a field that is not finite */
    } random;
    PetriWorld world;
    struct {
      PetriClip clip;
      PetriPoint corner;
      PetriPasteMode mode;
    } paste;
    PetriPoint move; /* the distance */
    PetriTurn turn;
    struct {
      PetriPoint cell;
      gboolean or_nothing; /* with no object there, it deselects and does not fail */
    } select_object;
  };
} PetriChange;

PetriChange petri_change_copy (const PetriChange *self);
void petri_change_clear (PetriChange *self);

/* Whether it can change the field, and not just the selection. */
gboolean petri_change_is_edit (const PetriChange *self);
/* Whether it is cells that the user drew. */
gboolean petri_change_is_stroke (const PetriChange *self);
/* Whether the result is at generation 0 of a new timeline. */
gboolean petri_change_begins_again (const PetriChange *self);
/* Whether it leaves nothing of the pattern in @subject, whose name and comments then go too. */
gboolean petri_change_replaces_pattern (const PetriChange *self, const PetriClip *subject);
/* A sentence about what the change does to @subject without showing it, or NULL. */
const char *petri_change_describe_loss (const PetriChange *self, const PetriClip *subject);

/* Replaces the field and the area of @subject, or leaves both alone if it fails. SELECT_OBJECT
 * needs more than a rectangle, and is for experiment/piece.h alone. */
gboolean petri_change_apply (const PetriChange *self, PetriClip *subject, PetriEngine *engine,
                             GCancellable *cancellable, GError **error);
/* The same for a turn on @lattice, which need not be that of the clip's own rule. */
gboolean petri_clip_turn (PetriClip *self, PetriLattice lattice, PetriTurn turn,
                          GCancellable *cancellable, GError **error);
