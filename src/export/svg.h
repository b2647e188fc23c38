#pragma once

#include "export/picture.h"
#include "render/samples.h"

/* A path for each colour, with a shape for each run. Fails if that is too much for a picture of
 * @field. */
GBytes *petri_svg_write (const PetriPicture *picture, const PetriSamples *samples,
                         const PetriField *field, GError **error);
