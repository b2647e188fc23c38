/* What a picture of a field is to show, and the limits on its size. */
#pragma once

#include "render/palette.h"
#include "render/viewport.h"

#define PETRI_MAX_IMAGE_SIDE 16384
/* Where a format cannot fade the grid in, it has one from this cell size up. */
#define PETRI_MIN_LINED_CELL 6

typedef enum {
  PETRI_IMAGE_PNG,
  PETRI_IMAGE_SVG,
  PETRI_IMAGE_GIF,
} PetriImageFormat;

/* A 0, or an empty area, leaves the choice to Petri. */
typedef struct {
  PetriImageFormat format;
  PetriPalette palette;
  gboolean grid;
  const char *title; /* optional */
  PetriRect area;    /* by default, the whole pattern */
  guint cell_size;
  guint max_side; /* for choosing the cell size */
  guint frames;   /* by default, one period of a pattern that repeats */
  guint64 step;   /* generations a frame */
} PetriPicture;

/* An RGB24 image of @side pixels square, with the whole pattern in its middle. */
cairo_surface_t *petri_picture_draw_thumbnail (const PetriField *field, const PetriPalette *palette,
                                               int side);

/* The frame that shows @area. Fails past the limit on an image's size. */
gboolean petri_picture_get_frame (const PetriPicture *self, const PetriRect *area,
                                  PetriFrame *frame, GError **error);

/* @cells with a margin, or the whole of a small finite field. */
PetriRect petri_picture_surround (const PetriField *field, const PetriRect *cells);
/* These fail if the pixels of @frame, or a file of @bytes, are too much for a picture of @field. */
gboolean petri_picture_check_memory (const PetriPicture *self, const PetriFrame *frame,
                                     const PetriField *field, GError **error);
gboolean petri_picture_check_size (const PetriField *field, gsize bytes, GError **error);
