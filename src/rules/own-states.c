#include "rules/own-states.h"

gpointer
petri_rule_new_with_own_states (const PetriRuleClass *class, gsize size, const char *name,
                                const PetriOwnState *states, guint n_states)
{
  PetriRule *self = petri_rule_new (class, size, g_strdup (name), n_states);

  self->has_own_states = TRUE;
  self->icons = petri_icons_new ();
  for (guint state = 1; state < n_states; state++) {
    self->states[state] = (PetriCellState){ TRUE, state, PETRI_OPAQUE | states[state].on_light,
                                            PETRI_OPAQUE | states[state].on_dark };
    self->icons->figures[state] = states[state].icon;
  }
  return self;
}

void
petri_rule_use_four_neighbours (PetriRule *self, guint n_turns)
{
  static const PetriSymmetry quarter = { { 0, 1 }, { -1, 0 } };
  PetriSymmetry turn = { { 1, 0 }, { 0, 1 } };

  self->neighbours = PETRI_NEIGHBOURS_VON_NEUMANN;
  self->symmetries.count = n_turns;
  for (guint i = 0; i < n_turns; i++) {
    self->symmetries.list[i] = turn;
    turn = (PetriSymmetry){ petri_symmetry_apply (&quarter, turn.right),
                            petri_symmetry_apply (&quarter, turn.down) };
  }
}
