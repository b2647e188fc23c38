/* Objects that move alike form a convoy. Most convoys are parallel or draw apart, and then none of
 * their pairs need be looked at. */
#include "analysis/survey.h"

#define NONE G_MAXUINT

typedef struct {
  PetriCourse course; /* its envelope holds those of all the members */
  guint last;         /* member */
} Convoy;

typedef struct {
  const GArray *survey;
  guint64 time, watched;
  gint64 reach;
  guint *earlier; /* for each sighting, the member of its convoy before it */
} Judge;

GArray *
petri_survey_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (PetriSighting));
}

void
petri_survey_add (GArray *survey, PetriSpecimen specimen, guint64 time)
{
  for (guint i = 0; i < specimen.species->objects->len; i++) {
    PetriSpecimen object = petri_specimen_get_object (specimen, i);
    PetriSighting sighting = { object.species, petri_specimen_get_course (object, time) };

    g_array_append_val (survey, sighting);
  }
}

static const PetriCourse *
get_course (const Judge *self, guint index)
{
  return &g_array_index (self->survey, PetriSighting, index).course;
}

static gboolean
moves_alike (const PetriCourse *a, const PetriCourse *b)
{
  return petri_point_equal (a->displacement, b->displacement) &&
         (a->period == b->period || !petri_course_moves (a));
}

static void
enlist (const Judge *self, GArray *convoys, guint index)
{
  const PetriCourse *course = get_course (self, index);
  /* Its period may begin at another time than that of the convoy. */
  PetriRect covered = petri_course_moves (course)
                          ? petri_course_sweep (course, self->time, course->period)
                          : course->envelope;
  Convoy *convoy = NULL;

  for (guint i = 0; i < convoys->len && !convoy; i++)
    if (moves_alike (&g_array_index (convoys, Convoy, i).course, course))
      convoy = &g_array_index (convoys, Convoy, i);
  if (!convoy) {
    g_array_append_vals (
        convoys, &(Convoy){ { covered, course->displacement, course->period, self->time }, NONE },
        1);
    convoy = &g_array_index (convoys, Convoy, convoys->len - 1);
  }
  convoy->course.envelope = petri_rect_unite (&convoy->course.envelope, &covered);
  self->earlier[index] = convoy->last;
  convoy->last = index;
}

static gboolean
may_meet (const Judge *self, const PetriCourse *a, const PetriCourse *b)
{
  return petri_course_may_meet (a, b, self->time, self->reach);
}

static gboolean
may_members_meet (const Judge *self, const Convoy *a, const Convoy *b)
{
  if (!may_meet (self, &a->course, &b->course))
    return FALSE;
  for (guint i = a->last; i != NONE; i = self->earlier[i]) {
    if (!may_meet (self, get_course (self, i), &b->course))
      continue;
    for (guint j = b->last; j != NONE; j = self->earlier[j])
      if (may_meet (self, get_course (self, i), get_course (self, j)))
        return TRUE;
  }
  return FALSE;
}

/* Parallel ships are safe once they have been seen side by side for a period of both. */
static PetriVerdict
judge_pair (const Judge *self, const Convoy *a, const Convoy *b)
{
  guint64 common = petri_lcm (a->course.period, b->course.period);
  gboolean is_parallel = petri_course_is_parallel (&a->course, &b->course);

  if ((is_parallel && common <= self->watched) || !may_members_meet (self, a, b))
    return PETRI_VERDICT_SETTLED;
  return is_parallel ? PETRI_VERDICT_WATCH_LONGER : PETRI_VERDICT_COLLIDES;
}

PetriVerdict
petri_survey_judge (const GArray *survey, guint64 time, guint64 watched, gint64 reach)
{
  g_autofree guint *earlier = g_new (guint, survey->len);
  g_autoptr (GArray) convoys = g_array_new (FALSE, FALSE, sizeof (Convoy));
  Judge self = { survey, time, watched, reach, earlier };
  PetriVerdict worst = PETRI_VERDICT_SETTLED;

  for (guint i = 0; i < survey->len; i++)
    enlist (&self, convoys, i);
  for (guint i = 0; i < convoys->len; i++) {
    for (guint j = 0; j < i && worst != PETRI_VERDICT_COLLIDES; j++) {
      PetriVerdict verdict = judge_pair (&self, &g_array_index (convoys, Convoy, i),
                                         &g_array_index (convoys, Convoy, j));

      worst = MAX (worst, verdict);
    }
  }
  return worst;
}
