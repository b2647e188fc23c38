/* The first circuit for a rule. It is quick to make, and polish.h shortens it. */
#pragma once

#include "engine/netlist.h"

/* The nine cells in reading order, and then the binary digits of the number of neighbours. */
#define PETRI_DRAFT_INPUTS (PETRI_NEIGHBOURHOOD_CELLS + 4)

typedef struct {
  PetriNetlist *netlist; /* the caller's to free */
  /* The gates from this one on are the rule's own. Of the signals before it they use only these. */
  guint16 first_gate;
  guint16 inputs[PETRI_DRAFT_INPUTS];
} PetriCircuitDraft;

/* For a two-state rule of range 1, at an @odd generation or an even one. */
PetriCircuitDraft petri_synthesise (const PetriRule *rule, gboolean odd);
