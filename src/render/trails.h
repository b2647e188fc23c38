/* Marks births and fading trails in the samples of a two-state field. They come from what the
 * frames before showed, so they cost time in samples too. The zeroed struct is ready for use. */
#pragma once

#include "render/palette.h"
#include "render/samples.h"

/* Marks besides the states 0 and 1. A trail counts down from the fresh one. */
#define PETRI_TRAILS_BORN 2
#define PETRI_TRAILS_FRESH 255

typedef struct {
  PetriSamples before; /* marked, as they were at the generation before */
  PetriSamples latest;
  PetriField *field; /* of @latest */
} PetriTrails;

void petri_trails_clear (PetriTrails *self);

/* Marks @samples, which were just taken of @field. Trails start again when the view moves or time
 * goes back, and there are none while cells share a pixel. */
void petri_trails_add (PetriTrails *self, PetriSamples *samples, PetriField *field);

guint32 petri_trails_get_colour (const PetriPalette *palette, guint mark);
