/* What a search has found in its soups. Soup number k has the ID of the seed followed by k. */
#pragma once

#include "core/soup.h"

/* How many are kept: of the soups that made an object, of the longest-lived soups, and of the
 * unsettled soups that end alike. */
#define PETRI_FIND_SOUPS 10
#define PETRI_LONGEST_SOUPS 10
#define PETRI_UNSETTLED_SOUPS 100
/* A soup with more cells than this has exploded, unless it is a gun or a puffer. */
#define PETRI_EXPLOSION_CELLS 50000
/* No number of soups or of objects is larger. */
#define PETRI_MAX_SOUPS ((guint64) 1 << 60)

typedef struct {
  char *apgcode;
  guint64 count;
  guint n_soups;
  guint64 soups[PETRI_FIND_SOUPS]; /* the first that made it */
} PetriFind;

typedef enum {
  PETRI_ENDING_SETTLES,
  PETRI_ENDING_GUN,
  PETRI_ENDING_PUFFER, /* any other linear growth */
  PETRI_ENDING_UNKNOWN,
  PETRI_ENDING_EXPLODES,
  PETRI_N_ENDINGS,
} PetriEnding;

/* A soup that is worth keeping. */
typedef struct {
  guint64 soup;
  PetriEnding ending;
  guint64 generation;   /* at which it settles or begins to grow; or else as far as it was run */
  guint64 period, gain; /* of the population of a gun or a puffer */
} PetriRecord;

static inline gboolean
petri_record_grows (const PetriRecord *self)
{
  return self->ending == PETRI_ENDING_GUN || self->ending == PETRI_ENDING_PUFFER;
}

static inline gboolean
petri_record_is_like (const PetriRecord *a, const PetriRecord *b)
{
  return a->ending == b->ending && a->period == b->period && a->gain == b->gain;
}

typedef struct {
  PetriRule *rule;
  const PetriSoupSymmetry *symmetry;
  char *seed;

  guint64 soups, unsettled, exploded;
  GHashTable *finds; /* by apgcode */
  GArray *prizes;    /* a PetriRecord for soups that do not settle, in their order */
  GArray *longest;   /* the same for those that do, the longest-lived first */
} PetriResults;

/* Fails, with the reason, if soups cannot be searched in @world. */
gboolean petri_results_check_world (const PetriWorld *world, GError **error);
/* Fails unless @seed is one line of text, with no space at either end. */
gboolean petri_results_check_seed (const char *seed, GError **error);
/* With no @seed it makes a random one. */
PetriResults *petri_results_new (const PetriRule *rule, const PetriSoupSymmetry *symmetry,
                                 const char *seed);
PetriResults *petri_results_copy (const PetriResults *self);
void petri_results_free (PetriResults *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PetriResults, petri_results_free)

/* The soups must be added in their order. */
void petri_results_add_objects (PetriResults *self, const char *apgcode, guint64 count,
                                guint64 soup);
/* It is dropped if there are enough like it. It changes no count. */
void petri_results_add_record (PetriResults *self, const PetriRecord *record);
/* Adds all that @later has, whose soups come next. */
void petri_results_append (PetriResults *self, const PetriResults *later);

/* A soup that settles sooner than this is not one of the longest-lived. */
guint64 petri_results_get_shortest_record (const PetriResults *self);
guint64 petri_results_count_objects (const PetriResults *self);
/* The PetriFind of each object, commonest first. */
GPtrArray *petri_results_list_finds (const PetriResults *self);
char *petri_results_get_id (const PetriResults *self, guint64 soup);
