/* What an experiment's file holds, so that "unsaved" can mean "differs from the file".
 *
 * Running a pattern is no edit, since the file's cells lead there too. Going back to before the
 * generation that was saved is a difference, and so is going on to an edit that came after it. */
#pragma once

#include "experiment/history.h"

/* The zeroed struct is a file that matches nothing. */
typedef struct {
  PetriField *field;
  PetriInfo *info;
  PetriField *source; /* the edit that @field evolved from */
  PetriField *latest; /* the timeline's last edit then; if later, it was left out on purpose */
} PetriSaved;

/* @field is a generation of @timeline. */
void petri_saved_set (PetriSaved *self, PetriField *field, PetriInfo *info, PetriEra *timeline);
void petri_saved_clear (PetriSaved *self);

gboolean petri_saved_matches (const PetriSaved *self, const PetriState *state);
/* The field that stands for @state in a draft: an edit that the file lacks, or else the one that
 * the screen evolves from. */
PetriField *petri_saved_find_edited (const PetriSaved *self, const PetriState *state);
