#include "export/picture.h"

#include "core/error.h"
#include "formats/format.h"
#include "render/raster.h"

#include <glib/gi18n-lib.h>

#define DEFAULT_MAX_SIDE 1024
#define LARGEST_CHOSEN_CELL 16
#define MIN_THUMBNAIL_CELLS 7
#define MAX_WHOLE_FIELD_SIDE 256

PetriRect
petri_picture_surround (const PetriField *field, const PetriRect *cells)
{
  PetriRect whole = petri_field_get_area (field);

  if (MAX (whole.width, whole.height) <= MAX_WHOLE_FIELD_SIDE)
    return whole;
  return (PetriRect){ cells->x - 1, cells->y - 1, cells->width + 2, cells->height + 2 };
}

static gint64
count_samples (gint64 start, gint64 length, guint shrink)
{
  return ((start + length - 1) >> shrink) - (start >> shrink) + 1;
}

gboolean
petri_picture_get_frame (const PetriPicture *self, const PetriRect *area, PetriFrame *frame,
                         GError **error)
{
  gint64 max_side = self->max_side ? self->max_side : DEFAULT_MAX_SIDE;
  gint64 top = area->y - PETRI_TREE_Y_OFFSET;
  gint64 side = MAX (area->width, area->height);
  gint64 size = self->cell_size ? self->cell_size : MIN (max_side / side, LARGEST_CHOSEN_CELL);
  guint shrink = 0;

  size = MAX (size, 1);
  while (!self->cell_size && MAX (count_samples (area->x, area->width, shrink),
                                  count_samples (top, area->height, shrink)) > MAX (max_side, 2))
    shrink++;
  if (shrink == 0 && side > PETRI_MAX_IMAGE_SIDE / size)
    return petri_fail (error, PETRI_ERROR_LIMIT,
                       _ ("The picture would be past the limit of 16,384 pixels a side. Use a "
                          "smaller cell size, or leave it to Petri"));
  *frame = (PetriFrame){ .width = (int) (count_samples (area->x, area->width, shrink) * size),
                         .height = (int) (count_samples (top, area->height, shrink) * size),
                         .scale = 1,
                         .sample_size = (int) size,
                         .shrink = shrink,
                         .first = { area->x >> shrink, top >> shrink } };
  return TRUE;
}

static gboolean
check_bytes (const PetriField *field, gsize bytes, GError **error)
{
  gsize limit = petri_store_get_limit (petri_field_get_store (field));

  return bytes <= limit ||
         petri_fail (error, PETRI_ERROR_MEMORY,
                     _ ("The picture does not fit in the memory limit of %zu MiB"),
                     limit / PETRI_MEBIBYTE);
}

static gboolean
check_memory (const PetriPicture *self, const PetriFrame *frame, const PetriField *field,
              GError **error)
{
  gsize pixels = (gsize) frame->width * (gsize) frame->height;
  gsize samples = pixels / (gsize) frame->sample_size / (gsize) frame->sample_size;

  return check_bytes (
      field, samples + (self->format == PETRI_IMAGE_PNG ? pixels * sizeof (guint32) : 0), error);
}

gboolean
petri_picture_frame_plan (const PetriPicture *self, PetriPlan *plan, const PetriField *field,
                          GError **error)
{
  return petri_picture_get_frame (self, &plan->area, &plan->view, error) &&
         check_memory (self, &plan->view, field, error);
}

gboolean
petri_picture_check_size (const PetriField *field, gsize bytes, GError **error)
{
  if (bytes > PETRI_MAX_TEXT_BYTES)
    return petri_fail (error, PETRI_ERROR_LIMIT,
                       _ ("The picture’s file is past the limit of 512 MiB"));
  /* Its array grows by doubling. */
  return check_bytes (field, 2 * bytes, error);
}

static cairo_surface_t *
draw (const PetriField *field, const PetriFrame *frame, const PetriPalette *palette, gboolean grid)
{
  PetriSamples samples = { 0 };
  cairo_surface_t *image = NULL;

  petri_samples_take (&samples, frame, field);
  petri_raster_paint (&image, &samples, palette, grid);
  petri_samples_clear (&samples);
  return image;
}

cairo_surface_t *
petri_picture_draw_preview (const PetriPicture *self, const PetriPlan *plan,
                            const PetriField *field, int side)
{
  PetriFrame frame = plan->view;

  if (MAX (frame.width, frame.height) > side)
    petri_picture_get_frame (&(PetriPicture){ .max_side = (guint) side }, &plan->area, &frame,
                             NULL);
  return draw (field, &frame, &self->palette, self->grid);
}

cairo_surface_t *
petri_picture_draw_thumbnail (const PetriField *field, const PetriPalette *palette, int side)
{
  PetriPicture picture = { .max_side = (guint) side };
  PetriRect cells;
  PetriFrame frame = { 0 };

  petri_field_get_rect (field, &cells, NULL);
  cells = (PetriRect){ cells.x - 1, cells.y - 1, cells.width + 2, cells.height + 2 };
  if (MAX (cells.width, cells.height) < MIN_THUMBNAIL_CELLS)
    picture.cell_size = (guint) side / MIN_THUMBNAIL_CELLS;
  petri_picture_get_frame (&picture, &cells, &frame, NULL);
  frame = petri_frame_shift (&frame, (frame.width - side) / 2, (frame.height - side) / 2);
  frame.width = frame.height = side;
  return draw (field, &frame, palette, FALSE);
}
