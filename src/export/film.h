/* Chooses the generations and the view of an animation, and runs it. */
#pragma once

#include "core/progress.h"
#include "export/picture.h"

gboolean petri_film_plan (const PetriPicture *picture, const PetriField *field, PetriPlan *plan,
                          GCancellable *cancellable, GError **error);
GBytes *petri_film_export (const PetriPicture *picture, const PetriField *field,
                           PetriProgress *progress, GCancellable *cancellable, GError **error);
/* Adds each frame to @images, as an RGB24 square with the picture's largest side. */
gboolean petri_film_draw_thumbnails (const PetriPicture *picture, const PetriField *field,
                                     guint max_frames, GPtrArray *images, GCancellable *cancellable,
                                     GError **error);
