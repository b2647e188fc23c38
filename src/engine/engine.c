#include "engine/engine.h"

#include "core/error.h"
#include "core/measure.h"
#include "engine/hashlife.h"
#include "engine/referee.h"
#include "engine/tiles.h"

#include <glib/gi18n-lib.h>

#define NO_DEADLINE G_MAXINT64
#define TILE_TURN_MICROSECONDS 2000
#define FIRST_STEP_BITS 5
/* The first collection in a step may be of what came before it. */
#define THRASHING_COLLECTIONS 2
/* Past this, cost grows with the step's length in digits, and the step squares instead of doubling.
 */
#define LONG_STEP_BITS 40
/* Tiles take this long to fall asleep, and are then timed for as long again. */
#define TIMING_GENERATIONS (3UL * PETRI_TILE_HALO)

struct PetriEngine {
  PetriStore *store;
  PetriEngineOptions options;
  PetriTeam *team;
  PetriEngineWatcher watcher;
  gpointer watcher_data;

  /* These are for one rule. */
  PetriProgram program;
  PetriHashlife *hashlife;

  /* These are for the pattern that @field belongs to. */
  PetriField *field;
  PetriTiles *tiles; /* if set, it is at the generation of @field or ahead of it */
  PetriReferee referee;
  guint step_bits; /* HashLife's next step is 2 to this power */

  /* The call under way. */
  mpz_t target;
  GCancellable *cancellable;
  gboolean may_use_tiles, may_use_hashlife;
  gboolean has_outgrown_tiles;
};

PetriEngine *
petri_engine_new (PetriStore *store, const PetriEngineOptions *options)
{
  PetriEngine *self = g_new0 (PetriEngine, 1);

  self->store = petri_store_ref (store);
  self->options = *options;
  if (!options->kernel)
    self->options.kernel = petri_kernel_list ()[0];
  self->team = petri_team_new (options->threads > 0 ? options->threads : g_get_num_processors ());
  mpz_init (self->target);
  return self;
}

void
petri_engine_rest (PetriEngine *self)
{
  g_clear_pointer (&self->tiles, petri_tiles_free);
  g_clear_pointer (&self->field, petri_field_unref);
}

void
petri_engine_free (PetriEngine *self)
{
  petri_engine_rest (self);
  g_clear_pointer (&self->hashlife, petri_hashlife_free);
  petri_program_clear (&self->program);
  petri_team_free (self->team);
  petri_store_unref (self->store);
  mpz_clear (self->target);
  g_free (self);
}

void
petri_engine_watch (PetriEngine *self, PetriEngineWatcher watcher, gpointer data)
{
  self->watcher = watcher;
  self->watcher_data = data;
}

static double
seconds_since (gint64 start)
{
  return (double) MAX (g_get_monotonic_time () - start, 1) / G_USEC_PER_SEC;
}

static double
distance (mpz_srcptr from, mpz_srcptr to)
{
  PETRI_NUMBER (difference);

  mpz_sub (difference, to, from);
  return petri_number_to_double (difference);
}

static mpz_srcptr
get_generation (const PetriEngine *self)
{
  return self->tiles ? petri_tiles_get_generation (self->tiles)
                     : petri_field_get_generation (self->field);
}

static gboolean
has_choice (const PetriEngine *self)
{
  return self->may_use_tiles && self->may_use_hashlife;
}

static void
catch_up_with_tiles (PetriEngine *self)
{
  if (mpz_cmp (get_generation (self), petri_field_get_generation (self->field)) != 0)
    petri_field_take (&self->field, petri_tiles_to_field (self->tiles));
}

static void
leave_tiles (PetriEngine *self)
{
  catch_up_with_tiles (self);
  g_clear_pointer (&self->tiles, petri_tiles_free);
}

static PetriTiles *
new_tiles (PetriEngine *self, GError **error)
{
  return petri_tiles_new (self->field, self->options.kernel, &self->program, self->team,
                          self->cancellable, error);
}

static gboolean
enter_tiles (PetriEngine *self, GError **error)
{
  self->tiles = new_tiles (self, NULL);
  if (!self->tiles && !g_cancellable_set_error_if_cancelled (self->cancellable, error)) {
    /* HashLife's memo may be what fills the memory. */
    petri_store_forget_memos (self->store);
    petri_store_collect (self->store, NULL, 0);
    self->tiles = new_tiles (self, error);
  }
  return self->tiles != NULL;
}

