#include "app/forms.h"

#include "app/form.h"
#include "app/ui.h"
#include "rules/life.h"
#include "rules/notation.h"

#include <glib/gi18n-lib.h>

#define SMALL_SIDE 20
#define LARGE_SIDE 80

static int
get_side (GtkBuilder *form, const char *id)
{
  if (petri_form_is_chosen (form, "custom"))
    return petri_form_get_number (form, id);
  return petri_form_is_chosen (form, "small") ? SMALL_SIDE : LARGE_SIDE;
}

static void
create (const PetriCall *call, GtkBuilder *form)
{
  g_auto (PetriWorld) world = { petri_rule_new_conway () };
  PetriEdges edges = petri_form_is_chosen (form, "wrap") ? PETRI_EDGES_WRAP : PETRI_EDGES_DEAD;
  g_autofree char *text = NULL;

  if (!petri_form_is_chosen (form, "infinite"))
    world.topology = (PetriTopology){ .edges = edges,
                                      .width = get_side (form, "width"),
                                      .height = get_side (form, "height") };
  text = petri_world_to_string (&world);
  gtk_widget_activate_action (GTK_WIDGET (call->window), "win.open-blank", "s", text);
}

void
petri_new_dialog_show (const PetriCall *call)
{
  g_autoptr (GtkBuilder) form = gtk_builder_new_from_resource (PETRI_UI_PATH "new-dialog.ui");

  petri_form_ask (call, form, _ ("New Field"), _ ("C_reate"), NULL, create);
}
