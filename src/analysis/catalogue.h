/* The classic patterns that Petri knows by name. They are written in data/catalogue.xml. */
#pragma once

#include "core/field.h"

typedef enum {
  PETRI_CATEGORY_GUN,
  PETRI_CATEGORY_SPACESHIP,
  PETRI_CATEGORY_OSCILLATOR,
  PETRI_CATEGORY_PUFFER,
  PETRI_CATEGORY_METHUSELAH,
  PETRI_CATEGORY_STILL_LIFE,
  PETRI_CATEGORY_EATER,
  PETRI_CATEGORY_REFLECTOR,
  PETRI_CATEGORY_CONDUIT,
  PETRI_CATEGORY_SYNTHESIS,
  PETRI_CATEGORY_OTHER_RULE,
  PETRI_CATEGORY_USER, /* no entry has it: it is for the user's own collections */
} PetriCategory;

typedef struct {
  const char *name, *description; /* marked for translation */
  const char *plural;             /* of the English name */
  PetriCategory category;
  const char *cells; /* as RLE */
  guint population;
  /* What to search by, in every language. Each list ends with NULL. */
  const char *const *all_names, *const *kinds;

  /* The rest are optional. */
  const char *rule; /* if not Conway's */
  const char *discoverer;
  guint year;
  const char *apgcode, *speed;
  guint period;
  guint lifespan; /* the generation at which it settles */
} PetriEntry;

/* It ends with an entry that has no name. */
extern const PetriEntry petri_catalogue[];
/* What may come before the number of a period, in every language. It ends with NULL. */
extern const char *const petri_catalogue_period_words[];

/* The translated name, as a heading. */
char *petri_entry_get_title (const PetriEntry *self);

/* The description, the figures, the discoverer and the year, a line for each. */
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
