#include "core/error.h"
#include "core/measure.h"
#include "document/document-private.h"
#include "document/playback.h"
#include "rules/life.h"

#include <glib/gi18n-lib.h>

/* How long edits may still take once the process is to end. */
#define GRACE_MICROSECONDS G_USEC_PER_SEC

G_DEFINE_FINAL_TYPE (PetriDocument, petri_document, G_TYPE_OBJECT)

typedef struct {
  PetriJob base;
  PetriChange change;
  PetriRect selection; /* as it was */
  PetriClip subject;
  mpz_t population;
  const char *notice;
  gboolean replaces_pattern;
} ChangeJob;

typedef struct {
  PetriJob base;
  void (*func) (PetriDocument *self);
} CallJob;

void
petri_document_emit_changed (PetriDocument *self)
{
  g_signal_emit_by_name (self, "changed");
}

void
petri_document_emit_notice (PetriDocument *self, const char *text)
{
  g_signal_emit_by_name (self, "notice", text);
}

gboolean
petri_document_report (PetriDocument *self, const GError *error)
{
  if (error && !petri_error_is_cancelled (error))
    petri_document_emit_notice (self, error->message);
  return error != NULL;
}

static void
on_busy_changed (gpointer owner)
{
  petri_document_emit_changed (owner);
}

static gboolean
release_memory (gpointer owner)
{
  PetriDocument *self = owner;

  return petri_checkpoints_clear (self->checkpoints) || petri_history_forget_runs (&self->history);
}

static void
note_population (PetriDocument *self)
{
  const PetriState *state = self->history.present;

  petri_era_note_population (state->timeline, petri_field_get_generation (state->field),
                             petri_document_get_population (self));
}

void
petri_document_begin (PetriDocument *self, PetriField *field, PetriInfo *info)
{
  petri_history_begin (&self->history, field, info);
  petri_saved_set (&self->saved, field, info, self->history.present->timeline);
  petri_checkpoints_clear (self->checkpoints);
  note_population (self);
}

static void
petri_document_finalize (GObject *object)
{
  PetriDocument *self = PETRI_DOCUMENT (object);

  g_clear_handle_id (&self->playback.tick_source, g_source_remove);
  mpz_clears (self->playback.step_size, self->playback.reached, self->playback.measured_from,
              self->population, NULL);
  petri_origin_clear (&self->origin);
  petri_saved_clear (&self->saved);
  petri_field_take (&self->counted, NULL);
  petri_field_take (&self->ghost.clip.field, NULL);
  petri_checkpoints_free (self->checkpoints);
  petri_history_clear (&self->history);
  petri_queue_free (self->queue);
  petri_queue_free (self->exports);
  petri_store_unref (self->store);
  G_OBJECT_CLASS (petri_document_parent_class)->finalize (object);
}

