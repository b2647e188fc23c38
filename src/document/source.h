/* Where a pattern is to be read from: a file, a member of a zip, or text. */
#pragma once

#include "formats/load.h"

typedef struct {
  GFile *file;
  guint member;          /* with @file: the number of a pattern in a zip, or 0 */
  GBytes *text;          /* without @file */
  gboolean is_reference; /* the file belongs to a collection, and Save must leave it alone */
} PetriSource;

PetriSource petri_source_copy (const PetriSource *self);
void petri_source_clear (PetriSource *self);

PetriPattern *petri_source_load (const PetriSource *self, PetriLoadOptions options,
                                 GCancellable *cancellable, GError **error);
