#include "render/explanation.h"

#include "render/badge.h"

#define ECHO_ALPHA 0.3

void
petri_explanation_clear (PetriExplanation *self)
{
  g_free (self->states);
  g_clear_pointer (&self->badges, g_hash_table_unref);
  *self = (PetriExplanation){ 0 };
}

static gint64
get_stride (const PetriExplanation *self)
{
  return self->cells.width + 2;
}

static guint8 *
find_state (const PetriExplanation *self, PetriPoint cell)
{
  return self->states + (cell.y - self->cells.y + 1) * get_stride (self) +
         (cell.x - self->cells.x + 1);
}

/* Moves @cell on to the next of the rim, in reading order. Returns FALSE after the last. */
static gboolean
follow_rim (const PetriRect *cells, PetriPoint *cell)
{
  gint64 right = cells->x + cells->width;
  gint64 bottom = cells->y + cells->height;

  if (cell->x == right)
    *cell = (PetriPoint){ cells->x - 1, cell->y + 1 };
  else
    cell->x = cell->y < cells->y || cell->y == bottom ? cell->x + 1 : right;
  return cell->y <= bottom;
}

/* A cell across a joined edge may be in view, and is then read as it shows. */
static void
take_rim (PetriExplanation *self, const PetriField *field)
{
  PetriPoint place = { self->cells.x - 1, self->cells.y - 1 };

  do {
    PetriPoint cell = place;

    if (!petri_topology_locate (petri_field_get_topology (field), &cell))
      *find_state (self, place) = 0;
    else if (petri_rect_contains (&self->cells, cell))
      *find_state (self, place) = *find_state (self, cell);
    else
      *find_state (self, place) = (guint8) petri_field_get_cell (field, cell);
  } while (follow_rim (&self->cells, &place));
}

void
petri_explanation_take (PetriExplanation *self, const PetriSamples *samples,
                        const PetriField *field)
{
  PetriRect area = petri_field_get_area (field);
  PetriRect view = { samples->frame.first.x, samples->frame.first.y + PETRI_TREE_Y_OFFSET,
                     samples->columns, samples->rows };
  PetriRect *cells = &self->cells;
  guint8 last_state = (guint8) (samples->rule->n_states - 1);

  self->judge = petri_judge_new (field);
  *cells = petri_rect_intersect (&view, &area);
  if (petri_rect_is_empty (cells))
    return;
  self->states = g_realloc (self->states, (gsize) (get_stride (self) * (cells->height + 2)));
  for (gint64 y = cells->y; y < cells->y + cells->height; y++) {
    const guint8 *row = samples->shades + (y - view.y) * (gint64) samples->stride;
    guint8 *states = find_state (self, (PetriPoint){ cells->x, y });

    /* A stroke that waits behind a change of rule may be in a state that this one lacks. */
    for (gint64 x = 0; x < cells->width; x++)
      states[x] = MIN (row[cells->x - view.x + x], last_state);
  }
  take_rim (self, field);
}

PetriOutlook
petri_explanation_get_outlook (const PetriExplanation *self, PetriPoint cell)
{
  static const guint8 nothing[PETRI_NEIGHBOURHOOD_CELLS];
  const guint8 *corner = find_state (self, (PetriPoint){ cell.x - 1, cell.y - 1 });
  guint8 around[PETRI_NEIGHBOURHOOD_CELLS];

  for (gint64 row = 0; row < 3; row++)
    memcpy (around + 3 * row, corner + row * get_stride (self), 3);
  /* Most of a view is like this, and among empty cells nothing is born. */
  if (memcmp (around, nothing, sizeof around) == 0)
    return (PetriOutlook){ 0 };
  return petri_judge_decide (&self->judge, around);
}

static cairo_surface_t *
provide_image (PetriExplanation *self, const PetriBadge *badge)
{
  guint64 key = (guint64) badge->background << 16 | badge->fate << 8 | (guint8) badge->count;
  cairo_surface_t *image = g_hash_table_lookup (self->badges, &key);

  if (!image) {
    cairo_t *cr = NULL;

    image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, self->side, self->side);
    cr = cairo_create (image);
    petri_badge_draw (badge, cr, self->side, &self->palette);
    cairo_destroy (cr);
    cairo_surface_flush (image);
    g_hash_table_insert (self->badges, g_memdup2 (&key, sizeof key), image);
  }
  return image;
}

