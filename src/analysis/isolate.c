#include "analysis/isolate.h"

#include "core/edit.h"
#include "core/measure.h"
#include "rules/investigator.h"

PetriRule *
petri_field_simplify_rule (const PetriField *field)
{
  const PetriRule *rule = petri_field_get_rule (field);
  PetriRule *walled = NULL;

  if (!rule->extends_base)
    return petri_rule_ref (rule);
  if (!rule->only_marks)
    return petri_rule_ref (petri_field_has_states (field) ? rule : rule->base);
  if (petri_field_has_purpose (field, PETRI_PURPOSE_WALL))
    walled = petri_rule_new_for_walls (rule);
  return walled ? walled : petri_rule_ref (rule->base);
}

PetriField *
petri_field_isolate (const PetriField *field, const PetriRect *area, gsize memory_limit,
                     GCancellable *cancellable, GError **error)
{
  g_autoptr (PetriStore) store = petri_store_new (memory_limit);
  g_autoptr (PetriField) copy = petri_field_copy_to (field, area, store, cancellable, error);
  g_auto (PetriWorld) world = { copy ? petri_field_simplify_rule (copy) : NULL };

  if (!copy)
    return NULL;
  /* Which way a triangle points depends on the size of the field. */
  if (!area || petri_rule_is_triangular (world.rule))
    world.topology = *petri_field_get_topology (field);
  return petri_field_set_world (copy, &world, cancellable, error);
}

/* Puts back together an object that lies across an edge of a torus, along one axis. */
static PetriTree
unwrap (PetriAlgebra *algebra, PetriTree tree, const PetriRect *area, PetriPoint size)
{
  PetriRect near_half = { area->x, area->y, area->width - size.x / 2, area->height - size.y / 2 };
  PetriTree moved = petri_algebra_translate (
      algebra, petri_algebra_crop (algebra, tree, &near_half), size.x, size.y);

  return petri_algebra_combine (algebra, petri_algebra_erase (algebra, tree, &near_half), moved,
                                PETRI_COMBINE_UNION);
}

/* Of @flat and the same unwrapped, it keeps the one that is closer together. */
static void
gather (PetriAlgebra *algebra, PetriField **flat, const PetriRect *area, PetriPoint size)
{
  g_autoptr (PetriField) other = NULL;
  PetriRect before;
  PetriRect after;

  petri_field_get_rect (*flat, &before, NULL);
  if (size.x > 0 ? before.width <= size.x / 2 : size.y == 0 || before.height <= size.y / 2)
    return;
  other = petri_field_with_tree (*flat, unwrap (algebra, petri_field_get_tree (*flat), area, size));
  petri_field_get_rect (other, &after, NULL);
  if (after.width + after.height < before.width + before.height)
    petri_field_take (flat, g_steal_pointer (&other));
}

/* @part on the infinite plane, as if its field had the edges of @topology. */
static PetriField *
unwrap_field (const PetriField *part, const PetriTopology *topology, GError **error)
{
  PetriRect area = petri_topology_get_area (topology);
  PetriAlgebra algebra = petri_algebra_begin (part, NULL);
  g_autoptr (PetriField) flat = petri_field_new (
      petri_field_get_store (part), petri_field_get_tree (part),
      &(PetriWorld){ petri_field_get_rule (part) }, petri_field_get_generation (part));

  if (topology->edges == PETRI_EDGES_WRAP) {
    gather (&algebra, &flat, &area, (PetriPoint){ topology->width, 0 });
    area.width += topology->width;
    gather (&algebra, &flat, &area, (PetriPoint){ 0, topology->height });
  }
  return petri_algebra_finish (&algebra, flat, petri_field_get_tree (flat), error);
}

PetriField *
petri_field_lift (const PetriField *part, PetriRect *rect, GError **error)
{
  g_autoptr (PetriField) flat = unwrap_field (part, petri_field_get_topology (part), error);

  if (!flat)
    return NULL;
  petri_field_get_rect (flat, rect, NULL);
  return petri_field_translate (flat, -rect->x, -rect->y, NULL, error);
}

PetriField *
petri_field_isolate_selection (const PetriField *field, const PetriRect *selection,
                               gsize memory_limit, GCancellable *cancellable, GError **error)
{
  const PetriTopology *topology = petri_field_get_topology (field);
  gboolean is_whole = petri_rect_is_empty (selection);
  g_autoptr (PetriField) alone =
      petri_field_isolate (field, is_whole ? NULL : selection, memory_limit, cancellable, error);

  /* An object may have an empty line just where the edges meet. */
  if (!alone || is_whole || petri_field_is_bounded (alone) ||
      (selection->width + 1 < topology->width && selection->height + 1 < topology->height))
    return g_steal_pointer (&alone);
  return unwrap_field (alone, topology, error);
}
