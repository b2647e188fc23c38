/* Every journey is the same: find the latest known field that evolves into the target generation,
 * and advance from there. A long one goes in legs, and each leg leaves a checkpoint and a point on
 * the graph. */
#include "document/travel.h"

#include "core/error.h"
#include "core/measure.h"
#include "document/document-private.h"
#include "document/playback.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* A journey has 2^LEG_BITS legs, or up to twice that. */
#define LEG_BITS 4
/* A rewind also stops this far short, since the next step is likely to be back again. */
#define LAST_LEG 16
#define POSITION_BITS 32
/* Checkpoints may take this share of the memory limit. */
#define CHECKPOINT_SHARE 4

typedef struct {
  PetriJob base;
  gboolean is_relative; /* until its turn comes, @target counts from the generation on screen */
  gboolean in_legs, is_rewind, has_died;
  PetriGesture gesture;
  void (*done) (PetriDocument *self, gint64 duration, const GError *error);

  mpz_t origin, target, leg, leg_end;
  gint64 start_time;
  PetriField *field;
  mpz_t population;
  gsize bytes;
} Journey;

static mpz_srcptr
get_generation (PetriDocument *self)
{
  return petri_field_get_generation (petri_document_get_field (self));
}

static mpz_srcptr
get_beginning (PetriDocument *self)
{
  return petri_field_get_generation (petri_era_get_beginning (self->history.present->timeline));
}

void
petri_document_show (PetriDocument *self, PetriField *field, PetriGesture gesture)
{
  PetriState *state = self->history.present;

  if (field == state->field)
    return;
  petri_history_record (&self->history, gesture);
  petri_field_take (&state->field, petri_field_ref (field));
  if (mpz_cmp (get_generation (self), state->furthest) > 0)
    mpz_set (state->furthest, get_generation (self));
}

static void
plan_leg (Journey *job)
{
  mpz_srcptr reached = petri_field_get_generation (job->field);
  PETRI_NUMBER (short_stop);

  mpz_add (job->leg_end, reached, job->leg);
  mpz_sub_ui (short_stop, job->target, LAST_LEG);
  if (job->is_rewind && mpz_cmp (reached, short_stop) < 0 && mpz_cmp (short_stop, job->leg_end) < 0)
    mpz_set (job->leg_end, short_stop);
  if (!job->in_legs || mpz_cmp (job->leg_end, job->target) > 0)
    mpz_set (job->leg_end, job->target);
}

/* The field on screen is as good as a checkpoint, and is the one that the engine goes on from best.
 */
static PetriField *
find_departure (PetriDocument *self, mpz_srcptr target)
{
  PetriField *known =
      petri_checkpoints_find (self->checkpoints, self->history.present->timeline, target);

  if (mpz_cmp (petri_field_get_generation (known), get_generation (self)) <= 0 &&
      mpz_cmp (get_generation (self), target) <= 0)
    return petri_document_get_field (self);
  return known;
}

static gboolean
prepare (PetriJob *base)
{
  Journey *job = (Journey *) base;
  PetriDocument *self = base->owner;

  if (job->is_relative)
    mpz_add (job->target, job->target, get_generation (self));
  if (mpz_cmp (job->target, get_beginning (self)) < 0)
    mpz_set (job->target, get_beginning (self));
  job->is_rewind = mpz_cmp (job->target, get_generation (self)) < 0;
  job->field = petri_field_ref (find_departure (self, job->target));
  job->start_time = g_get_monotonic_time ();

  /* Legs are powers of two, which suit HashLife best. */
  mpz_set (job->origin, petri_field_get_generation (job->field));
  mpz_sub (job->leg, job->target, job->origin);
  mpz_ui_pow_ui (job->leg, 2, MAX (mpz_sizeinbase (job->leg, 2), LEG_BITS + 1) - LEG_BITS - 1);
  plan_leg (job);
  return TRUE;
}

static void
report_progress (mpz_srcptr generation, gpointer data)
{
  Journey *job = data;
  PETRI_NUMBER (done);
  PETRI_NUMBER (whole);

  mpz_sub (done, generation, job->origin);
  mpz_sub (whole, job->target, job->origin);
  petri_progress_set (&job->base.progress, petri_number_ratio (done, whole));
}

