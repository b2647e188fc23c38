#include "core/edit.h"

#include "core/builder.h"
#include "core/error.h"
#include "core/measure.h"
#include "core/shear.h"

#include <glib/gi18n-lib.h>

PetriField *
petri_field_set_cells (const PetriField *self, const PetriPoint *cells, gsize count, guint state,
                       GCancellable *cancellable, GError **error)
{
  g_autoptr (PetriBuilder) builder = petri_builder_new (petri_field_get_store (self), cancellable);
  PetriAlgebra algebra = petri_algebra_begin (self, cancellable);
  PetriRect area = petri_field_get_area (self);
  PetriTree tree;

  for (gsize i = 0; i < count; i++)
    if (petri_rect_contains (&area, cells[i]) &&
        !petri_builder_add_run (builder, cells[i].x, cells[i].y, 1,
                                CLAMP (state, 1, petri_field_get_rule (self)->n_states - 1), error))
      return NULL;
  if (!petri_builder_finish (builder, &tree, error))
    return NULL;

  tree = petri_algebra_combine (&algebra, petri_field_get_tree (self), tree,
                                state != 0 ? PETRI_COMBINE_UNION : PETRI_COMBINE_DIFFERENCE);
  return petri_algebra_finish (&algebra, self, tree, error);
}

static PetriTree
make_noise (PetriAlgebra *algebra, const PetriField *field, const PetriRect *area,
            const PetriFill *fill)
{
  const PetriRule *rule = petri_field_get_rule (field);
  const PetriSoupSymmetry *symmetry = fill->symmetry ? fill->symmetry : petri_soup_symmetries;
  PetriRect part = petri_soup_symmetry_fit (symmetry, area);
  g_autoptr (PetriField) noise = petri_field_with_tree (
      field,
      petri_algebra_noise (algebra, &part, fill->density, fill->seed,
                           rule->has_own_states || fill->takes_any_state ? rule->n_states - 1 : 1));

  return petri_soup_symmetry_impose (symmetry, algebra, noise, &part);
}

PetriField *
petri_field_fill_random (const PetriField *self, const PetriRect *area, const PetriFill *fill,
                         GCancellable *cancellable, GError **error)
{
  PetriAlgebra algebra = petri_algebra_begin (self, cancellable);
  PetriRect whole = petri_field_get_area (self);
  PetriRect part = petri_rect_intersect (area, &whole);
  PetriTree tree;

  if (part.height > 0 && part.width > PETRI_MAX_FILL_CELLS / part.height) {
    petri_fail (error, PETRI_ERROR_LIMIT,
                _ ("The area is past the limit of 2^32 cells for one random fill"));
    return NULL;
  }

  tree = petri_algebra_erase (&algebra, petri_field_get_tree (self), &part);
  tree = petri_algebra_combine (&algebra, tree, make_noise (&algebra, self, &part, fill),
                                PETRI_COMBINE_UNION);
  return petri_algebra_finish (&algebra, self, tree, error);
}

static PetriTree
convert_states (PetriAlgebra *algebra, const PetriField *field, const PetriRule *rule)
{
  guint8 states[PETRI_MAX_STATES];
  PetriTree tree = petri_field_get_tree (field);

  return petri_rule_map_states (petri_field_get_rule (field), rule, states)
             ? petri_algebra_map_states (algebra, tree, states)
             : tree;
}

PetriField *
petri_field_set_world (const PetriField *self, const PetriWorld *world, GCancellable *cancellable,
                       GError **error)
{
  PetriTree tree = petri_field_get_tree (self);
  g_autoptr (PetriField) ruled = petri_field_new (petri_field_get_store (self), tree, world,
                                                  petri_field_get_generation (self));
  PetriAlgebra algebra = petri_algebra_begin (self, cancellable);
  PetriRect area = petri_field_get_area (ruled);

  tree = convert_states (&algebra, self, world->rule);
  if (petri_field_is_bounded (ruled))
    tree = petri_algebra_crop (&algebra, tree, &area);
  return petri_algebra_finish (&algebra, ruled, tree, error);
}

PetriField *
petri_field_clear_inside (const PetriField *self, const PetriRect *area, GCancellable *cancellable,
                          GError **error)
{
  PetriAlgebra algebra = petri_algebra_begin (self, cancellable);
  PetriTree tree = petri_algebra_erase (&algebra, petri_field_get_tree (self), area);

  return petri_algebra_finish (&algebra, self, tree, error);
}

