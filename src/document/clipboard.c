#include "document/clipboard.h"

#include "core/error.h"
#include "core/measure.h"
#include "document/document-private.h"
#include "formats/load.h"
#include "formats/save.h"

#include <glib/gi18n-lib.h>

typedef struct {
  PetriJob base;
  GTask *task;
  PetriClip selection;
  GBytes *text;
} CopyJob;

typedef struct {
  PetriJob base;
  PetriStore *store;
  PetriSource source;
  PetriRule *rule; /* the document's */
  gboolean takes_edges;
  PetriPattern *pattern;
  PetriClip clip;
} PasteJob;

typedef struct {
  PetriJob base;
  PetriChange change;
  PetriClip clip;
} GhostJob;

static gboolean
prepare_copy (PetriJob *base)
{
  const PetriState *state = petri_document_get_state (base->owner);

  ((CopyJob *) base)->selection = (PetriClip){ petri_field_ref (state->field), state->selection };
  return TRUE;
}

static gboolean
work_on_copy (PetriJob *base, PetriEngine *engine, GError **error)
{
  CopyJob *job = (CopyJob *) base;
  g_autoptr (PetriField) inside = petri_field_clear_outside (
      job->selection.field, &job->selection.area, base->cancellable, error);
  g_autoptr (PetriField) fragment = NULL;
  PetriWorld plane = { petri_field_get_rule (job->selection.field) };
  PETRI_NUMBER (zero);

  if (!inside)
    return FALSE;
  fragment =
      petri_field_new (petri_field_get_store (inside), petri_field_get_tree (inside), &plane, zero);
  job->text = petri_save_fragment (fragment, &job->selection.area, &base->progress,
                                   base->cancellable, error);
  return job->text != NULL;
}

static void
finish_copy (PetriJob *base, const GError *error)
{
  CopyJob *job = (CopyJob *) base;

  if (error)
    g_task_return_error (job->task, g_error_copy (error));
  else
    g_task_return_pointer (job->task, job->text, (GDestroyNotify) g_bytes_unref);
  petri_field_take (&job->selection.field, NULL);
  g_object_unref (job->task);
}

void
petri_document_copy_async (PetriDocument *self, GAsyncReadyCallback callback, gpointer data)
{
  static const PetriJobClass class = { .activity = N_ ("Copying…"),
                                       .prepare = prepare_copy,
                                       .work = work_on_copy,
                                       .finish = finish_copy };
  CopyJob job = { .task = g_task_new (self, NULL, callback, data) };

  petri_queue_push (self->queue, &class, g_memdup2 (&job, sizeof job));
}

