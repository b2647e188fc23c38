/* A rule, compiled to a short list of logic gates that the kernel applies to whole rows of cells.
 */
#pragma once

#include "core/rule.h"

/* The signals that the kernel provides. Each gate's output becomes the next signal after them. */
enum {
  PETRI_SIGNAL_CENTRE,
  PETRI_SIGNAL_COUNT_1, /* the binary digits of the number of live cells among all nine */
  PETRI_SIGNAL_COUNT_2,
  PETRI_SIGNAL_COUNT_4,
  PETRI_SIGNAL_COUNT_8,
  PETRI_SIGNAL_CELLS, /* the nine, in reading order */
  PETRI_CIRCUIT_INPUTS = PETRI_SIGNAL_CELLS + 9,
};

/* Enough for any rule: 127 gates that split it on seven cells, and two for each part. */
#define PETRI_CIRCUIT_MAX_SIGNALS 400

typedef enum {
  PETRI_GATE_AND,
  PETRI_GATE_OR,
  PETRI_GATE_XOR,
  PETRI_GATE_AND_NOT, /* a and not b */
  PETRI_GATE_OR_NOT,  /* a or not b */
  PETRI_GATE_NOR,
  PETRI_GATE_SELECT, /* a where c is set, and b elsewhere */
} PetriGateKind;

typedef struct {
  PetriGateKind kind;
  guint16 a, b, c;
  guint8 continues; /* a is the signal of the gate before */
  guint8 is_kept;   /* its signal is needed in another way than that */
} PetriGate;

typedef struct {
  gboolean is_conway; /* the kernel has B3/S23 built in, and ignores the gates */
  gboolean uses_cells;
  guint n_gates; /* the last gives the result */
  PetriGate gates[PETRI_CIRCUIT_MAX_SIGNALS - PETRI_CIRCUIT_INPUTS];
} PetriCircuit;

/* The circuit of a two-state rule of range 1, for an @odd generation or an even one. */
void petri_circuit_compile (PetriCircuit *self, const PetriRule *rule, gboolean odd);
