#include "document/storage.h"

#include "core/error.h"
#include "document/document-private.h"
#include "document/draft.h"
#include "formats/caveats.h"
#include "formats/save.h"

#include <glib/gi18n-lib.h>

typedef struct {
  PetriJob base;
  GTask *task;
  PetriStore *store;
  PetriSource source;
  GPtrArray *members;
  gboolean is_draft;
  PetriPattern *pattern;
  PetriOrigin origin;
} LoadJob;

typedef struct {
  PetriJob base;
  GTask *task;
  PetriField *field;
  PetriInfo *info;
  PetriOrigin origin;
  gboolean as_shown, is_own_file, overwrite;
  GPtrArray *caveats;
  gboolean holds_all;
} SaveJob;

const PetriOrigin *
petri_document_get_origin (PetriDocument *self)
{
  return &self->origin;
}

char *
petri_document_get_title (PetriDocument *self)
{
  g_autofree char *name = NULL;

  if (self->origin.file)
    return petri_file_get_display_name (self->origin.file);
  name = petri_info_get (self->history.present->info, PETRI_INFO_NAME);
  return *name ? petri_excerpt (name, -1) : g_strdup (_ ("Untitled"));
}

static void
set_origin (PetriDocument *self, const PetriOrigin *origin)
{
  petri_origin_clear (&self->origin);
  self->origin = petri_origin_copy (origin);
}

static gboolean
work_on_load (PetriJob *base, PetriEngine *engine, GError **error)
{
  LoadJob *job = (LoadJob *) base;
  PetriLoadOptions options = { .store = job->store,
                               .members = job->members,
                               .progress = &base->progress };
  g_autofree char *stamp = job->source.file ? petri_file_get_stamp (job->source.file) : NULL;

  if (job->is_draft) {
    job->pattern =
        petri_draft_read (job->source.file, &options, &job->origin, base->cancellable, error);
    return job->pattern != NULL;
  }
  job->pattern = petri_source_load (&job->source, options, base->cancellable, error);
  if (!job->pattern)
    return FALSE;
  if (job->source.file)
    job->origin = (PetriOrigin){ g_object_ref (job->source.file),
                                 job->pattern->type,
                                 g_steal_pointer (&stamp),
                                 job->source.is_reference || job->pattern->zipped ||
                                     job->pattern->notices->len > 0,
                                 job->source.member,
                                 job->source.is_reference };
  return TRUE;
}

static void
finish_load (PetriJob *base, const GError *error)
{
  LoadJob *job = (LoadJob *) base;
  PetriDocument *self = base->owner;

  if (error) {
    g_task_return_error (job->task, g_error_copy (error));
  } else {
    petri_document_begin (self, job->pattern->field, job->pattern->info);
    set_origin (self, &job->origin);
    if (job->is_draft) {
      self->history.present->revision = petri_document_next_serial (self);
      petri_saved_clear (&self->saved);
    }
    petri_document_emit_changed (self);
    g_task_return_pointer (job->task, g_ptr_array_ref (job->pattern->notices),
                           (GDestroyNotify) g_ptr_array_unref);
  }
  g_clear_pointer (&job->pattern, petri_pattern_free);
  petri_origin_clear (&job->origin);
  petri_source_clear (&job->source);
  g_object_unref (job->task);
}

static void
start_load (PetriDocument *self, LoadJob job, GAsyncReadyCallback callback, gpointer data)
{
  static const PetriJobClass class = { .activity = N_ ("Opening…"),
                                       .work = work_on_load,
                                       .finish = finish_load };

  job.task = g_task_new (self, NULL, callback, data);
  job.store = self->store;
  job.members = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_task_set_task_data (job.task, job.members, (GDestroyNotify) g_ptr_array_unref);
  petri_queue_push (self->queue, &class, g_memdup2 (&job, sizeof job));
}

void
petri_document_load_async (PetriDocument *self, const PetriSource *source,
                           GAsyncReadyCallback callback, gpointer data)
{
  start_load (self, (LoadJob){ .source = petri_source_copy (source) }, callback, data);
}

void
petri_document_recover_async (PetriDocument *self, GFile *draft, GAsyncReadyCallback callback,
                              gpointer data)
{
  start_load (self, (LoadJob){ .source.file = g_object_ref (draft), .is_draft = TRUE }, callback,
              data);
}

