/* Lets several threads add nodes to a store at once, each through a co-writer of its own.
 *
 * The store's writer begins and ends them all, while none is at work. In between it may do nothing
 * else with the store. */
#pragma once

#include "core/store.h"

typedef struct {
  PetriStore *store;
  PetriAllotment leaves, branches;
} PetriCowriter;

/* It may add this many nodes of each kind. */
PetriCowriter petri_cowriter_begin (PetriStore *store, guint leaves, guint branches);
void petri_cowriter_end (PetriCowriter *self);

/* Gets the memory ready for the nodes to come. One that has time to spare may call it. */
void petri_cowriter_look_ahead (PetriCowriter *self);

/* Many at once are several times as fast as one by one, since their memory accesses overlap. */
void petri_cowriter_join (PetriCowriter *self, const PetriQuad *quads, gsize count,
                          PetriNode *nodes);
void petri_cowriter_add_leaves (PetriCowriter *self, const PetriLeaf *leaves, gsize count,
                                PetriNode *nodes);
