/* A two-state rule of range 1, as a short list of logic gates that act on whole rows of cells.
 *
 * Such a rule keeps empty space empty, so it needs no gate that makes ones out of zeros. */
#pragma once

#include "core/rule.h"

/* The first signals are a row and the two beside it. Each of the others comes out of a gate. */
enum {
  PETRI_SIGNAL_ABOVE,
  PETRI_SIGNAL_CENTRE,
  PETRI_SIGNAL_BELOW,
  PETRI_CIRCUIT_INPUTS,
};

/* Enough for any rule: two gates for each of 255 splits and one for each part, and the sums. */
#define PETRI_CIRCUIT_MAX_SIGNALS 832

typedef enum {
  PETRI_GATE_AND,
  PETRI_GATE_OR, /* of a signal with itself, it is a mere copy */
  PETRI_GATE_XOR,
  PETRI_GATE_AND_NOT,   /* a and not b */
  PETRI_GATE_FROM_WEST, /* what a has one cell to the west; b is the same as a */
  PETRI_GATE_FROM_EAST,
} PetriGateKind;

typedef struct {
  guint16 kind, a, b;
} PetriGate;

typedef struct {
  guint16 n_signals, output;
  PetriGate gates[PETRI_CIRCUIT_MAX_SIGNALS]; /* by the signal that each gives */
} PetriCircuit;

static inline guint16
petri_circuit_add (PetriCircuit *self, PetriGate gate)
{
  self->gates[self->n_signals] = gate;
  return self->n_signals++;
}

/* Gives @trimmed the first @n_fixed signals of @self, and then those that the output needs, each
 * after its inputs and with no mere copies. Returns how many gates of all those the output needs.
 */
guint petri_circuit_trim (const PetriCircuit *self, guint n_fixed, PetriCircuit *trimmed);
