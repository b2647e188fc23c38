#include "experiment/change.h"

#include "analysis/isolate.h"
#include "analysis/rewind.h"
#include "core/error.h"
#include "core/measure.h"

#include <glib/gi18n-lib.h>

PetriChange
petri_change_copy (const PetriChange *self)
{
  if (self->kind == PETRI_CHANGE_PAINT)
    g_array_ref (self->paint.cells);
  else if (self->kind == PETRI_CHANGE_WORLD)
    petri_rule_ref (self->world.rule);
  else if (self->kind == PETRI_CHANGE_PASTE)
    petri_field_ref (self->paste.clip.field);
  return *self;
}

void
petri_change_clear (PetriChange *self)
{
  if (self->kind == PETRI_CHANGE_PAINT)
    g_clear_pointer (&self->paint.cells, g_array_unref);
  else if (self->kind == PETRI_CHANGE_WORLD)
    petri_world_clear (&self->world);
  else if (self->kind == PETRI_CHANGE_PASTE)
    petri_field_take (&self->paste.clip.field, NULL);
}

gboolean
petri_change_is_edit (const PetriChange *self)
{
  return self->kind != PETRI_CHANGE_SELECT_ALL && self->kind != PETRI_CHANGE_SHRINK &&
         self->kind != PETRI_CHANGE_SELECT_OBJECT;
}

gboolean
petri_change_is_stroke (const PetriChange *self)
{
  return self->kind == PETRI_CHANGE_PAINT || self->kind == PETRI_CHANGE_TOGGLE;
}

gboolean
petri_change_begins_again (const PetriChange *self)
{
  return self->kind == PETRI_CHANGE_CLEAR || self->kind == PETRI_CHANGE_RANDOM;
}

static PetriRect
get_random_area (const PetriChange *self, const PetriField *field)
{
  const PetriTopology *topology = petri_field_get_topology (field);

  return petri_topology_is_finite (topology) ? petri_topology_get_area (topology)
                                             : self->random.area;
}

gboolean
petri_change_replaces_pattern (const PetriChange *self, const PetriClip *subject)
{
  PetriRect area =
      self->kind == PETRI_CHANGE_RANDOM ? get_random_area (self, subject->field) : subject->area;
  PetriRect cells;

  if (self->kind == PETRI_CHANGE_CLEAR)
    return TRUE;
  if (self->kind != PETRI_CHANGE_RANDOM && self->kind != PETRI_CHANGE_FILL)
    return FALSE;
  /* A field that has had no cells yet was named for what is to come. */
  if (petri_field_is_empty (subject->field))
    return mpz_sgn (petri_field_get_generation (subject->field)) > 0;
  return petri_field_get_rect (subject->field, &cells, NULL) && petri_rect_encloses (&area, &cells);
}

/* Whether the cells that are at @from on @source point the other way at @to on @field. */
static gboolean
upends_triangles (const PetriField *source, PetriPoint from, const PetriField *field, PetriPoint to)
{
  const PetriRule *rule = petri_field_get_rule (field);

  return petri_rule_is_triangular (rule) &&
         petri_counting_is_flipped (rule->counting, petri_field_get_topology (source), from) !=
             petri_counting_is_flipped (rule->counting, petri_field_get_topology (field), to);
}

static const char *
describe_new_world (const PetriChange *self, const PetriField *field)
{
  PetriRect area = petri_topology_get_area (&self->world.topology);
  PetriRect cells;

  if (petri_field_is_empty (field))
    return NULL;
  if (petri_topology_is_bounded (&self->world.topology) &&
      (!petri_field_get_rect (field, &cells, NULL) || !petri_rect_encloses (&area, &cells)))
    return _ ("The cells that lay outside the field were dropped");
  if (petri_field_loses_states (field, self->world.rule))
    return _ ("The new rule lacks some of the states, so those cells became just alive or dead");
  return NULL;
}

const char *
petri_change_describe_loss (const PetriChange *self, const PetriClip *subject)
{
  const PetriField *field = subject->field;
  const PetriRule *rule = petri_field_get_rule (field);
  const PetriClip *pasted = &self->paste.clip;
  gboolean has_area = !petri_rect_is_empty (&subject->area);

  if (self->kind == PETRI_CHANGE_WORLD)
    return describe_new_world (self, field);
  if (self->kind == PETRI_CHANGE_TURN && has_area &&
      (petri_rule_is_triangular (rule) ||
       !petri_symmetries_allow (&rule->symmetries, rule->lattice, self->turn)))
    return _ ("Direction matters in this rule, so the cells may now behave differently");
  if ((self->kind == PETRI_CHANGE_MOVE && has_area &&
       upends_triangles (field, (PetriPoint){ 0, 0 }, field, self->move)) ||
      (self->kind == PETRI_CHANGE_PASTE &&
       upends_triangles (pasted->field, (PetriPoint){ pasted->area.x, pasted->area.y }, field,
                         self->paste.corner)))
    return _ ("The cells are triangles, and point the other way here. Move them by one cell");
  return NULL;
}

