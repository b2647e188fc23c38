/* What a picture of a field is to show, and the limits on its size. */
#pragma once

#include "render/palette.h"
#include "render/viewport.h"

#define PETRI_MAX_IMAGE_SIDE 16384
/* Where a format cannot fade the grid in, it has one from this cell size up. */
#define PETRI_MIN_LINED_CELL 6
#define PETRI_DEFAULT_FRAME_RATE 10
/* Browsers slow down a GIF that is any faster. */
#define PETRI_MAX_FRAME_RATE 50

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
  guint rate;     /* frames a second */
} PetriPicture;

/* What a picture comes to, once Petri has made its choices. */
typedef struct {
  PetriRect area;
  PetriFrame view;
  guint frames;
} PetriPlan;

/* An RGB24 image of @side pixels square, with the whole pattern in its middle. */
cairo_surface_t *petri_picture_draw_thumbnail (const PetriField *field, const PetriPalette *palette,
                                               int side);

/* The first frame of @plan as an RGB24 image, shrunk if it is more than @side pixels long. */
cairo_surface_t *petri_picture_draw_preview (const PetriPicture *self, const PetriPlan *plan,
                                             const PetriField *field, int side);

/* The frame that shows @area. Fails past the limit on an image's size. */
gboolean petri_picture_get_frame (const PetriPicture *self, const PetriRect *area,
                                  PetriFrame *frame, GError **error);
/* Gives @plan the view of its area. It fails past the memory limit too. */
gboolean petri_picture_frame_plan (const PetriPicture *self, PetriPlan *plan,
                                   const PetriField *field, GError **error);

/* @cells with a margin, or the whole of a small finite field. */
PetriRect petri_picture_surround (const PetriField *field, const PetriRect *cells);
/* Fails if a file of @bytes is too much for a picture of @field. */
gboolean petri_picture_check_size (const PetriField *field, gsize bytes, GError **error);
