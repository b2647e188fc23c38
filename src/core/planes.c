#include "core/planes.h"

PetriNode
petri_planes_add (PetriStore *store, const PetriLeaf *planes, guint count)
{
  PetriNode leaf = PETRI_NODE_EMPTY;

  while (count > 0)
    leaf = petri_planes_push (store, leaf, &planes[--count]);
  return leaf;
}

guint
petri_planes_get_state (const PetriStore *store, PetriNode leaf, guint x, guint y)
{
  guint state = 0;

  for (guint plane = 0; leaf != PETRI_NODE_EMPTY; plane++)
    state |= (petri_planes_pop (store, &leaf)->rows[y] >> x & 1U) << plane;
  return state;
}

PetriLeaf
petri_planes_pick (const PetriStore *store, PetriNode leaf, const guint8 *states, guint n_states)
{
  const PetriLeaf *planes[PETRI_MAX_PLANES];
  guint n_planes = 0;
  PetriLeaf cells = { 0 };

  while (leaf != PETRI_NODE_EMPTY)
    planes[n_planes++] = petri_planes_pop (store, &leaf);
  for (const guint8 *state = states; state < states + n_states; state++) {
    PetriLeaf others = { 0 }; /* the cells that differ from the state in some digit */

    if (*state >> n_planes != 0)
      continue;
    for (guint plane = 0; plane < n_planes; plane++)
      for (gsize i = 0; i < G_N_ELEMENTS (others.words); i++)
        others.words[i] |= planes[plane]->words[i] ^ -(guint64) (*state >> plane & 1);
    for (gsize i = 0; i < G_N_ELEMENTS (cells.words); i++)
      cells.words[i] |= ~others.words[i];
  }
  return cells;
}

void
petri_planes_get_states (const PetriStore *store, PetriNode leaf, PetriStates *states)
{
  guint64 halves[PETRI_LEAF_SIDE][2] = { 0 };

  for (guint plane = 0; leaf != PETRI_NODE_EMPTY; plane++) {
    const PetriLeaf *digits = petri_planes_pop (store, &leaf);

    for (int y = 0; y < PETRI_LEAF_SIDE; y++)
      for (int half = 0; half < 2; half++)
        halves[y][half] |= petri_spread_bits (digits->rows[y] >> 8 * half) << plane;
  }
  memcpy (states, halves, sizeof halves);
}

PetriNode
petri_planes_add_states (PetriStore *store, const PetriStates *states)
{
  PetriLeaf planes[PETRI_MAX_PLANES] = { 0 };
  guint64 halves[2 * PETRI_LEAF_SIDE];

  memcpy (halves, states, sizeof halves);
  for (guint plane = 0; plane < PETRI_MAX_PLANES; plane++)
    for (gsize i = 0; i < G_N_ELEMENTS (halves); i++)
      ((guint8 *) &planes[plane])[i] = petri_gather_bits (halves[i] >> plane);
  return petri_planes_add (store, planes, PETRI_MAX_PLANES);
}
