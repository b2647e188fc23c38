/* Points and rectangles of cells. x grows to the right and y downwards. */
#pragma once

#include <glib.h>

typedef struct {
  gint64 x, y;
} PetriPoint;

typedef struct {
  gint64 x, y, width, height;
} PetriRect;

/* Division that rounds down, and its remainder, for a positive @divisor. */
static inline gint64
petri_floor_div (gint64 value, gint64 divisor)
{
  return value / divisor - (value % divisor < 0);
}

static inline gint64
petri_floor_mod (gint64 value, gint64 divisor)
{
  return value - petri_floor_div (value, divisor) * divisor;
}

static inline gboolean
petri_point_equal (PetriPoint a, PetriPoint b)
{
  return a.x == b.x && a.y == b.y;
}

/* Appends to @points, an array of PetriPoint, an unbroken line that leaves out @from and ends on
 * @to. */
void petri_line_append (GArray *points, PetriPoint from, PetriPoint to);

/* All the cells within the coordinate limit. */
PetriRect petri_rect_everything (void);
/* The smallest rectangle that holds both points. */
PetriRect petri_rect_spanning (PetriPoint a, PetriPoint b);
PetriRect petri_rect_intersect (const PetriRect *a, const PetriRect *b);
gboolean petri_rect_is_empty (const PetriRect *self);
gboolean petri_rect_equal (const PetriRect *a, const PetriRect *b);
gboolean petri_rect_contains (const PetriRect *self, PetriPoint point);
gboolean petri_rect_encloses (const PetriRect *self, const PetriRect *other);
PetriPoint petri_rect_get_middle (const PetriRect *self);
/* @self with @margin more cells on every side. */
PetriRect petri_rect_grow (const PetriRect *self, gint64 margin);
/* The cell of @self that is nearest to @point. */
PetriPoint petri_rect_clamp (const PetriRect *self, PetriPoint point);

/* The ways to turn or mirror a rectangle of cells. */
typedef enum {
  PETRI_TURN_CLOCKWISE,
  PETRI_TURN_LEFT_RIGHT,
  PETRI_TURN_TOP_BOTTOM,
  PETRI_TURN_ANTICLOCKWISE,
} PetriTurn;

/* Where @self lies after turning about its centre. Four quarter turns give it back. */
PetriRect petri_rect_turn (const PetriRect *self, PetriTurn turn);
/* The smallest rectangle that holds both. An empty one holds nothing. */
PetriRect petri_rect_unite (const PetriRect *a, const PetriRect *b);
