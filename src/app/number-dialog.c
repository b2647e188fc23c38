#include "app/number-dialog.h"

#include "app/dialogs.h"
#include "app/ui.h"

#include <glib/gi18n-lib.h>

typedef struct {
  PetriCall call;
  const PetriNumberQuestion *question;
  GtkEditable *entry;
  GtkLabel *problem;
} Form;

static gboolean
parse (const Form *form, mpz_ptr number, GError **error)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (form->entry));

  return form->question->parse (&form->call, g_strstrip (text), number, error);
}

static void
check (const Form *form)
{
  g_autoptr (GError) error = NULL;
  PETRI_NUMBER (number);

  petri_dialog_set_valid (GTK_WIDGET (form->entry), parse (form, number, &error));
  gtk_label_set_text (form->problem,
                      error && *gtk_editable_get_text (form->entry) ? error->message : "");
}

static void
on_answered (const char *answer, gpointer data)
{
  g_autofree Form *form = data;
  PETRI_NUMBER (number);

  g_signal_handlers_disconnect_by_data (form->entry, form);
  if (!g_str_equal (answer, PETRI_ANSWER_CANCEL) && parse (form, number, NULL))
    form->question->apply (&form->call, number);
}

void
petri_number_dialog_show (const PetriCall *call, const PetriNumberQuestion *question,
                          const char *text)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (PETRI_UI_PATH "number-dialog.ui");
  const PetriAnswer answers[] = { { "apply", _ (question->verb), .is_default = TRUE }, { NULL } };
  Form *form = g_new (Form, 1);

  *form = (Form){ *call, question, GTK_EDITABLE (gtk_builder_get_object (builder, "entry")),
                  GTK_LABEL (gtk_builder_get_object (builder, "problem")) };
  gtk_editable_set_text (form->entry, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (form->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (question->heading), -1);
  g_signal_connect_swapped (form->entry, "changed", G_CALLBACK (check), form);
  petri_dialog_ask (call->window,
                    &(PetriQuestion){ _ (question->heading), _ (question->body), answers,
                                      GTK_WIDGET (gtk_builder_get_object (builder, "form")),
                                      GTK_WIDGET (form->entry) },
                    on_answered, form);
  check (form);
}