/* Playback stops at the first generation with no cells, which lies after that of @alive. */
static gboolean
find_extinction (Journey *job, PetriEngine *engine, PetriField *alive, GError **error)
{
  g_autoptr (PetriField) latest_alive = petri_field_ref (alive);
  PETRI_NUMBER (half);

  while (TRUE) {
    g_autoptr (PetriField) middle = petri_field_ref (latest_alive);

    mpz_sub (half, petri_field_get_generation (job->field),
             petri_field_get_generation (latest_alive));
    mpz_fdiv_q_2exp (half, half, 1);
    if (mpz_sgn (half) == 0)
      break;
    if (!petri_engine_advance (engine, &middle, half, job->base.cancellable, error))
      return FALSE;
    petri_field_take (petri_field_is_empty (middle) ? &job->field : &latest_alive,
                      petri_field_ref (middle));
  }
  mpz_set (job->target, petri_field_get_generation (job->field));
  mpz_set (job->leg_end, job->target);
  job->has_died = TRUE;
  return TRUE;
}

static gboolean
work (PetriJob *base, PetriEngine *engine, GError **error)
{
  Journey *job = (Journey *) base;
  g_autoptr (PetriField) departure = petri_field_ref (job->field);
  gboolean arrived = FALSE;
  PETRI_NUMBER (distance);

  mpz_sub (distance, job->leg_end, petri_field_get_generation (job->field));
  petri_engine_watch (engine, report_progress, job);
  arrived = petri_engine_advance (engine, &job->field, distance, base->cancellable, error);
  petri_engine_watch (engine, NULL, NULL);
  if (arrived && job->done && petri_field_is_empty (job->field) &&
      !petri_field_is_empty (departure))
    arrived = find_extinction (job, engine, departure, error);
  if (arrived) {
    petri_field_get_population (job->field, job->population);
    job->bytes = petri_field_estimate_bytes (job->field);
  }
  return arrived;
}

static gboolean
proceed (PetriJob *base)
{
  Journey *job = (Journey *) base;
  PetriDocument *self = base->owner;
  PetriEra *timeline = self->history.present->timeline;

  petri_era_note_population (petri_era_find (timeline, job->leg_end), job->leg_end,
                             job->population);
  petri_checkpoints_add (self->checkpoints, timeline, job->field, job->bytes,
                         petri_queue_get_memory_limit (self->queue) / CHECKPOINT_SHARE);
  if (mpz_cmp (job->leg_end, job->target) == 0)
    return FALSE;
  plan_leg (job);
  return TRUE;
}

static void
finish (PetriJob *base, const GError *error)
{
  Journey *job = (Journey *) base;
  PetriDocument *self = base->owner;

  if (!error)
    petri_document_remember_population (self, job->field, job->population);
  /* At a limit, the last good generation is as far as it goes. */
  if (!error || (error->domain == PETRI_ERROR && !job->is_rewind))
    petri_document_show (self, job->field, job->gesture);
  petri_document_report_job (self, error);
  if (job->done)
    job->done (self, g_get_monotonic_time () - job->start_time, error);

  if (!error && job->has_died) {
    g_autofree char *generation = petri_number_to_label (job->target, PETRI_SENTENCE_DIGITS);
    g_autofree char *text =
        g_strdup_printf (_ ("The last cells died at generation %s"), generation);

    petri_document_set_running (self, FALSE);
    petri_document_emit_notice (self, text);
  }
  petri_field_take (&job->field, NULL);
  mpz_clears (job->origin, job->target, job->leg, job->leg_end, job->population, NULL);
  petri_document_emit_changed (self);
}

#define JOURNEY_CLASS(...)                                                                         \
  {                                                                                                \
    .steps = TRUE, .prepare = prepare, .work = work, .proceed = proceed, .finish = finish,         \
    __VA_ARGS__                                                                                    \
  }

static void
set_out (PetriDocument *self, const PetriJobClass *class, Journey plan, mpz_srcptr target)
{
  Journey *job = g_memdup2 (&plan, sizeof plan);

  mpz_inits (job->origin, job->leg, job->leg_end, job->population, NULL);
  mpz_init_set (job->target, target);
  if (!job->done)
    petri_document_set_running (self, FALSE);
  if (job->gesture == 0)
    job->gesture = petri_document_next_serial (self);
  petri_queue_push (self->queue, class, &job->base);
}

