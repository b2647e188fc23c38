#include "document/queue.h"

#include "core/error.h"

#define LONG_MILLISECONDS 250
#define PROGRESS_MILLISECONDS 100
#define MAX_HOLD_MILLISECONDS 1000
#define MAX_BACKLOG_MICROSECONDS G_USEC_PER_SEC

typedef struct {
  GClosure *closure;
  PetriWait wait;
  gint64 since;
} Deferred;

struct PetriQueue {
  PetriStore *store;
  PetriEngine *engine;
  GObject *owner;
  const PetriQueueHooks *hooks;
  gsize memory_limit;

  PetriJob *current;
  gint64 start_time, deadline;
  gboolean is_retry, is_long, is_expecting;
  guint progress_source, hold_source;
  GQueue waiting, deferred;
  gboolean dispatching;
};

static void dispatch (PetriQueue *self);

PetriQueue *
petri_queue_new (PetriStore *store, GObject *owner, const PetriQueueHooks *hooks)
{
  PetriQueue *self = g_new0 (PetriQueue, 1);

  self->owner = owner;
  self->hooks = hooks;
  self->deadline = G_MAXINT64;
  if (store) {
    self->store = petri_store_ref (store);
    self->engine = petri_engine_new (store, &(PetriEngineOptions){ 0 });
    self->memory_limit = petri_store_get_limit (store);
  }
  return self;
}

static void
deferred_free (gpointer data)
{
  Deferred *deferred = data;

  g_closure_unref (deferred->closure);
  g_free (deferred);
}

void
petri_queue_free (PetriQueue *self)
{
  g_clear_handle_id (&self->hold_source, g_source_remove);
  g_queue_clear_full (&self->deferred, deferred_free);
  g_clear_pointer (&self->engine, petri_engine_free);
  g_clear_pointer (&self->store, petri_store_unref);
  g_free (self);
}

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const PetriQueue *self = data;
  PetriJob *job = self->current;
  GError *error = NULL;

  if (self->is_retry) {
    petri_engine_rest (self->engine);
    petri_store_forget_memos (self->store);
    petri_store_collect (self->store, NULL, 0);
  } else if (self->store && !job->class->steps) {
    petri_store_tidy (self->store);
  }

  if (job->class->work (job, self->engine, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
finish_current (PetriQueue *self, const GError *error)
{
  g_autofree PetriJob *job = g_steal_pointer (&self->current);
  gboolean was_long = self->is_long;

  if (self->waiting.length == 0) {
    self->is_long = FALSE;
    g_clear_handle_id (&self->progress_source, g_source_remove);
  }
  job->class->finish (job, error);
  if (was_long)
    self->hooks->busy_changed (self->owner);
  g_object_unref (job->cancellable);
  g_object_unref (self->owner);
}

static void on_work_done (GObject *source, GAsyncResult *result, gpointer data);

static void
start_work (PetriQueue *self, gboolean is_retry)
{
  /* The task may end its life on the worker, so it must not hold the owner. The job does. */
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_work_done, self);

  /* No thread is writing just now. */
  if (self->store)
    petri_store_set_limit (self->store, self->memory_limit);
  self->is_retry = is_retry;
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, work_in_thread);
}

static void
on_work_done (GObject *source, GAsyncResult *result, gpointer data)
{
  PetriQueue *self = data;
  g_autoptr (GObject) owner = g_object_ref (self->owner); /* outlives the job's reference */
  g_autoptr (GError) error = NULL;
  gboolean succeeded = g_task_propagate_boolean (G_TASK (result), &error);
  PetriJob *job = self->current;

  if (job->class->yields != PETRI_YIELD_NEVER && g_cancellable_is_cancelled (job->cancellable)) {
    g_clear_error (&error);
    g_cancellable_set_error_if_cancelled (job->cancellable, &error);
  } else if (self->store && g_error_matches (error, PETRI_ERROR, PETRI_ERROR_MEMORY) &&
             (self->hooks->release_memory (owner) || !self->is_retry)) {
    start_work (self, TRUE);
    return;
  } else if (succeeded && job->class->proceed && job->class->proceed (job)) {
    start_work (self, FALSE);
    return;
  }

  self->dispatching = TRUE;
  finish_current (self, error);
  self->dispatching = FALSE;
  dispatch (self);
}

