/* Each worker claims the next few soups, and hands in their results as a batch. The thread that
 * runs the search adds up the batches in their order.
 *
 * An exact lifespan takes a census, which costs as much as hundreds of soups. So the soups that
 * may be among the longest-lived wait as candidates until the results are wanted, and by then most
 * have been outdone. */
#include "search/search.h"

#include "analysis/census.h"
#include "core/error.h"
#include "rules/notation.h"
#include "search/incubator.h"

#include <glib/gi18n-lib.h>
#include <pthread.h>

#define BATCH_MICROSECONDS 4000
#define MAX_BATCH_SOUPS 1024
#define GATHER_MICROSECONDS 10000
#define MAX_CANDIDATES (1 << 17)
/* A rule explodes once this many of its soups have, if they are one in so many. */
#define MIN_EXPLOSIONS 5
#define EXPLOSIVE_PARTS 10

typedef struct {
  guint64 soup, latest;
} Candidate;

typedef struct {
  guint64 first;
  PetriResults *results;
  GArray *candidates;
  GError *error; /* of the soup after its last */
} Batch;

typedef struct {
  const PetriResults *subject; /* workers read only its rule, symmetry and seed */
  guint64 end;
  gsize memory_limit;
  GCancellable *stop;

  pthread_mutex_t lock; /* unlike a GMutex, ThreadSanitizer can follow it */
  guint64 unclaimed;
  guint64 shortest_record;
  GHashTable *batches; /* by their first soup */
} Shared;

typedef struct {
  Shared shared;
  PetriResults *results;
  GArray *candidates;
  PetriIncubator *measurer; /* made when it is first needed */
} Search;

