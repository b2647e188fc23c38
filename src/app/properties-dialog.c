#include "app/forms.h"

#include "app/form.h"
#include "app/ui.h"

#include <glib/gi18n-lib.h>

static const char *const ids[PETRI_INFO_KINDS] = { "name", "author", "comments" };

static void
apply (const PetriCall *call, GtkBuilder *form)
{
  g_auto (GStrv) texts = g_new0 (char *, PETRI_INFO_KINDS + 1);

  for (PetriInfoKind kind = 0; kind < PETRI_INFO_KINDS; kind++) {
    g_object_get (gtk_builder_get_object (form, ids[kind]), "text", &texts[kind], NULL);
    g_strchomp (texts[kind]);
  }
  petri_experiment_set_properties (call->experiment, (const char *const *) texts);
  petri_document_refresh (call->document);
}

void
petri_properties_dialog_show (const PetriCall *call)
{
  g_autoptr (GtkBuilder) form =
      gtk_builder_new_from_resource (PETRI_UI_PATH "properties-dialog.ui");
  const PetriInfo *info = petri_document_get_state (call->document)->info;

  if (!petri_document_admit (call->document))
    return;
  for (PetriInfoKind kind = 0; kind < PETRI_INFO_KINDS; kind++) {
    g_autofree char *text = petri_info_get_editable (info, kind);

    g_object_set (gtk_builder_get_object (form, ids[kind]), "text", text, NULL);
  }
  petri_form_ask (call, form, _ ("Properties"), _ ("_Apply"), "name", apply);
}
