/* Where a pattern is to be read from: a file, a member of a zip, or text. */
#pragma once

#include "formats/load.h"

typedef struct {
  GFile *file;
  guint member;           /* with @file: the number of a pattern in a zip, or 0 */
  GBytes *text;           /* without @file */
  gboolean is_reference;  /* the file belongs to a collection, and Save must leave it alone */
  gboolean is_draft;      /* the file is one, and the pattern belongs to the file that it names */
  gboolean is_unsaved;    /* it is nowhere else, so the pattern counts as edited */
  PetriTopology home;     /* the edges that it opens with, if it has none and fits inside them */
  PetriRule *last_resort; /* optional: see formats/load.h */
} PetriSource;

PetriSource petri_source_copy (const PetriSource *self);
void petri_source_clear (PetriSource *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PetriSource, petri_source_clear)

PetriPattern *petri_source_load (const PetriSource *self, PetriLoadOptions options,
                                 GCancellable *cancellable, GError **error);

/* A source as the parameter of an action. One that is made from that must be cleared. */
#define PETRI_SOURCE_TYPE "(suayb)"
GVariant *petri_source_to_variant (const PetriSource *self);
PetriSource petri_source_from_variant (GVariant *variant);
