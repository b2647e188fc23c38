#include "core/cowriter.h"

PetriCowriter
petri_cowriter_begin (PetriStore *store, guint leaves, guint branches)
{
  return (PetriCowriter){ store, petri_pool_allot (&store->leaves, leaves),
                          petri_pool_allot (&store->branches, branches) };
}

void
petri_cowriter_end (PetriCowriter *self)
{
  petri_pool_take_back (&self->store->leaves, &self->leaves);
  petri_pool_take_back (&self->store->branches, &self->branches);
}

void
petri_cowriter_look_ahead (PetriCowriter *self)
{
  petri_pool_populate (&self->store->branches);
}

void
petri_cowriter_join (PetriCowriter *self, const PetriQuad *quads, gsize count, PetriNode *nodes)
{
  petri_pool_intern_all (&self->store->branches, &petri_branch_kind, &self->branches, quads, count,
                         nodes);
}

void
petri_cowriter_add_leaves (PetriCowriter *self, const PetriLeaf *leaves, gsize count,
                           PetriNode *nodes)
{
  petri_pool_intern_all (&self->store->leaves, &petri_leaf_kind, &self->leaves, leaves, count,
                         nodes);
  for (gsize i = 0; i < count; i++)
    nodes[i] |= nodes[i] != PETRI_NODE_EMPTY ? PETRI_NODE_LEAF_FLAG : 0;
}
