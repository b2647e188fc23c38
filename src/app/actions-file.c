#include "app/actions.h"
#include "app/dialogs.h"
#include "app/export-dialog.h"
#include "app/new-dialog.h"
#include "app/number-dialog.h"
#include "app/opening.h"
#include "app/properties-dialog.h"
#include "app/saving.h"
#include "app/shortcuts-window.h"
#include "core/error.h"
#include "document/storage.h"

#include <glib/gi18n-lib.h>

#define MIN_MEMORY_MEBIBYTES 16

static void
new_field (const PetriCall *call)
{
  petri_new_dialog_show (call->window);
}

static void
on_file_chosen (GFile *file, gpointer window)
{
  if (file)
    petri_open_file (window, file);
}

static void
open_file (const PetriCall *call)
{
  petri_dialog_choose_file (
      GTK_WINDOW (call->window),
      &(PetriFileRequest){ .action = GTK_FILE_CHOOSER_ACTION_OPEN,
                           .title = _ ("Open a Pattern"),
                           .beside = petri_document_get_origin (call->document)->file },
      on_file_chosen, call->window);
}

static void
open_uri (const PetriCall *call)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (call->parameter, NULL));

  petri_open_file (call->window, file);
}

static void
save (const PetriCall *call)
{
  petri_save (call->window);
}

static void
save_as (const PetriCall *call)
{
  petri_save_as (call->window);
}

static gboolean
has_file (const PetriCall *call)
{
  return petri_document_get_origin (call->document)->file != NULL;
}

static void
revert (const PetriCall *call)
{
  petri_revert (call->window);
}

static void
edit_properties (const PetriCall *call)
{
  petri_properties_dialog_show (call->window);
}

static void
export_picture (const PetriCall *call)
{
  petri_export_dialog_show (call->window);
}

static void
close_window (const PetriCall *call)
{
  petri_window_close (call->window);
}

static gboolean
parse_memory_limit (PetriWindow *window, const char *text, mpz_ptr mebibytes, GError **error)
{
  return (petri_number_parse (mebibytes, text, NULL) && mpz_fits_uint_p (mebibytes) &&
          (mpz_sgn (mebibytes) == 0 || mpz_cmp_ui (mebibytes, MIN_MEMORY_MEBIBYTES) >= 0)) ||
         petri_fail (error, PETRI_ERROR_INVALID, _ ("Enter 0, or a number from %d up"),
                     MIN_MEMORY_MEBIBYTES);
}

static void
apply_memory_limit (PetriWindow *window, mpz_srcptr mebibytes)
{
  g_settings_set_uint (petri_window_get_settings (window), "memory-limit",
                       (guint) mpz_get_ui (mebibytes));
}

static void
set_memory_limit (const PetriCall *call)
{
  static const PetriNumberQuestion question = {
    N_ ("Memory Limit"),
    N_ ("How many MiB each pattern may take, with its history. 0 means a quarter of this "
        "computer’s memory."),
    N_ ("_Set"),
    parse_memory_limit,
    apply_memory_limit,
  };
  g_autofree char *text = g_strdup_printf (
      "%u", g_settings_get_uint (petri_window_get_settings (call->window), "memory-limit"));

  petri_number_dialog_show (call->window, &question, text);
}

static void
show_shortcuts (const PetriCall *call)
{
  petri_shortcuts_window_show (GTK_WINDOW (call->window));
}

static void
show_about (const PetriCall *call)
{
  petri_dialog_show_about (GTK_WINDOW (call->window));
}

const PetriAction petri_file_actions[] = {
  { "new", new_field },
  { "open", open_file },
  { "open-uri", open_uri, .parameter_type = "s" },
  { "save", save },
  { "save-as", save_as },
  { "revert", revert, 0, has_file },
  { "export", export_picture },
  { "properties", edit_properties },
  { "close", close_window },
  { "memory-limit", set_memory_limit },
  { "shortcuts", show_shortcuts },
  { "about", show_about },
  { NULL },
};
