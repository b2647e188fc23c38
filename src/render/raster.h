/* Turns samples into pixels. */
#pragma once

#include "render/palette.h"
#include "render/samples.h"

/* Sees to it that @image, which may start as NULL, has the size of the frame, and overwrites it.
 * With @grid, lines between the cells fade in as the cells get large. */
void petri_raster_paint (cairo_surface_t **image, const PetriSamples *samples,
                         const PetriPalette *palette, gboolean grid);

guint32 petri_raster_get_colour (const PetriSamples *samples, const PetriPalette *palette,
                                 guint shade);