static gboolean
on_progress_due (gpointer data)
{
  PetriQueue *self = data;

  self->progress_source = g_timeout_add (PROGRESS_MILLISECONDS, on_progress_due, self);
  self->is_long = TRUE;
  self->hooks->busy_changed (self->owner);
  if (g_get_monotonic_time () >
      MAX (self->deadline, self->start_time + LONG_MILLISECONDS * G_TIME_SPAN_MILLISECOND))
    g_cancellable_cancel (self->current->cancellable);
  for (const GList *link = self->waiting.head; link; link = link->next)
    if (((PetriJob *) link->data)->class->interrupts &&
        self->current->class->yields == PETRI_YIELD_WHEN_LONG)
      g_cancellable_cancel (self->current->cancellable);
  dispatch (self);
  return G_SOURCE_REMOVE;
}

static void
start_next (PetriQueue *self)
{
  g_autoptr (GError) error = NULL;
  PetriJob *job = g_queue_pop_head (&self->waiting);

  self->current = job;
  if (g_cancellable_set_error_if_cancelled (job->cancellable, &error) ||
      (job->class->prepare && !job->class->prepare (job))) {
    finish_current (self, error);
    return;
  }
  if (job->class->activity && self->progress_source == 0)
    self->progress_source = g_timeout_add (LONG_MILLISECONDS, on_progress_due, self);
  self->start_time = g_get_monotonic_time ();
  start_work (self, FALSE);
  if (self->is_long)
    self->hooks->busy_changed (self->owner);
}

static gboolean
has_results_to_come (const PetriQueue *self)
{
  for (const GList *link = self->waiting.head; link; link = link->next)
    if (((PetriJob *) link->data)->class->yields == PETRI_YIELD_NEVER)
      return TRUE;
  return self->is_expecting || (self->current && self->current->class->yields == PETRI_YIELD_NEVER);
}

static gboolean
is_due (const PetriQueue *self, const Deferred *deferred)
{
  if (self->hold_source != 0 ||
      (deferred->wait == PETRI_WAIT_FOR_RESULTS && has_results_to_come (self)))
    return FALSE;
  return self->is_long || (self->waiting.length == 0 &&
                           (!self->current || self->current->class->yields == PETRI_YIELD_ALWAYS));
}

/* Takes the closure that is due, if any. */
static Deferred *
take_deferred (PetriQueue *self)
{
  const GList *link = self->deferred.head;

  if (link && !is_due (self, link->data)) {
    if (!petri_queue_is_held_up (self))
      return NULL;
    while (link && ((Deferred *) link->data)->wait != PETRI_WAIT_TO_CANCEL)
      link = link->next;
    while (link && link->prev)
      deferred_free (g_queue_pop_head (&self->deferred));
  }
  return link ? g_queue_pop_head (&self->deferred) : NULL;
}

static void
dispatch (PetriQueue *self)
{
  /* A job or a closure may drop the last other reference. */
  g_autoptr (GObject) owner = g_object_ref (self->owner);

  if (self->dispatching)
    return;
  self->dispatching = TRUE;
  while (TRUE) {
    Deferred *deferred = NULL;

    if (!self->current && self->waiting.length > 0) {
      start_next (self);
    } else if ((deferred = take_deferred (self))) {
      g_auto (GValue) argument = G_VALUE_INIT;

      g_value_init_from_instance (&argument, owner);
      g_closure_invoke (deferred->closure, NULL, 1, &argument, NULL);
      deferred_free (deferred);
    } else {
      break;
    }
  }
  self->dispatching = FALSE;
}

