/* The well-known rules. */
#pragma once

#include <glib.h>

typedef struct {
  const char *rule;
  const char *name, *explanation; /* marked for translation */
  const char *alias;              /* optional */
} PetriPreset;

/* The table ends with an empty entry. */
const PetriPreset *petri_presets_list (void);

/* The rule of that English name, whatever its case, spaces and the marks between its words; or else
 * @name itself. */
const char *petri_presets_resolve (const char *name);
