/* Where an object that repeats is, and where it is going. */
#pragma once

#include "core/geometry.h"

typedef struct {
  PetriRect envelope;      /* of the period that begins at @time */
  PetriPoint displacement; /* in a period */
  guint64 period;
  guint64 time; /* in generations from the field that was searched */
} PetriCourse;

static inline gboolean
petri_course_moves (const PetriCourse *self)
{
  return self->displacement.x != 0 || self->displacement.y != 0;
}

/* For a @time within the coordinate limit. It takes no account of edges. */
PetriRect petri_course_find_envelope (const PetriCourse *self, guint64 time);
/* All that it covers from @time until @generations later. */
PetriRect petri_course_sweep (const PetriCourse *self, guint64 time, guint64 generations);
gboolean petri_course_is_parallel (const PetriCourse *a, const PetriCourse *b);
/* FALSE if their cells are certain to stay more than @reach apart from @time on. */
gboolean petri_course_may_meet (const PetriCourse *a, const PetriCourse *b, guint64 time,
                                gint64 reach);
