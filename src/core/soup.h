/* Soups: random cells with a symmetry. Those that have an ID are Catagolue's. */
#pragma once

#include "core/algebra.h"

/* A soup with an ID reaches no further than this from the origin. */
#define PETRI_SOUP_SIDE 16

typedef enum {
  PETRI_PARITY_ANY,
  PETRI_PARITY_ODD,
  PETRI_PARITY_EVEN,
} PetriParity;

typedef struct {
  const char *name;        /* Catagolue's */
  const char *description; /* marked for translation */
  guint8 maps;             /* a bit for each turn or mirroring of the square that keeps it */
  PetriParity width, height;
} PetriSoupSymmetry;

/* The first is no symmetry at all. It ends with one that has no name. */
extern const PetriSoupSymmetry petri_soup_symmetries[];

/* Ignores case. If there is no such symmetry, the error lists those that there are. */
const PetriSoupSymmetry *petri_soup_symmetry_find (const char *name, GError **error);
/* The largest part of @area, about its middle, that can have the symmetry. It may be empty. */
PetriRect petri_soup_symmetry_fit (const PetriSoupSymmetry *self, const PetriRect *area);
/* Those of @cells that lie in one sector of @area, and all their images. @area holds all the cells,
 * and fits the symmetry. */
PetriTree petri_soup_symmetry_impose (const PetriSoupSymmetry *self, PetriAlgebra *algebra,
                                      const PetriField *cells, const PetriRect *area);

/* Replaces what @runs holds by the cells of a soup, as PetriRun in reading order. */
void petri_soup_list_runs (const char *id, const PetriSoupSymmetry *symmetry, const PetriRule *rule,
                           GArray *runs);
/* The soup at generation 0. Fails if it does not fit between the edges of @world. */
PetriField *petri_soup_new (PetriStore *store, const PetriWorld *world, const char *id,
                            const PetriSoupSymmetry *symmetry, GError **error);
