/* Undo keeps every edit, so it can fill the memory limit. Only the user may give it up. */

#include "core/error.h"
#include "document/document-private.h"

#include <glib/gi18n-lib.h>

/* The history is to blame if it takes this share of the limit. */
#define BLAME_SHARE 4

/* Finds out how much the history takes, after a job has failed for memory. */
typedef struct {
  PetriJob base;
  PetriStore *store;
  char *failure;
  GPtrArray *kept; /* the fields that would stay without it */
  gsize bytes;
} Weighing;

gboolean
petri_document_has_history (PetriDocument *self)
{
  const PetriState *state = self->history.present;

  return petri_document_can_undo (self) || petri_document_can_redo (self) ||
         petri_era_get_previous (
             petri_era_find (state->timeline, petri_field_get_generation (state->field)));
}

static void
release_now (PetriDocument *self)
{
  petri_history_forget_past (&self->history);
  petri_checkpoints_clear (self->checkpoints);
}

void
petri_document_release_history (PetriDocument *self)
{
  petri_document_enqueue (self, release_now);
}

static gboolean
prepare (PetriJob *base)
{
  Weighing *job = (Weighing *) base;
  PetriDocument *self = base->owner;
  const PetriState *state = self->history.present;
  const PetriEra *past = petri_era_get_previous (
      petri_era_find (state->timeline, petri_field_get_generation (state->field)));
  PetriField *fields[] = { state->field, self->ghost.clip.field, self->saved.field,
                           self->saved.source, self->saved.latest };

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    if (fields[i])
      g_ptr_array_add (job->kept, petri_field_ref (fields[i]));
  for (const PetriEra *era = state->timeline; era != past; era = petri_era_get_previous (era))
    g_ptr_array_add (job->kept, petri_field_ref (petri_era_get_start (era)));
  return TRUE;
}

static gboolean
work (PetriJob *base, PetriEngine *engine, GError **error)
{
  Weighing *job = (Weighing *) base;
  g_autoptr (GArray) roots = g_array_new (FALSE, FALSE, sizeof (PetriNode));

  for (guint i = 0; i < job->kept->len; i++)
    g_array_append_vals (roots, &(PetriNode){ petri_field_get_tree (job->kept->pdata[i]).root }, 1);
  petri_engine_rest (engine);
  petri_store_forget_memos (job->store);
  petri_store_collect (job->store, NULL, 0);
  job->bytes = petri_store_get_usage (job->store) - petri_store_measure (job->store, roots);
  return TRUE;
}

static void
finish (PetriJob *base, const GError *error)
{
  Weighing *job = (Weighing *) base;
  gsize limit = petri_store_get_limit (job->store);

  if (job->bytes >= limit / BLAME_SHARE) {
    g_autofree char *text = g_strdup_printf (_ ("There is no room for that: the undo history takes "
                                                "%zu MiB of the memory limit of %zu MiB"),
                                             job->bytes / PETRI_MEBIBYTE, limit / PETRI_MEBIBYTE);

    g_signal_emit_by_name (base->owner, "history-full", text);
  } else {
    petri_document_emit_notice (base->owner, job->failure);
  }
  g_ptr_array_unref (job->kept);
  g_free (job->failure);
}

gboolean
petri_document_report_job (PetriDocument *self, const GError *error)
{
  static const PetriJobClass class = { .prepare = prepare, .work = work, .finish = finish };
  Weighing *job = NULL;

  if (!g_error_matches (error, PETRI_ERROR, PETRI_ERROR_MEMORY) ||
      !petri_document_has_history (self))
    return petri_document_report (self, error);
  job = g_new0 (Weighing, 1);
  job->store = self->store;
  job->failure = g_strdup (error->message);
  job->kept = g_ptr_array_new_with_free_func ((GDestroyNotify) petri_field_unref);
  petri_queue_push (self->queue, &class, &job->base);
  return TRUE;
}
