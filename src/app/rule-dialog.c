/* The text is the truth. Each other control rewrites it, and is set from it in turn. */
#include "app/forms.h"

#include "app/dialogs.h"
#include "app/quirks.h"
#include "app/rule-pictures.h"
#include "app/ui.h"
#include "rules/life.h"
#include "rules/notation.h"
#include "rules/presets.h"

#include <glib/gi18n-lib.h>

#define COUNTS (PETRI_MAX_NEIGHBOURS + 1)
#define DEFAULT_SIDE 80
/* The list of shapes has the infinite plane, and then each of PetriEdges. */
#define INFINITE_SHAPE 0
/* The height of the dialog without its form. */
#define FRAME_HEIGHT 170

typedef struct {
  PetriDocument *document;
  GtkBuilder *builder;
  GtkToggleButton *counts[2][COUNTS];
  PetriWorld world; /* the latest valid one */
  gboolean is_showing;
} Form;

static gpointer
get (const Form *form, const char *id)
{
  return gtk_builder_get_object (form->builder, id);
}

/* The index of the preset of this rule, or that of the end of the table. */
static guint
find_preset (const PetriRule *rule)
{
  guint index = 0;

  while (petri_presets_list ()[index].rule &&
         !g_str_equal (petri_presets_list ()[index].rule, rule->name))
    index++;
  return index;
}

static void
show_rule (Form *form)
{
  const PetriRule *rule = form->world.rule;
  const PetriTopology *topology = &form->world.topology;
  const PetriPreset *preset = &petri_presets_list ()[find_preset (rule)];
  gboolean is_bounded = petri_topology_is_bounded (topology);

  form->is_showing = TRUE;
  gtk_drop_down_set_selected (get (form, "preset"), find_preset (rule));
  gtk_label_set_text (get (form, "explanation"),
                      preset->rule ? _ (preset->explanation)
                                   : _ ("A cell’s fate depends on how many neighbours are alive"));
  gtk_widget_set_visible (get (form, "pictures"), petri_rule_is_conway (rule));
  for (guint count = 0; count < COUNTS; count++) {
    gboolean has_count =
        petri_rule_get_transitions (rule) && count <= (guint) __builtin_popcount (rule->neighbours);

    for (int alive = FALSE; alive <= TRUE; alive++) {
      gtk_toggle_button_set_active (form->counts[alive][count],
                                    has_count && petri_rule_get_count (rule, alive, count));
      gtk_widget_set_sensitive (GTK_WIDGET (form->counts[alive][count]), has_count);
    }
  }
  gtk_drop_down_set_selected (get (form, "shape"),
                              is_bounded ? 1 + topology->edges : INFINITE_SHAPE);
  gtk_widget_set_sensitive (get (form, "size"), is_bounded);
  gtk_widget_set_sensitive (get (form, "height"), topology->edges != PETRI_EDGES_SPHERE);
  gtk_spin_button_set_value (get (form, "width"),
                             is_bounded ? (double) topology->width : DEFAULT_SIDE);
  gtk_spin_button_set_value (get (form, "height"),
                             is_bounded ? (double) topology->height : DEFAULT_SIDE);
  form->is_showing = FALSE;
}

static void
on_text_changed (Form *form)
{
  /* A Japanese input method gives full-width letters. */
  g_autofree char *text =
      g_utf8_normalize (gtk_editable_get_text (get (form, "text")), -1, G_NORMALIZE_NFKC);
  g_autoptr (GError) error = NULL;

  if (petri_world_parse (&form->world, text, &error))
    show_rule (form);
  petri_dialog_set_valid (get (form, "text"), !error);
  gtk_label_set_text (get (form, "problem"), error ? error->message : "");
  gtk_widget_set_visible (get (form, "problem"), error && *text);
}

static void
rewrite (Form *form, const char *rule, const PetriTopology *topology)
{
  g_autoptr (GString) text = g_string_new (rule);

  petri_topology_append (topology, text);
  if (!form->is_showing)
    gtk_editable_set_text (get (form, "text"), text->str);
}

static void
on_preset_chosen (Form *form)
{
  const PetriPreset *preset =
      &petri_presets_list ()[gtk_drop_down_get_selected (get (form, "preset"))];

  if (preset->rule)
    rewrite (form, preset->rule, &form->world.topology);
}

static void
on_count_toggled (Form *form, GtkToggleButton *button)
{
  for (guint i = 0; i < 2 * COUNTS && !form->is_showing; i++) {
    if (form->counts[i / COUNTS][i % COUNTS] == button) {
      g_autofree char *rule = petri_rule_name_with_count (form->world.rule, i >= COUNTS, i % COUNTS,
                                                          gtk_toggle_button_get_active (button));

      rewrite (form, rule, &form->world.topology);
    }
  }
}

