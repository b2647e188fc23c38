/* Births and survivals as they are written: what the Life-like families have in common. A plain
 * value. */
#pragma once

#include "rules/hensel.h"

/* A rule keeps the notation that it was given in. */
typedef enum {
  PETRI_NOTATION_COUNTS,
  PETRI_NOTATION_MAP,
  PETRI_NOTATION_WOLFRAM,
} PetriNotation;

typedef struct {
  guint8 lives[PETRI_NEIGHBOURHOODS]; /* whether the centre of each neighbourhood does, next */
  PetriNeighbours neighbours;
  PetriNotation notation;
  guint n_states; /* as in "345/2/4", or 0 if it gives none */
} PetriTransitions;

/* If @text is in none of the notations, the result is FALSE with no error. */
gboolean petri_transitions_parse (PetriTransitions *self, const char *text, GError **error);
char *petri_transitions_to_string (const PetriTransitions *self);

/* Where a MAP has the bit for @neighbourhood. */
guint petri_transitions_get_map_index (const PetriTransitions *self, guint neighbourhood);
guint petri_transitions_count_map_bytes (PetriNeighbours neighbours);
/* The same for the number of a Wolfram rule, which looks at the three cells above. */
guint petri_transitions_get_wolfram_index (guint neighbourhood);
