/* A pattern's comments, sorted into what is for people to read and the commands that forum posts
 * give LifeViewer between "[[" and "]]". The comments themselves stay as they are. */
#pragma once

#include "formats/info.h"

/* What a LABEL command puts on the field. */
typedef struct {
  PetriPoint cell; /* under its middle */
  char *text;
} PetriCaption;

typedef struct {
  char *prose;
  GArray *captions;    /* of PetriCaption */
  const char *skipped; /* the first command that would change cells, or NULL */
} PetriNotes;

/* It reads only the first mebibyte, so that it is always quick. */
PetriNotes *petri_notes_new (const PetriInfo *info);
void petri_notes_free (PetriNotes *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PetriNotes, petri_notes_free)
