#include "render/icon.h"

guint32
petri_icon_get_colour (const PetriRule *rule, guint state, const PetriPalette *palette,
                       const PetriStroke *stroke)
{
  const PetriFigure *figure = &rule->icons->figures[state];
  gboolean is_ground = !stroke || stroke->erases;

  return petri_palette_get_state_colour (palette, rule,
                                         is_ground != figure->is_inverse ? figure->ground : state);
}

/* Under cells that float, the background is clear. */
static void
use_colour (cairo_t *cr, guint32 colour)
{
  petri_colour_use (cr, colour, (colour >> 24) / 255.0);
}

static void
draw_figure (cairo_t *cr, const PetriRule *rule, guint state, const PetriPalette *palette, int side)
{
  const PetriFigure *figure = &rule->icons->figures[state];

  use_colour (cr, petri_icon_get_colour (rule, state, palette, NULL));
  cairo_paint (cr);
  cairo_translate (cr, side / 2.0, side / 2.0);
  cairo_scale (cr, (double) side / PETRI_FIGURE_SIDE, (double) side / PETRI_FIGURE_SIDE);
  cairo_rotate (cr, -G_PI_2 * figure->turns);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (const PetriStroke *stroke = figure->strokes; stroke->n_points > 0; stroke++) {
    use_colour (cr, petri_icon_get_colour (rule, state, palette, stroke));
    cairo_move_to (cr, stroke->points[0][0], stroke->points[0][1]);
    for (guint i = 0; i < stroke->n_points; i++)
      cairo_line_to (cr, stroke->points[i][0], stroke->points[i][1]);
    cairo_set_line_width (cr, stroke->width);
    (stroke->width > 0 ? cairo_stroke : cairo_fill) (cr);
  }
}

static void
draw_bitmap (cairo_t *cr, const PetriRule *rule, guint state, const PetriPalette *palette, int side)
{
  const PetriBitmaps *bitmaps = petri_icons_choose_bitmaps (rule->icons, (guint) side);
  const guint32 *source = petri_bitmaps_get_pixels (bitmaps, state);
  guint32 ground = petri_palette_get_state_colour (palette, rule, 0);
  guint32 ink = petri_palette_get_state_colour (palette, rule, state);
  int width = (int) bitmaps->side;
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, width);
  guint32 *pixels = (gpointer) cairo_image_surface_get_data (image);

  for (int i = 0; pixels && i < width * width; i++) {
    if (bitmaps->is_grey)
      pixels[i] = petri_colour_mix (ground, ink, (source[i] & 0xff) / 255.0);
    else
      pixels[i] = source[i] ? PETRI_OPAQUE | source[i] : ground;
  }
  cairo_surface_mark_dirty (image);
  cairo_scale (cr, (double) side / width, (double) side / width);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter (cairo_get_source (cr),
                            side < width ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_surface_destroy (image);
}

cairo_surface_t *
petri_icon_draw (const PetriRule *rule, guint state, const PetriPalette *palette, int side)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  cairo_t *cr = cairo_create (image);

  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  if (!petri_icons_has_state (rule->icons, state)) {
    use_colour (cr, petri_palette_get_state_colour (palette, rule, state));
    cairo_paint (cr);
  } else if (petri_icons_choose_bitmaps (rule->icons, (guint) side)) {
    draw_bitmap (cr, rule, state, palette, side);
  } else {
    draw_figure (cr, rule, state, palette, side);
  }
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}
