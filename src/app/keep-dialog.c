#include "app/forms.h"

#include "app/dialogs.h"
#include "app/form.h"
#include "app/settings.h"
#include "app/ui.h"
#include "app/window.h"
#include "library/library.h"

#include <glib/gi18n-lib.h>

static char *
read_name (GtkEditable *entry)
{
  return g_strstrip (g_strdelimit (g_strdup (gtk_editable_get_text (entry)), "\r\n\t", ' '));
}

static void
check (GtkEditable *entry)
{
  g_autofree char *name = read_name (entry);

  petri_dialog_set_valid (GTK_WIDGET (entry), *name != '\0');
}

static void
on_kept (const GError *error, gpointer data)
{
  g_autoptr (PetriWindow) window = data;
  const PetriShared *shared = petri_window_get_shared (window);

  if (!error && gtk_window_get_application (GTK_WINDOW (window)))
    petri_settings_index_library (shared->settings, shared->library);
}

static void
keep (const PetriCall *call, GtkBuilder *form)
{
  g_autofree char *name = read_name (GTK_EDITABLE (gtk_builder_get_object (form, "form")));
  g_autofree char *folder = petri_library_get_own_folder ();

  if (*name)
    petri_document_keep (call->document, folder, name, on_kept, g_object_ref (call->window));
}

void
petri_keep_dialog_show (const PetriCall *call)
{
  g_autoptr (GtkBuilder) form = gtk_builder_new_from_resource (PETRI_UI_PATH "keep-dialog.ui");
  GtkEditable *entry = GTK_EDITABLE (gtk_builder_get_object (form, "form"));

  petri_form_ask (call, form,
                  petri_rect_is_empty (&petri_document_get_state (call->document)->selection)
                      ? _ ("Add the Pattern to the Library")
                      : _ ("Add the Selection to the Library"),
                  _ ("_Add"), "form", keep);
  g_signal_connect (entry, "changed", G_CALLBACK (check), NULL);
  check (entry);
}