GBytes *
petri_document_copy_finish (PetriDocument *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

const PetriGhost *
petri_document_get_ghost (PetriDocument *self)
{
  return &self->ghost;
}

static gboolean
prepare_paste (PetriJob *base)
{
  PasteJob *job = (PasteJob *) base;
  const PetriField *field = petri_document_get_field (base->owner);

  job->rule = petri_field_get_rule (field);
  job->takes_edges = petri_document_is_untouched (base->owner) && !petri_field_is_bounded (field);
  return TRUE;
}

static gboolean
work_on_paste (PetriJob *base, PetriEngine *engine, GError **error)
{
  PasteJob *job = (PasteJob *) base;
  PetriLoadOptions options = { .store = job->store,
                               .default_rule = job->rule,
                               .ignore_edges = !job->takes_edges,
                               .progress = &base->progress };
  PetriRect whole;
  PetriRect cells;

  g_clear_pointer (&job->pattern, petri_pattern_free);
  job->pattern = petri_source_load (&job->source, options, base->cancellable, error);
  if (!job->pattern || !petri_field_get_rect (job->pattern->field, &cells, error))
    return FALSE;
  whole = petri_field_get_area (job->pattern->field);
  job->clip.area = petri_rect_intersect (&job->pattern->box, &whole);
  job->clip.area = petri_rect_unite (&job->clip.area, &cells);
  if (petri_rect_is_empty (&job->clip.area))
    return petri_fail (error, PETRI_ERROR_INVALID, _ ("The pattern has no cells"));

  job->clip.field = petri_field_set_world (
      job->pattern->field, &(PetriWorld){ petri_field_get_rule (job->pattern->field) },
      base->cancellable, error);
  return job->clip.field != NULL;
}

static void
set_ghost (PetriDocument *self, PetriClip clip, gboolean stays_inside)
{
  petri_field_take (&self->ghost.clip.field, NULL);
  self->ghost = (PetriGhost){ clip, { clip.area.x, clip.area.y }, stays_inside };
}

static void
mention_edges (PetriDocument *self, const PetriTopology *edges)
{
  g_autoptr (GString) name = g_string_new (NULL);
  g_autofree char *text = NULL;

  if (!petri_topology_is_bounded (edges) ||
      petri_topology_equal (edges, petri_field_get_topology (petri_document_get_field (self))))
    return;
  petri_topology_append (edges, name);
  text = g_strdup_printf (
      _ ("The pasted pattern is for a field with the edges “%s”. This field stays as it is"),
      name->str);
  petri_document_emit_notice (self, text);
}

static void
consider_rule (PetriDocument *self, const PasteJob *job)
{
  const PetriWorld *present = petri_field_get_world (petri_document_get_field (self));
  PetriWorld world = { petri_field_get_rule (job->clip.field),
                       job->takes_edges ? job->pattern->edges : present->topology };

  if (!job->takes_edges)
    mention_edges (self, &job->pattern->edges);
  if (petri_world_equal (&world, present))
    return;
  if (petri_document_is_untouched (self))
    petri_document_change (self, &(PetriChange){ .kind = PETRI_CHANGE_WORLD, .world = world });
  else
    g_signal_emit_by_name (self, "rule-offered", world.rule->name);
}

static void
finish_paste (PetriJob *base, const GError *error)
{
  PasteJob *job = (PasteJob *) base;
  PetriDocument *self = base->owner;

  if (!error) {
    set_ghost (self, job->clip,
               job->takes_edges && petri_topology_is_bounded (&job->pattern->edges));
    /* The cursor of an untouched field starts at the origin, so the cells appear where they belong.
     */
    if (self->ghost.stays_inside)
      self->ghost.anchor = (PetriPoint){ 0, 0 };
    petri_document_emit_changed (self);
    for (guint i = 0; i < job->pattern->notices->len; i++)
      petri_document_emit_notice (self, job->pattern->notices->pdata[i]);
    if (job->pattern->states_rule)
      consider_rule (self, job);
  } else {
    g_autoptr (GError) told =
        g_error_new (error->domain, error->code, _ ("Cannot paste: %s"), error->message);

    petri_document_report_job (self, told);
  }
  g_clear_pointer (&job->pattern, petri_pattern_free);
  petri_source_clear (&job->source);
}

void
petri_document_paste (PetriDocument *self, const PetriSource *source)
{
  static const PetriJobClass class = { .activity = N_ ("Pasting…"),
                                       .interrupts = TRUE,
                                       .prepare = prepare_paste,
                                       .work = work_on_paste,
                                       .finish = finish_paste };
  PasteJob job = { .store = self->store, .source = petri_source_copy (source) };

  petri_queue_push (self->queue, &class, g_memdup2 (&job, sizeof job));
}

void
petri_document_expect_paste (PetriDocument *self)
{
  petri_queue_expect (self->queue, TRUE);
}

void
petri_document_receive_paste (PetriDocument *self, GBytes *text)
{
  if (!petri_queue_is_expecting (self->queue))
    return;
  if (text)
    petri_document_paste (self, &(PetriSource){ .text = text });
  else
    petri_document_emit_notice (self, _ ("There is no text on the clipboard to paste"));
  petri_queue_expect (self->queue, FALSE);
  petri_document_emit_changed (self);
}

static gboolean
prepare_ghost_change (PetriJob *base)
{
  GhostJob *job = (GhostJob *) base;

  job->clip = petri_document_get_ghost (base->owner)->clip;
  return job->clip.field && petri_field_ref (job->clip.field);
}

static gboolean
work_on_ghost (PetriJob *base, PetriEngine *engine, GError **error)
{
  GhostJob *job = (GhostJob *) base;

  return petri_change_apply (&job->change, &job->clip, engine, base->cancellable, error);
}

static void
finish_ghost_change (PetriJob *base, const GError *error)
{
  GhostJob *job = (GhostJob *) base;
  PetriDocument *self = base->owner;
  PetriPoint anchor = self->ghost.anchor;

  if (petri_document_report_job (self, error) || !job->clip.field || !self->ghost.clip.field) {
    petri_field_take (&job->clip.field, NULL);
    return;
  }
  set_ghost (self, job->clip, self->ghost.stays_inside);
  /* Its box may have grown, but its cells must not jump. */
  if (job->change.kind == PETRI_CHANGE_ADVANCE)
    self->ghost.anchor = anchor;
  petri_document_emit_changed (self);
}

void
petri_document_change_ghost (PetriDocument *self, const PetriChange *change)
{
  static const PetriJobClass class = { .activity = N_ ("Editing…"),
                                       .prepare = prepare_ghost_change,
                                       .work = work_on_ghost,
                                       .finish = finish_ghost_change };
  GhostJob job = { .change = *change };

  petri_queue_push (self->queue, &class, g_memdup2 (&job, sizeof job));
}

void
petri_document_drop_ghost (PetriDocument *self)
{
  set_ghost (self, (PetriClip){ 0 }, FALSE);
  petri_document_emit_changed (self);
}
