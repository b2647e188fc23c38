#include "app/forms.h"

#include "app/dialogs.h"
#include "app/quirks.h"
#include "app/ui.h"
#include "experiment/origin.h"

#include <glib/gi18n-lib.h>

typedef struct {
  GtkWindow *parent;
  GFile *zip;
  GtkSingleSelection *selection;
} Form;

static void
on_answered (const char *answer, gpointer data)
{
  g_autofree Form *form = data;
  guint position = gtk_single_selection_get_selected (form->selection);

  if (position != GTK_INVALID_LIST_POSITION && !g_str_equal (answer, PETRI_ANSWER_CANCEL))
    gtk_widget_activate_action_variant (
        GTK_WIDGET (form->parent), "win.open-source",
        petri_source_to_variant (&(PetriSource){ form->zip, position + 1 }));
  g_object_unref (form->zip);
}

void
petri_zip_dialog_show (GtkWindow *parent, GFile *zip, const GPtrArray *members)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (PETRI_UI_PATH "zip-dialog.ui");
  GtkWidget *list = GTK_WIDGET (gtk_builder_get_object (builder, "list"));
  const PetriAnswer answers[] = { { "open", _ ("_Open"), .is_default = TRUE }, { NULL } };
  g_autofree char *name = petri_file_get_display_name (zip);
  Form form = { parent, g_object_ref (zip),
                GTK_SINGLE_SELECTION (gtk_builder_get_object (builder, "selection")) };

  gtk_string_list_splice (GTK_STRING_LIST (gtk_builder_get_object (builder, "members")), 0, 0,
                          (const char *const *) members->pdata);
  g_signal_connect (list, "activate", G_CALLBACK (petri_dialog_accept), NULL);
  petri_quirks_pace_scrolling (GTK_LIST_VIEW (list));
  petri_dialog_ask (parent,
                    &(PetriQuestion){ _ ("Choose a Pattern"), name, answers,
                                      GTK_WIDGET (gtk_builder_get_object (builder, "form")), list },
                    on_answered, g_memdup2 (&form, sizeof form));
}
