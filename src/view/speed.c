#include "view/speed.h"

#include <math.h>

#define FASTEST_FIXED 10000
#define MAX_FROM_POSITION 4.2

guint
petri_speed_from_position (double position)
{
  double speed = MIN (pow (10, position), FASTEST_FIXED);
  double unit = pow (10, floor (log10 (speed)));

  if (position >= MAX_FROM_POSITION)
    return PETRI_SPEED_MAX;
  /* Between 10 and 30, a whole leading digit would be a coarse step. */
  if (unit > 1 && speed < 3 * unit)
    unit /= 2;
  return (guint) lround (round (speed / unit) * unit);
}

double
petri_speed_to_position (guint speed)
{
  return speed == PETRI_SPEED_MAX ? PETRI_SPEED_LAST_POSITION : log10 (speed);
}

guint
petri_speed_nudge (guint speed, int direction)
{
  static const guint stops[] = {
    1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, FASTEST_FIXED
  };
  guint rank = speed == PETRI_SPEED_MAX ? G_MAXUINT : speed;
  guint slower = stops[0];

  for (gsize i = 0; i < G_N_ELEMENTS (stops); i++) {
    if (direction > 0 && stops[i] > rank)
      return stops[i];
    if (stops[i] < rank)
      slower = stops[i];
  }
  return direction > 0 ? PETRI_SPEED_MAX : slower;
}

guint
petri_speed_carry_over (guint speed)
{
  return speed == PETRI_SPEED_MAX ? PETRI_SPEED_DEFAULT : speed;
}
