/* A circuit that is being designed, with the truth table of each of its signals.
 *
 * It starts with a fixed set of signals: a few functions of a column of three cells, and the same
 * of the columns to the west and east. No other gate looks sideways, so all that come after can be
 * worked out one neighbourhood at a time. */
#pragma once

#include "engine/circuit.h"

#define PETRI_TRUTH_WORDS (PETRI_NEIGHBOURHOODS / 64)

/* The signals of the middle column, after its three cells. */
enum {
  PETRI_SIGNAL_OUTER_ONES = PETRI_CIRCUIT_INPUTS, /* the sum of the cells above and below */
  PETRI_SIGNAL_OUTER_TWOS,
  PETRI_SIGNAL_OUTER_ANY,
  PETRI_SIGNAL_CARRY,
  PETRI_SIGNAL_ONES, /* the sum of all three */
  PETRI_SIGNAL_TWOS,
  PETRI_COLUMN_SIGNALS,
};

/* Add one of these to a signal of the middle column. */
enum {
  PETRI_TO_WEST = PETRI_COLUMN_SIGNALS,
  PETRI_TO_EAST = 2 * PETRI_COLUMN_SIGNALS,
};

#define PETRI_FIXED_SIGNALS (3 * PETRI_COLUMN_SIGNALS)

/* A bit for each neighbourhood. */
typedef struct {
  guint64 words[PETRI_TRUTH_WORDS];
} PetriTruth;

/* Where a signal must be on, and where off. The other neighbourhoods do not matter. */
typedef struct {
  PetriTruth on, off;
} PetriGoal;

typedef struct {
  PetriCircuit circuit;
  PetriTruth truths[PETRI_CIRCUIT_MAX_SIGNALS];
} PetriNetlist;

/* For a gate that does not look sideways. */
static inline PetriTruth
petri_truth_combine (PetriGateKind kind, const PetriTruth *a, const PetriTruth *b)
{
  /* Where only a is on, only b, and both. */
  static const guint64 outputs[][3] = { [PETRI_GATE_AND] = { 0, 0, G_MAXUINT64 },
                                        [PETRI_GATE_OR] = { G_MAXUINT64, G_MAXUINT64, G_MAXUINT64 },
                                        [PETRI_GATE_XOR] = { G_MAXUINT64, G_MAXUINT64, 0 },
                                        [PETRI_GATE_AND_NOT] = { G_MAXUINT64, 0, 0 } };
  PetriTruth result;

  for (int i = 0; i < PETRI_TRUTH_WORDS; i++)
    result.words[i] = (a->words[i] & ~b->words[i] & outputs[kind][0]) |
                      (~a->words[i] & b->words[i] & outputs[kind][1]) |
                      (a->words[i] & b->words[i] & outputs[kind][2]);
  return result;
}

static inline gboolean
petri_truth_overlaps (const PetriTruth *a, const PetriTruth *b)
{
  guint64 both = 0;

  for (int i = 0; i < PETRI_TRUTH_WORDS; i++)
    both |= a->words[i] & b->words[i];
  return both != 0;
}

/* With the fixed signals alone. Free it with g_free(). */
PetriNetlist *petri_netlist_new (void);
guint16 petri_netlist_add (PetriNetlist *self, PetriGate gate);
/* @circuit must start with the fixed signals. */
void petri_netlist_set_circuit (PetriNetlist *self, const PetriCircuit *circuit);

/* Finds one gate on the @usable signals that meets @goal. It prefers a mere copy, and then the
 * signals that come first. */
gboolean petri_netlist_find_gate (const PetriNetlist *self, const guint16 *usable, guint count,
                                  const PetriGoal *goal, PetriGate *gate);
