/* The draft of a circuit, for the kernel's interpreter, which works out the draft's inputs itself.
 *
 * The interpreter has one signal in registers. Stores are what limits its speed, so a signal goes
 * to memory only if more than the next gate needs it. */
#pragma once

#include "engine/synthesis.h"

typedef enum {
  PETRI_OP_NOT_AND = PETRI_GATE_AND_NOT + 1, /* the ops before it are kinds of gate */
  PETRI_OP_LOAD,
  PETRI_OP_STORE,
} PetriOp;

/* The first places are those of the draft's inputs. */
typedef struct {
  guint16 op, place;
} PetriInstruction;

typedef struct {
  gboolean uses_neighbours; /* and not only their number */
  guint length;
  PetriInstruction instructions[]; /* they leave the output in the registers */
} PetriBytecode;

/* Free it with g_free(). */
PetriBytecode *petri_bytecode_new (const PetriCircuitDraft *draft);
