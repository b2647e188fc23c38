#include "render/badge.h"
#include "render/explanation.h"
#include "render/raster.h"
#include "support/board.h"
#include "support/support.h"

#define VIEW_SIDE 300
#define BADGE_SIDE 24

static cairo_surface_t *
draw_badge (const PetriBadge *badge, int side, const PetriPalette *palette)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, side, side);
  cairo_t *cr = cairo_create (image);

  petri_badge_draw (badge, cr, side, palette);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}

static guint32
get_pixel (cairo_surface_t *image, gint64 x, gint64 y)
{
  const guint32 *row = (gpointer) (cairo_image_surface_get_data (image) +
                                   y * cairo_image_surface_get_stride (image));

  return row[x] & 0xffffff;
}

/* The badge that a cell should have, given the @next generation of the reference. */
static PetriBadge
expect_badge (const PetriField *field, PetriPoint cell, const Board *next,
              const PetriPalette *palette)
{
  PetriJudge judge = petri_judge_new (field);
  guint8 around[PETRI_NEIGHBOURHOOD_CELLS] = { 0 };
  PetriPoint neighbour;
  PetriOutlook outlook;
  gboolean has_count = FALSE;

  for (int i = 0; i < PETRI_NEIGHBOURHOOD_CELLS; i++)
    if (petri_find_neighbour (petri_field_get_topology (field), cell, i, &neighbour))
      around[i] = (guint8) petri_field_get_cell (field, neighbour);
  outlook = petri_judge_decide (&judge, around);
  g_assert_cmpuint (outlook.next_state, ==, board_get (next, cell.x, cell.y));
  has_count = judge.counts_decide && outlook.fate != PETRI_FATE_CHANGES &&
              (outlook.fate != PETRI_FATE_STAYS || outlook.neighbours > 0);
  return (PetriBadge){ petri_palette_get_state_colour (palette, judge.rule, outlook.state),
                       outlook.fate, has_count ? outlook.neighbours : PETRI_BADGE_NO_COUNT };
}

static void
assert_badge_shows (cairo_surface_t *image, PetriPixelRect box, const PetriBadge *badge,
                    const PetriPalette *palette)
{
  cairo_surface_t *expected = draw_badge (badge, box.width - 1, palette);
  PetriRect view = { 0, 0, VIEW_SIDE, VIEW_SIDE };
  PetriRect pixels =
      petri_rect_intersect (&view, &(PetriRect){ box.x, box.y, box.width - 1, box.height - 1 });

  FOR_EACH_CELL (x, y, pixels)
    g_assert_cmphex (get_pixel (image, x, y), ==, get_pixel (expected, x - box.x, y - box.y));
  cairo_surface_destroy (expected);
}

static void
check_view (PetriExplanation *explanation, const PetriField *field, const PetriViewport *viewport)
{
  PetriPalette palette = petri_palette_get (PETRI_SCHEME_PETRI, FALSE);
  PetriFrame frame = petri_viewport_get_frame (viewport);
  PetriRect visible = petri_viewport_get_visible (viewport);
  PetriRect area = petri_field_get_area (field);
  PetriRect cells = petri_rect_intersect (&visible, &area);
  g_autoptr (Board) next = board_from_field (field, 2);
  PetriSamples samples = { 0 };
  cairo_surface_t *image = NULL;

  board_step (next, 1);
  petri_samples_take (&samples, &frame, field);
  petri_raster_paint (&image, &samples, &palette, TRUE);
  petri_explanation_take (explanation, &samples, field);
  petri_explanation_paint (explanation, image, &frame, &palette);
  g_assert_false (petri_rect_is_empty (&cells));
  FOR_EACH_CELL (x, y, cells) {
    PetriBadge badge = expect_badge (field, (PetriPoint){ x, y }, next, &palette);

    assert_badge_shows (image, petri_lattice_get_outline (&frame, &(PetriRect){ x, y, 1, 1 }),
                        &badge, &palette);
  }
  cairo_surface_destroy (image);
  petri_samples_clear (&samples);
}

/* The second view cuts through the field, so some neighbours are out of sight. */
static void
test_each_cell_shows_its_future_across_any_edge (void)
{
  static const char *const worlds[] = {
    "B3/S23",         "B3/S23:P14,12",  "B3/S23:T14,12",     "B3/S23:T14+3,12", "B3/S23:K14*,12",
    "B3/S23:C14,12",  "B3/S23:S12",     "B3/S23:T1,2",       "B3/S23:T0,9",     "B2-a/S12:T14,12",
    "B2/S34H:T14,12", "B03/S23:T14,12", "B2/S345/C4:T14,12", "LifeHistory",
  };
  PetriExplanation explanation = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (worlds); i++) {
    g_autoptr (PetriField) soup =
        new_soup (NULL, worlds[i], (PetriRect){ -12, -12, 24, 24 }, 0.4, i);
    g_autoptr (PetriField) field = advance_by (soup, 1, (PetriEngineOptions){ 0 });
    PetriViewport viewport = petri_viewport_new (VIEW_SIDE, VIEW_SIDE);

    check_view (&explanation, field, &viewport);
    petri_viewport_pan (&viewport, 133, 139);
    check_view (&explanation, field, &viewport);
  }
  petri_explanation_clear (&explanation);
}

/* Which pixels differ from the cell's own colour, whatever they are instead. */
static char *
trace_shape (PetriFate fate, const PetriPalette *palette)
{
  guint32 background = fate == PETRI_FATE_BORN ? palette->dead : palette->live;
  cairo_surface_t *image =
      draw_badge (&(PetriBadge){ background, fate, PETRI_BADGE_NO_COUNT }, BADGE_SIDE, palette);
  GString *shape = g_string_new (NULL);

  FOR_EACH_CELL (x, y, ((PetriRect){ 0, 0, BADGE_SIDE, BADGE_SIDE }))
    g_string_append_c (shape, get_pixel (image, x, y) == (background & 0xffffff) ? '.' : '#');
  cairo_surface_destroy (image);
  return g_string_free (shape, FALSE);
}

static void
assert_shapes_differ (const PetriPalette *palette, PetriFate first, PetriFate second)
{
  g_autofree char *a = trace_shape (first, palette);
  g_autofree char *b = trace_shape (second, palette);
  int differences = 0;

  for (gsize i = 0; a[i]; i++)
    differences += a[i] != b[i];
  g_assert_cmpint (differences, >, BADGE_SIDE * BADGE_SIDE / 12);
}

static void
test_marks_differ_in_shape (void)
{
  for (PetriScheme scheme = 0; scheme <= PETRI_SCHEME_CONTRAST; scheme++) {
    for (gboolean dark = FALSE; dark <= TRUE; dark++) {
      PetriPalette palette = petri_palette_get (scheme, dark);

      for (PetriFate first = PETRI_FATE_BORN; first < PETRI_FATES; first++)
        for (PetriFate second = first + 1; second < PETRI_FATES; second++)
          assert_shapes_differ (&palette, first, second);
    }
  }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/explanation/each-cell-shows-its-future-across-any-edge",
                   test_each_cell_shows_its_future_across_any_edge);
  g_test_add_func ("/explanation/marks-differ-in-shape", test_marks_differ_in_shape);
  return g_test_run ();
}
