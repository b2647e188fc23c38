/* The turns and mirrorings under which a rule behaves the same. */

#pragma once

#include "core/rule.h"

#define PETRI_MAX_SYMMETRIES 12

/* Where the steps one cell to the right and one cell down go. On hexagons it shears the squares. */
typedef struct {
  PetriPoint right, down;
} PetriSymmetry;

static inline PetriPoint
petri_symmetry_apply (const PetriSymmetry *self, PetriPoint point)
{
  return (PetriPoint){ point.x * self->right.x + point.y * self->down.x,
                       point.x * self->right.y + point.y * self->down.y };
}

/* Returns how many there are, the identity included. On a bounded field they also keep its shape.
 */
guint petri_rule_get_symmetries (const PetriRule *self,
                                 PetriSymmetry symmetries[PETRI_MAX_SYMMETRIES]);