/* Cairo takes several times as long over so many small copies. */
static void
copy_image (cairo_surface_t *from, cairo_surface_t *to, int x, int y)
{
  int side = cairo_image_surface_get_width (from);
  int left = MAX (x, 0);
  int top = MAX (y, 0);
  int width = MIN (x + side, cairo_image_surface_get_width (to)) - left;
  int bottom = MIN (y + side, cairo_image_surface_get_height (to));
  gssize from_stride = cairo_image_surface_get_stride (from);
  gssize to_stride = cairo_image_surface_get_stride (to);
  const guchar *source = cairo_image_surface_get_data (from) + (left - x) * sizeof (guint32);
  guchar *target = cairo_image_surface_get_data (to) + left * sizeof (guint32);

  for (int row = top; row < bottom && width > 0; row++)
    memcpy (target + row * to_stride, source + (row - y) * from_stride, width * sizeof (guint32));
}

static void
prepare_badges (PetriExplanation *self, const PetriPalette *palette, int side)
{
  if (self->badges && self->side == side && memcmp (&self->palette, palette, sizeof *palette) == 0)
    return;
  g_clear_pointer (&self->badges, g_hash_table_unref);
  self->badges = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free,
                                        (GDestroyNotify) cairo_surface_destroy);
  self->palette = *palette;
  self->side = side;
}

static void
paint_cell (PetriExplanation *self, cairo_surface_t *image, const PetriFrame *frame,
            PetriPoint cell)
{
  PetriOutlook outlook = petri_explanation_get_outlook (self, cell);
  gboolean is_counted = self->judge.counts_decide && outlook.fate != PETRI_FATE_CHANGES;
  PetriPixelRect box;

  if (outlook.fate == PETRI_FATE_STAYS && (outlook.neighbours == 0 || !is_counted))
    return;
  box = petri_lattice_get_outline (frame, &(PetriRect){ cell.x, cell.y, 1, 1 });
  copy_image (
      provide_image (self, &(PetriBadge){ petri_palette_get_state_colour (
                                              &self->palette, self->judge.rule, outlook.state),
                                          outlook.fate,
                                          is_counted ? outlook.neighbours : PETRI_BADGE_NO_COUNT }),
      image, box.x, box.y);
}

void
petri_explanation_paint (PetriExplanation *self, cairo_surface_t *image, const PetriFrame *frame,
                         const PetriPalette *palette)
{
  const PetriRect *cells = &self->cells;

  /* The grid line along a cell's far sides stays. */
  prepare_badges (self, palette, frame->sample_size - frame->scale);
  cairo_surface_flush (image);
  for (gint64 y = cells->y; y < cells->y + cells->height; y++)
    for (gint64 x = cells->x; x < cells->x + cells->width; x++)
      paint_cell (self, image, frame, (PetriPoint){ x, y });
  cairo_surface_mark_dirty (image);
}

void
petri_explanation_draw_echoes (const PetriExplanation *self, cairo_t *cr, const PetriFrame *frame,
                               const PetriPalette *palette, const PetriTopology *topology)
{
  PetriRect area = petri_topology_get_area (topology);
  PetriPoint place = { self->cells.x - 1, self->cells.y - 1 };

  if (topology->edges == PETRI_EDGES_DEAD || petri_rect_is_empty (&self->cells))
    return;
  do {
    PetriPixelRect box = petri_lattice_get_outline (frame, &(PetriRect){ place.x, place.y, 1, 1 });

    if (!petri_rect_contains (&area, place) &&
        self->judge.rule->states[*find_state (self, place)].is_live)
      cairo_rectangle (cr, box.x, box.y, box.width - frame->scale, box.height - frame->scale);
  } while (follow_rim (&self->cells, &place));
  petri_colour_use (cr, palette->live, ECHO_ALPHA);
  cairo_fill (cr);
}
