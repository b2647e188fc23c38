#include "document/findings.h"

guint64
petri_findings_get_delay (const PetriFindings *self)
{
  return self->outcome && !petri_identity_repeats (self->identity) ? self->outcome->delay
                                                                   : self->identity->delay;
}

GArray *
petri_findings_list_spaceships (const PetriFindings *self)
{
  const PetriIdentity *identity = self->identity;
  GArray *ships = g_array_new (FALSE, FALSE, sizeof (PetriCourse));

  if (identity && identity->kind == PETRI_KIND_SPACESHIP && !self->outcome)
    g_array_append_vals (ships,
                         &(PetriCourse){ identity->envelope, identity->displacement,
                                         identity->period, identity->delay },
                         1);
  for (guint kind = 0; self->outcome && kind < self->outcome->tallies->len; kind++) {
    const GArray *courses = g_array_index (self->outcome->tallies, PetriTally, kind).courses;

    for (guint i = 0; i < courses->len; i++) {
      PetriCourse course = g_array_index (courses, PetriCourse, i);

      course.envelope = petri_course_find_envelope (&course, self->outcome->delay);
      course.time = self->outcome->delay;
      if (!petri_point_equal (course.displacement, (PetriPoint){ 0, 0 }))
        g_array_append_val (ships, course);
    }
  }
  return ships;
}