GPtrArray *
petri_document_load_finish (PetriDocument *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

const GPtrArray *
petri_document_get_members (PetriDocument *self, GAsyncResult *result)
{
  return g_task_get_task_data (G_TASK (result));
}

gboolean
petri_document_has_run (PetriDocument *self)
{
  return !petri_field_equal (self->history.present->field, petri_document_get_design (self));
}

/* Since it was asked for, edits may have taken effect, and an earlier save may have changed the
 * stamp. */
static gboolean
prepare_save (PetriJob *base)
{
  SaveJob *job = (SaveJob *) base;
  const PetriState *state = petri_document_get_state (base->owner);

  job->field =
      petri_field_ref (job->as_shown ? state->field : petri_document_get_design (base->owner));
  job->info = petri_info_ref (state->info);
  if (job->is_own_file)
    job->origin = petri_origin_copy (petri_document_get_origin (base->owner));
  return TRUE;
}

static gboolean
work_on_save (PetriJob *base, PetriEngine *engine, GError **error)
{
  SaveJob *job = (SaveJob *) base;
  g_autofree char *stamp = petri_file_get_stamp (job->origin.file);
  const char *path = petri_file_get_local_path (job->origin.file, error);

  if (!path)
    return FALSE;
  if (job->is_own_file && !job->overwrite && stamp && g_strcmp0 (stamp, job->origin.stamp) != 0) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG, "The file has changed on disk");
    return FALSE;
  }
  if (!petri_save_file (path, job->field, job->info, job->origin.type, &base->progress,
                        base->cancellable, error))
    return FALSE;

  g_free (job->origin.stamp);
  job->origin.stamp = petri_file_get_stamp (job->origin.file);
  job->caveats = petri_format_list_caveats (job->origin.type.format, job->field, job->info);
  job->holds_all = petri_origin_can_hold (&job->origin, job->field);
  return TRUE;
}

static void
note_saved (PetriDocument *self, const SaveJob *job)
{
  set_origin (self, &job->origin);
  if (job->holds_all)
    petri_saved_set (&self->saved, job->field, job->info, self->history.present->timeline);
  else
    petri_saved_clear (&self->saved);
  /* An earlier generation on screen would differ from the file at once. */
  if (mpz_cmp (petri_field_get_generation (petri_document_get_field (self)),
               petri_field_get_generation (job->field)) < 0)
    petri_document_show (self, job->field, petri_document_next_serial (self));
}

static void
finish_save (PetriJob *base, const GError *error)
{
  SaveJob *job = (SaveJob *) base;
  PetriDocument *self = base->owner;

  if (error) {
    g_task_return_error (job->task, g_error_copy (error));
  } else {
    note_saved (self, job);
    petri_document_emit_changed (self);
    for (guint i = 0; i < job->caveats->len; i++)
      petri_document_emit_notice (self, job->caveats->pdata[i]);
    g_task_return_boolean (job->task, TRUE);
  }
  g_clear_pointer (&job->caveats, g_ptr_array_unref);
  petri_origin_clear (&job->origin);
  g_clear_pointer (&job->info, petri_info_unref);
  petri_field_take (&job->field, NULL);
  g_object_unref (job->task);
}

void
petri_document_save_async (PetriDocument *self, gboolean as_shown, GFile *file, gboolean overwrite,
                           GAsyncReadyCallback callback, gpointer data)
{
  static const PetriJobClass class = { .activity = N_ ("Saving…"),
                                       .interrupts = TRUE,
                                       .prepare = prepare_save,
                                       .work = work_on_save,
                                       .finish = finish_save };
  SaveJob job = {
    .task = g_task_new (self, NULL, callback, data),
    .as_shown = as_shown,
    .is_own_file = !file,
    .overwrite = overwrite,
  };

  if (file) {
    g_autofree char *name = g_file_get_basename (file);

    /* A sandbox grants the chosen name alone, so no extension can be added to it. */
    job.origin.file = g_object_ref (file);
    if (!petri_file_type_for_name (&job.origin.type, name, NULL))
      job.origin.type.format = &petri_format_rle;
  }
  petri_queue_push (self->queue, &class, g_memdup2 (&job, sizeof job));
}

gboolean
petri_document_save_finish (PetriDocument *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
