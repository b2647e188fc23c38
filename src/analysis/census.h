/* Runs a pattern until it has settled, and counts what it has become. */
#pragma once

#include "analysis/identify.h"

#define PETRI_CENSUS_GENERATIONS 100000
/* Stands for the code of an object that is too large to have one. */
#define PETRI_CENSUS_NO_APGCODE "large"

typedef struct {
  char *apgcode;
  const PetriEntry *entry; /* optional */
  PetriField *example;
  guint count;
} PetriTally;

typedef struct {
  gboolean has_settled;
  guint64 delay;   /* generations until it settled, or else how many were searched */
  GArray *tallies; /* the commonest first */
} PetriCensus;

/* For a field that petri_field_isolate() gave. Fails if it is cancelled or passes a limit. */
PetriCensus *petri_census_take (PetriField *field, const PetriBudget *budget, GError **error);
void petri_census_free (PetriCensus *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PetriCensus, petri_census_free)
