#include "app/action.h"
#include "app/dialogs.h"
#include "app/settings.h"
#include "app/window.h"

#include <glib/gi18n-lib.h>

static const char *const pages[] = { "library", "details" };

static PetriSidebar *
get_sidebar (const PetriCall *call)
{
  return petri_window_get_sidebar (PETRI_WINDOW (call->window));
}

static void
toggle_page (const PetriCall *call)
{
  PetriSidebar *sidebar = get_sidebar (call);
  const char *page = pages[call->argument];

  petri_sidebar_show_page (sidebar,
                           g_strcmp0 (petri_sidebar_get_page (sidebar), page) == 0 ? NULL : page);
}

static void
search_library (const PetriCall *call)
{
  petri_sidebar_search_library (get_sidebar (call));
}

static void
search (const PetriCall *call)
{
  petri_sidebar_show_page (get_sidebar (call), "details");
  petri_insight_search (petri_workspace_get_insight (call->workspace), call->argument);
}

static void
cancel_search (const PetriCall *call)
{
  petri_insight_cancel (petri_workspace_get_insight (call->workspace));
}

static void
on_collection_chosen (GFile *file, gpointer settings)
{
  g_autofree char *uri = file ? g_file_get_uri (file) : NULL;

  if (uri)
    petri_settings_set_collection (settings, uri, TRUE);
}

static void
choose_collection (const PetriCall *call)
{
  petri_dialog_choose_file (
      call->window,
      &(PetriFileRequest){ .action = call->argument, .title = _ ("Add to the Library") },
      on_collection_chosen, call->settings);
}

static void
set_collection (const PetriCall *call)
{
  petri_settings_set_collection (call->settings, g_variant_get_string (call->parameter, NULL),
                                 call->argument);
}

const PetriAction petri_discover_actions[] = {
  { "library", toggle_page, 0 },
  { "search-library", search_library },
  { "details", toggle_page, 1 },
  { "search-longer", search, PETRI_SEARCH_LONG },
  { "census", search, PETRI_SEARCH_CENSUS },
  { "cancel-search", cancel_search },
  { "add-folder", choose_collection, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER },
  { "add-zip", choose_collection, GTK_FILE_CHOOSER_ACTION_OPEN },
  { "add-collection", set_collection, TRUE, .parameter_type = "s" },
  { "remove-collection", set_collection, FALSE, .parameter_type = "s" },
  { NULL },
};
