/* Keeps work that can be left out to a share of the time. The zeroed struct allows it at once. */
#pragma once

#include <glib.h>

typedef struct {
  gint64 start, next; /* on the monotonic clock */
} PetriThrift;

/* If this allows the work, call petri_thrift_end() after it. */
static inline gboolean
petri_thrift_begin (PetriThrift *self)
{
  self->start = g_get_monotonic_time ();
  return self->start >= self->next;
}

/* The work gets one part in @parts. */
static inline void
petri_thrift_end (PetriThrift *self, int parts)
{
  self->next = self->start + (g_get_monotonic_time () - self->start + 1) * parts;
}
