/* The library's page of the sidebar: search, categories, the list, and the user's collections. */
#pragma once

#include "view/workspace.h"

#include <adwaita.h>

#define PETRI_TYPE_LIBRARY_VIEW (petri_library_view_get_type ())
G_DECLARE_FINAL_TYPE (PetriLibraryView, petri_library_view, PETRI, LIBRARY_VIEW, AdwBin)

void petri_library_view_bind (PetriLibraryView *self, PetriWorkspace *workspace,
                              GSettings *settings, GListModel *library);
void petri_library_view_focus_search (PetriLibraryView *self);
/* Takes over the words and the category of @other. */
void petri_library_view_copy_search (PetriLibraryView *self, PetriLibraryView *other);
