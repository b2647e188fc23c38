/* The timeline, as a chain of eras. An era starts with a field that was loaded or edited, and lasts
 * until the next one starts. So the chain decides the cells of every generation from its beginning
 * on. An era only knows those before it, and a timeline is a reference to its last. */
#pragma once

#include "core/field.h"

typedef struct PetriEra PetriEra;

/* A point of the population graph. */
typedef struct {
  double position;                   /* from 0 at the beginning to 1 at the furthest generation */
  mpz_srcptr generation, population; /* valid until the timeline's graph is added to */
} PetriGraphPoint;

/* A timeline that follows @timeline, which may be NULL, up to the generation of @start, and from
 * there on follows @start. */
PetriEra *petri_era_new (PetriEra *timeline, PetriField *start);
PetriEra *petri_era_ref (PetriEra *self);
void petri_era_unref (PetriEra *self);

PetriField *petri_era_get_start (const PetriEra *self);
/* NULL for the first. */
PetriEra *petri_era_get_previous (const PetriEra *self);
/* Lets go of the eras before it, in every timeline that has it. */
void petri_era_make_first (PetriEra *self);
/* The era that holds @generation, or the first if that is before the beginning. */
PetriEra *petri_era_find (PetriEra *timeline, mpz_srcptr generation);
PetriField *petri_era_get_beginning (PetriEra *timeline);

/* Adds to the graph. However many points there are, a few hundred evenly spread ones stay. */
void petri_era_note_population (PetriEra *self, mpz_srcptr generation, mpz_srcptr population);
/* That of its start, which must have been noted. */
mpz_srcptr petri_era_get_first_population (const PetriEra *self);
/* An array of PetriGraphPoint, from the latest to the earliest. */
GArray *petri_era_get_graph (PetriEra *timeline, mpz_srcptr furthest);
/* Where @generation lies on that graph. */
double petri_era_get_position (PetriEra *timeline, mpz_srcptr furthest, mpz_srcptr generation);