static gboolean
take_tile_turn (PetriEngine *self, GError **error)
{
  gint64 start = 0;
  PETRI_NUMBER (from);

  if (!self->tiles && !enter_tiles (self, error))
    return FALSE;
  start = g_get_monotonic_time ();
  mpz_set (from, get_generation (self));
  if (!petri_tiles_advance (self->tiles, self->target, start + TILE_TURN_MICROSECONDS,
                            self->cancellable, error))
    return FALSE;

  petri_referee_record_tile_speed (&self->referee, distance (from, get_generation (self)),
                                   seconds_since (start));
  petri_referee_record_tile_turn (&self->referee, seconds_since (start),
                                  distance (get_generation (self), self->target));
  return TRUE;
}

/* The result is thrown away, since HashLife's memo is worth most at the generations it is used to.
 */
static void
time_tiles (PetriEngine *self)
{
  g_autoptr (PetriTiles) tiles = new_tiles (self, NULL);
  gint64 start = 0;
  PETRI_NUMBER (until);

  self->referee.since_tiles = 0;
  mpz_set (until, get_generation (self));
  for (int run = 0; run < 2; run++) {
    start = g_get_monotonic_time ();
    mpz_add_ui (until, until, TIMING_GENERATIONS);
    if (!tiles || !petri_tiles_advance (tiles, until, NO_DEADLINE, self->cancellable, NULL))
      return;
  }
  petri_referee_record_tile_speed (&self->referee, TIMING_GENERATIONS, seconds_since (start));
}

static double
count_squares (const PetriEngine *self)
{
  return petri_field_count_squares (self->field, PETRI_WINDOW_LEVEL);
}

/* A change of form makes the pattern's size known again. The tile stepper's speed was measured on
 * this same pattern, so its time for a generation stays. */
static void
hand_over_to_hashlife (PetriEngine *self)
{
  gint64 start = g_get_monotonic_time ();
  double known_squares = MAX (self->referee.squares, 1);

  leave_tiles (self);
  self->referee.squares = count_squares (self);
  self->referee.tile_cost *= known_squares / MAX (self->referee.squares, 1);
  self->referee.credit -= seconds_since (start);
  self->step_bits = FIRST_STEP_BITS;
}

static gint64
hashlife_deadline (const PetriEngine *self, double generations, gboolean arrives)
{
  double allowance =
      petri_referee_get_allowance (&self->referee, generations, arrives) * G_USEC_PER_SEC;

  return has_choice (self) && allowance < 0x1p60 ? g_get_monotonic_time () + (gint64) allowance
                                                 : NO_DEADLINE;
}

static gboolean
take_hashlife_turn (PetriEngine *self, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (PetriField) next = NULL;
  double generations = 0;
  gboolean arrives = FALSE;
  guint64 collections = petri_store_get_collections (self->store);
  gint64 start = 0;
  PETRI_NUMBER (step);

  if (self->tiles)
    hand_over_to_hashlife (self);
  mpz_sub (step, self->target, get_generation (self));
  /* Steps end at whole steps from the target, so the memo of a try that was given up suits the
   * next. */
  mpz_sub_ui (step, step, 1);
  mpz_fdiv_r_2exp (step, step, self->step_bits);
  mpz_add_ui (step, step, 1);
  petri_hashlife_limit_step (self->field, step);
  generations = petri_number_to_double (step);
  arrives = generations >= distance (get_generation (self), self->target);

  start = g_get_monotonic_time ();
  next = petri_hashlife_step (self->hashlife, self->field, step,
                              hashlife_deadline (self, generations, arrives), self->cancellable,
                              &failure);
  if (next) {
    if (!petri_field_check_extent (next, error))
      return FALSE;
    petri_field_take (&self->field, g_steal_pointer (&next));
    if (mpz_cmp (get_generation (self), self->target) < 0)
      self->step_bits += self->step_bits < LONG_STEP_BITS ? 1 : self->step_bits;
  } else if (g_error_matches (failure, PETRI_ERROR, PETRI_ERROR_MEMORY) &&
             mpz_cmp_ui (step, 1) > 0) {
    /* A shorter step has less under way. */
    self->step_bits = (guint) (mpz_sizeinbase (step, 2) - 1) / 2;
    return TRUE;
  } else if (!g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_TIMED_OUT)) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return FALSE;
  }

  if (has_choice (self)) {
    self->referee.squares = count_squares (self);
    petri_referee_record_hashlife (&self->referee, failure ? 0 : generations, arrives && !failure,
                                   seconds_since (start));
    if (petri_store_get_collections (self->store) - collections >= THRASHING_COLLECTIONS)
      petri_referee_record_thrashing (&self->referee, generations, seconds_since (start));
    if (petri_referee_wants_tiles_timed (&self->referee))
      time_tiles (self);
  }
  return TRUE;
}