static void
on_field_changed (Form *form)
{
  guint shape = gtk_drop_down_get_selected (get (form, "shape"));
  PetriTopology topology = { 0 };

  if (shape != INFINITE_SHAPE)
    topology = (PetriTopology){ .edges = shape - 1,
                                .width = gtk_spin_button_get_value_as_int (get (form, "width")),
                                .height = gtk_spin_button_get_value_as_int (get (form, "height")) };
  rewrite (form, form->world.rule->name, &topology);
}

static void
add_count_buttons (Form *form, gboolean alive)
{
  for (guint count = 0; count < COUNTS; count++) {
    g_autofree char *name =
        g_strdup_printf (alive ? _ ("Survival with %u") : _ ("Birth with %u"), count);
    GtkWidget *button = gtk_toggle_button_new ();

    gtk_button_set_child (GTK_BUTTON (button),
                          gtk_label_new ((char[]){ (char) ('0' + count), '\0' }));
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                    -1);
    g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_count_toggled), form);
    gtk_box_append (get (form, alive ? "survival" : "birth"), button);
    form->counts[alive][count] = GTK_TOGGLE_BUTTON (button);
  }
}

static void
build (Form *form, const PetriCall *call)
{
  PetriPalette palette = petri_workspace_get_palette (call->workspace);

  for (const PetriPreset *preset = petri_presets_list (); preset->rule; preset++)
    gtk_string_list_append (get (form, "presets"), _ (preset->name));
  gtk_string_list_append (get (form, "presets"), _ ("Another rule"));
  petri_quirks_name_drop_down (get (form, "preset"));
  petri_quirks_name_drop_down (get (form, "shape"));
  add_count_buttons (form, FALSE);
  add_count_buttons (form, TRUE);
  petri_rule_pictures_add (get (form, "pictures"), &palette);
  gtk_scrolled_window_set_max_content_height (
      get (form, "form"), gtk_widget_get_height (GTK_WIDGET (call->window)) - FRAME_HEIGHT);
  g_signal_connect_swapped (get (form, "text"), "changed", G_CALLBACK (on_text_changed), form);
  g_signal_connect_swapped (get (form, "preset"), "notify::selected", G_CALLBACK (on_preset_chosen),
                            form);
  g_signal_connect_swapped (get (form, "shape"), "notify::selected", G_CALLBACK (on_field_changed),
                            form);
  g_signal_connect_swapped (get (form, "width"), "value-changed", G_CALLBACK (on_field_changed),
                            form);
  g_signal_connect_swapped (get (form, "height"), "value-changed", G_CALLBACK (on_field_changed),
                            form);
}

static void
on_answered (const char *answer, gpointer data)
{
  g_autofree Form *form = data;
  g_autoptr (GSList) objects = gtk_builder_get_objects (form->builder);

  gtk_spin_button_update (get (form, "width"));
  gtk_spin_button_update (get (form, "height"));
  if (!g_str_equal (answer, PETRI_ANSWER_CANCEL))
    petri_document_change (form->document,
                           &(PetriChange){ .kind = PETRI_CHANGE_WORLD, .world = form->world });
  for (const GSList *link = objects; link; link = link->next)
    g_signal_handlers_disconnect_by_data (link->data, form);
  for (guint i = 0; i < 2 * COUNTS; i++)
    g_signal_handlers_disconnect_by_data (form->counts[i / COUNTS][i % COUNTS], form);
  petri_world_clear (&form->world);
  g_object_unref (form->builder);
  g_object_unref (form->document);
}

/* So that the buttons stay under the pointer when the pictures go. */
static void
keep_height (GtkWidget *form)
{
  GtkRequisition natural;

  gtk_widget_get_preferred_size (form, NULL, &natural);
  gtk_scrolled_window_set_min_content_height (
      GTK_SCROLLED_WINDOW (form), MIN (natural.height, gtk_scrolled_window_get_max_content_height (
                                                           GTK_SCROLLED_WINDOW (form))));
}

void
petri_rule_dialog_show (const PetriCall *call)
{
  const PetriAnswer answers[] = { { "apply", _ ("_Apply"), .is_default = TRUE }, { NULL } };
  const PetriWorld *world = petri_field_get_world (petri_document_get_field (call->document));
  Form *form = g_new0 (Form, 1);

  form->document = g_object_ref (call->document);
  form->builder = gtk_builder_new_from_resource (PETRI_UI_PATH "rule-dialog.ui");
  build (form, call);
  rewrite (form, world->rule->name, &world->topology);
  petri_dialog_ask (call->window,
                    &(PetriQuestion){ _ ("Rule and Field"), NULL, answers, get (form, "form"),
                                      get (form, "text") },
                    on_answered, form);
  keep_height (get (form, "form"));
}
