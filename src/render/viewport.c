#include "render/viewport.h"

#include "core/error.h"

#include <math.h>

static const int cell_sizes[] = { 1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 32, 40, 48, 64 };

#define MAX_ZOOM ((int) G_N_ELEMENTS (cell_sizes) - 1)
#define MIN_ZOOM (-PETRI_MAX_NUMBER_BITS - 8)
#define DEFAULT_ZOOM 9
#define MAX_FIT_ZOOM 11
#define MIN_WHOLE_FIELD_ZOOM 2
#define MAX_CLOSE_UP_ZOOM 14
#define MIN_SURROUNDINGS 64
#define PATTERN_MARGIN 36
/* Nothing grows past the edges of a field, so only they need room. */
#define FIELD_MARGIN 3

static guint
get_shrink (const PetriViewport *self)
{
  return (guint) MAX (-self->zoom, 0);
}

PetriViewport
petri_viewport_new (int width, int height)
{
  return (PetriViewport){ { 0, 0 }, 0.5, 0.5, DEFAULT_ZOOM, width, height, 1 };
}

int
petri_viewport_get_cell_size (const PetriViewport *self)
{
  return self->zoom < 0 ? 0 : cell_sizes[self->zoom];
}

/* In device pixels. */
static int
get_sample_size (const PetriViewport *self, int zoom)
{
  return (int) MAX (lround (cell_sizes[MAX (zoom, 0)] * self->scale), 1);
}

/* In logical pixels. */
static double
get_exact_cell_size (const PetriViewport *self, int zoom)
{
  return ldexp (get_sample_size (self, zoom) / self->scale, MIN (zoom, 0));
}

static void
find_first_sample (const PetriViewport *self, gint64 centre, double fraction, int length,
                   gint64 *first, int *hidden)
{
  int size = get_sample_size (self, self->zoom);
  gint64 pixels = (self->zoom < 0 ? 0 : (gint64) (fraction * size + 0.5)) -
                  lround (floor (length / 2.0) * self->scale);

  *first = (centre >> MIN (get_shrink (self), 63)) + petri_floor_div (pixels, size);
  *hidden = (int) petri_floor_mod (pixels, size);
}

PetriFrame
petri_viewport_get_frame (const PetriViewport *self)
{
  PetriFrame frame = { .width = (int) ceil (self->width * self->scale),
                       .height = (int) ceil (self->height * self->scale),
                       .scale = MAX ((int) self->scale, 1),
                       .sample_size = get_sample_size (self, self->zoom),
                       .shrink = get_shrink (self) };

  find_first_sample (self, self->centre.x, self->centre_dx, self->width, &frame.first.x,
                     &frame.hidden_x);
  find_first_sample (self, self->centre.y - PETRI_TREE_Y_OFFSET, self->centre_dy, self->height,
                     &frame.first.y, &frame.hidden_y);

  /* A dense screen has the pixels for more detail. */
  for (; frame.shrink > 0 && frame.sample_size % 2 == 0; frame.shrink--) {
    frame.sample_size /= 2;
    frame.first.x *= 2;
    frame.first.y *= 2;
    frame = petri_frame_shift (&frame, 0, 0);
  }
  return frame;
}

PetriPoint
petri_viewport_get_cell_at (const PetriViewport *self, double x, double y)
{
  PetriFrame frame = petri_viewport_get_frame (self);

  return petri_lattice_get_cell_at (&frame, x * self->scale, y * self->scale);
}

PetriRect
petri_viewport_get_visible (const PetriViewport *self)
{
  return petri_rect_spanning (petri_viewport_get_cell_at (self, 0, 0),
                              petri_viewport_get_cell_at (self, self->width - 1, self->height - 1));
}

static void
pan_axis (const PetriViewport *self, gint64 *centre, double *fraction, double pixels)
{
  double farthest = 2 * (double) PETRI_MAX_COORDINATE;
  double cells = *fraction + ldexp (pixels / get_exact_cell_size (self, MAX (self->zoom, 0)),
                                    (int) get_shrink (self));

  cells = CLAMP (cells, -farthest, farthest);
  *centre = CLAMP (*centre + (gint64) floor (cells), -PETRI_MAX_COORDINATE, PETRI_MAX_COORDINATE);
  *fraction = cells - floor (cells);
}

void
petri_viewport_pan (PetriViewport *self, double dx, double dy)
{
  pan_axis (self, &self->centre.x, &self->centre_dx, dx);
  pan_axis (self, &self->centre.y, &self->centre_dy, dy);
}

void
petri_viewport_move (PetriViewport *self, double dx, double dy)
{
  PetriViewport pixel_a_cell = { .zoom = 0, .scale = 1 };

  pan_axis (&pixel_a_cell, &self->centre.x, &self->centre_dx, dx);
  pan_axis (&pixel_a_cell, &self->centre.y, &self->centre_dy, dy);
}

void
petri_viewport_zoom (PetriViewport *self, int steps, double x, double y)
{
  double dx = x - floor (self->width / 2.0);
  double dy = y - floor (self->height / 2.0);

  petri_viewport_pan (self, dx, dy);
  self->zoom = CLAMP (self->zoom + steps, MIN_ZOOM, MAX_ZOOM);
  petri_viewport_pan (self, -dx, -dy);
}

