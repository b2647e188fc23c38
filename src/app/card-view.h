/* One card of a gallery: a moving thumbnail and its words. */
#pragma once

#include "view/gallery.h"

#include <adwaita.h>

#define PETRI_TYPE_CARD_VIEW (petri_card_view_get_type ())
G_DECLARE_FINAL_TYPE (PetriCardView, petri_card_view, PETRI, CARD_VIEW, GtkFlowBoxChild)

/* It is activated like any child of a flow box, and emits "soup-chosen" for its own button. */
PetriCardView *petri_card_view_new (const PetriCard *card);
/* For a later card of the same exhibit. */
void petri_card_view_update (PetriCardView *self, const PetriCard *card);
const PetriExhibit *petri_card_view_get_exhibit (PetriCardView *self);

/* Shows its next frame. If it has none, it has them made in the colours of @palette. */
void petri_card_view_animate (PetriCardView *self, const PetriPalette *palette);
/* Lets go of its frames, but for the one on show. */
void petri_card_view_rest (PetriCardView *self);