void
petri_document_play (PetriDocument *self, mpz_srcptr generations,
                     void (*done) (PetriDocument *self, gint64 duration, const GError *error))
{
  static const PetriJobClass class = JOURNEY_CLASS (.yields = PETRI_YIELD_ALWAYS);

  set_out (self, &class,
           (Journey){ .is_relative = TRUE, .gesture = self->playback.gesture, .done = done },
           generations);
}

void
petri_document_step (PetriDocument *self)
{
  static const PetriJobClass class =
      JOURNEY_CLASS (.activity = N_ ("Stepping…"), .yields = PETRI_YIELD_WHEN_LONG);

  set_out (self, &class, (Journey){ .is_relative = TRUE }, self->playback.step_size);
}

void
petri_document_step_back (PetriDocument *self)
{
  static const PetriJobClass class =
      JOURNEY_CLASS (.activity = N_ ("Rewinding…"), .yields = PETRI_YIELD_WHEN_LONG);
  PETRI_NUMBER (back);

  mpz_set_si (back, -1);
  set_out (self, &class, (Journey){ .is_relative = TRUE, .in_legs = TRUE }, back);
}

void
petri_document_go_to (PetriDocument *self, mpz_srcptr generation)
{
  static const PetriJobClass class =
      JOURNEY_CLASS (.activity = N_ ("Going to the generation…"), .yields = PETRI_YIELD_WHEN_LONG,
                     .interrupts = TRUE);

  set_out (self, &class, (Journey){ .in_legs = TRUE }, generation);
}

void
petri_document_scrub (PetriDocument *self, double position)
{
  static const PetriJobClass class =
      JOURNEY_CLASS (.activity = N_ ("Rewinding…"), .yields = PETRI_YIELD_ALWAYS,
                     .interrupts = TRUE);
  PETRI_NUMBER (target);

  if (self->scrub_gesture == 0)
    self->scrub_gesture = petri_document_next_serial (self);
  mpz_sub (target, self->history.present->furthest, get_beginning (self));
  mpz_mul_ui (target, target, (gulong) ldexp (CLAMP (position, 0, 1), POSITION_BITS));
  mpz_add_ui (target, target, 1UL << (POSITION_BITS - 1));
  mpz_fdiv_q_2exp (target, target, POSITION_BITS);
  mpz_add (target, target, get_beginning (self));
  set_out (self, &class, (Journey){ .in_legs = TRUE, .gesture = self->scrub_gesture }, target);
}

gboolean
petri_document_can_rewind (PetriDocument *self)
{
  return mpz_cmp (get_generation (self), get_beginning (self)) > 0;
}

static void
reset_now (PetriDocument *self)
{
  PetriEra *timeline = self->history.present->timeline;
  PetriField *edited = petri_era_get_start (petri_era_find (timeline, get_generation (self)));
  gboolean is_there = mpz_cmp (petri_field_get_generation (edited), get_generation (self)) == 0;

  if (petri_document_can_rewind (self))
    petri_document_show (self, is_there ? petri_era_get_beginning (timeline) : edited,
                         petri_document_next_serial (self));
}

void
petri_document_reset (PetriDocument *self)
{
  petri_document_set_running (self, FALSE);
  petri_document_enqueue (self, reset_now);
}

gboolean
petri_document_parse_generation (PetriDocument *self, const char *text, mpz_ptr generation,
                                 GError **error)
{

  g_autofree char *beginning = petri_number_to_label (get_beginning (self), PETRI_SENTENCE_DIGITS);
  gboolean is_relative = g_str_has_prefix (text, "+") || g_str_has_prefix (text, "＋");

  if (!petri_number_parse (generation, is_relative ? g_utf8_next_char (text) : text, error))
    return FALSE;
  if (is_relative)
    mpz_add (generation, generation, get_generation (self));
  if (mpz_cmp (generation, get_beginning (self)) < 0)
    return petri_fail (error, PETRI_ERROR_INVALID, _ ("This pattern begins at generation %s"),
                       beginning);
  return petri_number_check_generation (generation, error);
}
