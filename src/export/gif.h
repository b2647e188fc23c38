/* Encodes frames as a GIF that loops. */
#pragma once

#include "export/picture.h"
#include "render/samples.h"

typedef struct PetriGif PetriGif;

/* @picture must outlive it. */
PetriGif *petri_gif_new (const PetriPicture *picture);
void petri_gif_free (PetriGif *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PetriGif, petri_gif_free)

/* All frames have the same size and rule. Returns the size of the file so far. */
gsize petri_gif_add (PetriGif *self, const PetriSamples *samples);

/* After one frame at least. */
GBytes *petri_gif_finish (PetriGif *self);