PetriField *
petri_field_clear_outside (const PetriField *self, const PetriRect *area, GCancellable *cancellable,
                           GError **error)
{
  PetriAlgebra algebra = petri_algebra_begin (self, cancellable);
  PetriTree tree = petri_algebra_crop (&algebra, petri_field_get_tree (self), area);

  return petri_algebra_finish (&algebra, self, tree, error);
}

static PetriTree
drop_marks (PetriAlgebra *algebra, PetriTree tree, const PetriRule *rule)
{
  guint8 states[PETRI_MAX_STATES];

  for (guint state = 0; state < PETRI_MAX_STATES; state++)
    states[state] = petri_rule_is_occupied (rule, state) ? state : 0;
  return rule->only_marks ? petri_algebra_map_states (algebra, tree, states) : tree;
}

PetriField *
petri_field_invert (const PetriField *self, const PetriRect *area, GCancellable *cancellable,
                    GError **error)
{
  PetriAlgebra algebra = petri_algebra_begin (self, cancellable);
  PetriRect whole = petri_field_get_area (self);
  PetriRect part = petri_rect_intersect (area, &whole);
  PetriTree tree = petri_field_get_tree (self);
  PetriTree inside = petri_algebra_crop (&algebra, tree, &part);

  inside = drop_marks (&algebra, inside, petri_field_get_rule (self));
  inside = petri_algebra_combine (&algebra, petri_algebra_box (&algebra, &part), inside,
                                  PETRI_COMBINE_DIFFERENCE);
  tree = petri_algebra_combine (&algebra, petri_algebra_erase (&algebra, tree, &part), inside,
                                PETRI_COMBINE_UNION);
  return petri_algebra_finish (&algebra, self, tree, error);
}

PetriField *
petri_field_paste (const PetriField *self, const PetriField *other, const PetriRect *box,
                   PetriPoint corner, PetriPasteMode mode, GCancellable *cancellable,
                   GError **error)
{
  PetriAlgebra algebra = petri_algebra_begin (self, cancellable);
  PetriRect whole = petri_field_get_area (self);
  PetriRect target =
      petri_rect_intersect (&(PetriRect){ corner.x, corner.y, box->width, box->height }, &whole);
  PetriTree tree = petri_field_get_tree (self);
  PetriTree pasted = petri_algebra_translate (
      &algebra, convert_states (&algebra, other, petri_field_get_rule (self)), corner.x - box->x,
      corner.y - box->y);

  if (mode == PETRI_PASTE_REPLACE)
    tree = petri_algebra_erase (&algebra, tree, &target);
  tree = petri_algebra_combine (&algebra, tree, petri_algebra_crop (&algebra, pasted, &target),
                                mode == PETRI_PASTE_TOGGLE ? PETRI_COMBINE_TOGGLE
                                                           : PETRI_COMBINE_UNION);
  return petri_algebra_finish (&algebra, self, tree, error);
}

PetriField *
petri_field_translate (const PetriField *self, gint64 dx, gint64 dy, GCancellable *cancellable,
                       GError **error)
{
  PetriAlgebra algebra = petri_algebra_begin (self, cancellable);

  return petri_algebra_finish (
      &algebra, self, petri_algebra_translate (&algebra, petri_field_get_tree (self), dx, dy),
      error);
}

PetriField *
petri_field_keep_occupied (const PetriField *self, GCancellable *cancellable, GError **error)
{
  PetriAlgebra algebra = petri_algebra_begin (self, cancellable);
  PetriTree tree = drop_marks (&algebra, petri_field_get_tree (self), petri_field_get_rule (self));

  return petri_algebra_finish (&algebra, self, tree, error);
}

PetriField *
petri_field_combine (const PetriField *self, const PetriField *other, PetriCombine how,
                     GCancellable *cancellable, GError **error)
{
  PetriAlgebra algebra = petri_algebra_begin (self, cancellable);

  return petri_algebra_finish (&algebra, self,
                               petri_algebra_combine (&algebra, petri_field_get_tree (self),
                                                      petri_field_get_tree (other), how),
                               error);
}

