/* The queue with operations that last until the test ends them, on a clock that the test turns. */
#include "support/documents.h"

#define SECOND ((gint64) G_USEC_PER_SEC)

typedef struct {
  GObject *owner;
  PetriExperiment *experiment;
  PetriQueue *queue;
  GString *log; /* the name of each job as it finishes, and then "!" if it failed */
  guint changes;
  _Atomic int open_to; /* the work of the jobs up to this letter may end */
  _Atomic int memory_failures;
} Bench;

typedef struct {
  PetriOperation base;
  Bench *bench;
  char name;
} Errand;

static gboolean
work (PetriOperation *base, GError **error)
{
  const Errand *self = (Errand *) base;

  if (self->bench->memory_failures > 0) {
    self->bench->memory_failures--;
    return petri_store_fail_full (base->store, error);
  }
  while (self->name > self->bench->open_to) {
    if (g_cancellable_set_error_if_cancelled (base->cancellable, error))
      return FALSE;
    g_usleep (100);
  }
  return TRUE;
}

static void
finish (PetriOperation *base, PetriExperiment *experiment, const GError *error)
{
  const Errand *self = (Errand *) base;

  g_string_append_printf (self->bench->log, "%c%s", self->name, error ? "!" : "");
}

static void
on_finished (gpointer owner, const GError *error)
{
}

static void
on_changed (gpointer owner)
{
  ((Bench *) g_object_get_data (owner, "bench"))->changes++;
}

static Bench *
bench_new (void)
{
  static const PetriQueueHooks hooks = { on_finished, on_changed };
  Bench *self = g_new0 (Bench, 1);

  self->owner = g_object_new (G_TYPE_OBJECT, NULL);
  self->experiment = petri_experiment_new (NULL, 0);
  self->queue = petri_queue_new (self->experiment, read_test_clock, self->owner, &hooks);
  self->log = g_string_new (NULL);
  g_object_set_data (self->owner, "bench", self);
  return self;
}

/* Lets all the work end, checks the log, and frees the bench. */
static void
conclude (Bench *self, const char *log)
{
  self->open_to = 'z';
  WAIT_UNTIL (!petri_queue_get_jobs (self->queue));
  g_assert_cmpstr (self->log->str, ==, log);
  g_assert_false (petri_queue_is_long (self->queue));
  g_assert_finalize_object (self->owner);
  g_string_free (self->log, TRUE);
  g_free (self->queue);
  petri_experiment_free (self->experiment);
  g_free (self);
}

static void
push (Bench *self, char name, PetriJob job)
{
  static const PetriOperationClass class = { sizeof (Errand), .work = work, .finish = finish };

  job.operation = petri_operation_new (&class, &(Errand){ .bench = self, name });
  job.activity = "Working";
  petri_queue_push (self->queue, job);
}

/* Turns the clock, and waits until the queue has looked at it. */
static void
let_pass (Bench *self, gint64 microseconds)
{
  guint changes = self->changes;

  turn_test_clock (microseconds);
  WAIT_UNTIL (self->changes != changes);
}

static void
wait_for_log (Bench *self, const char *log)
{
  WAIT_UNTIL (self->log->len >= strlen (log));
  g_assert_cmpstr (self->log->str, ==, log);
}

static void
test_work_is_long_by_the_clock (void)
{
  Bench *bench = bench_new ();

  push (bench, 'a', (PetriJob){ 0 });
  push (bench, 'b', (PetriJob){ .interrupts = TRUE });
  let_pass (bench, SECOND / 5);
  g_assert_null (petri_queue_get_long_job (bench->queue));
  let_pass (bench, SECOND / 10);
  g_assert_nonnull (petri_queue_get_long_job (bench->queue));

  /* The progress stays on show from one job to the next. */
  bench->open_to = 'a';
  wait_for_log (bench, "a");
  g_assert_true (petri_queue_get_long_job (bench->queue)->interrupts);
  conclude (bench, "ab");
}

static void
test_result_of_a_job_that_yields_is_dropped (void)
{
  Bench *bench = bench_new ();

  bench->open_to = 'z';
  push (bench, 'a', (PetriJob){ .yields = PETRI_YIELD_ALWAYS });
  push (bench, 'b', (PetriJob){ .yields = PETRI_YIELD_ALWAYS });
  push (bench, 'c', (PetriJob){ .yields = PETRI_YIELD_WHEN_LONG });
  push (bench, 'd', (PetriJob){ .interrupts = TRUE });
  conclude (bench, "a!b!cd");
}

static void
test_long_job_yields_only_to_one_that_interrupts (void)
{
  for (int is_waiting = FALSE; is_waiting <= TRUE; is_waiting++) {
    Bench *bench = bench_new ();

    push (bench, 'a', (PetriJob){ .yields = PETRI_YIELD_WHEN_LONG });
    push (bench, 'b', (PetriJob){ .interrupts = is_waiting });
    let_pass (bench, SECOND);
    g_assert_cmpint (g_cancellable_is_cancelled (
                         petri_queue_get_long_job (bench->queue)->operation->cancellable),
                     ==, is_waiting);
    push (bench, 'c', (PetriJob){ .interrupts = TRUE });
    conclude (bench, "a!bc");
  }
}

static void
test_cancel_spares_strokes (void)
{
  Bench *bench = bench_new ();

  push (bench, 'a', (PetriJob){ 0 });
  push (bench, 'b', (PetriJob){ .is_stroke = TRUE });
  push (bench, 'c', (PetriJob){ 0 });
  petri_queue_cancel (bench->queue, TRUE);
  wait_for_log (bench, "a!");
  conclude (bench, "a!bc!");
}

static void
test_hurry_gives_a_grace_and_then_each_job_a_moment (void)
{
  Bench *bench = bench_new ();

  push (bench, 'a', (PetriJob){ 0 });
  push (bench, 'b', (PetriJob){ 0 });
  petri_queue_hurry (bench->queue);
  let_pass (bench, SECOND - 1);
  g_assert_false (
      g_cancellable_is_cancelled (petri_queue_get_long_job (bench->queue)->operation->cancellable));
  turn_test_clock (2);
  wait_for_log (bench, "a!");
  let_pass (bench, SECOND / 5);
  g_assert_false (
      g_cancellable_is_cancelled (petri_queue_get_long_job (bench->queue)->operation->cancellable));
  conclude (bench, "a!b");
}

static void
test_memory_error_is_tried_once_more (void)
{
  for (int failures = 1; failures <= 2; failures++) {
    Bench *bench = bench_new ();

    bench->memory_failures = failures;
    push (bench, 'a', (PetriJob){ 0 });
    conclude (bench, failures == 1 ? "a" : "a!");
  }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/queue/work-is-long-by-the-clock", test_work_is_long_by_the_clock);
  g_test_add_func ("/queue/result-of-a-job-that-yields-is-dropped",
                   test_result_of_a_job_that_yields_is_dropped);
  g_test_add_func ("/queue/long-job-yields-only-to-one-that-interrupts",
                   test_long_job_yields_only_to_one_that_interrupts);
  g_test_add_func ("/queue/cancel-spares-strokes", test_cancel_spares_strokes);
  g_test_add_func ("/queue/hurry-gives-a-grace-and-then-each-job-a-moment",
                   test_hurry_gives_a_grace_and_then_each_job_a_moment);
  g_test_add_func ("/queue/memory-error-is-tried-once-more", test_memory_error_is_tried_once_more);
  return g_test_run ();
}
