/* The cards of a soup search, under their headings. A click opens one, through the window's
 * actions.
 */
#pragma once

#include "view/gallery.h"
#include "view/workspace.h"

#include <adwaita.h>

#define PETRI_TYPE_GALLERY_VIEW (petri_gallery_view_get_type ())
G_DECLARE_FINAL_TYPE (PetriGalleryView, petri_gallery_view, PETRI, GALLERY_VIEW, AdwBin)

/* It emits "outdated" when it wants to be given the results again. */
void petri_gallery_view_bind (PetriGalleryView *self, PetriWorkspace *workspace);
/* There may be no @results. */
void petri_gallery_view_show (PetriGalleryView *self, const PetriResults *results,
                              PetriGalleryOrder order);
