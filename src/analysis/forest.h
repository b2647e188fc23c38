/* Disjoint sets, as an array that has for each member an earlier one of its set, or itself. */
#pragma once

#include <glib.h>

/* The earliest member of its set. */
static inline guint32
petri_forest_find (guint32 *parents, guint32 member)
{
  while (parents[member] != member)
    member = parents[member] = parents[parents[member]];
  return member;
}

/* Returns whether they were in different sets. */
static inline gboolean
petri_forest_join (guint32 *parents, guint32 a, guint32 b)
{
  a = petri_forest_find (parents, a);
  b = petri_forest_find (parents, b);
  parents[MAX (a, b)] = MIN (a, b);
  return a != b;
}
