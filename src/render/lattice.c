#include "render/lattice.h"

#include "core/error.h"

#include <math.h>

#define PROJECTION_MARGIN 64

/* Division by 2^@bits that rounds down, for any number of bits. */
static gint64
shift_down (gint64 value, guint bits)
{
  return value >> MIN (bits, 63);
}

PetriFrame
petri_frame_displace (const PetriFrame *self, PetriPoint offset)
{
  PetriFrame displaced = *self;

  displaced.first.x -= shift_down (offset.x, self->shrink);
  displaced.first.y -= shift_down (offset.y, self->shrink);
  return displaced;
}

PetriFrame
petri_frame_shift (const PetriFrame *self, gint64 dx, gint64 dy)
{
  PetriFrame shifted = *self;

  shifted.first.x += petri_floor_div (self->hidden_x + dx, self->sample_size);
  shifted.first.y += petri_floor_div (self->hidden_y + dy, self->sample_size);
  shifted.hidden_x = (int) petri_floor_mod (self->hidden_x + dx, self->sample_size);
  shifted.hidden_y = (int) petri_floor_mod (self->hidden_y + dy, self->sample_size);
  return shifted;
}

PetriPoint
petri_lattice_count_samples (const PetriFrame *frame)
{
  return (PetriPoint){
    (frame->hidden_x + frame->width + frame->sample_size - 1) / frame->sample_size,
    (frame->hidden_y + frame->height + frame->sample_size - 1) / frame->sample_size
  };
}

/* The tree coordinate at which a pixel starts, or one that is well past the coordinate limit. */
static gint64
coordinate_at (const PetriFrame *frame, gint64 first, double pixel)
{
  gint64 sample = first + petri_floor_div ((gint64) floor (pixel), frame->sample_size);
  guint shrink = MIN (frame->shrink, PETRI_MAX_COORDINATE_BITS + 1);
  gint64 limit = (2 * PETRI_MAX_COORDINATE) >> shrink;

  return CLAMP (sample, -limit, limit) * ((gint64) 1 << shrink);
}

PetriPoint
petri_lattice_get_cell_at (const PetriFrame *frame, double x, double y)
{
  PetriRect everything = petri_rect_everything ();

  return petri_rect_clamp (
      &everything, (PetriPoint){ coordinate_at (frame, frame->first.x, x + frame->hidden_x),
                                 coordinate_at (frame, frame->first.y, y + frame->hidden_y) +
                                     PETRI_TREE_Y_OFFSET });
}

static int
project (const PetriFrame *frame, gint64 sample, int hidden, int length)
{
  gint64 pixel =
      CLAMP (sample, -PROJECTION_MARGIN, length + PROJECTION_MARGIN) * frame->sample_size;

  return (int) pixel - hidden;
}

PetriPixelRect
petri_lattice_get_outline (const PetriFrame *frame, const PetriRect *cells)
{
  gint64 y = cells->y - PETRI_TREE_Y_OFFSET;
  int left = project (frame, shift_down (cells->x, frame->shrink) - frame->first.x, frame->hidden_x,
                      frame->width);
  int top = project (frame, shift_down (y, frame->shrink) - frame->first.y, frame->hidden_y,
                     frame->height);
  int right =
      project (frame, shift_down (cells->x + cells->width - 1, frame->shrink) + 1 - frame->first.x,
               frame->hidden_x, frame->width);
  int bottom =
      project (frame, shift_down (y + cells->height - 1, frame->shrink) + 1 - frame->first.y,
               frame->hidden_y, frame->height);

  return (PetriPixelRect){ left, top, right - left, bottom - top };
}

static double
locate (const PetriFrame *frame, gint64 start, gint64 length, gint64 first_sample)
{
  double samples = (double) (shift_down (start, frame->shrink) - first_sample) +
                   ldexp ((double) length / 2, -(int) frame->shrink);

  return samples * frame->sample_size;
}

void
petri_lattice_get_middle (const PetriFrame *frame, const PetriRect *cells, double *x, double *y)
{
  *x = locate (frame, cells->x, cells->width, frame->first.x) - frame->hidden_x;
  *y = locate (frame, cells->y - PETRI_TREE_Y_OFFSET, cells->height, frame->first.y) -
       frame->hidden_y;
}

/* Writes four pixels at a time, so up to three too many. What is painted next overwrites those. */
static void
paint_span (guint32 *out, int length, guint32 colour)
{
  guint32 four[] = { colour, colour, colour, colour };

  for (int x = 0; x < length; x += 4)
    memcpy (out + x, four, sizeof four);
}

static void
paint_row (guint32 *restrict out, const guint8 *samples, gint64 count, int size,
           const guint32 *fill, const PetriInks *inks)
{
  int line_start = size - inks->line_width;

  for (gint64 column = 0; column < count; column++, out += size) {
    paint_span (out, line_start, fill[samples[column]]);
    paint_span (out + line_start, inks->line_width, inks->line[samples[column]]);
  }
}

void
petri_lattice_paint (const PetriFrame *frame, const guint8 *samples, gsize stride,
                     const PetriInks *inks,
                     void (*take) (const guint32 *pixels, int y, gpointer data), gpointer data)
{
  int size = frame->sample_size;
  int line_start = size - inks->line_width;
  gint64 columns = petri_lattice_count_samples (frame).x;
  g_autofree guint32 *row = g_new (guint32, (gsize) (columns * size + 4));

  for (int y = 0; y < frame->height; y++) {
    int within = (frame->hidden_y + y) % size;

    if (y == 0 || within == 0 || within == line_start)
      paint_row (row, samples + (gsize) ((frame->hidden_y + y) / size) * stride, columns, size,
                 within < line_start ? inks->cell : inks->line, inks);
    take (row + frame->hidden_x, y, data);
  }
}

void
petri_lattice_trace_run (GString *path, int x, int y, int length)
{
  g_string_append_printf (path, "M%d %dh%dv1H%dz", x, y, length, x);
}

void
petri_lattice_trace_grid (GString *path, const PetriFrame *frame)
{
  PetriPoint count = petri_lattice_count_samples (frame);

  for (int x = 1; x <= count.x; x++)
    g_string_append_printf (path, "M%d 0h-1V%dh1z", x * frame->sample_size, frame->height);
  for (int y = 1; y <= count.y; y++)
    g_string_append_printf (path, "M0 %dv-1H%dv1z", y * frame->sample_size, frame->width);
}
