#include "analysis/isolate.h"

#include "core/edit.h"
#include "core/measure.h"

PetriField *
petri_field_isolate (const PetriField *field, const PetriRect *area, gsize memory_limit,
                     GCancellable *cancellable, GError **error)
{
  g_autoptr (PetriStore) store = petri_store_new (memory_limit);
  g_autoptr (PetriField) copy = petri_field_copy_to (field, area, store, cancellable, error);
  PetriWorld world = *petri_field_get_world (field);

  if (area)
    world.topology = (PetriTopology){ 0 };
  if (world.rule->only_marks)
    world.rule = world.rule->base;
  return copy ? petri_field_set_world (copy, &world, cancellable, error) : NULL;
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

/* Of @lifted and the same unwrapped, it keeps the one that is closer together. */
static void
gather (PetriAlgebra *algebra, PetriField **lifted, const PetriRect *area, PetriPoint size)
{
  g_autoptr (PetriField) other = NULL;
  PetriRect before;
  PetriRect after;

  petri_field_get_rect (*lifted, &before, NULL);
  if (size.x > 0 ? before.width <= size.x / 2 : size.y == 0 || before.height <= size.y / 2)
    return;
  other =
      petri_field_with_tree (*lifted, unwrap (algebra, petri_field_get_tree (*lifted), area, size));
  petri_field_get_rect (other, &after, NULL);
  if (after.width + after.height < before.width + before.height)
    petri_field_take (lifted, g_steal_pointer (&other));
}

PetriField *
petri_field_lift (const PetriField *part, PetriRect *rect, GError **error)
{
  PetriTopology topology = *petri_field_get_topology (part);
  PetriRect area = petri_topology_get_area (&topology);
  PetriAlgebra algebra = petri_algebra_begin (part, NULL);
  g_autoptr (PetriField) lifted = petri_field_new (
      petri_field_get_store (part), petri_field_get_tree (part),
      &(PetriWorld){ petri_field_get_rule (part) }, petri_field_get_generation (part));

  if (topology.edges == PETRI_EDGES_WRAP) {
    gather (&algebra, &lifted, &area, (PetriPoint){ topology.width, 0 });
    area.width += topology.width;
    gather (&algebra, &lifted, &area, (PetriPoint){ 0, topology.height });
  }
  petri_field_get_rect (lifted, rect, NULL);
  return petri_algebra_finish (
      &algebra, lifted,
      petri_algebra_translate (&algebra, petri_field_get_tree (lifted), -rect->x, -rect->y), error);
}

PetriField *
petri_field_isolate_object (const PetriField *field, const PetriRect *area, PetriRect *rect,
                            GCancellable *cancellable, GError **error)
{
  g_autoptr (PetriField) alone = petri_field_isolate (
      field, area, petri_store_get_limit (petri_field_get_store (field)), cancellable, error);
  g_autoptr (PetriField) edged =
      alone ? petri_field_set_world (
                  alone,
                  &(PetriWorld){ petri_field_get_rule (alone), *petri_field_get_topology (field) },
                  cancellable, error)
            : NULL;

  return edged ? petri_field_lift (edged, rect, error) : NULL;
}