static PetriField *
randomise (const PetriChange *self, const PetriField *field, GCancellable *cancellable,
           GError **error)
{
  PetriRect area = get_random_area (self, field);
  g_autoptr (PetriField) filled =
      petri_field_fill_random (field, &area, &self->random.fill, cancellable, error);
  PETRI_NUMBER (zero);

  return filled ? petri_field_with_generation (filled, zero) : NULL;
}

/* With no cells to select, a finite field selects its whole area, ready to be filled. */
static PetriField *
select_all (PetriField *field, PetriRect *area, GError **error)
{
  const PetriTopology *topology = petri_field_get_topology (field);

  if (petri_field_is_empty (field) && petri_topology_is_finite (topology))
    *area = petri_topology_get_area (topology);
  else if (!petri_field_get_rect (field, area, error))
    return NULL;
  return petri_field_ref (field);
}

static PetriField *
shrink (PetriField *field, PetriRect *area, GCancellable *cancellable, GError **error)
{
  g_autoptr (PetriField) inside = petri_field_clear_outside (field, area, cancellable, error);

  return inside && petri_field_get_rect (inside, area, error) ? petri_field_ref (field) : NULL;
}

/* The selection grows to hold what its cells became. */
static PetriField *
advance (const PetriField *field, PetriRect *area, PetriEngine *engine, GCancellable *cancellable,
         GError **error)
{
  g_autoptr (PetriField) inside = petri_field_clear_outside (field, area, cancellable, error);
  g_autoptr (PetriField) outside =
      inside ? petri_field_clear_inside (field, area, cancellable, error) : NULL;
  PetriRect box;
  PETRI_NUMBER (one);

  mpz_set_ui (one, 1);
  if (!outside || !petri_engine_advance (engine, &inside, one, cancellable, error) ||
      !petri_field_get_rect (inside, &box, error))
    return NULL;
  *area = petri_rect_unite (area, &box);
  return petri_field_paste (outside, inside, &box, (PetriPoint){ box.x, box.y }, PETRI_PASTE_ADD,
                            cancellable, error);
}

/* Marks on empty cells stay where they are. */
static PetriField *
vacate (const PetriField *field, const PetriRect *area, GCancellable *cancellable, GError **error)
{
  g_autoptr (PetriField) inside = petri_field_clear_outside (field, area, cancellable, error);
  g_autoptr (PetriField) cells =
      inside ? petri_field_keep_occupied (inside, cancellable, error) : NULL;

  return cells ? petri_field_combine (field, cells, PETRI_COMBINE_DIFFERENCE, cancellable, error)
               : NULL;
}

/* Adds @cells, which lie in @box. What is over the edge of a plain torus comes in on the other
 * side. */
static PetriField *
put_back (PetriField *field, const PetriField *cells, const PetriRect *box,
          GCancellable *cancellable, GError **error)
{
  const PetriTopology *topology = petri_field_get_topology (field);
  PetriRect whole = petri_field_get_area (field);
  int reach = !petri_rect_is_empty (box) && !petri_rect_encloses (&whole, box);
  PetriField *result = NULL;

  if (reach > 0 && (topology->edges != PETRI_EDGES_WRAP || petri_topology_is_contorted (topology) ||
                    !petri_topology_is_finite (topology))) {
    petri_fail_over_edge (error);
    return NULL;
  }
  result = petri_field_ref (field);
  for (int dy = -reach; dy <= reach; dy++)
    for (int dx = -reach; dx <= reach && result; dx++)
      petri_field_take (&result, petri_field_paste (result, cells, box,
                                                    (PetriPoint){ box->x + dx * whole.width,
                                                                  box->y + dy * whole.height },
                                                    PETRI_PASTE_ADD, cancellable, error));
  return result;
}

static PetriField *
retreat (const PetriField *field, PetriRect *area, GCancellable *cancellable, GError **error)
{
  PetriStore *store = petri_field_get_store (field);
  PetriRect whole = petri_field_get_area (field);
  g_autoptr (PetriField) alone = petri_field_isolate_selection (
      field, area, petri_store_get_limit (store), cancellable, error);
  g_autoptr (PetriField) earlier = alone ? petri_field_rewind (alone, cancellable, error) : NULL;
  g_autoptr (PetriField) cells =
      earlier ? petri_field_copy_to (earlier, NULL, store, cancellable, error) : NULL;
  g_autoptr (PetriField) rest = cells ? vacate (field, area, cancellable, error) : NULL;
  PetriRect box;

  if (!rest || !petri_field_get_rect (cells, &box, error))
    return NULL;
  *area = petri_rect_unite (area, &box);
  /* The cells that wrap round must stay selected. */
  if (area->x < whole.x || area->x + area->width > whole.x + whole.width)
    *area = (PetriRect){ whole.x, area->y, whole.width, area->height };
  if (area->y < whole.y || area->y + area->height > whole.y + whole.height)
    *area = (PetriRect){ area->x, whole.y, area->width, whole.height };
  return put_back (rest, cells, &box, cancellable, error);
}

