/* What the kernel runs for a two-state rule of range 1. The zeroed struct stands for B3/S23, which
 * the kernel has built in. */
#pragma once

#include "engine/bytecode.h"
#include "engine/machine-code.h"
#include "engine/polish.h"

typedef struct {
  PetriPolisher *polisher;
  const PetriCircuit *circuit;
  PetriMachineCode code;
  PetriBytecode *bytecode; /* for where the code cannot run */
} PetriLogic;

/* For an @odd generation or an even one. */
PetriLogic petri_logic_new (const PetriRule *rule, gboolean odd);
void petri_logic_clear (PetriLogic *self);

/* It is 0 for what is built in. */
static inline guint
petri_logic_count_gates (const PetriLogic *self)
{
  return self->circuit ? self->circuit->n_signals - PETRI_CIRCUIT_INPUTS : 0;
}

/* Spends up to a millisecond or so on making it faster. No kernel may be running it. */
void petri_logic_polish (PetriLogic *self);
