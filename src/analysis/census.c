/* A periodic population is only the sign to look closer. The pattern has settled if it then splits
 * into objects that each repeat, that were seen side by side for a whole common period, and that
 * will never meet. */
#include "analysis/census.h"

#include "analysis/isolate.h"
#include "analysis/separate.h"
#include "core/error.h"
#include "core/measure.h"
#include "formats/save.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define FIRST_LOOK 16
#define MIN_STRETCH (FIRST_LOOK / 2)
#define POPULATION_REPEATS 3
/* The commonest spaceships have a period of 4 and a constant population. */
#define BASE_PERIOD 4

typedef struct {
  PetriField *shape; /* at the origin, unless it needs the field's edges */
  PetriIdentity *identity;
} Species;

typedef struct {
  const Species *species;
  PetriRect envelope;
} Object;

typedef struct {
  PetriWalk walk;
  guint64 watched;     /* for how many generations the objects are watched */
  guint64 found_at;    /* the time at which they were where their envelopes are */
  GHashTable *species; /* by the root of their shape */
  GArray *objects;
} Attempt;

static void
species_free (gpointer data)
{
  Species *species = data;

  petri_field_unref (species->shape);
  petri_identity_free (species->identity);
  g_free (species);
}

static guint64
lcm (guint64 a, guint64 b)
{
  return MIN (a / petri_gcd (a, b) * b, G_MAXUINT32);
}

static PetriIdentity *
identify_cycle (Attempt *attempt, PetriField *field, guint64 generations)
{
  PetriBudget budget = { generations, .cancellable = attempt->walk.budget.cancellable,
                         .engine = attempt->walk.budget.engine };

  return attempt->walk.error ? NULL : petri_identify_cycle (field, &budget, &attempt->walk.error);
}

static const Species *
find_species (Attempt *attempt, PetriField *shape)
{
  gint64 key =
      (gint64) petri_node_pair (petri_field_get_tree (shape).root, petri_field_is_bounded (shape));
  Species *species = g_hash_table_lookup (attempt->species, &key);

  if (!species) {
    PetriIdentity *identity = identify_cycle (attempt, shape, attempt->watched);

    if (!identity)
      return NULL;
    species = g_memdup2 (&(Species){ petri_field_ref (shape), identity }, sizeof *species);
    g_hash_table_insert (attempt->species, g_memdup2 (&key, sizeof key), species);
  }
  return petri_identity_is_in_cycle (species->identity) ? species : NULL;
}

/* Returns FALSE if @part does not repeat. */
static gboolean
add_object (Attempt *attempt, PetriField *part)
{
  PetriRect rect;
  g_autoptr (PetriField) shape = petri_field_lift (part, &rect, &attempt->walk.error);
  Object object = { shape ? find_species (attempt, shape) : NULL };

  if (!object.species && petri_field_is_bounded (part)) {
    object.species = find_species (attempt, part);
    rect = (PetriRect){ 0 };
  }
  if (!object.species)
    return FALSE;
  object.envelope = object.species->identity->envelope;
  object.envelope.x += rect.x;
  object.envelope.y += rect.y;
  g_array_append_val (attempt->objects, object);
  return TRUE;
}

/* Narrows the @times to those at which two stretches are within @reach, if the first gains on the
 * second at @speed. */
static void
narrow (double times[2], gint64 start, gint64 length, gint64 other_start, gint64 other_length,
        double speed, double reach)
{
  double near = (double) (other_start - (start + length - 1)) - reach;
  double far = (double) (other_start + other_length - 1 - start) + reach;

  if (speed == 0) {
    times[1] = near <= 0 && far >= 0 ? times[1] : -1;
    return;
  }
  times[0] = MAX (times[0], MIN (near / speed, far / speed));
  times[1] = MIN (times[1], MAX (near / speed, far / speed));
}

static gboolean
may_meet (const Object *a, const Object *b)
{
  const PetriIdentity *first = a->species->identity;
  const PetriIdentity *second = b->species->identity;
  double speed_x = (double) first->displacement.x / (double) first->period -
                   (double) second->displacement.x / (double) second->period;
  double speed_y = (double) first->displacement.y / (double) first->period -
                   (double) second->displacement.y / (double) second->period;
  /* Cells this far apart have a neighbour in common. */
  gint64 reach = 2 * (gint64) petri_field_get_rule (a->species->shape)->range;
  double times[2] = { 0, INFINITY };

  if (speed_x == 0 && speed_y == 0)
    return FALSE;
  /* An envelope moves in jumps, a period at a time, and so lags behind by up to its displacement.
   */
  narrow (times, a->envelope.x, a->envelope.width, b->envelope.x, b->envelope.width, speed_x,
          (double) (reach + ABS (first->displacement.x) + ABS (second->displacement.x)));
  narrow (times, a->envelope.y, a->envelope.height, b->envelope.y, b->envelope.height, speed_y,
          (double) (reach + ABS (first->displacement.y) + ABS (second->displacement.y)));
  return times[0] <= times[1];
}