static PetriField *
turn_on (PetriLattice lattice, const PetriField *field, PetriRect *area, PetriTurn turn,
         GCancellable *cancellable, GError **error)
{
  PetriRect from = *area;

  if (lattice == PETRI_LATTICE_HEXAGONAL)
    return petri_field_turn_hexagons (field, area, turn, cancellable, error);
  *area = petri_rect_turn (&from, turn);
  return petri_field_turn (field, &from, turn, cancellable, error);
}

static PetriField *
apply_to_selection (const PetriChange *self, PetriField *field, PetriRect *area,
                    PetriEngine *engine, GCancellable *cancellable, GError **error)
{
  PetriRect from = *area;

  switch (self->kind) {
  case PETRI_CHANGE_SHRINK:
    return shrink (field, area, cancellable, error);
  case PETRI_CHANGE_CLEAR_INSIDE:
    return petri_field_clear_inside (field, area, cancellable, error);
  case PETRI_CHANGE_CLEAR_OUTSIDE:
    return petri_field_clear_outside (field, area, cancellable, error);
  case PETRI_CHANGE_INVERT:
    return petri_field_invert (field, area, cancellable, error);
  case PETRI_CHANGE_FILL:
    return petri_field_fill_random (field, area, &self->random.fill, cancellable, error);
  case PETRI_CHANGE_MOVE:
    area->x += self->move.x;
    area->y += self->move.y;
    return petri_field_move (field, &from, (PetriPoint){ area->x, area->y }, cancellable, error);
  case PETRI_CHANGE_TURN:
    return turn_on (petri_field_get_rule (field)->lattice, field, area, self->turn, cancellable,
                    error);
  case PETRI_CHANGE_RETREAT:
    return retreat (field, area, cancellable, error);
  case PETRI_CHANGE_ADVANCE:
    return advance (field, area, engine, cancellable, error);
  default:
    g_return_val_if_reached (NULL);
  }
}

static PetriField *
apply (const PetriChange *self, PetriField *field, PetriRect *area, PetriEngine *engine,
       GCancellable *cancellable, GError **error)
{
  switch (self->kind) {
  case PETRI_CHANGE_PAINT:
    return petri_field_set_cells (field, &g_array_index (self->paint.cells, PetriPoint, 0),
                                  self->paint.cells->len, self->paint.state, cancellable, error);
  case PETRI_CHANGE_TOGGLE:
    return petri_field_set_cells (
        field, &self->toggle.cell, 1,
        petri_field_get_cell (field, self->toggle.cell) == self->toggle.state ? 0
                                                                              : self->toggle.state,
        cancellable, error);
  case PETRI_CHANGE_CLEAR:
    *area = (PetriRect){ 0 };
    return petri_field_new_empty (petri_field_get_store (field), petri_field_get_world (field));
  case PETRI_CHANGE_RANDOM:
    return randomise (self, field, cancellable, error);
  case PETRI_CHANGE_WORLD:
    return petri_world_check (&self->world, error)
               ? petri_field_set_world (field, &self->world, cancellable, error)
               : NULL;
  case PETRI_CHANGE_PASTE:
    return petri_field_paste (field, self->paste.clip.field, &self->paste.clip.area,
                              self->paste.corner, self->paste.mode, cancellable, error);
  case PETRI_CHANGE_SELECT_ALL:
    return select_all (field, area, error);
  default:
    return petri_rect_is_empty (area)
               ? petri_field_ref (field)
               : apply_to_selection (self, field, area, engine, cancellable, error);
  }
}

/* Takes @field, which is NULL after a failure. */
static gboolean
replace_clip (PetriClip *clip, PetriField *field, const PetriRect *area)
{
  PetriRect everything = petri_rect_everything ();

  if (!field)
    return FALSE;
  petri_field_take (&clip->field, field);
  clip->area = petri_rect_intersect (area, &everything);
  return TRUE;
}

gboolean
petri_change_apply (const PetriChange *self, PetriClip *subject, PetriEngine *engine,
                    GCancellable *cancellable, GError **error)
{
  PetriRect area = subject->area;

  return replace_clip (subject, apply (self, subject->field, &area, engine, cancellable, error),
                       &area);
}

gboolean
petri_clip_turn (PetriClip *self, PetriLattice lattice, PetriTurn turn, GCancellable *cancellable,
                 GError **error)
{
  PetriRect area = self->area;

  return replace_clip (self, turn_on (lattice, self->field, &area, turn, cancellable, error),
                       &area);
}
