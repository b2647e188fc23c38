#include "view/captions.h"

#include <math.h>
#include <pango/pangocairo.h>

/* In logical pixels. */
#define FONT_SIZE 13
#define PADDING 3
#define MAX_WIDTH 320
#define PLATE_ALPHA 0.8

static PangoLayout *
new_layout (cairo_t *cr, double scale)
{
  PangoLayout *layout = pango_cairo_create_layout (cr);
  PangoFontDescription *font = pango_font_description_from_string ("Sans Bold");

  pango_font_description_set_absolute_size (font, FONT_SIZE * scale * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
  pango_layout_set_width (layout, (int) (MAX_WIDTH * scale * PANGO_SCALE));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  return layout;
}

static gboolean
is_free (const cairo_region_t *covered, const cairo_rectangle_int_t *plate)
{
  return cairo_region_contains_rectangle (covered, plate) == CAIRO_REGION_OVERLAP_OUT;
}

/* Centred on @middle, but not cut off by an edge. */
static int
place (double middle, int length, int room)
{
  return MAX (MIN ((int) lround (middle - length / 2.0), room - length), 0);
}

void
petri_captions_draw (const PetriNotes *notes, cairo_t *cr, const PetriFrame *frame,
                     const PetriPalette *palette, double scale)
{
  g_autoptr (PangoLayout) layout = notes->captions->len > 0 ? new_layout (cr, scale) : NULL;
  cairo_region_t *covered = cairo_region_create ();
  int padding = (int) (PADDING * scale);
  int least = (int) (FONT_SIZE * scale);

  for (guint i = 0; i < notes->captions->len; i++) {
    const PetriCaption *caption = &g_array_index (notes->captions, PetriCaption, i);
    cairo_rectangle_int_t plate;
    PangoRectangle text;
    double x = 0;
    double y = 0;

    petri_lattice_get_middle (frame, &(PetriRect){ caption->cell.x, caption->cell.y, 1, 1 }, &x,
                              &y);
    /* Laying a text out is slow, so those that have no chance are dropped first. */
    if (x < 0 || y < 0 || x >= frame->width || y >= frame->height ||
        !is_free (covered, &(cairo_rectangle_int_t){ (int) x - least / 2, (int) y - least / 2,
                                                     least, least }))
      continue;
    pango_layout_set_text (layout, caption->text, -1);
    pango_layout_get_pixel_extents (layout, NULL, &text);
    plate.width = text.width + 2 * padding;
    plate.height = text.height;
    plate.x = place (x, plate.width, frame->width);
    plate.y = place (y, plate.height, frame->height);
    if (!is_free (covered, &plate))
      continue;
    cairo_region_union_rectangle (covered, &plate);
    petri_colour_use (cr, palette->dead, PLATE_ALPHA);
    cairo_rectangle (cr, plate.x, plate.y, plate.width, plate.height);
    cairo_fill (cr);
    petri_colour_use (cr, palette->cursor, 1);
    cairo_move_to (cr, plate.x + padding - text.x, plate.y);
    pango_cairo_show_layout (cr, layout);
    cairo_new_path (cr);
  }
  cairo_region_destroy (covered);
}
