#include "app/action.h"
#include "app/dialogs.h"
#include "app/forms.h"
#include "app/number-dialog.h"
#include "app/opening.h"
#include "app/saving.h"
#include "core/error.h"
#include "rules/notation.h"

#include <glib/gi18n-lib.h>

#define MIN_MEMORY_MEBIBYTES 16

static void
on_file_chosen (GFile *file, gpointer window)
{
  if (file)
    petri_open_file (window, file);
}

static void
open_file (const PetriCall *call)
{
  petri_dialog_choose_file (call->window,
                            &(PetriFileRequest){ .action = GTK_FILE_CHOOSER_ACTION_OPEN,
                                                 .title = _ ("Open a Pattern"),
                                                 .beside = call->experiment->origin.file },
                            on_file_chosen, call->window);
}

static void
open_uri (const PetriCall *call)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (call->parameter, NULL));

  petri_open_file (PETRI_WINDOW (call->window), file);
}

static void
open_source (const PetriCall *call)
{
  g_auto (PetriSource) source = petri_source_from_variant (call->parameter);

  petri_open_source (PETRI_WINDOW (call->window), &source);
}

static void
open_blank (const PetriCall *call)
{
  g_auto (PetriWorld) world = { 0 };

  if (petri_world_parse (&world, g_variant_get_string (call->parameter, NULL), NULL))
    petri_open_blank (PETRI_WINDOW (call->window), &world);
}

static void
revert (const PetriCall *call)
{
  petri_revert (PETRI_WINDOW (call->window));
}

static gboolean
parse_memory_limit (const PetriCall *call, const char *text, mpz_ptr mebibytes, GError **error)
{
  return (petri_number_parse (mebibytes, text, NULL) && mpz_fits_uint_p (mebibytes) &&
          (mpz_sgn (mebibytes) == 0 || mpz_cmp_ui (mebibytes, MIN_MEMORY_MEBIBYTES) >= 0)) ||
         petri_fail (error, PETRI_ERROR_INVALID, _ ("Enter 0, or a number from %d up"),
                     MIN_MEMORY_MEBIBYTES);
}

static void
apply_memory_limit (const PetriCall *call, mpz_srcptr mebibytes)
{
  g_settings_set_uint (call->settings, "memory-limit", (guint) mpz_get_ui (mebibytes));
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
  g_autofree char *text =
      g_strdup_printf ("%u", g_settings_get_uint (call->settings, "memory-limit"));

  petri_number_dialog_show (call, &question, text);
}

static void
show_about (const PetriCall *call)
{
  petri_dialog_show_about (call->window);
}

const PetriAction petri_file_actions[] = {
  { "new", petri_new_dialog_show },
  { "open", open_file },
  { "open-uri", open_uri, .parameter_type = "s" },
  { "open-source", open_source, .parameter_type = PETRI_SOURCE_TYPE },
  { "open-blank", open_blank, .parameter_type = "s" },
  { "save", petri_save },
  { "save-as", petri_save_as },
  { "revert", revert, 0, "has-file" },
  { "export", petri_export_dialog_show },
  { "properties", petri_properties_dialog_show },
  { "close", petri_close },
  { "memory-limit", set_memory_limit },
  { "shortcuts", petri_shortcuts_window_show },
  { "about", show_about },
  { NULL },
};
