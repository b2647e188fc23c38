#include "engine/bytecode.h"

#define MAX_INSTRUCTIONS_A_GATE 3

static void
emit (PetriBytecode *self, const PetriCircuitDraft *draft, guint op, guint signal)
{
  guint place = signal;

  for (guint input = 0; input < PETRI_DRAFT_INPUTS; input++)
    if (draft->inputs[input] == signal)
      place = input;
  self->uses_neighbours |= place < PETRI_NEIGHBOURHOOD_CELLS && place != PETRI_NEIGHBOURHOOD_MIDDLE;
  self->instructions[self->length++] = (PetriInstruction){ op, place };
}

static gboolean
is_needed_later (const PetriCircuit *circuit, guint signal)
{
  for (guint later = signal + 1; later < circuit->n_signals; later++) {
    PetriGate gate = circuit->gates[later];

    if ((gate.a == signal || gate.b == signal) && (later > signal + 1 || gate.a == gate.b))
      return TRUE;
  }
  return FALSE;
}

PetriBytecode *
petri_bytecode_new (const PetriCircuitDraft *draft)
{
  const PetriCircuit *circuit = &draft->netlist->circuit;
  PetriBytecode *self = g_malloc0 (sizeof *self + sizeof (PetriInstruction) *
                                                      MAX_INSTRUCTIONS_A_GATE * circuit->n_signals);
  guint held = G_MAXUINT;

  for (guint signal = draft->first_gate; signal < circuit->n_signals; held = signal++) {
    PetriGate gate = circuit->gates[signal];

    if (gate.a != held && gate.b != held)
      emit (self, draft, PETRI_OP_LOAD, gate.a);
    if (gate.b == held)
      emit (self, draft, gate.kind == PETRI_GATE_AND_NOT ? PETRI_OP_NOT_AND : gate.kind, gate.a);
    else
      emit (self, draft, gate.kind, gate.b);
    if (is_needed_later (circuit, signal))
      emit (self, draft, PETRI_OP_STORE, signal);
  }
  if (held != circuit->output)
    emit (self, draft, PETRI_OP_LOAD, circuit->output);
  return self;
}
