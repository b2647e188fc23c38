/* A field: cells, a rule, a topology and a generation. It never changes, so any thread may read one
 * that it holds a reference to. Only the writer of its store may make one. */
#pragma once

#include "core/number.h"
#include "core/rule.h"
#include "core/tree.h"

typedef struct PetriField PetriField;

PetriField *petri_field_new (PetriStore *store, PetriTree tree, const PetriWorld *world,
                             mpz_srcptr generation);
/* No cells, at generation 0. */
PetriField *petri_field_new_empty (PetriStore *store, const PetriWorld *world);
/* Other cells, with the world and generation of @self. */
PetriField *petri_field_with_tree (const PetriField *self, PetriTree tree);
/* The cells and world of @self at another generation. */
PetriField *petri_field_with_generation (const PetriField *self, mpz_srcptr generation);

PetriField *petri_field_ref (PetriField *self);
void petri_field_unref (PetriField *self);
/* Releases the field in @slot, if any, and moves the caller's reference to @field there. */
void petri_field_take (PetriField **slot, PetriField *field);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PetriField, petri_field_unref)

PetriStore *petri_field_get_store (const PetriField *self);
/* Always the smallest root, so equal cells in one store have equal trees. */
PetriTree petri_field_get_tree (const PetriField *self);
const PetriWorld *petri_field_get_world (const PetriField *self);
PetriRule *petri_field_get_rule (const PetriField *self);
const PetriTopology *petri_field_get_topology (const PetriField *self);
gboolean petri_field_is_bounded (const PetriField *self);
/* Where cells can be: within the edges, and within the coordinate limit. */
PetriRect petri_field_get_area (const PetriField *self);
mpz_srcptr petri_field_get_generation (const PetriField *self);

gboolean petri_field_is_empty (const PetriField *self);
/* The leaf that a cell lies in. */
PetriNode petri_field_get_leaf (const PetriField *self, PetriPoint cell);
/* The state of a cell. */
guint petri_field_get_cell (const PetriField *self, PetriPoint cell);

/* These compare fields of one store. */
gboolean petri_field_has_same_cells (const PetriField *a, const PetriField *b);
gboolean petri_field_equal (const PetriField *a, const PetriField *b);