static void
petri_document_class_init (PetriDocumentClass *class)
{
  G_OBJECT_CLASS (class)->finalize = petri_document_finalize;
  g_signal_new ("changed", PETRI_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("notice", PETRI_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_STRING);
  g_signal_new ("history-full", PETRI_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);
  g_signal_new ("rule-offered", PETRI_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
petri_document_init (PetriDocument *self)
{
  static const PetriQueueHooks hooks = { on_busy_changed, release_memory };

  self->store = petri_store_new (petri_store_default_limit ());
  self->queue = petri_queue_new (self->store, G_OBJECT (self), &hooks);
  self->exports = petri_queue_new (NULL, G_OBJECT (self), &hooks);
  self->checkpoints = petri_checkpoints_new ();
  self->playback.speed = PETRI_SPEED_DEFAULT;
  mpz_inits (self->playback.reached, self->playback.measured_from, self->population, NULL);
  mpz_init_set_ui (self->playback.step_size, 1);
}

PetriDocument *
petri_document_new (const PetriWorld *world, gsize memory_limit)
{
  PetriDocument *self = g_object_new (PETRI_TYPE_DOCUMENT, NULL);
  g_auto (PetriWorld) life = { petri_rule_new_conway () };
  g_autoptr (PetriField) field = petri_field_new_empty (self->store, world ? world : &life);
  g_autoptr (PetriInfo) info = petri_info_new ();

  petri_document_set_memory_limit (self, memory_limit);
  petri_document_begin (self, field, info);
  return self;
}

void
petri_document_set_memory_limit (PetriDocument *self, gsize memory_limit)
{
  petri_queue_set_memory_limit (self->queue,
                                memory_limit > 0 ? memory_limit : petri_store_default_limit ());
}

void
petri_document_hurry (PetriDocument *self)
{
  petri_document_set_running (self, FALSE);
  petri_queue_set_deadline (self->queue, g_get_monotonic_time () + GRACE_MICROSECONDS);
  petri_queue_expect (self->queue, FALSE);
}

gboolean
petri_document_is_idle (PetriDocument *self)
{
  return petri_queue_is_empty (self->queue) && !petri_queue_has_deferred (self->queue);
}

void
petri_document_close (PetriDocument *self)
{
  petri_queue_drop_deferred (self->queue);
  petri_document_set_running (self, FALSE);
  petri_queue_cancel (self->queue, PETRI_YIELD_NEVER);
  petri_queue_cancel (self->exports, PETRI_YIELD_NEVER);
  petri_queue_expect (self->queue, FALSE);
}

const PetriState *
petri_document_get_state (PetriDocument *self)
{
  return self->history.present;
}

PetriField *
petri_document_get_field (PetriDocument *self)
{
  return self->history.present->field;
}

PetriField *
petri_document_get_design (PetriDocument *self)
{
  return petri_saved_find_design (&self->saved, self->history.present);
}

const PetriRule *
petri_document_get_rule (PetriDocument *self)
{
  return petri_field_get_rule (self->history.present->field);
}

void
petri_document_remember_population (PetriDocument *self, PetriField *field, mpz_srcptr population)
{
  petri_field_take (&self->counted, petri_field_ref (field));
  mpz_set (self->population, population);
}

mpz_srcptr
petri_document_get_population (PetriDocument *self)
{
  if (self->counted != petri_document_get_field (self)) {
    petri_field_take (&self->counted, petri_field_ref (petri_document_get_field (self)));
    petri_field_get_population (self->counted, self->population);
  }
  return self->population;
}

static gboolean
has_properties (const PetriInfo *info)
{
  g_autoptr (PetriInfo) emptied = petri_info_edit (info, (const char *[]){ "", "", "" });

  return emptied != NULL;
}

static gboolean
has_pending_edit (PetriDocument *self)
{
  for (const GList *link = self->pending_changes.head; link; link = link->next)
    if (petri_change_is_edit (link->data))
      return TRUE;
  return FALSE;
}

gboolean
petri_document_is_unsaved (PetriDocument *self)
{
  const PetriState *state = self->history.present;

  if (has_pending_edit (self))
    return TRUE;
  /* An empty field that has no file is nothing to lose. */
  return !petri_saved_matches (&self->saved, state) &&
         (self->origin.file || !petri_field_is_empty (petri_era_get_start (state->timeline)) ||
          petri_era_get_previous (state->timeline) || has_properties (state->info));
}

gboolean
petri_document_is_untouched (PetriDocument *self)
{
  return !self->origin.file && self->history.present->revision == 0 &&
         petri_field_is_empty (petri_document_get_field (self));
}

static PetriState *
begin_edit (PetriDocument *self)
{
  petri_history_record (&self->history, petri_document_next_serial (self));
  self->history.present->revision = petri_document_next_serial (self);
  return self->history.present;
}

static void
commit_edit (PetriDocument *self, PetriField *field, gboolean begins_again)
{
  PetriState *state = begin_edit (self);
  PetriEra *timeline = petri_era_new (begins_again ? NULL : state->timeline, field);

  petri_era_unref (state->timeline);
  state->timeline = timeline;
  petri_field_take (&state->field, petri_field_ref (field));
  mpz_set (state->furthest, petri_field_get_generation (field));
  petri_checkpoints_follow (self->checkpoints, timeline);
  petri_pace_forget_batches (&self->playback.pace);
  note_population (self);
}

static gboolean
prepare_change (PetriJob *base)
{
  ChangeJob *job = (ChangeJob *) base;
  const PetriState *state = petri_document_get_state (base->owner);

  job->selection = state->selection;
  job->subject = (PetriClip){ petri_field_ref (state->field), state->selection };
  return TRUE;
}

static gboolean
work_on_change (PetriJob *base, PetriEngine *engine, GError **error)
{
  ChangeJob *job = (ChangeJob *) base;

  job->notice = petri_change_describe_loss (&job->change, job->subject.field);
  job->replaces_pattern = petri_change_replaces_pattern (&job->change, &job->subject);
  if (!petri_change_apply (&job->change, &job->subject, engine, base->cancellable, error))
    return FALSE;
  petri_field_get_population (job->subject.field, job->population);
  return TRUE;
}

static void
finish_change (PetriJob *base, const GError *error)
{
  ChangeJob *job = (ChangeJob *) base;
  PetriDocument *self = base->owner;

  if (!petri_document_report_job (self, error)) {
    if (!petri_field_equal (job->subject.field, petri_document_get_field (self))) {
      petri_document_remember_population (self, job->subject.field, job->population);
      commit_edit (self, job->subject.field, petri_change_begins_again (&job->change));
      if (job->replaces_pattern) {
        petri_info_unref (self->history.present->info);
        self->history.present->info = petri_info_new ();
      }
    }
    if (job->notice)
      petri_document_emit_notice (self, job->notice);
    /* The user may have selected something else meanwhile. */
    if (petri_rect_equal (&job->selection, &self->history.present->selection))
      self->history.present->selection = job->subject.area;
  }

  g_queue_remove (&self->pending_changes, &job->change);
  petri_change_clear (&job->change);
  petri_field_take (&job->subject.field, NULL);
  mpz_clear (job->population);
  petri_document_emit_changed (self);
}

#define CHANGE_CLASS(stroke)                                                                       \
  {                                                                                                \
    .activity = N_ ("Editing…"), .interrupts = TRUE, .is_stroke = (stroke),                        \
    .prepare = prepare_change, .work = work_on_change, .finish = finish_change                     \
  }

void
petri_document_change (PetriDocument *self, const PetriChange *change)
{
  static const PetriJobClass stroke = CHANGE_CLASS (TRUE);
  static const PetriJobClass other = CHANGE_CLASS (FALSE);
  gboolean is_stroke = petri_change_is_stroke (change);
  ChangeJob *job = g_new0 (ChangeJob, 1);

  job->change = petri_change_copy (change);
  mpz_init (job->population);
  g_queue_push_tail (&self->pending_changes, &job->change);
  petri_queue_push (self->queue, is_stroke ? &stroke : &other, &job->base);
}

const GList *
petri_document_get_pending_changes (PetriDocument *self)
{
  return self->pending_changes.head;
}

void
petri_document_set_selection (PetriDocument *self, const PetriRect *selection)
{
  self->history.present->selection = *selection;
  petri_document_emit_changed (self);
}

void
petri_document_set_properties (PetriDocument *self, const char *const texts[PETRI_INFO_KINDS])
{
  PetriInfo *info = petri_info_edit (self->history.present->info, texts);
  PetriState *state = NULL;

  if (!info)
    return;
  state = begin_edit (self);
  petri_info_unref (state->info);
  state->info = info;
  petri_document_emit_changed (self);
}

static gboolean
prepare_call (PetriJob *job)
{
  ((CallJob *) job)->func (job->owner);
  return FALSE;
}

static void
finish_call (PetriJob *job, const GError *error)
{
  petri_document_emit_changed (job->owner);
}

void
petri_document_enqueue (PetriDocument *self, void (*func) (PetriDocument *self))
{
  static const PetriJobClass class = { .interrupts = TRUE,
                                       .prepare = prepare_call,
                                       .finish = finish_call };
  CallJob *job = g_new0 (CallJob, 1);

  job->func = func;
  petri_queue_push (self->queue, &class, &job->base);
}

gboolean
petri_document_can_undo (PetriDocument *self)
{
  return self->history.undo.length > 0;
}

gboolean
petri_document_can_redo (PetriDocument *self)
{
  return self->history.redo.length > 0;
}

static void
undo_now (PetriDocument *self)
{
  petri_history_undo (&self->history);
  petri_checkpoints_follow (self->checkpoints, self->history.present->timeline);
}

static void
redo_now (PetriDocument *self)
{
  petri_history_redo (&self->history);
  petri_checkpoints_follow (self->checkpoints, self->history.present->timeline);
}

void
petri_document_undo (PetriDocument *self)
{
  petri_document_set_running (self, FALSE);
  petri_document_enqueue (self, undo_now);
}

void
petri_document_redo (PetriDocument *self)
{
  petri_document_set_running (self, FALSE);
  petri_document_enqueue (self, redo_now);
}

gboolean
petri_document_is_held_up (PetriDocument *self)
{
  return petri_queue_is_held_up (self->queue);
}

/* Only one long job is shown, and it is the one that Cancel means. */
static PetriQueue *
get_queue_on_show (PetriDocument *self)
{
  return petri_queue_get_long_job (self->exports) && !petri_document_is_held_up (self)
             ? self->exports
             : self->queue;
}

const char *
petri_document_get_activity (PetriDocument *self, double *fraction)
{
  const PetriJob *job = petri_queue_get_long_job (get_queue_on_show (self));

  if (fraction)
    *fraction = job ? petri_progress_get (&job->progress) : 0;
  if (job)
    return _ (job->class->activity);
  return petri_document_is_held_up (self) ? _ ("Pasting…") : NULL;
}

void
petri_document_cancel_work (PetriDocument *self)
{
  petri_queue_cancel_all (get_queue_on_show (self));
  petri_document_emit_changed (self);
}

void
petri_document_defer (PetriDocument *self, GClosure *closure, PetriWait wait)
{
  petri_queue_defer (self->queue, closure, wait);
}
