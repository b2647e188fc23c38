#include "analysis/isolate.h"

#include "core/edit.h"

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
