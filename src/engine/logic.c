#include "engine/logic.h"

static gboolean
is_conway (const PetriRule *rule, gboolean odd)
{
  for (guint cells = 0; cells < PETRI_NEIGHBOURHOODS; cells++) {
    int count = __builtin_popcount (cells);

    if (petri_rule_apply (rule, cells, odd) !=
        (count == 3 || (count == 4 && (cells & PETRI_NEIGHBOURHOOD_CENTRE) != 0)))
      return FALSE;
  }
  return TRUE;
}

static void
assemble (PetriLogic *self)
{
  petri_machine_code_clear (&self->code);
  self->circuit = petri_polisher_get_circuit (self->polisher);
  self->code = petri_machine_code_new (self->circuit);
}

PetriLogic
petri_logic_new (const PetriRule *rule, gboolean odd)
{
  PetriLogic self = { 0 };

  if (!is_conway (rule, odd)) {
    PetriCircuitDraft draft = petri_synthesise (rule, odd);

    self.bytecode = petri_bytecode_new (&draft);
    self.polisher = petri_polisher_new (draft.netlist);
    assemble (&self);
  }
  return self;
}

void
petri_logic_clear (PetriLogic *self)
{
  g_clear_pointer (&self->polisher, petri_polisher_free);
  self->circuit = NULL;
  petri_machine_code_clear (&self->code);
  g_clear_pointer (&self->bytecode, g_free);
}

void
petri_logic_polish (PetriLogic *self)
{
  if (self->code.run && petri_polisher_work (self->polisher))
    assemble (self);
}
