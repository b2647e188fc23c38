/* Pictures of a field as PNG, SVG and GIF files. Any thread may make them. */
#pragma once

#include "core/progress.h"
#include "export/picture.h"

/* The format that a file's name asks for. */
gboolean petri_image_format_for_name (PetriImageFormat *format, const char *name, GError **error);
const char *petri_image_format_get_extension (PetriImageFormat format);

/* Works out the size and the frames that the export would have. For a GIF, it runs the pattern. */
gboolean petri_picture_plan (const PetriPicture *self, const PetriField *field, PetriPlan *plan,
                             GCancellable *cancellable, GError **error);

/* The bytes of the file. Fails if it is cancelled or past a limit. It may take as much memory
 * again as the limit of the field's store. */
GBytes *petri_picture_export (const PetriPicture *self, const PetriField *field,
                              PetriProgress *progress, GCancellable *cancellable, GError **error);
