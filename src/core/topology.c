#include "core/topology.h"

#include "core/error.h"

#include <glib/gi18n-lib.h>

/* One for each of PetriEdges. */
static const char letters[] = "PTKKCS";

typedef struct {
  gint64 length, shift;
  gboolean is_twisted;
} Side;

static gboolean
parse_side (const char **text, Side *side, GError **error)
{
  char *end = NULL;

  if (!g_ascii_isdigit (**text))
    return petri_fail (error, PETRI_ERROR_INVALID, _ ("the field needs a size, as in :T30,20"));
  *side = (Side){ g_ascii_strtoll (*text, &end, 10) };
  side->is_twisted = *end == '*';
  end += side->is_twisted;
  if ((*end == '+' || *end == '-') && g_ascii_isdigit (end[1]))
    side->shift = g_ascii_strtoll (end, &end, 10);
  *text = end;
  return side->length <= PETRI_MAX_SIDE ||
         petri_fail (error, PETRI_ERROR_LIMIT, _ ("a side of the field is past the limit of 2^30"));
}

static gboolean
fail_shape (GError **error)
{
  return petri_fail (
      error, PETRI_ERROR_INVALID,
      _ ("the field must be like :P30,20, :T30,20, :T30+5,20, :K30*,20, :C30,20 or :S30"));
}

static gboolean
is_twisted (PetriEdges edges)
{
  return edges != PETRI_EDGES_DEAD && edges != PETRI_EDGES_WRAP;
}

static gboolean
check_sides (const PetriTopology *self, const Side *across, const Side *down, GError **error)
{
  gboolean is_klein = letters[self->edges] == 'K';

  if (!petri_topology_is_finite (self) &&
      (is_twisted (self->edges) || across->shift != 0 || down->shift != 0))
    return petri_fail (error, PETRI_ERROR_INVALID,
                       _ ("a field with twisted or shifted edges cannot have an infinite side"));
  if (self->edges == PETRI_EDGES_SPHERE && self->width != self->height)
    return petri_fail (error, PETRI_ERROR_INVALID, _ ("a sphere must be as wide as it is high"));
  if (across->is_twisted + down->is_twisted > is_klein ||
      (across->shift != 0) + (down->shift != 0) > (is_klein || self->edges == PETRI_EDGES_WRAP) ||
      (is_klein && (across->is_twisted ? down : across)->shift != 0))
    return fail_shape (error);
  return TRUE;
}

/* On a Klein bottle all shifts are alike, and one along an odd side is none. */
static gint64
reduce_shift (const PetriTopology *self, const Side *side)
{
  if (side->shift == 0)
    return 0;
  return self->edges == PETRI_EDGES_WRAP ? side->shift % side->length : side->length % 2 == 0;
}

gboolean
petri_topology_parse (PetriTopology *self, const char *text, GError **error)
{
  const char *letter = *text ? strchr (letters, g_ascii_toupper (*text++)) : NULL;
  Side across = { 0 };
  Side down = { 0 };

  if (!letter)
    return fail_shape (error);
  if (!parse_side (&text, &across, error))
    return FALSE;
  down.length = across.length;
  if (*text == ',' && (text++, !parse_side (&text, &down, error)))
    return FALSE;
  if (*text != '\0')
    return fail_shape (error);
  *self = (PetriTopology){ (PetriEdges) (letter - letters), across.length, down.length };
  if (*letter == 'K')
    self->edges = across.is_twisted ? PETRI_EDGES_TWIST_WIDTH : PETRI_EDGES_TWIST_HEIGHT;
  if (!check_sides (self, &across, &down, error))
    return FALSE;
  self->shift_x = reduce_shift (self, &across);
  self->shift_y = reduce_shift (self, &down);
  if (!petri_topology_is_bounded (self))
    self->edges = PETRI_EDGES_DEAD;
  return TRUE;
}

