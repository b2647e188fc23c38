/* The classic patterns that Petri knows by name. */
#pragma once

#include "core/field.h"

typedef enum {
  PETRI_CATEGORY_GUN,
  PETRI_CATEGORY_SPACESHIP,
  PETRI_CATEGORY_OSCILLATOR,
  PETRI_CATEGORY_PUFFER,
  PETRI_CATEGORY_METHUSELAH,
  PETRI_CATEGORY_STILL_LIFE,
  PETRI_CATEGORY_OTHER_RULE,
  PETRI_CATEGORY_USER, /* no entry has it: it is for the user's own collections */
} PetriCategory;

/* All but the first four members are optional. */
typedef struct {
  const char *name, *description; /* marked for translation */
  PetriCategory category;
  const char *cells; /* as RLE */
  const char *rule;  /* if not Conway's */
  const char *discoverer;
  const char *apgcode, *speed;
  guint period;
  guint lifespan; /* the generation at which it settles */
} PetriEntry;

/* It ends with an entry that has no name. */
extern const PetriEntry petri_catalogue[];

/* The translated name, as a heading. */
char *petri_entry_get_title (const PetriEntry *self);

/* The description, the figures and the discoverer, a line for each. */
char *petri_entry_describe (const PetriEntry *self);
/* Appends such a line, as in "Period: 2". Takes @value. */
void petri_append_fact (GString *text, const char *name, char *value);

/* An RLE file of the entry, in the user's language. */
GBytes *petri_entry_get_text (const PetriEntry *self);

PetriField *petri_entry_load (const PetriEntry *self, PetriStore *store);

/* These return NULL for a pattern that is not known. An object of Life keeps its name in any rule
 * in which it works the same. */
const PetriEntry *petri_catalogue_find_apgcode (const PetriRule *rule, const char *apgcode);

/* Looks among the patterns that do not repeat, in any orientation; and in any phase of their first
 * period, for those that have this @period. */
const PetriEntry *petri_catalogue_find_shape (const PetriField *field, guint64 period);