gboolean
petri_search_check_world (const PetriWorld *world, GError **error)
{
  g_autofree char *name = petri_world_to_string (world);

  if (petri_topology_is_bounded (&world->topology))
    petri_fail (error, PETRI_ERROR_UNSUPPORTED, _ ("Soups are searched on a field with no edges"));
  else if (petri_census_check_rule (world->rule, error))
    return TRUE;
  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

static Batch *
batch_new (const Shared *shared, guint64 first)
{
  const PetriResults *subject = shared->subject;
  Batch self = { first, petri_results_new (subject->rule, subject->symmetry, subject->seed),
                 g_array_new (FALSE, FALSE, sizeof (Candidate)) };

  return g_memdup2 (&self, sizeof self);
}

static void
batch_free (gpointer data)
{
  Batch *self = data;

  petri_results_free (self->results);
  g_array_unref (self->candidates);
  g_clear_error (&self->error);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Batch, batch_free)

/* A batch ends at an explosion, so that the search can end just there. Returns the soup after its
 * last. If one fails, that stays undone, and the result is 0. */
static guint64
do_batch (Shared *shared, PetriIncubator *incubator, guint64 soup, guint64 end, guint64 shortest)
{
  Batch *batch = batch_new (shared, soup);

  for (; soup < end && batch->results->exploded == 0; soup++) {
    Candidate candidate = { soup };

    if (g_cancellable_set_error_if_cancelled (shared->stop, &batch->error) ||
        !petri_incubator_search (incubator, soup, batch->results, &candidate.latest,
                                 &batch->error)) {
      soup = 0;
      break;
    }
    if (candidate.latest > shortest)
      g_array_append_val (batch->candidates, candidate);
  }
  pthread_mutex_lock (&shared->lock);
  g_hash_table_insert (shared->batches, &batch->first, batch);
  pthread_mutex_unlock (&shared->lock);
  return soup;
}

static gpointer
work (gpointer data)
{
  Shared *shared = data;
  g_autoptr (PetriIncubator) incubator =
      petri_incubator_new (shared->subject, shared->memory_limit, shared->stop);

  for (guint64 wanted = 1;;) {
    gint64 start = g_get_monotonic_time ();
    guint64 soup = 0;
    guint64 end = 0;
    guint64 shortest = 0;

    pthread_mutex_lock (&shared->lock);
    soup = shared->unclaimed;
    end = shared->unclaimed = MIN (soup + wanted, shared->end);
    shortest = shared->shortest_record;
    pthread_mutex_unlock (&shared->lock);
    if (soup == end)
      return NULL;
    while (soup < end) {
      soup = do_batch (shared, incubator, soup, end, shortest);
      if (soup == 0)
        return NULL;
    }
    wanted = g_get_monotonic_time () - start < BATCH_MICROSECONDS
                 ? MIN (2 * wanted, MAX_BATCH_SOUPS)
                 : (wanted + 1) / 2;
  }
}

static int
compare_candidates (gconstpointer first, gconstpointer second)
{
  guint64 a = ((const Candidate *) first)->latest;
  guint64 b = ((const Candidate *) second)->latest;

  return (a < b) - (a > b);
}

static gboolean
measure_candidates (Search *self, GError **error)
{
  g_array_sort (self->candidates, compare_candidates);
  for (guint i = 0; i < self->candidates->len; i++) {
    Candidate candidate = g_array_index (self->candidates, Candidate, i);

    if (candidate.latest < petri_results_get_shortest_record (self->results))
      break;
    if (!self->measurer)
      self->measurer = petri_incubator_new (self->results, self->shared.memory_limit, NULL);
    if (!petri_incubator_measure (self->measurer, candidate.soup, self->results, error))
      return FALSE;
  }
  g_array_set_size (self->candidates, 0);
  return TRUE;
}

static Batch *
take_next_batch (Search *self)
{
  gpointer batch = NULL;

  pthread_mutex_lock (&self->shared.lock);
  self->shared.shortest_record = petri_results_get_shortest_record (self->results);
  g_hash_table_steal_extended (self->shared.batches, &self->results->soups, NULL, &batch);
  pthread_mutex_unlock (&self->shared.lock);
  return batch;
}

static gboolean
check_explosions (const PetriResults *results, GError **error)
{
  return results->exploded < MIN_EXPLOSIONS ||
         results->exploded < results->soups / EXPLOSIVE_PARTS ||
         petri_fail (error, PETRI_ERROR_LIMIT,
                     _ ("The rule %s explodes: %lu of its first %lu soups grew without end"),
                     results->rule->name, (gulong) results->exploded, (gulong) results->soups);
}

/* Adds the batches that are ready and come next. */
static gboolean
gather (Search *self, GError **error)
{
  for (;;) {
    g_autoptr (Batch) batch = take_next_batch (self);

    if (!batch)
      return TRUE;
    petri_results_append (self->results, batch->results);
    g_array_append_vals (self->candidates, batch->candidates->data, batch->candidates->len);
    if (batch->error && !petri_error_is_cancelled (batch->error)) {
      g_autofree char *id = petri_results_get_id (self->results, self->results->soups);

      g_propagate_prefixed_error (error, g_steal_pointer (&batch->error), "%s: ", id);
      return FALSE;
    }
    if (batch->results->exploded > 0 && !check_explosions (self->results, error))
      return FALSE;
  }
}

static gboolean
oversee (Search *self, const PetriSearchOptions *options, GCancellable *cancellable, GError **error)
{
  gint64 next_report = g_get_monotonic_time () + options->interval;

  while (self->results->soups < self->shared.end && !g_cancellable_is_cancelled (cancellable)) {
    gboolean is_due = options->watcher && g_get_monotonic_time () >= next_report;

    if (((is_due || self->candidates->len > MAX_CANDIDATES) && !measure_candidates (self, error)) ||
        (is_due && !options->watcher (self->results, options->watcher_data, error)))
      return FALSE;
    if (is_due)
      next_report = g_get_monotonic_time () + options->interval;
    g_usleep (GATHER_MICROSECONDS);
    if (!gather (self, error))
      return FALSE;
  }
  return TRUE;
}

gboolean
petri_search_run (PetriResults *results, const PetriSearchOptions *options,
                  GCancellable *cancellable, GError **error)
{
  guint n_threads = options->threads > 0 ? options->threads : g_get_num_processors ();
  g_autoptr (GCancellable) stop = g_cancellable_new ();
  g_autoptr (GHashTable) batches =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, batch_free);
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();
  Search self = {
    { results, MAX (options->soups > 0 ? options->soups : PETRI_MAX_SOUPS, results->soups),
      options->memory_limit > 0 ? options->memory_limit : petri_store_default_limit (), stop,
      PTHREAD_MUTEX_INITIALIZER, results->soups, .batches = batches },
    results,
    candidates
  };
  gboolean has_succeeded = petri_search_check_world (&(PetriWorld){ results->rule }, error);

  while (has_succeeded && threads->len < n_threads) {
    GThread *thread = g_thread_try_new ("search", work, &self.shared, error);

    has_succeeded = thread != NULL;
    if (thread)
      g_ptr_array_add (threads, thread);
  }
  has_succeeded = has_succeeded && oversee (&self, options, cancellable, error);
  g_cancellable_cancel (stop);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
  has_succeeded = measure_candidates (&self, has_succeeded ? error : NULL) && has_succeeded;
  g_clear_pointer (&self.measurer, petri_incubator_free);
  pthread_mutex_destroy (&self.shared.lock);
  return has_succeeded;
}
