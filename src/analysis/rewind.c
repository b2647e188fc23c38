#include "analysis/rewind.h"

#include "analysis/identify.h"
#include "analysis/separate.h"
#include "core/edit.h"
#include "core/error.h"

#include <glib/gi18n-lib.h>

#define MAX_PERIOD 4096
#define MAX_CELLS 5e7
/* Objects that keep apart for the longer spans are taken first, so that none is cut in pieces. */
#define LONGEST_SPAN 64
#define SPAN_FACTOR 4
#define MAX_PART_PERIOD 256

/* NULL unless @part repeats. */
static PetriField *
go_round (PetriWalk *walk, PetriField *part, guint64 max_period)
{
  PetriBudget budget = { max_period, .cancellable = walk->budget.cancellable,
                         .engine = walk->budget.engine, .cells = MAX_CELLS };
  g_autoptr (PetriIdentity) identity = petri_identify_cycle (part, &budget, &walk->error);
  g_autoptr (PetriField) last = petri_identity_is_in_cycle (identity)
                                    ? petri_walk_jump (walk, part, identity->period - 1)
                                    : NULL;
  PetriAlgebra algebra;

  if (!last)
    return NULL;
  algebra = petri_algebra_begin (last, budget.cancellable);
  return petri_algebra_finish (&algebra, last,
                               petri_algebra_translate (&algebra, petri_field_get_tree (last),
                                                        -identity->displacement.x,
                                                        -identity->displacement.y),
                               &walk->error);
}

static void
combine (PetriWalk *walk, PetriField **total, const PetriField *other, PetriCombine how)
{
  if (!walk->error)
    petri_field_take (
        total, petri_field_combine (*total, other, how, walk->budget.cancellable, &walk->error));
}

/* Each object may have a past, and yet all of them together have none. */
static PetriField *
rewind_parts (PetriWalk *walk)
{
  g_autoptr (PetriField) left = petri_field_ref (walk->field);
  g_autoptr (PetriField) earlier = petri_field_with_tree (left, PETRI_TREE_EMPTY);
  g_autoptr (PetriField) again = NULL;

  for (guint64 span = LONGEST_SPAN; span > 0 && !walk->error; span /= SPAN_FACTOR) {
    g_autoptr (GPtrArray) parts = petri_separate_in_place (walk, left, span);

    for (guint i = 0; parts && i < parts->len && !walk->error; i++) {
      g_autoptr (PetriField) part = go_round (walk, parts->pdata[i], MAX_PART_PERIOD);

      if (part) {
        combine (walk, &earlier, part, PETRI_COMBINE_UNION);
        combine (walk, &left, parts->pdata[i], PETRI_COMBINE_DIFFERENCE);
      }
    }
  }
  again = walk->error ? NULL : petri_walk_jump (walk, earlier, 1);
  return again && petri_field_has_same_cells (again, walk->field) ? g_steal_pointer (&earlier)
                                                                  : NULL;
}

PetriField *
petri_field_rewind (PetriField *field, GCancellable *cancellable, GError **error)
{
  g_auto (PetriWalk) walk = petri_walk_begin (field, &(PetriBudget){ .cancellable = cancellable });
  PetriField *earlier = go_round (&walk, field, MAX_PERIOD);

  if (!earlier && !walk.error)
    earlier = rewind_parts (&walk);
  if (!earlier && petri_walk_succeeded (&walk, error))
    petri_fail (
        error, PETRI_ERROR_UNSUPPORTED,
        _ ("Only what repeats, such as a spaceship or an oscillator, can go back a generation"));
  return earlier;
}
