#include "rules/transitions.h"

#define TOP_ROW 07

/* The bits of @neighbourhood that @mask has, with the first cell as the highest. */
static guint
read_as_number (guint neighbourhood, guint mask)
{
  guint number = 0;

  for (; mask != 0; mask &= mask - 1)
    number = 2 * number + (neighbourhood >> __builtin_ctz (mask) & 1);
  return number;
}

guint
petri_transitions_get_map_index (const PetriTransitions *self, guint neighbourhood)
{
  guint index = read_as_number (neighbourhood, self->neighbours | PETRI_NEIGHBOURHOOD_CENTRE);

  /* Golly takes the bottom row first in a hexagonal MAP, unless that is a Generations one. */
  if (self->neighbours == PETRI_NEIGHBOURS_HEXAGONAL && self->n_states == 0)
    return (index & 3) << 5 | (index & 034) | index >> 5;
  return index;
}

guint
petri_transitions_count_map_bytes (PetriNeighbours neighbours)
{
  return (2U << __builtin_popcount (neighbours)) / 8;
}

guint
petri_transitions_get_wolfram_index (guint neighbourhood)
{
  return read_as_number (neighbourhood, TOP_ROW);
}
