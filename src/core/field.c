#include "core/field.h"

#include "core/planes.h"

struct PetriField {
  int references;
  PetriStore *store;
  PetriTree tree;
  GList pin;
  PetriWorld world;
  mpz_t generation;
};

PetriField *
petri_field_new (PetriStore *store, PetriTree tree, const PetriWorld *world, mpz_srcptr generation)
{
  PetriField *self = g_new0 (PetriField, 1);

  self->references = 1;
  self->store = petri_store_ref (store);
  self->tree = petri_tree_shrink (store, tree);
  self->world = (PetriWorld){ petri_rule_ref (world->rule), world->topology };
  mpz_init_set (self->generation, generation);
  petri_store_weigh (store, self->tree.root, self->tree.level);
  self->pin.data = &self->tree.root;
  petri_store_pin (store, &self->pin);
  return self;
}

PetriField *
petri_field_new_empty (PetriStore *store, const PetriWorld *world)
{
  PETRI_NUMBER (zero);

  return petri_field_new (store, PETRI_TREE_EMPTY, world, zero);
}

PetriField *
petri_field_with_tree (const PetriField *self, PetriTree tree)
{
  return petri_field_new (self->store, tree, &self->world, self->generation);
}

PetriField *
petri_field_with_generation (const PetriField *self, mpz_srcptr generation)
{
  return petri_field_new (self->store, self->tree, &self->world, generation);
}

PetriField *
petri_field_ref (PetriField *self)
{
  g_atomic_int_inc (&self->references);
  return self;
}

void
petri_field_unref (PetriField *self)
{
  if (!g_atomic_int_dec_and_test (&self->references))
    return;
  petri_store_unpin (self->store, &self->pin);
  petri_store_unref (self->store);
  petri_world_clear (&self->world);
  mpz_clear (self->generation);
  g_free (self);
}

void
petri_field_take (PetriField **slot, PetriField *field)
{
  if (*slot)
    petri_field_unref (*slot);
  *slot = field;
}

PetriStore *
petri_field_get_store (const PetriField *self)
{
  return self->store;
}

PetriTree
petri_field_get_tree (const PetriField *self)
{
  return self->tree;
}

const PetriWorld *
petri_field_get_world (const PetriField *self)
{
  return &self->world;
}

PetriRule *
petri_field_get_rule (const PetriField *self)
{
  return self->world.rule;
}

const PetriTopology *
petri_field_get_topology (const PetriField *self)
{
  return &self->world.topology;
}

gboolean
petri_field_is_bounded (const PetriField *self)
{
  return petri_topology_is_bounded (&self->world.topology);
}

PetriRect
petri_field_get_area (const PetriField *self)
{
  return petri_topology_get_area (&self->world.topology);
}

mpz_srcptr
petri_field_get_generation (const PetriField *self)
{
  return self->generation;
}

gboolean
petri_field_is_empty (const PetriField *self)
{
  return self->tree.root == PETRI_NODE_EMPTY;
}

PetriNode
petri_field_get_leaf (const PetriField *self, PetriPoint cell)
{
  PetriQuad quad;
  guint level = petri_tree_get_middle (self->store, self->tree, PETRI_TREE_COORDINATE_LEVEL, &quad);
  guint64 half = (guint64) 1 << (level - 1);
  guint64 x = (guint64) cell.x + half;
  guint64 y = (guint64) cell.y - PETRI_TREE_Y_OFFSET + half;
  const PetriQuad *children = &quad;

  if ((x | y) >> level != 0)
    return PETRI_NODE_EMPTY;
  while (TRUE) {
    PetriNode node;

    level--;
    node = children->child[(x >> level & 1) | (y >> level & 1) << 1];
    if (level == PETRI_LEAF_LEVEL || node == PETRI_NODE_EMPTY)
      return node;
    children = &petri_store_branch (self->store, node)->quad;
  }
}

guint
petri_field_get_cell (const PetriField *self, PetriPoint cell)
{
  return petri_planes_get_state (self->store, petri_field_get_leaf (self, cell),
                                 (guint64) cell.x % PETRI_LEAF_SIDE,
                                 ((guint64) cell.y - PETRI_TREE_Y_OFFSET) % PETRI_LEAF_SIDE);
}

gboolean
petri_field_has_same_cells (const PetriField *a, const PetriField *b)
{
  return a->tree.root == b->tree.root;
}

gboolean
petri_field_equal (const PetriField *a, const PetriField *b)
{
  return petri_field_has_same_cells (a, b) && petri_world_equal (&a->world, &b->world) &&
         mpz_cmp (a->generation, b->generation) == 0;
}
