/* The table itself is in meson.build, which also compiles each family that it names. */
#include "rules/families.h"

#include "rules/family-list.h"

#define FAMILY(name) extern const PetriRuleClass petri_family_##name;
PETRI_FAMILIES
#undef FAMILY

#define FAMILY(name) &petri_family_##name,
const PetriRuleClass *const petri_rule_families[] = { PETRI_FAMILIES NULL };
