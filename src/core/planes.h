/* Leaves with more than two states.
 *
 * A state is a binary number, and a plane is a leaf that holds one of its digits for each cell. A
 * leaf with only the lowest plane is a plain one, so two-state fields pay nothing. Any other is a
 * "stack": a branch whose first child is the lowest plane and whose second is the leaf of the
 * planes above. */
#pragma once

#include "core/store.h"

#define PETRI_MAX_PLANES 8

typedef struct {
  guint8 rows[PETRI_LEAF_SIDE][PETRI_LEAF_SIDE];
} PetriStates;

/* Returns the lowest plane of @leaf, and leaves the planes above in it. */
static inline const PetriLeaf *
petri_planes_pop (const PetriStore *store, PetriNode *leaf)
{
  PetriQuad stack = { { *leaf, PETRI_NODE_EMPTY } };

  if (*leaf & PETRI_NODE_STACK_FLAG)
    stack = petri_store_quad (store, *leaf & ~PETRI_NODE_FLAGS);
  *leaf = stack.child[1];
  return petri_store_leaf (store, stack.child[0]);
}

/* The leaf that has @lowest under the planes of @above. */
static inline PetriNode
petri_planes_push (PetriStore *store, PetriNode above, const PetriLeaf *lowest)
{
  PetriNode plane = petri_store_add_leaf (store, lowest);

  return above == PETRI_NODE_EMPTY
             ? plane
             : PETRI_NODE_FLAGS | petri_store_join (store, (PetriQuad){ { plane, above } });
}

PetriNode petri_planes_add (PetriStore *store, const PetriLeaf *planes, guint count);
guint petri_planes_get_state (const PetriStore *store, PetriNode leaf, guint x, guint y);

/* The cells of @leaf that are in any of @states. */
PetriLeaf petri_planes_pick (const PetriStore *store, PetriNode leaf, const guint8 *states,
                             guint n_states);
void petri_planes_get_states (const PetriStore *store, PetriNode leaf, PetriStates *states);
PetriNode petri_planes_add_states (PetriStore *store, const PetriStates *states);

/* Spreads 8 bits over 8 bytes, as 0 or 1. */
static inline guint64
petri_spread_bits (guint bits)
{
  guint64 picked = (bits & 0xff) * 0x0101010101010101U & 0x8040201008040201;

  return (picked + 0x7f7f7f7f7f7f7f7f) >> 7 & 0x0101010101010101;
}

/* The lowest bit of each of 8 @bytes. */
static inline guint8
petri_gather_bits (guint64 bytes)
{
  return (guint8) ((bytes & 0x0101010101010101) * 0x0102040810204080 >> 56);
}
