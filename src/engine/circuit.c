#include "engine/circuit.h"

#include <string.h>

#define UNVISITED G_MAXUINT16

typedef struct {
  const PetriCircuit *from;
  PetriCircuit *to;
  guint n_fixed, n_needed;
  guint16 places[PETRI_CIRCUIT_MAX_SIGNALS];
} Trimming;

static guint16
place_signal (Trimming *self, guint16 signal)
{
  PetriGate gate = self->from->gates[signal];

  if (signal < PETRI_CIRCUIT_INPUTS)
    return signal;
  if (self->places[signal] != UNVISITED)
    return self->places[signal];
  gate.a = place_signal (self, gate.a);
  gate.b = place_signal (self, gate.b);
  if (gate.kind == PETRI_GATE_OR && gate.a == gate.b) {
    self->places[signal] = gate.a;
  } else {
    self->places[signal] = signal < self->n_fixed ? signal : petri_circuit_add (self->to, gate);
    self->n_needed++;
  }
  return self->places[signal];
}

guint
petri_circuit_trim (const PetriCircuit *self, guint n_fixed, PetriCircuit *trimmed)
{
  Trimming trimming;

  trimming.from = self;
  trimming.to = trimmed;
  trimming.n_fixed = n_fixed;
  trimming.n_needed = 0;
  memset (trimming.places, 0xff, self->n_signals * sizeof *trimming.places);
  memcpy (trimmed->gates, self->gates, n_fixed * sizeof (PetriGate));
  trimmed->n_signals = (guint16) n_fixed;
  trimmed->output = place_signal (&trimming, self->output);
  return trimming.n_needed;
}
