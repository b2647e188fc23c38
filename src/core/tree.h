/* A root and its place on the plane.
 *
 * The root is centred on the top-left corner of the cell 0,1, where macrocell files put it. "Tree
 * coordinates" count from that corner, so that every node starts at a multiple of its size. */
#pragma once

#include "core/geometry.h"
#include "core/store.h"

#define PETRI_TREE_MIN_LEVEL (PETRI_LEAF_LEVEL + 1)
/* The smallest root that holds every coordinate within the limit. */
#define PETRI_TREE_COORDINATE_LEVEL 62
/* A cell's y, less its y in tree coordinates. */
#define PETRI_TREE_Y_OFFSET 1

typedef struct {
  PetriNode root;
  guint level;
} PetriTree;

#define PETRI_TREE_EMPTY ((PetriTree){ PETRI_NODE_EMPTY, PETRI_TREE_MIN_LEVEL })

/* A leaf, at tree coordinates divided by the side of a leaf. */
typedef struct {
  gint64 column, row;
  PetriNode leaf;
} PetriPlacedLeaf;

/* @x and @y are the tree coordinates of the leaf's top-left cell. FALSE ends the walk. */
typedef gboolean (*PetriLeafFunc) (PetriNode leaf, gint64 x, gint64 y, gpointer data);

/* The four nodes that meet at the centre of @quad, one level below its own. */
static inline PetriQuad
petri_quad_centre (const PetriStore *store, PetriQuad quad)
{
  PetriQuad centre;

  for (int q = 0; q < PETRI_QUADRANTS; q++)
    centre.child[q] = petri_store_branch (store, quad.child[q])->quad.child[PETRI_SE - q];
  return centre;
}

/* The same cells under a root of at least @level. */
PetriTree petri_tree_grow (PetriStore *store, PetriTree self, guint level);
/* The same cells under the smallest root. */
PetriTree petri_tree_shrink (PetriStore *store, PetriTree self);
/* The tree of these leaves, no two of which may share a place. Reorders @leaves. */
PetriTree petri_tree_assemble (PetriStore *store, PetriPlacedLeaf *leaves, gsize count);

/* Sets @quad to the quadrants of the square of at most @level about the centre, and returns the
 * square's level. It adds no node, so any thread may call it. */
guint petri_tree_get_middle (const PetriStore *store, PetriTree self, guint level, PetriQuad *quad);
/* Visits the leaves with cells, for a tree of at most PETRI_TREE_COORDINATE_LEVEL. Returns whether
 * the walk reached its end. */
gboolean petri_tree_foreach_leaf (const PetriStore *store, PetriTree self, PetriLeafFunc func,
                                  gpointer data);
