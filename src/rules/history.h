/* History: a two-state rule whose further states show where cells have been. The odd states are
 * alive. */
#pragma once

#include "core/rule.h"

enum {
  PETRI_HISTORY_WAS_ON = 2,
  PETRI_HISTORY_MARKED_ON,
  PETRI_HISTORY_MARKED_OFF,
  PETRI_HISTORY_START_ON,
  PETRI_HISTORY_BOUNDARY, /* it never changes, and kills the cells next to it */
  PETRI_HISTORY_STATES,
};

/* The History rule of a two-state rule without B0, or the base of that. NULL for any other. */
PetriRule *petri_rule_toggle_history (const PetriRule *rule);
