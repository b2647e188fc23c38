/* Follows a pattern a generation at a time, within a budget, and keeps its populations. */
#pragma once

#include "core/algebra.h"
#include "core/progress.h"
#include "engine/engine.h"

/* All but the first are optional. */
typedef struct {
  guint64 generations;
  gint64 deadline; /* on the monotonic clock */
  GCancellable *cancellable;
  PetriProgress *progress;
  PetriEngine *engine; /* the store's own, if it has one */
  double cells;        /* in all the generations together, which is a measure of the work */
} PetriBudget;

typedef struct {
  PetriBudget budget;
  PetriEngine *own_engine;
  PetriField *field;
  guint64 time; /* generations since the start */
  GArray *populations;
  double cells;
  gsize charged;
  /* A failure or a cancellation, which ends the walk. Using up the budget is neither. */
  GError *error;
} PetriWalk;

/* The caller must be the writer of the store. */
PetriWalk petri_walk_begin (PetriField *start, const PetriBudget *budget);
void petri_walk_clear (PetriWalk *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PetriWalk, petri_walk_clear)

/* Whether it has neither failed nor passed its deadline. */
gboolean petri_walk_may_go_on (PetriWalk *self);
/* If it has failed, this hands over its error. */
gboolean petri_walk_succeeded (PetriWalk *self, GError **error);
/* Charges @bytes that the search holds, and fails the walk if they do not fit. */
gboolean petri_walk_charge (PetriWalk *self, gsize *account, gsize bytes);
/* Returns FALSE once the budget is used up or the walk has failed. */
gboolean petri_walk_step (PetriWalk *self);
/* @field, @generations later, on the walk's engine; or NULL if the walk has failed. */
PetriField *petri_walk_jump (PetriWalk *self, PetriField *field, guint64 generations);
/* Replaces @total, unless the walk has failed. If it fails here, that becomes NULL. */
void petri_walk_combine (PetriWalk *self, PetriField **total, const PetriField *other,
                         PetriCombine how);
/* Modulo a prime near 2^61. Huge patterns come in powers of two, which a word would make all 0. */
guint64 petri_walk_get_population (const PetriWalk *self, guint64 time);

/* The shortest period with which the population has changed by the same amounts, at least @repeats
 * times over, for the last @length generations; or 0. */
guint64 petri_walk_find_period (const PetriWalk *self, guint64 length, guint repeats);
/* Whether the population is what it was @period generations ago. */
gboolean petri_walk_is_level (const PetriWalk *self, guint64 period);
/* The first time from which the population has changed in every @period as it did in the last. */
guint64 petri_walk_find_start (const PetriWalk *self, guint64 period);