static void
append_side (GString *text, char before, Side side)
{
  g_string_append_printf (text, "%c%" G_GINT64_FORMAT "%s", before, side.length,
                          side.is_twisted ? "*" : "");
  if (side.shift != 0)
    g_string_append_printf (text, "%+" G_GINT64_FORMAT, side.shift);
}

void
petri_topology_append (const PetriTopology *self, GString *text)
{
  if (!petri_topology_is_bounded (self))
    return;
  g_string_append_c (text, ':');
  append_side (text, letters[self->edges],
               (Side){ self->width, self->shift_x, self->edges == PETRI_EDGES_TWIST_WIDTH });
  if (self->edges != PETRI_EDGES_SPHERE)
    append_side (text, ',',
                 (Side){ self->height, self->shift_y, self->edges == PETRI_EDGES_TWIST_HEIGHT });
}

gboolean
petri_topology_equal (const PetriTopology *a, const PetriTopology *b)
{
  return a->edges == b->edges && a->width == b->width && a->height == b->height &&
         a->shift_x == b->shift_x && a->shift_y == b->shift_y;
}

gboolean
petri_topology_is_bounded (const PetriTopology *self)
{
  return self->width > 0 || self->height > 0;
}

gboolean
petri_topology_is_finite (const PetriTopology *self)
{
  return self->width > 0 && self->height > 0;
}

PetriRect
petri_topology_get_area (const PetriTopology *self)
{
  PetriRect area = petri_rect_everything ();

  if (self->width > 0) {
    area.x = -(self->width / 2);
    area.width = self->width;
  }
  if (self->height > 0) {
    area.y = -(self->height / 2);
    area.height = self->height;
  }
  return area;
}

PetriPoint
petri_topology_place (const PetriTopology *self, gint64 width, gint64 height)
{
  PetriRect area = petri_topology_get_area (self);

  if (!petri_topology_is_bounded (self))
    return (PetriPoint){ 0, 0 };
  if (width > 0 && height > 0 && width <= area.width && height <= area.height)
    return (PetriPoint){ -(width / 2), -(height / 2) };
  return (PetriPoint){ -(self->width / 2), -(self->height / 2) };
}

gboolean
petri_topology_is_contorted (const PetriTopology *self)
{
  return is_twisted (self->edges) || self->shift_x != 0 || self->shift_y != 0;
}

/* Where a cell that is at @along on an edge comes in, if it crosses in @direction: -1, 1, or 0 for
 * not. */
static gint64
cross (gint64 along, gint64 direction, Side side)
{
  if (direction != 0)
    along = side.is_twisted ? side.length - 1 - along - side.shift : along + direction * side.shift;
  return petri_floor_mod (along, side.length);
}

PetriPoint
petri_topology_resolve (const PetriTopology *self, PetriPoint outside)
{
  PetriRect area = petri_topology_get_area (self);
  PetriPoint nearest = petri_rect_clamp (&area, outside);
  PetriPoint past = { outside.x - nearest.x, outside.y - nearest.y };
  gboolean both = self->edges == PETRI_EDGES_TWIST_BOTH;

  if ((both || self->edges == PETRI_EDGES_SPHERE) && past.x != 0 && past.y != 0)
    return nearest;
  if (self->edges == PETRI_EDGES_SPHERE)
    return (PetriPoint){ nearest.y, nearest.x };
  return (PetriPoint){
    area.x +
        cross (outside.x - area.x, past.y,
               (Side){ area.width, self->shift_x, both || self->edges == PETRI_EDGES_TWIST_WIDTH }),
    area.y + cross (outside.y - area.y, past.x,
                    (Side){ area.height, self->shift_y,
                            both || self->edges == PETRI_EDGES_TWIST_HEIGHT }),
  };
}

gboolean
petri_topology_locate (const PetriTopology *self, PetriPoint *cell)
{
  PetriRect area = petri_topology_get_area (self);

  if (petri_rect_contains (&area, *cell))
    return TRUE;
  if (self->edges != PETRI_EDGES_DEAD)
    *cell = petri_topology_resolve (self, *cell);
  return self->edges != PETRI_EDGES_DEAD;
}