static void
reveal_axis (const PetriViewport *self, gint64 *centre, double *fraction, gint64 cell, int length,
             int margin)
{
  double size = get_exact_cell_size (self, self->zoom);
  double room = MAX ((length - size) / 2 - margin, 0);
  double offset = ((double) (cell - *centre) + 0.5 - *fraction) * size;

  if (fabs (offset) <= room)
    return;
  *centre = cell;
  *fraction = 0.5;
  pan_axis (self, centre, fraction, -copysign (room, offset));
}

void
petri_viewport_reveal (PetriViewport *self, PetriPoint cell, int margin)
{
  reveal_axis (self, &self->centre.x, &self->centre_dx, cell.x, self->width, margin);
  reveal_axis (self, &self->centre.y, &self->centre_dy, cell.y, self->height, margin);
}

/* Centres one axis on a stretch of cells, as nearly as the coordinate limit allows, and returns the
 * closest zoom that then shows all of it. */
static int
fit_axis (const PetriViewport *self, mpz_srcptr start, mpz_srcptr length, int pixels, int margin,
          gint64 *centre, double *fraction)
{
  double room = MAX (pixels - 2 * margin, (pixels >> 1) + 1);
  gulong samples = (gulong) MAX (room / get_exact_cell_size (self, 0), 1);
  int zoom = MAX_ZOOM;
  PETRI_NUMBER (middle);
  PETRI_NUMBER (span);

  mpz_fdiv_q_2exp (middle, length, 1);
  mpz_add (middle, middle, start);
  *fraction = mpz_odd_p (length) ? 0.5 : 0;
  *centre = mpz_cmpabs_ui (middle, PETRI_MAX_COORDINATE) > 0
                ? mpz_sgn (middle) * PETRI_MAX_COORDINATE
                : mpz_get_si (middle);

  mpz_abs (span, middle);
  mpz_sub_ui (span, span, (gulong) ABS (*centre));
  mpz_mul_2exp (span, span, 1);
  mpz_add (span, span, length);
  if (mpz_cmp_ui (span, samples) > 0) {
    mpz_sub_ui (span, span, 1);
    mpz_fdiv_q_ui (span, span, samples);
    return -(int) mpz_sizeinbase (span, 2);
  }
  while (zoom > 0 && mpz_get_d (span) * get_exact_cell_size (self, zoom) > room)
    zoom--;
  return zoom;
}

static void
fit_bounds (PetriViewport *self, const PetriBounds *bounds, int margin, int max_zoom)
{
  int across = fit_axis (self, bounds->x, bounds->width, self->width, margin, &self->centre.x,
                         &self->centre_dx);
  int down = fit_axis (self, bounds->y, bounds->height, self->height, margin, &self->centre.y,
                       &self->centre_dy);

  self->zoom = MIN (MIN (across, down), max_zoom);
}

void
petri_viewport_close_up (PetriViewport *self, const PetriRect *cells)
{
  g_autoptr (PetriBounds) bounds = petri_bounds_new (cells);

  fit_bounds (self, bounds, 0, MAX_CLOSE_UP_ZOOM);
}

void
petri_viewport_show (PetriViewport *self, const PetriRect *cells)
{
  g_autoptr (PetriBounds) bounds = petri_bounds_new (cells);

  fit_bounds (self, bounds, PATTERN_MARGIN, self->zoom);
}

gboolean
petri_viewport_is_distant (const PetriViewport *self)
{
  return self->zoom < DEFAULT_ZOOM;
}

void
petri_viewport_fit (PetriViewport *self, const PetriField *field)
{
  const PetriTopology *topology = petri_field_get_topology (field);
  g_autoptr (PetriBounds) pattern = petri_field_get_bounds (field);
  double scale = self->scale;

  *self = petri_viewport_new (self->width, self->height);
  self->scale = scale;
  if (petri_topology_is_finite (topology)) {
    PetriRect area = petri_topology_get_area (topology);
    g_autoptr (PetriBounds) whole = petri_bounds_new (&area);

    fit_bounds (self, whole, FIELD_MARGIN, MAX_FIT_ZOOM);
    if (self->zoom >= MIN_WHOLE_FIELD_ZOOM)
      return;
  }
  if (pattern)
    fit_bounds (self, pattern, PATTERN_MARGIN, MAX_FIT_ZOOM);
}

void
petri_viewport_fit_with (PetriViewport *self, const PetriField *field, const PetriRect *more)
{
  g_autoptr (PetriBounds) bounds = NULL;
  PetriRect pattern;
  PetriRect around;
  PetriRect both;

  petri_viewport_fit (self, field);
  if (petri_rect_is_empty (more) || petri_field_is_bounded (field) ||
      !petri_field_get_rect (field, &pattern, NULL))
    return;
  around = petri_rect_grow (
      &pattern, CLAMP (MAX (pattern.width, pattern.height), MIN_SURROUNDINGS, G_MAXINT32));
  around = petri_rect_intersect (&around, more);
  both = petri_rect_unite (&pattern, &around);
  bounds = petri_bounds_new (&both);
  if (!petri_rect_is_empty (&both))
    fit_bounds (self, bounds, PATTERN_MARGIN, MAX_FIT_ZOOM);
}

void
petri_viewport_keep_fitted (PetriViewport *self, const PetriField *field)
{
  PetriViewport fitted = *self;
  PetriRect visible = petri_viewport_get_visible (self);
  PetriRect pattern;

  if (petri_field_is_empty (field))
    return;
  petri_viewport_fit (&fitted, field);
  if (fitted.zoom < self->zoom || fitted.zoom > self->zoom + 1 ||
      !petri_field_get_rect (field, &pattern, NULL) || !petri_rect_encloses (&visible, &pattern))
    *self = fitted;
}
