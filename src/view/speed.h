/* The speed slider's scale. A position is the logarithm of the speed, and the last is "as fast as
 * possible". */
#pragma once

#include "document/pace.h"

#define PETRI_SPEED_LAST_POSITION 4.4

/* A round number near the position's exact speed. */
guint petri_speed_from_position (double position);
double petri_speed_to_position (guint speed);
/* The next of 1, 2, 5, 10, 20 … above @speed, or below it if @direction is negative. */
guint petri_speed_nudge (guint speed, int direction);
/* The speed for the next pattern. It is never the fastest, at which that would be gone before it
 * was seen. */
guint petri_speed_carry_over (guint speed);