void
petri_queue_push (PetriQueue *self, const PetriJobClass *class, PetriJob *job)
{
  petri_queue_cancel (self, class->interrupts && self->is_long ? PETRI_YIELD_WHEN_LONG
                                                               : PETRI_YIELD_ALWAYS);
  *job = (PetriJob){ class, g_object_ref (self->owner), g_cancellable_new () };
  g_queue_push_tail (&self->waiting, job);
  dispatch (self);
}

gboolean
petri_queue_is_empty (const PetriQueue *self)
{
  return !self->current && self->waiting.length == 0;
}

const PetriJob *
petri_queue_get_long_job (const PetriQueue *self)
{
  return self->is_long && self->current && self->current->class->activity ? self->current : NULL;
}

static void
cancel_if_yielding (gpointer data, gpointer least)
{
  PetriJob *job = data;

  if (job && job->class->yields >= *(PetriYield *) least)
    g_cancellable_cancel (job->cancellable);
}

void
petri_queue_cancel (PetriQueue *self, PetriYield least)
{
  cancel_if_yielding (self->current, &least);
  g_queue_foreach (&self->waiting, cancel_if_yielding, &least);
}

static void
cancel_unless_stroke (gpointer data, gpointer unused)
{
  PetriJob *job = data;

  if (job && !job->class->is_stroke)
    g_cancellable_cancel (job->cancellable);
}

void
petri_queue_cancel_all (PetriQueue *self)
{
  cancel_unless_stroke (self->current, NULL);
  g_queue_foreach (&self->waiting, cancel_unless_stroke, NULL);
  /* If a deferred closure is the caller, those that are left came after it. */
  if (!self->dispatching)
    petri_queue_drop_deferred (self);
  petri_queue_expect (self, FALSE);
}

void
petri_queue_set_deadline (PetriQueue *self, gint64 deadline)
{
  self->deadline = deadline;
}

void
petri_queue_set_memory_limit (PetriQueue *self, gsize limit)
{
  self->memory_limit = limit;
}

gsize
petri_queue_get_memory_limit (const PetriQueue *self)
{
  return self->memory_limit;
}

void
petri_queue_defer (PetriQueue *self, GClosure *closure, PetriWait wait)
{
  Deferred deferred = { g_closure_ref (closure), wait, g_get_monotonic_time () };
  const Deferred *first = g_queue_peek_head (&self->deferred);

  /* They may lag far behind with no work being long, as after a key was held down. */
  if (wait == PETRI_WAIT_TO_CANCEL && first &&
      deferred.since - first->since >= MAX_BACKLOG_MICROSECONDS)
    petri_queue_drop_deferred (self);
  g_closure_sink (closure);
  g_closure_set_marshal (closure, g_cclosure_marshal_VOID__VOID);
  g_queue_push_tail (&self->deferred, g_memdup2 (&deferred, sizeof deferred));
  dispatch (self);
}

gboolean
petri_queue_has_deferred (const PetriQueue *self)
{
  return self->deferred.length > 0;
}

void
petri_queue_drop_deferred (PetriQueue *self)
{
  g_queue_clear_full (&self->deferred, deferred_free);
}

static void
on_hold_expired (gpointer data)
{
  PetriQueue *self = data;

  self->hold_source = 0;
  self->hooks->busy_changed (self->owner);
  dispatch (self);
}

void
petri_queue_expect (PetriQueue *self, gboolean expected)
{
  g_clear_handle_id (&self->hold_source, g_source_remove);
  self->is_expecting = expected;
  if (expected)
    self->hold_source = g_timeout_add_once (MAX_HOLD_MILLISECONDS, on_hold_expired, self);
  dispatch (self);
}

gboolean
petri_queue_is_expecting (const PetriQueue *self)
{
  return self->is_expecting;
}

gboolean
petri_queue_is_held_up (const PetriQueue *self)
{
  return petri_queue_get_long_job (self) || (self->is_expecting && self->hold_source == 0);
}
