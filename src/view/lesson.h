/* A lesson of How Life Works: a field, something to do on it, and what to say at each point. How
 * far the learner has come is read from the field, so undoing and rewinding need no care. */
#pragma once

#include "experiment/history.h"

#define PETRI_LESSONS 6
#define PETRI_MAX_LESSON_ROWS 24

typedef enum {
  PETRI_PHASE_DRAW,  /* the star is still to be brought to life */
  PETRI_PHASE_WATCH, /* the generations are still to pass */
  PETRI_PHASE_DONE,
  PETRI_PHASE_PAST,   /* the moment that it is about has gone by */
  PETRI_PHASE_ASTRAY, /* the field is no longer the lesson's */
  PETRI_PHASES,
} PetriPhase;

/* The texts are marked for translation. */
typedef struct {
  const char *title;
  /* The cells in view: “o” is alive, “@” is the cursor, and “*”, which is optional, is the star. */
  const char *rows[PETRI_MAX_LESSON_ROWS + 1];
  const char *draw, *watch, *done;
  guint generations;
  guint speed;
  gboolean wraps;     /* the rows are a whole torus, and not a part of the plane */
  gboolean is_moment; /* it is about the middle cell at one step, so a run stops there */
  gboolean is_plain;  /* it does without Explain */
} PetriLesson;

extern const PetriLesson petri_lessons[PETRI_LESSONS];

/* The lesson that is @count after this one, or NULL past either end. */
const PetriLesson *petri_lesson_skip (const PetriLesson *self, int count);

/* The cells that its rows show. */
PetriRect petri_lesson_get_area (const PetriLesson *self);
PetriPoint petri_lesson_get_cursor (const PetriLesson *self);
gboolean petri_lesson_find_star (const PetriLesson *self, PetriPoint *star);
/* An RLE file of the field that it starts with. */
GBytes *petri_lesson_get_text (const PetriLesson *self);

PetriPhase petri_lesson_get_first_phase (const PetriLesson *self);
PetriPhase petri_lesson_find_phase (const PetriLesson *self, const PetriState *state);

/* These are in the user's language. The heading is such as "2 of 6: A Crowd". */
char *petri_lesson_get_heading (const PetriLesson *self);
const char *petri_lesson_get_words (const PetriLesson *self, PetriPhase phase);
