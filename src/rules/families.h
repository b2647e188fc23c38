#pragma once

#include "core/rule.h"

/* It ends with NULL. */
extern const PetriRuleClass *const petri_rule_families[];
