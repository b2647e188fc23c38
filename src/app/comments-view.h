/* The pattern's name, author and comments, to read. */
#pragma once

#include "view/workspace.h"

#include <adwaita.h>

#define PETRI_TYPE_COMMENTS_VIEW (petri_comments_view_get_type ())
G_DECLARE_FINAL_TYPE (PetriCommentsView, petri_comments_view, PETRI, COMMENTS_VIEW, AdwBin)

void petri_comments_view_bind (PetriCommentsView *self, PetriWorkspace *workspace);
