/* A document's jobs, done one at a time and in order.
 *
 * A job's work runs on a worker thread, which is the writer of the store for that long. All else
 * about a job happens on the main thread. */
#pragma once

#include "core/progress.h"
#include "engine/engine.h"

typedef struct PetriQueue PetriQueue;
typedef struct PetriJob PetriJob;

/* When a job is cancelled in favour of a later one. Its result is then dropped. */
typedef enum {
  PETRI_YIELD_NEVER,
  PETRI_YIELD_WHEN_LONG, /* to a job that interrupts, once its progress is on show */
  PETRI_YIELD_ALWAYS,
} PetriYield;

typedef struct {
  const char *activity; /* for the progress display, marked for translation; NULL for none */
  PetriYield yields;
  gboolean interrupts;
  gboolean
      is_stroke;  /* cells that the user drew: it is quick, and outlives the cancelling of work */
  gboolean steps; /* it keeps the engine's working set, and collects for itself */

  /* When its turn comes. Optional; FALSE means that there is no work to do. */
  gboolean (*prepare) (PetriJob *job);
  /* On the worker. After a memory error it may be called again, with more room. */
  gboolean (*work) (PetriJob *job, PetriEngine *engine, GError **error);
  /* After work that succeeded. Optional; TRUE means that there is more. */
  gboolean (*proceed) (PetriJob *job);
  /* Exactly once, whatever happened. It frees what the job holds. */
  void (*finish) (PetriJob *job, const GError *error);
} PetriJobClass;

/* The first member of each kind of job. */
struct PetriJob {
  const PetriJobClass *class;
  gpointer owner;
  GCancellable *cancellable;
  PetriProgress progress;
};

/* What a deferred closure waits for. */
typedef enum {
  PETRI_WAIT_BRIEFLY,     /* the jobs so far, until they are done or turn out to be long */
  PETRI_WAIT_FOR_RESULTS, /* all of those that never yield, and a job that is expected */
  PETRI_WAIT_TO_CANCEL,   /* like the first, and closures that long work holds up are dropped for it
                           */
} PetriWait;

typedef struct {
  /* Long work began, progressed or ended. */
  void (*busy_changed) (gpointer owner);
  /* Lets go of fields that can be worked out again. Returns whether there were any. */
  gboolean (*release_memory) (gpointer owner);
} PetriQueueHooks;

/* Each job holds a reference to @owner, so the queue is empty by the time its owner frees it.
 * Without a @store, jobs get no engine and only read fields, so they can run beside a writer. */
PetriQueue *petri_queue_new (PetriStore *store, GObject *owner, const PetriQueueHooks *hooks);
void petri_queue_free (PetriQueue *self);

/* Takes @job, which was allocated with g_malloc(). */
void petri_queue_push (PetriQueue *self, const PetriJobClass *class, PetriJob *job);
gboolean petri_queue_is_empty (const PetriQueue *self);
/* The job whose progress is on show, or NULL. Short jobs are long work too if they keep coming. */
const PetriJob *petri_queue_get_long_job (const PetriQueue *self);

/* Cancels the jobs that yield at least this readily. */
void petri_queue_cancel (PetriQueue *self, PetriYield least);
/* Cancels every job but the strokes, and forgets the closures that were deferred before this call.
 */
void petri_queue_cancel_all (PetriQueue *self);
/* From @deadline on, each job is cancelled as soon as it has been long. */
void petri_queue_set_deadline (PetriQueue *self, gint64 deadline);
/* Applies from the next job on. */
void petri_queue_set_memory_limit (PetriQueue *self, gsize limit);
gsize petri_queue_get_memory_limit (const PetriQueue *self);

/* Invokes @closure when @wait says. Closures keep their order, and each waits for the jobs of the
 * one before. */
void petri_queue_defer (PetriQueue *self, GClosure *closure, PetriWait wait);
gboolean petri_queue_has_deferred (const PetriQueue *self);
void petri_queue_drop_deferred (PetriQueue *self);
/* A job that is expected keeps the deferred closures waiting, and is long work after a second. */
void petri_queue_expect (PetriQueue *self, gboolean expected);
gboolean petri_queue_is_expecting (const PetriQueue *self);
gboolean petri_queue_is_held_up (const PetriQueue *self);
