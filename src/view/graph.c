#include "view/graph.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MAX_DIGITS 7
#define TOP_MARGIN 4
#define FILL_ALPHA 0.25
#define DOT_RADIUS 3

static const PetriGraphPoint *
get_point (const PetriGraph *self, guint index)
{
  return &g_array_index (self->points, PetriGraphPoint, index);
}

PetriGraph
petri_graph_new (const PetriState *state)
{
  PetriGraph self = { petri_era_get_graph (state->timeline, state->furthest) };

  for (guint i = 0; i < self.points->len; i++)
    if (!self.highest || mpz_cmp (get_point (&self, i)->population, self.highest->population) > 0)
      self.highest = get_point (&self, i);
  return self;
}

void
petri_graph_clear (PetriGraph *self)
{
  g_clear_pointer (&self->points, g_array_unref);
}

void
petri_graph_point_at (PetriGraph *self, double position)
{
  for (guint i = 0; i < self->points->len; i++)
    if (!self->pointed ||
        fabs (get_point (self, i)->position - position) < fabs (self->pointed->position - position))
      self->pointed = get_point (self, i);
}

char *
petri_graph_describe (const PetriGraph *self)
{
  const PetriGraphPoint *point = self->pointed ? self->pointed : self->highest;
  g_autofree char *generation = NULL;
  g_autofree char *population = NULL;

  if (!point)
    return g_strdup ("");
  population = petri_number_to_label (point->population, MAX_DIGITS);
  if (!self->pointed)
    /* Translators: the scale of a graph. */
    return g_strdup_printf (_ ("Population\nscale 0–%s"), population);
  generation = petri_number_to_label (point->generation, MAX_DIGITS);
  return g_strdup_printf (_ ("Generation %s\nPopulation %s"), generation, population);
}

static double
get_y (const PetriGraph *self, const PetriGraphPoint *point, int height)
{
  double share = petri_number_to_double (point->population) /
                 MAX (petri_number_to_double (self->highest->population), 1);

  return height - 1 - share * (height - TOP_MARGIN);
}

static void
draw_curve (const PetriGraph *self, cairo_t *cr, int width, int height, guint32 colour)
{
  double drawn_x = G_MAXDOUBLE;

  for (guint i = 0; i < self->points->len; i++) {
    double x = get_point (self, i)->position * width;

    /* Cairo is slow on many points in one pixel. */
    if (drawn_x - x < 2 && i + 1 < self->points->len)
      continue;
    drawn_x = x;
    cairo_line_to (cr, x, get_y (self, get_point (self, i), height));
  }
  petri_colour_use (cr, colour, 1);
  cairo_stroke_preserve (cr);
  cairo_line_to (cr, drawn_x, height);
  cairo_line_to (cr, get_point (self, 0)->position * width, height);
  petri_colour_use (cr, colour, FILL_ALPHA);
  cairo_fill (cr);
}

static void
draw_pointer (const PetriGraph *self, cairo_t *cr, int width, int height, guint32 colour)
{
  double x = round (self->pointed->position * (width - 1)) + 0.5;

  petri_colour_use (cr, colour, 1);
  cairo_move_to (cr, x, 0);
  cairo_line_to (cr, x, height);
  cairo_stroke (cr);
  cairo_arc (cr, x, get_y (self, self->pointed, height), DOT_RADIUS, 0, 2 * G_PI);
  cairo_fill (cr);
}

void
petri_graph_draw (const PetriGraph *self, cairo_t *cr, int width, int height,
                  const PetriPalette *palette)
{
  cairo_set_line_width (cr, 1);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  if (!self->highest)
    return;
  draw_curve (self, cr, width, height, palette->live);
  if (self->pointed)
    draw_pointer (self, cr, width, height, palette->live);
}
