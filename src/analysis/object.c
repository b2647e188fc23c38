/* An object is a cell and all that it interacts with. For how long, there is no one answer: the
 * parts of a shuttle touch once a period, and a glider is a glider until just before it hits. So
 * the cells around it are watched for several spans, and the group that makes most sense wins. */
#include "analysis/object.h"

#include "analysis/isolate.h"
#include "analysis/separate.h"
#include "core/edit.h"
#include "core/error.h"
#include "core/measure.h"

#define MEMORY_LIMIT (64 * PETRI_MEBIBYTE)
#define FIRST_RADIUS 48
#define MAX_RADIUS 384
#define MAX_POPULATION 20000
/* A group this near to the rim of what was copied may go on beyond it. */
#define RIM 4
/* Long enough to tell that a gun keeps firing. */
#define GENERATIONS 1100
#define MAX_CELLS 5e5

static const guint64 spans[] = { 2, 8, 48 };

typedef enum {
  SENSE_NONE,
  SENSE_LASTS,
  SENSE_NAMED,
  SENSE_NAMED_AND_LASTS,
} Sense;

gboolean
petri_object_lasts (const PetriObject *self)
{
  return petri_identity_is_in_cycle (self->identity) || self->portrait.gun_period > 0;
}

static Sense
assess (const PetriObject *object)
{
  if (object->portrait.now)
    return petri_object_lasts (object) ? SENSE_NAMED_AND_LASTS : SENSE_NAMED;
  return petri_object_lasts (object) ? SENSE_LASTS : SENSE_NONE;
}

static gboolean
is_small (const PetriField *field)
{
  PETRI_NUMBER (population);

  petri_field_get_population (field, population);
  return mpz_cmp_ui (population, MAX_POPULATION) <= 0;
}

/* An object may lie across joined edges, so near those the @window becomes the whole field. */
static PetriField *
copy_window (const PetriField *field, PetriRect *window, GCancellable *cancellable, GError **error)
{
  PetriRect area = petri_field_get_area (field);

  if (petri_field_is_bounded (field) && !petri_rect_encloses (&area, window) && is_small (field)) {
    *window = petri_rect_everything ();
    return petri_field_isolate (field, NULL, MEMORY_LIMIT, cancellable, error);
  }
  return petri_field_isolate (field, window, MEMORY_LIMIT, cancellable, error);
}

/* NULL if the group of @cell is not all in the @window. */
static PetriField *
find_group (PetriWalk *walk, PetriPoint cell, const PetriRect *window, guint64 span)
{
  g_autoptr (GPtrArray) parts = petri_separate_in_place (walk, walk->field, span);
  PetriRect inside = petri_rect_grow (window, -RIM);
  PetriRect box;

  for (guint i = 0; parts && i < parts->len; i++)
    if (petri_field_get_cell (parts->pdata[i], cell) != 0 &&
        petri_field_get_rect (parts->pdata[i], &box, NULL) && petri_rect_encloses (&inside, &box))
      return petri_field_ref (parts->pdata[i]);
  return NULL;
}

static PetriObject *
describe (PetriWalk *walk, PetriField *group)
{
  PetriBudget budget = { GENERATIONS, .cancellable = walk->budget.cancellable,
                         .engine = walk->budget.engine, .cells = MAX_CELLS };
  PetriRect box;
  g_autoptr (PetriField) alone = petri_field_lift (group, &box, &walk->error);
  PetriObject self = { group, alone ? petri_identify (alone, &budget, &walk->error) : NULL };

  if (!self.identity)
    return NULL;
  petri_field_ref (group);
  self.portrait = petri_portrait_take (alone, self.identity, budget.cancellable);
  return g_memdup2 (&self, sizeof self);
}

/* Of two groups that have names, the larger is the object and the smaller only a part of it. */
static PetriObject *
choose (PetriWalk *walk, PetriPoint cell, const PetriRect *window)
{
  g_autoptr (PetriObject) best = NULL;
  g_autoptr (PetriField) previous = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (spans); i++) {
    g_autoptr (PetriField) group = find_group (walk, cell, window, spans[i]);
    g_autoptr (PetriObject) object = NULL;

    if (!group)
      break;
    if (!previous || !petri_field_has_same_cells (group, previous))
      object = describe (walk, group);
    petri_field_take (&previous, g_steal_pointer (&group));
    if (object && (!best || assess (object) > assess (best) ||
                   (assess (object) == assess (best) && object->portrait.now))) {
      g_clear_pointer (&best, petri_object_free);
      best = g_steal_pointer (&object);
    }
  }
  return walk->error ? NULL : g_steal_pointer (&best);
}

PetriObject *
petri_object_find (const PetriField *field, PetriPoint cell, GCancellable *cancellable,
                   GError **error)
{
  if (!petri_field_find_occupied (field, &cell, PETRI_OBJECT_REACH))
    return NULL;
  for (gint64 radius = FIRST_RADIUS; radius <= MAX_RADIUS; radius *= 2) {
    PetriRect window = petri_rect_grow (&(PetriRect){ cell.x, cell.y, 1, 1 }, radius);
    g_autoptr (PetriField) copy = copy_window (field, &window, cancellable, error);

    if (!copy || !is_small (copy))
      return NULL;

    g_auto (PetriWalk) walk = petri_walk_begin (copy, &(PetriBudget){ .cancellable = cancellable });
    PetriObject *self = choose (&walk, cell, &window);

    if (self || !petri_walk_succeeded (&walk, error))
      return self;
  }
  return NULL;
}

void
petri_object_free (PetriObject *self)
{
  petri_field_unref (self->cells);
  petri_identity_free (self->identity);
  g_free (self);
}
