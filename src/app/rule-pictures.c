#include "app/rule-pictures.h"

#include "rules/life.h"

#include <glib/gi18n-lib.h>

#define CELL 9
#define SIDE (3 * CELL + 1)
#define ARROW_WIDTH 18

typedef struct {
  guint neighbourhood;
  PetriPalette palette;
} Picture;

static void
draw_cell (cairo_t *cr, const Picture *picture, int x, int y, gboolean alive, gboolean is_subject)
{
  cairo_rectangle (cr, x + 0.5, y + 0.5, CELL, CELL);
  petri_colour_use (cr, alive ? picture->palette.live : picture->palette.dead, 1);
  cairo_fill_preserve (cr);
  petri_colour_use (cr, is_subject ? picture->palette.cursor : picture->palette.grid, 1);
  cairo_stroke (cr);
}

/* The neighbourhood, an arrow, and what becomes of the cell in the middle. */
static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Picture *picture = data;
  g_autoptr (PetriRule) rule = petri_rule_new_conway ();

  cairo_set_line_width (cr, 1);
  for (int i = 0; i < 9; i++)
    draw_cell (cr, picture, i % 3 * CELL, i / 3 * CELL, (picture->neighbourhood >> i & 1) != 0,
               FALSE);
  draw_cell (cr, picture, CELL, CELL, (picture->neighbourhood & PETRI_NEIGHBOURHOOD_CENTRE) != 0,
             TRUE);
  draw_cell (cr, picture, SIDE + ARROW_WIDTH, CELL,
             petri_rule_apply (rule, picture->neighbourhood, FALSE), TRUE);
  cairo_move_to (cr, SIDE + ARROW_WIDTH / 3.0, CELL);
  cairo_rel_line_to (cr, ARROW_WIDTH / 3.0, CELL / 2.0);
  cairo_rel_line_to (cr, -ARROW_WIDTH / 3.0, CELL / 2.0);
  petri_colour_use (cr, picture->palette.edge, 1);
  cairo_fill (cr);
}

void
petri_rule_pictures_add (GtkGrid *grid, const PetriPalette *palette)
{
  static const struct {
    guint neighbourhood;
    const char *text;
  } cases[] = {
    { 0141, N_ ("Birth: 3 neighbours bring a cell to life") },
    { 0221, N_ ("Survival: with 2 or 3, a cell lives on") },
    { 0024, N_ ("Underpopulation: with fewer, it dies") },
    { 0273, N_ ("Overpopulation: with more, it dies") },
  };

  for (int i = 0; i < (int) G_N_ELEMENTS (cases); i++) {
    GtkWidget *area =
        g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SIDE + ARROW_WIDTH + CELL + 1,
                      "content-height", SIDE, "valign", GTK_ALIGN_CENTER, "accessible-role",
                      GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", _ (cases[i].text), "wrap", TRUE,
                                     "xalign", 0.0, "max-width-chars", 16, "hexpand", TRUE, NULL);

    gtk_drawing_area_set_draw_func (
        GTK_DRAWING_AREA (area), draw,
        g_memdup2 (&(Picture){ cases[i].neighbourhood, *palette }, sizeof (Picture)), g_free);
    gtk_widget_add_css_class (label, "caption");
    gtk_grid_attach (grid, area, i % 2 * 2, i / 2, 1, 1);
    gtk_grid_attach (grid, label, i % 2 * 2 + 1, i / 2, 1, 1);
  }
}
