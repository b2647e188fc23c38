/* The library, the details and the comments, beside the field. In a narrow window and during a
 * lesson it folds away: it shows only when it is asked for, and until a pattern is chosen. */
#pragma once

#include "view/workspace.h"

#include <adwaita.h>

#define PETRI_TYPE_SIDEBAR (petri_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (PetriSidebar, petri_sidebar, PETRI, SIDEBAR, AdwBin)

void petri_sidebar_bind (PetriSidebar *self, PetriWorkspace *workspace, GSettings *settings,
                         GListModel *library);
void petri_sidebar_set_narrow (PetriSidebar *self, gboolean is_narrow);

/* The page is "library", "details" or "comments", or NULL while the sidebar is hidden. */
const char *petri_sidebar_get_page (PetriSidebar *self);
void petri_sidebar_show_page (PetriSidebar *self, const char *page);
void petri_sidebar_search_library (PetriSidebar *self);
/* Takes over what the library of @other is searched for. */
void petri_sidebar_copy_search (PetriSidebar *self, PetriSidebar *other);
/* Turns to the pattern's comments, if it has any. A hidden sidebar shows only if it @may_appear,
 * and then until the next pattern. */
void petri_sidebar_offer_comments (PetriSidebar *self, gboolean may_appear);
