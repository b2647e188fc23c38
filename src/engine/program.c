#include "engine/program.h"

#include "core/error.h"

#include <glib/gi18n-lib.h>

#define MAX_WINDOW_GATES 128
#define POLISHING_PARTS 40

gboolean
petri_program_supports (const PetriField *field, GError **error)
{
  const PetriRule *rule = petri_field_get_rule (field);

  return (rule->range == 1 &&
          (!rule->counting || (rule->n_states == 2 && !rule->counting->is_triangular))) ||
         petri_fail (error, PETRI_ERROR_UNSUPPORTED,
                     _ ("Only the stepper “sums” can run this rule"));
}

gboolean
petri_program_goes_by_cells (const PetriRule *rule)
{
  return rule->n_states > 2 && !rule->class->step_rows;
}

/* HashLife goes down to single cells where it must. It also does where patterns are machines of
 * wires and signals, whose small parts repeat far more often than their large ones, and where a
 * whole window takes too many gates. */
void
petri_program_compile (PetriProgram *self, const PetriRule *rule)
{
  if (petri_rule_equal (rule, self->rule))
    return;
  petri_program_clear (self);
  self->rule = petri_rule_ref (rule);
  self->n_planes = petri_rule_count_planes (rule);
  self->goes_by_cells = petri_program_goes_by_cells (rule);
  self->suits_fine_tree = self->goes_by_cells || (rule->n_states > 2 && rule->has_own_states);
  if (!self->suits_fine_tree && (self->n_planes == 1 || rule->base))
    self->logic[0] = petri_logic_new (self->n_planes == 1 ? rule : rule->base, FALSE);
  if (rule->alternates)
    self->logic[1] = petri_logic_new (rule, TRUE);
  else if (self->n_planes == 1)
    self->suits_fine_tree = petri_logic_count_gates (self->logic) > MAX_WINDOW_GATES;
  if (self->suits_fine_tree)
    self->cache = petri_cell_cache_new (rule);
}

void
petri_program_polish (PetriProgram *self)
{
  if (!petri_thrift_begin (&self->polishing))
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (self->logic); i++)
    petri_logic_polish (&self->logic[i]);
  petri_thrift_end (&self->polishing, POLISHING_PARTS);
}

void
petri_program_clear (PetriProgram *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->logic); i++)
    petri_logic_clear (&self->logic[i]);
  petri_cell_cache_clear (&self->cache);
  g_clear_pointer (&self->rule, petri_rule_unref);
}
