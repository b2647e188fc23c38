#include "app/action.h"
#include "app/dialogs.h"
#include "app/script-running.h"
#include "app/settings.h"
#include "core/installation.h"

#include <glib/gi18n-lib.h>

static void
run_and_remember (GFile *file, gpointer window)
{
  if (!file)
    return;
  petri_settings_add_recent_script (petri_window_get_shared (window)->settings, file);
  petri_run_script (window, file);
}

static void
choose_script (const PetriCall *call)
{
  g_auto (GStrv) recent = g_settings_get_strv (call->settings, "recent-scripts");
  g_autoptr (GFile) latest = *recent ? g_file_new_for_uri (*recent) : NULL;

  petri_dialog_choose_file (call->window,
                            &(PetriFileRequest){ GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Run a Script"),
                                                 latest, .files = PETRI_FILES_SCRIPTS },
                            run_and_remember, call->window);
}

static void
run_uri (const PetriCall *call)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (call->parameter, NULL));

  run_and_remember (file, call->window);
}

static void
run_example (const PetriCall *call)
{
  g_autofree char *folder = petri_installation_get_script_folder ();
  g_autoptr (GFile) file =
      g_file_new_build_filename (folder, g_variant_get_string (call->parameter, NULL), NULL);

  petri_run_script (PETRI_WINDOW (call->window), file);
}

/* The notice is for a desktop that has nothing to show a folder with, too. */
static void
show_folder (const PetriCall *call)
{
  g_autofree char *folder = petri_installation_get_user_script_folder ();
  g_autofree char *uri = g_filename_to_uri (folder, NULL, NULL);
  g_autofree char *name = g_filename_display_name (folder);
  g_autofree char *text = g_strdup_printf (_ ("The scripts in %s appear in the menu"), name);

  g_mkdir_with_parents (folder, PETRI_FOLDER_MODE);
  g_app_info_launch_default_for_uri_async (uri, NULL, NULL, NULL, NULL);
  petri_document_tell (call->document, text);
}

const PetriAction petri_script_actions[] = {
  { "run-script", choose_script, .leaves_lessons = TRUE, .needs = "can-run-script" },
  { "run-script-uri", run_uri, .leaves_lessons = TRUE, .needs = "can-run-script", "s" },
  { "run-example", run_example, .leaves_lessons = TRUE, .needs = "can-run-script", "s" },
  { "show-script-folder", show_folder },
  { NULL },
};
