/* Where the time comes from, so that a test can decide it. */
#pragma once

#include <glib.h>

/* Returns microseconds, and never goes back. The real one is g_get_monotonic_time(). */
typedef gint64 (*PetriClock) (void);
