#include "core/geometry.h"

#include "core/error.h"

void
petri_line_append (GArray *points, PetriPoint from, PetriPoint to)
{
  gint64 across = ABS (to.x - from.x);
  gint64 down = ABS (to.y - from.y);
  gint64 balance = across - down;

  while (!petri_point_equal (from, to)) {
    gint64 doubled = 2 * balance;

    if (doubled > -down) {
      balance -= down;
      from.x += to.x > from.x ? 1 : -1;
    }
    if (doubled < across) {
      balance += across;
      from.y += to.y > from.y ? 1 : -1;
    }
    g_array_append_val (points, from);
  }
}

PetriRect
petri_rect_everything (void)
{
  return petri_rect_spanning ((PetriPoint){ -PETRI_MAX_COORDINATE, -PETRI_MAX_COORDINATE },
                              (PetriPoint){ PETRI_MAX_COORDINATE, PETRI_MAX_COORDINATE });
}

PetriRect
petri_rect_spanning (PetriPoint a, PetriPoint b)
{
  return (PetriRect){ MIN (a.x, b.x), MIN (a.y, b.y), ABS (a.x - b.x) + 1, ABS (a.y - b.y) + 1 };
}

PetriRect
petri_rect_intersect (const PetriRect *a, const PetriRect *b)
{
  gint64 left = MAX (a->x, b->x);
  gint64 top = MAX (a->y, b->y);
  gint64 right = MIN (a->x + a->width, b->x + b->width);
  gint64 bottom = MIN (a->y + a->height, b->y + b->height);

  if (right <= left || bottom <= top)
    return (PetriRect){ 0 };
  return (PetriRect){ left, top, right - left, bottom - top };
}

gboolean
petri_rect_is_empty (const PetriRect *self)
{
  return self->width <= 0 || self->height <= 0;
}

gboolean
petri_rect_equal (const PetriRect *a, const PetriRect *b)
{
  return a->x == b->x && a->y == b->y && a->width == b->width && a->height == b->height;
}

gboolean
petri_rect_contains (const PetriRect *self, PetriPoint point)
{
  return petri_rect_encloses (self, &(PetriRect){ point.x, point.y, 1, 1 });
}

gboolean
petri_rect_encloses (const PetriRect *self, const PetriRect *other)
{
  return other->x >= self->x && other->x + other->width <= self->x + self->width &&
         other->y >= self->y && other->y + other->height <= self->y + self->height;
}

PetriPoint
petri_rect_clamp (const PetriRect *self, PetriPoint point)
{
  return (PetriPoint){ CLAMP (point.x, self->x, self->x + self->width - 1),
                       CLAMP (point.y, self->y, self->y + self->height - 1) };
}

PetriPoint
petri_rect_get_middle (const PetriRect *self)
{
  return (PetriPoint){ self->x + self->width / 2, self->y + self->height / 2 };
}

PetriRect
petri_rect_grow (const PetriRect *self, gint64 margin)
{
  return (PetriRect){ self->x - margin, self->y - margin, self->width + 2 * margin,
                      self->height + 2 * margin };
}

PetriRect
petri_rect_turn (const PetriRect *self, PetriTurn turn)
{
  /* This rounds towards zero, so the next turn undoes the rounding of this one. */
  gint64 shift = (self->width - self->height) / 2;

  if (turn != PETRI_TURN_CLOCKWISE && turn != PETRI_TURN_ANTICLOCKWISE)
    return *self;
  return (PetriRect){ self->x + shift, self->y - shift, self->height, self->width };
}

PetriRect
petri_rect_unite (const PetriRect *a, const PetriRect *b)
{
  if (petri_rect_is_empty (a) || petri_rect_is_empty (b))
    return petri_rect_is_empty (a) ? *b : *a;
  return petri_rect_spanning ((PetriPoint){ MIN (a->x, b->x), MIN (a->y, b->y) },
                              (PetriPoint){ MAX (a->x + a->width, b->x + b->width) - 1,
                                            MAX (a->y + a->height, b->y + b->height) - 1 });
}
