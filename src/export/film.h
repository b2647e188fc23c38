/* Chooses the generations and the view of an animation, and runs it. */
#pragma once

#include "core/progress.h"
#include "export/picture.h"

GBytes *petri_film_export (const PetriPicture *picture, const PetriField *field,
                           PetriProgress *progress, GCancellable *cancellable, GError **error);
