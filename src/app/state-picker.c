#include "app/state-picker.h"

#include "app/ui.h"

#define SWATCH_SIDE 16
/* Any further states are in the popover. */
#define MAX_STATES_IN_ROW 6
#define COLUMNS 16

struct _PetriStatePicker {
  AdwBin parent_instance;

  PetriWorkspace *workspace;
  PetriRule *rule; /* with @palette, what the swatches were made for */
  PetriPalette palette;

  GtkLabel *name;
  GtkBox *first;
  GtkMenuButton *more;
  GtkPopover *popover;
  GtkGrid *all;
};

G_DEFINE_FINAL_TYPE (PetriStatePicker, petri_state_picker, ADW_TYPE_BIN)

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer colour)
{
  petri_colour_use (cr, GPOINTER_TO_UINT (colour), 1);
  cairo_paint (cr);
}

static GtkWidget *
new_swatch (PetriStatePicker *self, guint state)
{
  g_autofree char *name = petri_rule_name_state (self->rule, state);
  GtkDrawingArea *colour =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIDE, "content-height",
                    SWATCH_SIDE, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", colour, "tooltip-text", name,
                                    "has-frame", FALSE, "focus-on-click", FALSE, "action-target",
                                    g_variant_new_uint32 (state), "action-name", "win.state", NULL);

  gtk_drawing_area_set_draw_func (
      colour, draw_swatch,
      GUINT_TO_POINTER (petri_palette_get_state_colour (&self->palette, self->rule, state)), NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (gtk_popover_popdown), self->popover);
  return button;
}

static void
list_states (PetriStatePicker *self)
{
  guint count = self->rule->n_states > 2 ? self->rule->n_states - 1 : 0;

  while (gtk_widget_get_first_child (GTK_WIDGET (self->first)))
    gtk_box_remove (self->first, gtk_widget_get_first_child (GTK_WIDGET (self->first)));
  while (gtk_widget_get_first_child (GTK_WIDGET (self->all)))
    gtk_grid_remove (self->all, gtk_widget_get_first_child (GTK_WIDGET (self->all)));
  for (guint i = 0; i < MIN (count, MAX_STATES_IN_ROW); i++)
    gtk_box_append (self->first, new_swatch (self, 1 + i));
  gtk_widget_set_visible (GTK_WIDGET (self->more), count > MAX_STATES_IN_ROW);
  for (int i = 0; count > MAX_STATES_IN_ROW && i < (int) count; i++)
    gtk_grid_attach (self->all, new_swatch (self, 1 + (guint) i), i % COLUMNS, i / COLUMNS, 1, 1);
}

static void
update (PetriStatePicker *self)
{
  PetriRule *rule = petri_field_get_rule (
      petri_document_get_field (petri_workspace_get_document (self->workspace)));
  PetriPalette palette = petri_workspace_get_palette (self->workspace);
  guint pen = petri_editor_get_pen (petri_workspace_get_editor (self->workspace));
  g_autofree char *name = petri_rule_name_state (rule, pen);
  g_autofree char *number = petri_integer_to_label (pen);

  gtk_label_set_label (self->name, name);
  /* Neighbouring states may look alike, and the pen's may not be in the row. */
  if (g_strcmp0 (number, gtk_menu_button_get_label (self->more)) != 0)
    gtk_menu_button_set_label (self->more, number);
  if (petri_rule_equal (rule, self->rule) && memcmp (&palette, &self->palette, sizeof palette) == 0)
    return;
  g_clear_pointer (&self->rule, petri_rule_unref);
  self->rule = petri_rule_ref (rule);
  self->palette = palette;
  list_states (self);
}

static void
petri_state_picker_finalize (GObject *object)
{
  g_clear_pointer (&PETRI_STATE_PICKER (object)->rule, petri_rule_unref);
  G_OBJECT_CLASS (petri_state_picker_parent_class)->finalize (object);
}

static void
petri_state_picker_class_init (PetriStatePickerClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = petri_state_picker_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, PETRI_UI_PATH "state-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, PetriStatePicker, name);
  gtk_widget_class_bind_template_child (widget_class, PetriStatePicker, first);
  gtk_widget_class_bind_template_child (widget_class, PetriStatePicker, more);
  gtk_widget_class_bind_template_child (widget_class, PetriStatePicker, popover);
  gtk_widget_class_bind_template_child (widget_class, PetriStatePicker, all);
}

static void
petri_state_picker_init (PetriStatePicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
petri_state_picker_bind (PetriStatePicker *self, PetriWorkspace *workspace)
{
  self->workspace = workspace;
  petri_workspace_bind (workspace, "has-states", self, "visible");
  petri_workspace_watch (workspace, "rule editor options", G_CALLBACK (update), self);
}

void
petri_state_picker_set_narrow (PetriStatePicker *self, gboolean is_narrow)
{
  gtk_widget_set_visible (GTK_WIDGET (self->name), !is_narrow);
}
