/* Shows where the objects of one row of a census are. The zeroed struct seeks nothing. */
#pragma once

#include "document/findings.h"

typedef struct {
  char *apgcode;
  guint visits;
} PetriFinder;

void petri_finder_clear (PetriFinder *self);

/* Seeks @apgcode. The first time, @box holds all such objects, and after that each in turn. @cell
 * is in one of them. Returns whether the census of @findings has any. */
gboolean petri_finder_go_on (PetriFinder *self, const PetriFindings *findings, const char *apgcode,
                             const PetriField *field, PetriRect *box, PetriPoint *cell);

/* The PetriRect of each that is in the @visible part of @field. Before the pattern has settled,
 * they are where the objects will be then. */
GArray *petri_finder_list_boxes (const PetriFinder *self, const PetriFindings *findings,
                                 const PetriField *field, const PetriRect *visible);
