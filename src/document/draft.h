/* The format of a draft: a macrocell file, whose comments say what it is a draft of. */
#pragma once

#include "document/origin.h"
#include "formats/load.h"

#define PETRI_DRAFT_VERSION 1

/* Any thread may write one. */
gboolean petri_draft_write (const char *path, const PetriField *field, const PetriInfo *info,
                            const PetriOrigin *origin, GCancellable *cancellable, GError **error);

/* Returns the pattern as it was edited, and fills the zeroed @origin. A draft from a later version
 * of Petri fails with PETRI_ERROR_UNSUPPORTED, and a damaged one with PETRI_ERROR_INVALID. */
PetriPattern *petri_draft_read (GFile *file, const PetriLoadOptions *options, PetriOrigin *origin,
                                GCancellable *cancellable, GError **error);
