#include "render/raster.h"
#include "support/board.h"
#include "support/support.h"

#define WIDTH 203
#define HEIGHT 117

static cairo_surface_t *
paint (const PetriField *field, const PetriViewport *viewport, gboolean grid)
{
  PetriFrame frame = petri_viewport_get_frame (viewport);
  PetriPalette palette = petri_palette_get (PETRI_SCHEME_PETRI, FALSE);
  PetriSamples samples = { 0 };
  cairo_surface_t *image = NULL;

  petri_samples_take (&samples, &frame, field);
  petri_raster_paint (&image, &samples, &palette, grid);
  petri_samples_clear (&samples);
  return image;
}

static guint32
get_pixel (cairo_surface_t *image, gint64 x, gint64 y)
{
  return ((guint32 *) (gpointer) (cairo_image_surface_get_data (image) +
                                  y * cairo_image_surface_get_stride (image)))[x];
}

static void
test_each_pixel_shows_the_cell_under_it (void)
{
  static const double scales[] = { 1, 2, 1.25, 1.5 };
  g_autoptr (PetriField) soup = new_soup (NULL, "Life", (PetriRect){ -90, -90, 180, 180 }, 0.4, 1);
  PetriPalette palette = petri_palette_get (PETRI_SCHEME_PETRI, FALSE);

  for (int round = 0; round < 64; round++) {
    double scale = scales[round % 4];
    PetriViewport viewport = {
      { round / 2 - 9, 7 - round / 2 }, 0.3, 0.8, round / 4, WIDTH, HEIGHT, scale
    };
    cairo_surface_t *image = paint (soup, &viewport, FALSE);

    FOR_EACH_CELL (x, y,
                   ((PetriRect){ 0, 0, (gint64) (WIDTH * scale), (gint64) (HEIGHT * scale) })) {
      PetriPoint cell = petri_viewport_get_cell_at (&viewport, ((double) x + 0.5) / scale,
                                                    ((double) y + 0.5) / scale);

      g_assert_cmphex (get_pixel (image, x, y), ==,
                       petri_field_get_cell (soup, cell) ? palette.live : palette.dead);
    }
    cairo_surface_destroy (image);
  }
}

static guint
count_marked_pixels (const PetriField *field, const PetriViewport *viewport, gboolean grid)
{
  cairo_surface_t *image = paint (field, viewport, grid);
  guint count = 0;

  FOR_EACH_CELL (x, y, ((PetriRect){ 0, 0, WIDTH, HEIGHT }))
    count += get_pixel (image, x, y) != petri_palette_get (PETRI_SCHEME_PETRI, FALSE).dead;
  cairo_surface_destroy (image);
  return count;
}

static void
test_lone_glider_shows_from_afar (void)
{
  g_autoptr (PetriField) glider = load_field (NULL, GLIDER);
  PetriViewport viewport = petri_viewport_new (WIDTH, HEIGHT);

  for (viewport.zoom = -1; viewport.zoom > -200; viewport.zoom--) {
    g_assert_cmpuint (count_marked_pixels (glider, &viewport, TRUE), >=, 1);
    g_assert_cmpuint (count_marked_pixels (glider, &viewport, TRUE), <=, 4);
  }
}

static guint32
get_colour_from_afar (const char *rule, char state, int zoom)
{
  g_autofree char *text = g_strdup_printf ("x = 6, y = 7, rule = %s\n6$5.%c!", rule, state);
  g_autoptr (PetriField) field = load_field (NULL, text);
  PetriViewport viewport = petri_viewport_new (WIDTH, HEIGHT);
  PetriFrame frame;
  PetriPixelRect place;
  cairo_surface_t *image = NULL;
  guint32 colour = 0;

  viewport.zoom = zoom;
  frame = petri_viewport_get_frame (&viewport);
  place = petri_lattice_get_outline (&frame, &(PetriRect){ 5, 6, 1, 1 });
  image = paint (field, &viewport, FALSE);
  colour = get_pixel (image, place.x, place.y);
  g_assert_cmpuint (count_marked_pixels (field, &viewport, FALSE), ==, 1);
  cairo_surface_destroy (image);
  return colour;
}

static void
test_only_live_states_stand_out_from_afar (void)
{
  for (int zoom = -1; zoom >= -3; zoom--) {
    guint32 live = get_colour_from_afar ("Life", 'A', zoom);
    guint32 faint = get_colour_from_afar ("/2/8", 'B', zoom);

    g_assert_cmphex (faint, !=, live);
    for (int state = 1; state <= 6; state++) {
      char letter = (char) ('A' + state - 1);

      g_assert_cmphex (get_colour_from_afar ("LifeHistory", letter, zoom), ==,
                       state % 2 ? live : faint);
      g_assert_cmphex (get_colour_from_afar ("/2/8", letter, zoom), ==, state == 1 ? live : faint);
    }
  }
}

static void
test_grid_shows_on_large_cells_only (void)
{
  g_autoptr (PetriField) empty = load_field (NULL, "x = 0, y = 0\n!");
  PetriViewport viewport = petri_viewport_new (WIDTH, HEIGHT);

  g_assert_cmpuint (count_marked_pixels (empty, &viewport, TRUE), >, 0);
  g_assert_cmpuint (count_marked_pixels (empty, &viewport, FALSE), ==, 0);
  viewport.zoom = 1;
  g_assert_cmpuint (count_marked_pixels (empty, &viewport, TRUE), ==, 0);
}

static void
test_zoom_keeps_the_cell_under_the_pointer (void)
{
  PetriViewport viewport = { { 1000, -5 }, 0.5, 0.5, 15, WIDTH, HEIGHT, 1 };
  PetriPoint cell = petri_viewport_get_cell_at (&viewport, 37, 58);

  while (viewport.zoom > 3) {
    petri_viewport_zoom (&viewport, -1, 37, 58);
    g_assert_true (petri_point_equal (petri_viewport_get_cell_at (&viewport, 37, 58), cell));
  }
}

static void
test_fit_shows_the_whole_pattern (void)
{
  g_autoptr (PetriField) gun = load_field (NULL, GLIDER_GUN);

  for (gulong generations = 1; generations < 1UL << 55; generations *= 37) {
    g_autoptr (PetriField) field = advance_by (gun, generations, (PetriEngineOptions){ 0 });
    PetriViewport viewport = petri_viewport_new (WIDTH, HEIGHT);
    PetriRect visible;
    PetriRect pattern;

    viewport.scale = 1 + 0.25 * (double) (generations % 5);
    petri_viewport_fit (&viewport, field);
    visible = petri_viewport_get_visible (&viewport);
    petri_field_get_rect (field, &pattern, NULL);
    g_assert_true (petri_rect_encloses (&visible, &pattern));
    g_assert_true (pattern.width > visible.width / 5 || pattern.height > visible.height / 5);
  }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/view/each-pixel-shows-the-cell-under-it",
                   test_each_pixel_shows_the_cell_under_it);
  g_test_add_func ("/view/lone-glider-shows-from-afar", test_lone_glider_shows_from_afar);
  g_test_add_func ("/view/only-live-states-stand-out-from-afar",
                   test_only_live_states_stand_out_from_afar);
  g_test_add_func ("/view/grid-shows-on-large-cells-only", test_grid_shows_on_large_cells_only);
  g_test_add_func ("/view/zoom-keeps-the-cell-under-the-pointer",
                   test_zoom_keeps_the_cell_under_the_pointer);
  g_test_add_func ("/view/fit-shows-the-whole-pattern", test_fit_shows_the_whole_pattern);
  return g_test_run ();
}