/* Ends a move or a turn, given the cells of @area in their new place. */
static PetriField *
put_down (const PetriField *self, PetriAlgebra *algebra, const PetriRect *area, PetriTree lifted,
          GError **error)
{
  PetriRect whole = petri_field_get_area (self);
  PetriTree rest = petri_algebra_erase (algebra, petri_field_get_tree (self), area);

  if (petri_algebra_erase (algebra, lifted, &whole).root != PETRI_NODE_EMPTY && !algebra->error)
    petri_fail_over_edge (&algebra->error);
  return petri_algebra_finish (
      algebra, self, petri_algebra_combine (algebra, rest, lifted, PETRI_COMBINE_UNION), error);
}

PetriField *
petri_field_move (const PetriField *self, const PetriRect *area, PetriPoint corner,
                  GCancellable *cancellable, GError **error)
{
  PetriAlgebra algebra = petri_algebra_begin (self, cancellable);
  PetriTree lifted = petri_algebra_crop (&algebra, petri_field_get_tree (self), area);

  lifted = petri_algebra_translate (&algebra, lifted, corner.x - area->x, corner.y - area->y);
  return put_down (self, &algebra, area, lifted, error);
}

PetriField *
petri_field_turn (const PetriField *self, const PetriRect *area, PetriTurn turn,
                  GCancellable *cancellable, GError **error)
{
  PetriAlgebra algebra = petri_algebra_begin (self, cancellable);
  PetriTree lifted = petri_algebra_crop (&algebra, petri_field_get_tree (self), area);
  PetriRect turned = petri_rect_turn (area, turn);

  lifted = petri_algebra_turn (&algebra, lifted, area, turn, (PetriPoint){ turned.x, turned.y });
  return put_down (self, &algebra, area, lifted, error);
}

/* Turns all of @self, which lies in @cells. It ends up about the origin, where it has most room. */
static PetriField *
turn_and_shear (const PetriField *self, const PetriRect *cells, PetriTurn turn,
                GCancellable *cancellable, GError **error)
{
  PetriAlgebra algebra = petri_algebra_begin (self, cancellable);
  PetriRect turned = petri_rect_turn (cells, turn);
  PetriTree tree = petri_algebra_turn (&algebra, petri_field_get_tree (self), cells, turn,
                                       (PetriPoint){ -turned.width / 2, -turned.height / 2 });

  tree = petri_algebra_shear (&algebra, tree, turn == PETRI_TURN_ANTICLOCKWISE);
  return petri_algebra_finish (&algebra, self, tree, error);
}

PetriField *
petri_field_turn_hexagons (const PetriField *self, PetriRect *area, PetriTurn turn,
                           GCancellable *cancellable, GError **error)
{
  g_autoptr (PetriField) cells = petri_field_clear_outside (self, area, cancellable, error);
  PetriAlgebra algebra = petri_algebra_begin (self, cancellable);
  PetriRect from = *area;
  PetriRect before;
  PetriRect after;
  PetriPoint shift;

  if (!cells || !petri_field_get_rect (cells, &before, error))
    return NULL;
  petri_field_take (&cells, turn_and_shear (cells, &before, turn, cancellable, error));
  if (!cells || !petri_field_get_rect (cells, &after, error))
    return NULL;
  shift = (PetriPoint){ petri_rect_get_middle (&before).x - petri_rect_get_middle (&after).x,
                        petri_rect_get_middle (&before).y - petri_rect_get_middle (&after).y };
  *area = (PetriRect){ from.x - before.x + after.x + shift.x, from.y - before.y + after.y + shift.y,
                       from.width - before.width + after.width,
                       from.height - before.height + after.height };
  return put_down (
      self, &algebra, &from,
      petri_algebra_translate (&algebra, petri_field_get_tree (cells), shift.x, shift.y), error);
}

PetriField *
petri_field_copy_to (const PetriField *self, const PetriRect *area, PetriStore *store,
                     GCancellable *cancellable, GError **error)
{
  g_autoptr (PetriField) blank = petri_field_new (
      store, PETRI_TREE_EMPTY, petri_field_get_world (self), petri_field_get_generation (self));
  PetriAlgebra algebra = petri_algebra_begin (blank, cancellable);

  return petri_algebra_finish (&algebra, blank,
                               petri_algebra_import (&algebra, petri_field_get_store (self),
                                                     petri_field_get_tree (self), area),
                               error);
}
