#include "app/new-dialog.h"

#include "app/form.h"
#include "app/opening.h"
#include "app/ui.h"
#include "rules/life.h"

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
create (PetriWindow *window, GtkBuilder *form)
{
  g_auto (PetriWorld) world = { petri_rule_new_conway () };
  PetriEdges edges = petri_form_is_chosen (form, "wrap") ? PETRI_EDGES_WRAP : PETRI_EDGES_DEAD;

  if (!petri_form_is_chosen (form, "infinite"))
    world.topology = (PetriTopology){ .edges = edges,
                                      .width = get_side (form, "width"),
                                      .height = get_side (form, "height") };
  petri_open_blank (window, &world);
}

void
petri_new_dialog_show (PetriWindow *window)
{
  g_autoptr (GtkBuilder) form = gtk_builder_new_from_resource (PETRI_UI_PATH "new-dialog.ui");

  petri_form_ask (window, form, _ ("New Field"), _ ("C_reate"), NULL, create);
}
