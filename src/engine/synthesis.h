/* The first circuit for a rule. It is quick to make, and polish.h shortens it. */
#pragma once

#include "engine/netlist.h"

/* For a two-state rule of range 1, at an @odd generation or an even one. */
PetriNetlist *petri_synthesise (const PetriRule *rule, gboolean odd);
