#include "core/symmetry.h"

static gboolean
keeps_transitions (const PetriSymmetry *symmetry, const PetriRule *rule)
{
  guint seen = rule->neighbours | PETRI_NEIGHBOURHOOD_CENTRE;

  /* Counts and Hensel's letters cannot tell one direction from another. */
  if (rule->notation == PETRI_NOTATION_COUNTS)
    return TRUE;
  for (guint cells = 0; cells < PETRI_NEIGHBOURHOODS; cells++) {
    guint image = 0;

    for (guint left = cells & seen; left != 0; left &= left - 1) {
      int i = __builtin_ctz (left);
      PetriPoint place = petri_symmetry_apply (symmetry, (PetriPoint){ i % 3 - 1, i / 3 - 1 });

      image |= 1U << (3 * (place.y + 1) + place.x + 1);
    }
    if (petri_rule_apply (rule, cells) != petri_rule_apply (rule, image))
      return FALSE;
  }
  return TRUE;
}

static gboolean
keeps_shape (const PetriSymmetry *symmetry, const PetriTopology *topology)
{
  gboolean keeps_axes = symmetry->right.y == 0 && symmetry->down.x == 0;
  gboolean swaps_axes = symmetry->right.x == 0 && symmetry->down.y == 0;

  if (!petri_topology_is_bounded (topology))
    return TRUE;
  if (petri_topology_is_contorted (topology))
    return keeps_axes && symmetry->right.x == 1 && symmetry->down.y == 1;
  return keeps_axes || (swaps_axes && topology->width == topology->height);
}

guint
petri_rule_get_symmetries (const PetriRule *self, PetriSymmetry symmetries[PETRI_MAX_SYMMETRIES])
{
  gboolean is_hexagonal = self->neighbours == PETRI_NEIGHBOURS_HEXAGONAL;
  const PetriSymmetry least_turn = { { is_hexagonal, 1 }, { -1, 0 } };
  PetriSymmetry turn = { { 1, 0 }, { 0, 1 } };
  guint count = 0;

  for (int turns = 0; turns < (is_hexagonal ? 6 : 4); turns++) {
    const PetriSymmetry both[] = { turn, { turn.down, turn.right } };

    for (gsize i = 0; i < G_N_ELEMENTS (both); i++)
      if (keeps_shape (&both[i], &self->topology) && keeps_transitions (&both[i], self))
        symmetries[count++] = both[i];
    turn = (PetriSymmetry){ petri_symmetry_apply (&least_turn, turn.right),
                            petri_symmetry_apply (&least_turn, turn.down) };
  }
  return count;
}
