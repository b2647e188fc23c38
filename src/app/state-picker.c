#include "app/state-picker.h"

#include "app/ui.h"

struct _PetriStatePicker {
  AdwBin parent_instance;

  PetriWorkspace *workspace;

  GtkDrawingArea *swatch;
  GtkLabel *name;
};

G_DEFINE_FINAL_TYPE (PetriStatePicker, petri_state_picker, ADW_TYPE_BIN)

static const PetriRule *
get_rule (PetriStatePicker *self)
{
  return petri_field_get_rule (
      petri_document_get_field (petri_workspace_get_document (self->workspace)));
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  PetriStatePicker *self = data;
  PetriPalette palette = petri_workspace_get_palette (self->workspace);

  petri_colour_use (cr, palette.dead, 1);
  cairo_paint (cr);
  petri_colour_use (cr,
                    petri_palette_get_state_colour (
                        &palette, get_rule (self),
                        petri_editor_get_pen (petri_workspace_get_editor (self->workspace))),
                    1);
  cairo_rectangle (cr, 1, 1, width - 2, height - 2);
  cairo_fill (cr);
}

static void
update (PetriStatePicker *self)
{
  g_autofree char *name = petri_rule_name_state (
      get_rule (self), petri_editor_get_pen (petri_workspace_get_editor (self->workspace)));

  gtk_label_set_label (self->name, name);
  gtk_widget_queue_draw (GTK_WIDGET (self->swatch));
}

static void
petri_state_picker_class_init (PetriStatePickerClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, PETRI_UI_PATH "state-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, PetriStatePicker, swatch);
  gtk_widget_class_bind_template_child (widget_class, PetriStatePicker, name);
}

static void
petri_state_picker_init (PetriStatePicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->swatch, draw_swatch, self, NULL);
}

void
petri_state_picker_bind (PetriStatePicker *self, PetriWorkspace *workspace)
{
  self->workspace = workspace;
  petri_workspace_bind (workspace, "has-states", self, "visible");
  petri_workspace_watch (workspace, "rule editor options", G_CALLBACK (update), self);
}