/* A pattern that has grown to the limit in less than half of the run will not fit at its end,
 * unless it is regular. HashLife would take hours to find that out, collecting all the time. */
static gboolean
is_outgrowing_tiles (const PetriEngine *self, const GError *failure)
{
  return self->referee.on_tiles > 0 && g_error_matches (failure, PETRI_ERROR, PETRI_ERROR_MEMORY) &&
         distance (get_generation (self), self->target) >
             petri_number_to_double (get_generation (self));
}

/* When one stepper is past a limit the other may not be, so only the last one's failure counts. */
static gboolean
take_turn (PetriEngine *self, GError **error)
{
  gboolean on_hashlife =
      has_choice (self) ? self->referee.hashlife_has_turn : self->may_use_hashlife;
  g_autoptr (GError) failure = NULL;

  if (on_hashlife ? take_hashlife_turn (self, &failure) : take_tile_turn (self, &failure))
    return TRUE;
  if (petri_error_is_cancelled (failure) || !has_choice (self) ||
      (!on_hashlife && self->has_outgrown_tiles)) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return FALSE;
  }
  if (!on_hashlife && is_outgrowing_tiles (self, failure)) {
    self->has_outgrown_tiles = TRUE;
    petri_referee_grant_last_turn (&self->referee);
  } else {
    self->may_use_hashlife = !on_hashlife;
    self->may_use_tiles = on_hashlife;
  }
  return TRUE;
}

static void
adopt (PetriEngine *self, PetriField *field)
{
  const PetriRule *rule = petri_field_get_rule (field);

  petri_engine_rest (self);
  self->field = petri_field_ref (field);
  if (!self->hashlife || !petri_rule_equal (rule, self->program.rule)) {
    g_clear_pointer (&self->hashlife, petri_hashlife_free);
    petri_program_compile (&self->program, rule);
    self->hashlife = petri_hashlife_new (self->store, self->options.kernel, &self->program);
  }
  self->step_bits = FIRST_STEP_BITS;
  petri_referee_init (&self->referee, count_squares (self),
                      distance (get_generation (self), self->target));
}

gboolean
petri_engine_advance (PetriEngine *self, PetriField **field, mpz_srcptr generations,
                      GCancellable *cancellable, GError **error)
{
  gboolean bounded = petri_field_is_bounded (*field);
  gboolean going = TRUE;

  self->may_use_tiles = self->options.stepper != PETRI_STEPPER_HASHLIFE;
  self->may_use_hashlife = self->options.stepper != PETRI_STEPPER_TILES && !bounded;
  if (!self->may_use_tiles && !self->may_use_hashlife)
    return petri_fail (error, PETRI_ERROR_UNSUPPORTED, _ ("HashLife cannot run a bounded field"));
  mpz_add (self->target, petri_field_get_generation (*field), generations);
  if (!petri_number_check_generation (self->target, error))
    return FALSE;
  if (mpz_sgn (generations) == 0)
    return TRUE;

  self->cancellable = cancellable;
  self->has_outgrown_tiles = FALSE;
  if (*field != self->field)
    adopt (self, *field);
  while (going && mpz_cmp (get_generation (self), self->target) < 0) {
    /* A stepper may have no work to do, and so never look for itself. */
    going = !g_cancellable_set_error_if_cancelled (cancellable, error) && take_turn (self, error);
    if (self->watcher)
      self->watcher (get_generation (self), self->watcher_data);
  }

  /* A cancelled round leaves its tiles half stepped. */
  if (!going && g_cancellable_is_cancelled (cancellable))
    g_clear_pointer (&self->tiles, petri_tiles_free);
  catch_up_with_tiles (self);
  petri_field_take (field, petri_field_ref (self->field));
  return going;
}
