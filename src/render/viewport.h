/* Which part of the plane a view shows, and how large, in logical pixels. A plain value. */
#pragma once

#include "core/measure.h"
#include "render/lattice.h"

typedef struct {
  PetriPoint centre;
  double centre_dx, centre_dy; /* how far into that cell, from 0 to 1 */
  int zoom; /* from 0 up, a step in the table of cell sizes; below, 2^-zoom cells a pixel */
  int width, height;
  double scale; /* device pixels in a logical one; a cell is always a whole number of those */
  PetriLattice lattice;
} PetriViewport;

/* A view of the origin, at a size that is comfortable to draw at. */
PetriViewport petri_viewport_new (int width, int height);

/* The width of a cell in pixels, roughly, or 0 while several cells share a pixel. */
int petri_viewport_get_cell_size (const PetriViewport *self);
/* The zoom as a power of two, rounded down: 0 where a cell is a pixel. */
int petri_viewport_get_magnitude (const PetriViewport *self);
void petri_viewport_set_magnitude (PetriViewport *self, gint64 magnitude);
PetriPoint petri_viewport_get_cell_at (const PetriViewport *self, double x, double y);
/* A rectangle with all the cells in view. On hexagons, two of its corners are out of sight. */
PetriRect petri_viewport_get_visible (const PetriViewport *self);
/* What is in view, as render/upright.h measures it. */
PetriRect petri_viewport_get_upright (const PetriViewport *self);
/* Whether all of @cells are in view. */
gboolean petri_viewport_shows (const PetriViewport *self, const PetriRect *cells);

/* Moves the view, so the cells move the other way. */
void petri_viewport_pan (PetriViewport *self, double dx, double dy);

/* The same by a number of cells. */
void petri_viewport_move (PetriViewport *self, double dx, double dy);
/* Zooms in by @steps, or out if they are negative, and keeps what is at @x,@y in its place. */
void petri_viewport_zoom (PetriViewport *self, int steps, double x, double y);
/* Pans just far enough that @cell is at least @margin pixels inside. */
void petri_viewport_reveal (PetriViewport *self, PetriPoint cell, int margin);
/* Shows all of the pattern, and all of a finite field if the cells are then still easy to see. */
void petri_viewport_fit (PetriViewport *self, const PetriField *field);
/* The same, and with the pattern it shows as much of @more as lies around that. */
void petri_viewport_fit_with (PetriViewport *self, const PetriField *field, const PetriRect *more);
/* Brings @cells to the middle, and zooms out if they need that. */
void petri_viewport_show (PetriViewport *self, const PetriRect *cells);
/* Fills the view with @cells, larger than a fit would make them. */
void petri_viewport_close_up (PetriViewport *self, const PetriRect *cells);
/* Whether its cells are smaller than those of a new view. */
gboolean petri_viewport_is_distant (const PetriViewport *self);
/* Fits only if the pattern has left the view or become small in it, so that the view is steady. */
void petri_viewport_keep_fitted (PetriViewport *self, const PetriField *field);

PetriFrame petri_viewport_get_frame (const PetriViewport *self);
