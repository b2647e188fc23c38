/* Shortens a rule's circuit, for as long as there is time to spare. */
#pragma once

#include "engine/netlist.h"

typedef struct PetriPolisher PetriPolisher;

/* It takes @netlist. */
PetriPolisher *petri_polisher_new (PetriNetlist *netlist);
void petri_polisher_free (PetriPolisher *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PetriPolisher, petri_polisher_free)

/* Does a little, or nothing once it has long worked in vain. Returns whether the shortest circuit
 * is a new one. */
gboolean petri_polisher_work (PetriPolisher *self);
/* The shortest so far, with no signal that it does not need. */
const PetriCircuit *petri_polisher_get_circuit (const PetriPolisher *self);