/* Between edges a spaceship always meets something, unless the whole field repeats. */
static gboolean
is_safe (Attempt *attempt)
{
  const GArray *objects = attempt->objects;

  for (guint i = 0; i < objects->len; i++) {
    const Object *ship = &g_array_index (objects, Object, i);

    if (ship->species->identity->kind != PETRI_KIND_SPACESHIP)
      continue;
    if (petri_field_is_bounded (attempt->walk.field)) {
      g_autoptr (PetriIdentity) whole =
          identify_cycle (attempt, attempt->walk.field, attempt->walk.time);

      return petri_identity_is_in_cycle (whole);
    }
    if (!petri_walk_may_go_on (&attempt->walk))
      return FALSE;
    for (guint j = 0; j < objects->len; j++)
      if (may_meet (ship, &g_array_index (objects, Object, j)))
        return FALSE;
  }
  return TRUE;
}

/* Returns the common period of the objects, or 0 if one of them does not repeat. */
static guint64
find_objects (Attempt *attempt)
{
  g_autoptr (GPtrArray) parts =
      petri_separate (&attempt->walk, attempt->walk.field, attempt->watched);
  guint64 period = 1;

  attempt->found_at = attempt->walk.time + attempt->watched;
  g_array_set_size (attempt->objects, 0);
  g_hash_table_remove_all (attempt->species);
  for (guint i = 0; parts && i < parts->len; i++) {
    if (!petri_walk_may_go_on (&attempt->walk) || !add_object (attempt, parts->pdata[i]))
      return 0;
    period = lcm (period, g_array_index (attempt->objects, Object, i).species->identity->period);
  }
  return parts ? period : 0;
}

/* The period of the population over the longest of a few recent stretches that has one, or 0. */
static guint64
find_steady_period (const PetriWalk *walk, guint64 *length)
{
  for (*length = walk->time / 2; *length >= MIN_STRETCH; *length /= 4) {
    guint64 period = petri_walk_find_period (walk, *length, POPULATION_REPEATS);

    if (period != 0)
      return petri_walk_is_level (walk, period) ? period : 0;
  }
  return 0;
}

/* Whether each species stays in one piece when it is watched from within its cycle. */
static gboolean
are_species_whole (Attempt *attempt)
{
  g_autoptr (GList) all = g_hash_table_get_values (attempt->species);

  for (const GList *link = all; link; link = link->next) {
    const Species *species = link->data;
    g_autoptr (GPtrArray) parts =
        petri_identity_is_in_cycle (species->identity)
            ? petri_separate (&attempt->walk, species->shape, attempt->watched)
            : NULL;

    if (parts && parts->len > 1)
      return FALSE;
  }
  return TRUE;
}

/* The objects were found as they are later on, and the last change may come just before that. Two
 * of them may have been one until that change, and must then be found once more. */
static gboolean
catch_up (Attempt *attempt, guint64 period)
{
  PetriWalk *walk = &attempt->walk;

  walk->budget.generations = walk->time + attempt->watched + period;
  walk->budget.cells = 0;
  while (petri_walk_step (walk))
    continue;
  return walk->time == walk->budget.generations &&
         (are_species_whole (attempt) || find_objects (attempt) != 0);
}

/* Returns a period of the population if the pattern has settled, and otherwise 0. */
static guint64
look_closer (Attempt *attempt)
{
  guint64 stretch = 0;
  guint64 period = find_steady_period (&attempt->walk, &stretch);

  if (period == 0)
    return 0;
  /* One period for each cell to find its object, and one to see the objects side by side. */
  for (attempt->watched = 2 * lcm (period, BASE_PERIOD); attempt->watched <= 2 * stretch;) {
    guint64 common = find_objects (attempt);

    if (common != 0 && 2 * common <= attempt->watched)
      return is_safe (attempt) && catch_up (attempt, common) ? common : 0;
    if (!petri_walk_may_go_on (&attempt->walk))
      break;
    attempt->watched = common != 0 ? 2 * common : 4 * attempt->watched;
  }
  return 0;
}

static void
tally_clear (gpointer data)
{
  PetriTally *tally = data;

  g_free (tally->apgcode);
  petri_field_unref (tally->example);
  g_array_unref (tally->courses);
}

static int
compare_tallies (gconstpointer first, gconstpointer second)
{
  const PetriTally *a = first;
  const PetriTally *b = second;

  return a->courses->len != b->courses->len ? (int) (b->courses->len - a->courses->len)
                                            : strcmp (a->apgcode, b->apgcode);
}

