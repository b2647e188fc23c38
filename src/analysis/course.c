#include "analysis/course.h"

#include <math.h>

/* One course along one axis. Its envelope moves in jumps, a period at a time, and so lags behind a
 * steady motion by up to its displacement. */
typedef struct {
  gint64 start, length, displacement;
  double speed, elapsed;
} Track;

PetriRect
petri_course_find_envelope (const PetriCourse *self, guint64 time)
{
  gint64 periods = petri_floor_div ((gint64) time - (gint64) self->time, (gint64) self->period);

  return (PetriRect){ self->envelope.x + periods * self->displacement.x,
                      self->envelope.y + periods * self->displacement.y, self->envelope.width,
                      self->envelope.height };
}

PetriRect
petri_course_sweep (const PetriCourse *self, guint64 time, guint64 generations)
{
  PetriRect first = petri_course_find_envelope (self, time);
  PetriRect last = petri_course_find_envelope (self, time + generations);

  return petri_rect_unite (&first, &last);
}

gboolean
petri_course_is_parallel (const PetriCourse *a, const PetriCourse *b)
{
  return a->displacement.x * (gint64) b->period == b->displacement.x * (gint64) a->period &&
         a->displacement.y * (gint64) b->period == b->displacement.y * (gint64) a->period;
}

static Track
get_track (const PetriCourse *self, guint64 time, gboolean is_across)
{
  Track track = { is_across ? self->envelope.x : self->envelope.y,
                  is_across ? self->envelope.width : self->envelope.height,
                  is_across ? self->displacement.x : self->displacement.y };

  track.speed = (double) track.displacement / (double) self->period;
  track.elapsed = (double) time - (double) self->time;
  return track;
}

/* Narrows the @times to those at which the two are within @reach. */
static void
narrow (double times[2], Track a, Track b, gint64 reach)
{
  double gap = (double) (b.start - a.start) + b.speed * b.elapsed - a.speed * a.elapsed;
  gint64 margin = reach + ABS (a.displacement) + ABS (b.displacement);
  double near = gap - (double) (a.length - 1 + margin);
  double far = gap + (double) (b.length - 1 + margin);
  double speed = a.speed - b.speed;

  if (speed == 0) {
    times[1] = near <= 0 && far >= 0 ? times[1] : -1;
    return;
  }
  times[0] = MAX (times[0], MIN (near / speed, far / speed));
  times[1] = MIN (times[1], MAX (near / speed, far / speed));
}

gboolean
petri_course_may_meet (const PetriCourse *a, const PetriCourse *b, guint64 time, gint64 reach)
{
  double times[2] = { 0, INFINITY };

  narrow (times, get_track (a, time, TRUE), get_track (b, time, TRUE), reach);
  narrow (times, get_track (a, time, FALSE), get_track (b, time, FALSE), reach);
  return times[0] <= times[1];
}
