#include "document/insight.h"

#include "analysis/isolate.h"
#include "core/error.h"
#include "document/document-private.h"
#include "document/playback.h"

#define DELAY_MILLISECONDS 120
#define PROGRESS_MILLISECONDS 200
#define QUICK_GENERATIONS 4000
#define QUICK_MICROSECONDS 700000
#define QUICK_MEMORY (16 * PETRI_MEBIBYTE)
#define LONG_GENERATIONS 1000000

typedef struct {
  PetriInsight *insight; /* NULL once it is cancelled */
  PetriSearch search;
  PetriField *field;
  PetriRect selection;
  gsize memory_limit;
  GCancellable *cancellable;
  PetriProgress progress;

  PetriIdentity *identity;
  PetriCensus *census;
  GError *error;
} Job;

struct PetriInsight {
  PetriDocument *document;
  PetriFindings findings;
  Job *job;
  guint source; /* the delay before a quick search, or the ticks of a long one */

  /* What the findings are about. Running changes what a pattern looks like, but not what it is. */
  PetriEra *era;
  PetriRect selection;
  PetriField *field;
};

static void
work_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  g_autoptr (PetriField) field = petri_field_isolate (
      job->field, petri_rect_is_empty (&job->selection) ? NULL : &job->selection, job->memory_limit,
      job->cancellable, &job->error);
  PetriBudget budget = { LONG_GENERATIONS, 0, job->cancellable, &job->progress };

  if (job->search == PETRI_SEARCH_QUICK)
    budget = (PetriBudget){ QUICK_GENERATIONS, g_get_monotonic_time () + QUICK_MICROSECONDS,
                            job->cancellable };
  else if (job->search == PETRI_SEARCH_CENSUS)
    budget.generations = PETRI_CENSUS_GENERATIONS;
  if (field && job->search == PETRI_SEARCH_CENSUS)
    job->census = petri_census_take (field, &budget, &job->error);
  else if (field)
    job->identity = petri_identify (field, &budget, &job->error);
  g_task_return_boolean (task, TRUE);
}

static void
keep_results (PetriInsight *self, Job *job)
{
  PetriFindings *findings = &self->findings;

  if (job->census) {
    g_clear_pointer (&findings->census, petri_census_free);
    findings->census = g_steal_pointer (&job->census);
    petri_field_take (&findings->counted, petri_field_ref (job->field));
  }
  /* A quick search that finds nothing does not outweigh an earlier one that did. */
  if (job->identity && (job->search == PETRI_SEARCH_LONG || !findings->identity ||
                        job->identity->kind != PETRI_KIND_UNKNOWN)) {
    g_clear_pointer (&findings->identity, petri_identity_free);
    findings->identity = g_steal_pointer (&job->identity);
    petri_field_take (&findings->identified, petri_field_ref (job->field));
  }
}

static void
on_done (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autofree Job *job = data;
  PetriInsight *self = job->insight;

  if (self) {
    self->job = NULL;
    g_clear_handle_id (&self->source, g_source_remove);
    keep_results (self, job);
    if (job->search != PETRI_SEARCH_QUICK)
      petri_document_report (self->document, job->error);
    petri_document_emit_changed (self->document);
  }
  g_clear_pointer (&job->identity, petri_identity_free);
  g_clear_pointer (&job->census, petri_census_free);
  g_clear_error (&job->error);
  g_object_unref (job->cancellable);
  petri_field_unref (job->field);
}

static void
stop (PetriInsight *self)
{
  g_clear_handle_id (&self->source, g_source_remove);
  if (self->job) {
    g_cancellable_cancel (self->job->cancellable);
    self->job->insight = NULL;
    self->job = NULL;
  }
}

void
petri_insight_cancel (PetriInsight *self)
{
  stop (self);
  petri_document_emit_changed (self->document);
}

static gboolean
on_progress_due (gpointer document)
{
  petri_document_emit_changed (document);
  return G_SOURCE_CONTINUE;
}

void
petri_insight_search (PetriInsight *self, PetriSearch search)
{
  const PetriState *state = petri_document_get_state (self->document);
  Job job = { self,
              search,
              petri_field_ref (state->field),
              state->selection,
              search == PETRI_SEARCH_QUICK ? QUICK_MEMORY
                                           : petri_queue_get_memory_limit (self->document->queue),
              g_cancellable_new () };
  g_autoptr (GTask) task = NULL;

  stop (self);
  self->job = g_memdup2 (&job, sizeof job);
  task = g_task_new (NULL, NULL, on_done, self->job);
  g_task_set_task_data (task, self->job, NULL);
  g_task_run_in_thread (task, work_in_thread);
  if (search != PETRI_SEARCH_QUICK) {
    self->source = g_timeout_add (PROGRESS_MILLISECONDS, on_progress_due, self->document);
    petri_document_emit_changed (self->document);
  }
}

static void
on_delay_over (gpointer data)
{
  PetriInsight *self = data;

  self->source = 0;
  petri_insight_search (self, PETRI_SEARCH_QUICK);
}

static void
forget (PetriInsight *self)
{
  stop (self);
  g_clear_pointer (&self->findings.identity, petri_identity_free);
  g_clear_pointer (&self->findings.census, petri_census_free);
  petri_field_take (&self->findings.identified, NULL);
  petri_field_take (&self->findings.counted, NULL);
  petri_field_take (&self->field, NULL);
  g_clear_pointer (&self->era, petri_era_unref);
}

static void
on_changed (PetriInsight *self)
{
  const PetriState *state = petri_document_get_state (self->document);
  PetriEra *era = petri_era_find (state->timeline, petri_field_get_generation (state->field));
  gboolean is_running = petri_document_is_running (self->document);

  if (era != self->era || !petri_rect_equal (&state->selection, &self->selection) ||
      (!is_running && !petri_rect_is_empty (&self->selection) && state->field != self->field)) {
    forget (self);
    self->era = petri_era_ref (era);
    self->selection = state->selection;
  } else if (is_running || state->field == self->field || petri_insight_is_searching (self, NULL)) {
    return;
  }
  stop (self);
  petri_field_take (&self->field, petri_field_ref (state->field));
  self->source = g_timeout_add_once (DELAY_MILLISECONDS, on_delay_over, self);
}

PetriInsight *
petri_insight_new (PetriDocument *document)
{
  PetriInsight *self = g_new0 (PetriInsight, 1);

  self->document = g_object_ref (document);
  g_signal_connect_swapped (document, "changed", G_CALLBACK (on_changed), self);
  on_changed (self);
  return self;
}

void
petri_insight_free (PetriInsight *self)
{
  forget (self);
  g_signal_handlers_disconnect_by_data (self->document, self);
  g_object_unref (self->document);
  g_free (self);
}

const PetriFindings *
petri_insight_get_findings (const PetriInsight *self)
{
  return &self->findings;
}

gboolean
petri_insight_is_searching (const PetriInsight *self, double *fraction)
{
  if (fraction)
    *fraction = self->job ? petri_progress_get (&self->job->progress) : 0;
  return self->job && self->job->search != PETRI_SEARCH_QUICK;
}
