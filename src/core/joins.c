#include "core/joins.h"

void
petri_joins_correct_guess (PetriJoins *self, gsize index)
{
  PetriCowriter *cowriter = self->cowriter;
  PetriJoin *join = &self->all[index];

  self->nodes[index] = (join->north | join->south) == 0
                           ? PETRI_NODE_EMPTY
                           : petri_pool_find_or_add (&cowriter->store->branches, &petri_branch_kind,
                                                     &cowriter->branches, join, join->home);
  join->branch = petri_store_branch (cowriter->store, self->nodes[index]);
}