static void
count_objects (const Attempt *attempt, GArray *tallies)
{
  g_autoptr (GHashTable) places = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < attempt->objects->len; i++) {
    const Object *object = &g_array_index (attempt->objects, Object, i);
    const Species *species = object->species;
    PetriCourse course = { object->envelope, species->identity->displacement,
                           species->identity->period, attempt->found_at };
    const char *apgcode =
        species->identity->apgcode ? species->identity->apgcode : PETRI_CENSUS_NO_APGCODE;

    if (!g_hash_table_contains (places, apgcode)) {
      PetriTally tally = {
        g_strdup (apgcode),
        petri_catalogue_find_apgcode (petri_field_get_rule (species->shape), apgcode),
        petri_field_ref (species->shape), g_array_new (FALSE, FALSE, sizeof (PetriCourse))
      };

      g_hash_table_insert (places, tally.apgcode, GUINT_TO_POINTER (tallies->len));
      g_array_append_val (tallies, tally);
    }
    g_array_append_val (g_array_index (tallies, PetriTally,
                                       GPOINTER_TO_UINT (g_hash_table_lookup (places, apgcode)))
                            .courses,
                        course);
  }
  g_array_sort (tallies, compare_tallies);
}

static PetriCensus *
sum_up (const Attempt *attempt, guint64 period)
{
  PetriCensus *self = g_new0 (PetriCensus, 1);

  self->has_settled = period != 0;
  self->delay =
      self->has_settled ? petri_walk_find_start (&attempt->walk, period) : attempt->walk.time;
  self->tallies = g_array_new (FALSE, FALSE, sizeof (PetriTally));
  g_array_set_clear_func (self->tallies, tally_clear);
  if (self->has_settled)
    count_objects (attempt, self->tallies);
  return self;
}

static PetriCensus *
take (PetriField *field, const PetriBudget *budget, GError **error)
{
  Attempt attempt = { petri_walk_begin (field, budget), 0, 0,
                      g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, species_free),
                      g_array_new (FALSE, FALSE, sizeof (Object)) };
  PetriCensus *self = NULL;
  guint64 period = 0;
  gboolean going = TRUE;

  for (guint64 look = FIRST_LOOK; going && period == 0; look += look / 4) {
    while (going && attempt.walk.time < look)
      going = petri_walk_stride (&attempt.walk, look);
    period = look_closer (&attempt);
  }
  if (petri_walk_succeeded (&attempt.walk, error))
    self = sum_up (&attempt, period);

  g_array_unref (attempt.objects);
  g_hash_table_unref (attempt.species);
  petri_walk_clear (&attempt.walk);
  return self;
}

/* A rule's own states may stand for directions, so one object would have a code for each. */
PetriCensus *
petri_census_take (PetriField *field, const PetriBudget *budget, GError **error)
{
  const PetriRule *rule = petri_field_get_rule (field);

  if (rule->has_own_states) {
    petri_fail (error, PETRI_ERROR_UNSUPPORTED,
                _ ("A census cannot be taken under a rule table, or a rule like WireWorld"));
    return NULL;
  }
  return petri_separate_check_rule (rule, error) ? take (field, budget, error) : NULL;
}

void
petri_census_free (PetriCensus *self)
{
  g_array_unref (self->tallies);
  g_free (self);
}

guint
petri_census_count_objects (const PetriCensus *self)
{
  guint count = 0;

  for (guint i = 0; i < self->tallies->len; i++)
    count += g_array_index (self->tallies, PetriTally, i).courses->len;
  return count;
}

const PetriTally *
petri_census_find_tally (const PetriCensus *self, const char *apgcode)
{
  for (guint i = 0; i < self->tallies->len; i++)
    if (g_str_equal (g_array_index (self->tallies, PetriTally, i).apgcode, apgcode))
      return &g_array_index (self->tallies, PetriTally, i);
  return NULL;
}

GBytes *
petri_tally_get_text (const PetriTally *self)
{
  g_autoptr (PetriInfo) info = petri_info_new ();
  g_autofree char *name =
      self->entry ? petri_entry_get_title (self->entry) : g_strdup (self->apgcode);
  PetriRect box;

  petri_info_add (info, PETRI_INFO_NAME, petri_slice_of (name));
  petri_field_get_rect (self->example, &box, NULL);
  return petri_save_fragment (
      self->example, info, petri_field_is_bounded (self->example) ? NULL : &box, NULL, NULL, NULL);
}

PetriRect
petri_course_find_envelope (const PetriCourse *self, guint64 time)
{
  gint64 periods = petri_floor_div ((gint64) time - (gint64) self->time, (gint64) self->period);

  return (PetriRect){ self->envelope.x + periods * self->displacement.x,
                      self->envelope.y + periods * self->displacement.y, self->envelope.width,
                      self->envelope.height };
}
