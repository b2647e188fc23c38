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

PetriField *
petri_field_lift (const PetriField *part, PetriRect *rect, GError **error)
{
  PetriTopology topology = *petri_field_get_topology (part);
  PetriRect area = petri_topology_get_area (&topology);
  PetriAlgebra algebra = petri_algebra_begin (part, NULL);
  PetriTree tree = petri_field_get_tree (part);
  g_autoptr (PetriField) lifted = NULL;

  petri_field_get_rect (part, rect, NULL);
  if (topology.edges == PETRI_EDGES_WRAP && rect->width > area.width / 2)
    tree = unwrap (&algebra, tree, &area, (PetriPoint){ topology.width, 0 });
  area.width += topology.width;
  if (topology.edges == PETRI_EDGES_WRAP && rect->height > area.height / 2)
    tree = unwrap (&algebra, tree, &area, (PetriPoint){ 0, topology.height });
  lifted = petri_field_new (petri_field_get_store (part), tree,
                            &(PetriWorld){ petri_field_get_rule (part) },
                            petri_field_get_generation (part));
  petri_field_get_rect (lifted, rect, NULL);
  return petri_algebra_finish (&algebra, lifted,
                               petri_algebra_translate (&algebra, tree, -rect->x, -rect->y), error);
}
