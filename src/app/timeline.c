#include "app/timeline.h"

#include "app/ui.h"
#include "render/palette.h"

#define GRAPH_MARGIN 3
#define GRAPH_FILL_ALPHA 0.25
#define FINEST_KEY_STEP 0.01
#define KEY_STEPS_A_PAGE 10

struct _PetriTimeline {
  AdwBin parent_instance;

  PetriWorkspace *workspace;

  GtkDrawingArea *graph;
  GtkRange *slider;
};

G_DEFINE_FINAL_TYPE (PetriTimeline, petri_timeline, ADW_TYPE_BIN)

static const PetriState *
get_state (PetriTimeline *self)
{
  return petri_document_get_state (petri_workspace_get_document (self->workspace));
}

static void
draw_graph (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  PetriTimeline *self = data;
  g_autoptr (GArray) graph =
      petri_era_get_graph (get_state (self)->timeline, get_state (self)->furthest);
  const PetriGraphPoint *points = (PetriGraphPoint *) (gpointer) graph->data;
  guint32 colour = petri_workspace_get_palette (self->workspace).live;
  double highest = 1;
  double drawn_x = G_MAXDOUBLE;

  if (graph->len == 0)
    return;
  for (guint i = 0; i < graph->len; i++)
    highest = MAX (highest, petri_number_to_double (points[i].population));
  for (guint i = 0; i < graph->len; i++) {
    double x = points[i].position * width;

    /* Cairo is slow on many points in one pixel. */
    if (drawn_x - x < 2 && i + 1 < graph->len)
      continue;
    drawn_x = x;
    cairo_line_to (cr, x,
                   height - 1 -
                       petri_number_to_double (points[i].population) / highest *
                           (height - GRAPH_MARGIN));
  }
  petri_colour_use (cr, colour, 1);
  cairo_set_line_width (cr, 1);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  cairo_stroke_preserve (cr);
  cairo_line_to (cr, drawn_x, height);
  cairo_line_to (cr, points[0].position * width, height);
  petri_colour_use (cr, colour, GRAPH_FILL_ALPHA);
  cairo_fill (cr);
}

static void
update (PetriTimeline *self)
{
  const PetriState *state = get_state (self);
  double key_step = 0;
  PETRI_NUMBER (span);

  mpz_sub (span, state->furthest, petri_state_get_beginning (state));
  gtk_widget_set_visible (GTK_WIDGET (self), mpz_sgn (span) > 0);
  if (mpz_sgn (span) == 0)
    return;
  key_step = MAX (1 / petri_number_to_double (span), FINEST_KEY_STEP);
  gtk_range_set_increments (self->slider, key_step, KEY_STEPS_A_PAGE * key_step);
  gtk_range_set_value (self->slider,
                       petri_era_get_position (state->timeline, state->furthest,
                                               petri_field_get_generation (state->field)));
  gtk_widget_queue_draw (GTK_WIDGET (self->graph));
}

/* The knob shows the generation on screen, so it moves when that does. */
static gboolean
on_change_value (PetriTimeline *self, GtkScrollType scroll, double position)
{
  petri_document_scrub (petri_workspace_get_document (self->workspace), position);
  return GDK_EVENT_STOP;
}

static void
petri_timeline_class_init (PetriTimelineClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, PETRI_UI_PATH "timeline.ui");
  gtk_widget_class_bind_template_child (widget_class, PetriTimeline, graph);
  gtk_widget_class_bind_template_child (widget_class, PetriTimeline, slider);
  gtk_widget_class_bind_template_callback (widget_class, on_change_value);
}

static void
petri_timeline_init (PetriTimeline *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->graph, draw_graph, self, NULL);
}

void
petri_timeline_bind (PetriTimeline *self, PetriWorkspace *workspace)
{
  self->workspace = workspace;
  petri_workspace_watch (workspace, "field furthest has-history activity options",
                         G_CALLBACK (update), self);
}
