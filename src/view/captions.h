/* Draws the labels that a pattern's comments place on the field. */
#pragma once

#include "formats/notes.h"
#include "render/lattice.h"
#include "render/palette.h"

/* They have one size at any zoom, and one that would cover another is left out. @cr is in device
 * pixels, of which @scale make a logical one. */
void petri_captions_draw (const PetriNotes *notes, cairo_t *cr, const PetriFrame *frame,
                          const PetriPalette *palette, double scale);
