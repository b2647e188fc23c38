/* Turns patterns into text and files. Any thread may do it. Each function fails if it is cancelled,
 * or if the format cannot hold a pattern of this size. */
#pragma once

#include "core/progress.h"
#include "formats/format.h"
#include "formats/info.h"

/* @stream stays open. */
gboolean petri_save_to_stream (GOutputStream *stream, const PetriField *field,
                               const PetriInfo *info, PetriFileType type, PetriProgress *progress,
                               GCancellable *cancellable, GError **error);
/* The same, through petri_replace_file(). */
gboolean petri_save_file (const char *path, const PetriField *field, const PetriInfo *info,
                          PetriFileType type, PetriProgress *progress, GCancellable *cancellable,
                          GError **error);
/* The text of a pattern that has @info and no cells. */
GBytes *petri_save_info (const PetriInfo *info, const PetriFormat *format);
/* Text for the clipboard: the cells of @field as RLE, with no position if they all lie in a @box.
 * If that would be more than a clipboard carries well, it is macrocell. It must fit in the memory
 * limit. */
GBytes *petri_save_fragment (const PetriField *field, const PetriInfo *info, const PetriRect *box,
                             PetriProgress *progress, GCancellable *cancellable, GError **error);
/* The same as plaintext, which has nothing to fall back on. */
GBytes *petri_save_plain_fragment (const PetriField *field, const PetriInfo *info,
                                   PetriProgress *progress, GCancellable *cancellable,
                                   GError **error);
