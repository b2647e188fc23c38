/* Where the cells lie in a picture. This is the one place that knows that they are squares: the
 * screen, the pointer and every kind of exported picture ask it. */
#pragma once

#include "core/tree.h"

/* A view in whole device pixels. A sample is a cell, or a square of cells that share a pixel. */
typedef struct {
  int width, height;
  int scale;              /* the width of a thin line */
  int sample_size;        /* in pixels */
  guint shrink;           /* a sample is 2^shrink cells a side */
  PetriPoint first;       /* the top-left sample: tree coordinates divided by 2^shrink */
  int hidden_x, hidden_y; /* how many of its pixels are outside */
} PetriFrame;

typedef struct {
  int x, y, width, height;
} PetriPixelRect;

/* What to paint each value of a sample with. */
typedef struct {
  guint32 cell[G_MAXUINT8 + 1];
  guint32 line[G_MAXUINT8 + 1]; /* the grid line along its far sides */
  int line_width;
} PetriInks;

/* A frame in which the cells appear moved by @offset. */
PetriFrame petri_frame_displace (const PetriFrame *self, PetriPoint offset);
/* The frame that lies this many pixels further right and down. */
PetriFrame petri_frame_shift (const PetriFrame *self, gint64 dx, gint64 dy);

/* How many columns and rows of samples show in @frame. */
PetriPoint petri_lattice_count_samples (const PetriFrame *frame);
/* The cell at a pixel, or the nearest within the coordinate limit. */
PetriPoint petri_lattice_get_cell_at (const PetriFrame *frame, double x, double y);
/* The pixels that show @cells. Far from the frame they are cut short, to stay in cairo's range. */
PetriPixelRect petri_lattice_get_outline (const PetriFrame *frame, const PetriRect *cells);

/* The middle of @cells, however far from the frame that is. */
void petri_lattice_get_middle (const PetriFrame *frame, const PetriRect *cells, double *x,
                               double *y);

/* Paints @samples, whose rows are @stride apart, and gives @take each row of pixels in turn. */
void petri_lattice_paint (const PetriFrame *frame, const guint8 *samples, gsize stride,
                          const PetriInks *inks,
                          void (*take) (const guint32 *pixels, int y, gpointer data),
                          gpointer data);

/* These append to an SVG path. A run of samples is measured in samples, and the grid in pixels. */
void petri_lattice_trace_run (GString *path, int x, int y, int length);
void petri_lattice_trace_grid (GString *path, const PetriFrame *frame);
