/* Remembers what each shape does when it is alone, and which objects it is made of. Ash has few
 * shapes, so nearly all are known at a glance. */
#pragma once

#include "analysis/course.h"
#include "analysis/identify.h"
#include "core/runs.h"

/* Stands for the code of an object that is too large to have one. */
#define PETRI_NO_APGCODE "large"

typedef struct PetriBestiary PetriBestiary;
typedef struct PetriSpecies PetriSpecies;

/* Cells that are where their species has them, but for an @offset. */
typedef struct {
  const PetriSpecies *species;
  PetriPoint offset;
} PetriSpecimen;

/* One shape that repeats, in one orientation and one phase. */
struct PetriSpecies {
  PetriRuns runs;
  PetriCourse course; /* from time 0 */
  GArray *objects;    /* a PetriSpecimen for each part; or for itself, if it is one object */

  /* One object always has these. */
  PetriField *field;
  PetriIdentity *identity;
};

/* All its walks must have one store and one rule. */
PetriBestiary *petri_bestiary_new (void);
void petri_bestiary_free (PetriBestiary *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PetriBestiary, petri_bestiary_free)

gsize petri_bestiary_get_bytes (const PetriBestiary *self);

/* The cells of @runs at an @odd generation or an even one, alone on the infinite plane. The result
 * has no species if they do not repeat within @generations, or if the walk fails. */
PetriSpecimen petri_bestiary_study (PetriBestiary *self, PetriWalk *walk, PetriRuns runs,
                                    gboolean odd, guint64 generations);
/* The same for all the cells of @field, between its edges if they need those. */
PetriSpecimen petri_bestiary_study_field (PetriBestiary *self, PetriWalk *walk, PetriField *field,
                                          guint64 generations);
/* The same at an even generation, but only if they have been studied before. */
PetriSpecimen petri_bestiary_recognise (const PetriBestiary *self, PetriRuns runs);

const char *petri_species_get_apgcode (const PetriSpecies *self);
/* If it has its shape at @time. */
PetriCourse petri_specimen_get_course (PetriSpecimen self, guint64 time);
PetriSpecimen petri_specimen_get_object (PetriSpecimen self, guint index);
