/* A pattern with leaves of 4×4 cells, a byte each, for HashLife under a rule that is stepped cell
 * by cell. Cells are dear there, so it pays to remember the futures of much smaller squares.
 *
 * Its nodes are in the same store as the field's, at the same levels and in the same places. */
#pragma once

#include "core/map.h"
#include "core/store.h"
#include "engine/cell-cache.h"

/* Of the smallest branch. */
#define PETRI_FINE_LEVEL 3

/* Which nodes have been translated. It is stale after a collection, and the zeroed one is empty. */
typedef struct {
  PetriMap to_fine, to_coarse;
} PetriFineMap;

void petri_fine_map_clear (PetriFineMap *self);
gsize petri_fine_map_get_bytes (const PetriFineMap *self);

/* These translate a node of a field, and back. */
PetriNode petri_fine_refine (PetriFineMap *map, PetriStore *store, PetriNode node, guint level);
PetriNode petri_fine_coarsen (PetriFineMap *map, PetriStore *store, PetriNode fine, guint level);

/* The leaf in the middle of four @leaves, after at most two @generations. */
PetriLeaf petri_fine_step (const PetriStore *store, const PetriCellCache *cache, PetriQuad leaves,
                           int generations);
