/* Drafts have a thread of their own, so that no long step or save can keep one waiting. */

#include "document/autosave.h"

#include "core/error.h"
#include "document/draft.h"
#include "document/storage.h"

#include <glib/gi18n-lib.h>

#define DELAY_MILLISECONDS 700
#define FIRST_RETRY_MICROSECONDS G_USEC_PER_SEC
#define LONGEST_RETRY_MICROSECONDS (10L * G_USEC_PER_SEC)

/* What a draft holds. The zeroed struct is no draft. */
typedef struct {
  PetriField *field;
  PetriInfo *info;
  PetriOrigin origin;
} Contents;

struct PetriAutosave {
  PetriDocument *document;
  gulong handler;
  PetriDraftSlot *slot;
  GThreadPool *writer;
  int latest_serial;
  GCancellable *until_removal; /* of the writes since the last removal */
  guint delay_source;
  Contents ordered;
  GSource *retry;     /* the writer sets its time, after a write that failed */
  gint64 retry_delay; /* the writer's alone; 0 while writes succeed */
};

typedef struct {
  Contents contents;
  GCancellable *cancellable;
  int serial;
} Order;

typedef struct {
  PetriDocument *document;
  char *text;
} Complaint;

static Contents
get_contents (PetriDocument *document)
{
  return (Contents){ petri_field_ref (petri_document_get_design (document)),
                     petri_info_ref (petri_document_get_state (document)->info),
                     petri_origin_copy (petri_document_get_origin (document)) };
}

static void
contents_clear (Contents *contents)
{
  petri_field_take (&contents->field, NULL);
  g_clear_pointer (&contents->info, petri_info_unref);
  petri_origin_clear (&contents->origin);
}

static gboolean
is_current (const Contents *contents, PetriDocument *document)
{
  const PetriOrigin *origin = petri_document_get_origin (document);

  return contents->field == petri_document_get_design (document) &&
         contents->info == petri_document_get_state (document)->info &&
         contents->origin.file == origin->file &&
         g_strcmp0 (contents->origin.stamp, origin->stamp) == 0;
}

static void
deliver_complaint (gpointer data)
{
  g_autofree Complaint *complaint = data;

  petri_document_emit_notice (complaint->document, complaint->text);
  g_object_unref (complaint->document);
  g_free (complaint->text);
}

static void
write_draft (PetriAutosave *self, const Order *order)
{
  const Contents *contents = &order->contents;
  g_autoptr (GError) error = NULL;
  gboolean is_news = FALSE;

  petri_draft_slot_prepare (self->slot);
  if (petri_draft_write (petri_draft_slot_get_path (self->slot), contents->field, contents->info,
                         &contents->origin, order->cancellable, &error) ||
      petri_error_is_cancelled (error)) {
    self->retry_delay = 0;
    return;
  }
  is_news = self->retry_delay == 0;
  self->retry_delay =
      CLAMP (2 * self->retry_delay, FIRST_RETRY_MICROSECONDS, LONGEST_RETRY_MICROSECONDS);
  g_source_set_ready_time (self->retry, g_get_monotonic_time () + self->retry_delay);
  if (is_news) {
    Complaint complaint = { g_object_ref (self->document),
                            g_strdup_printf (_ ("Cannot keep a draft of your edits yet: %s"),
                                             error->message) };

    g_idle_add_once (deliver_complaint, g_memdup2 (&complaint, sizeof complaint));
  }
}

static void
carry_out (gpointer data, gpointer autosave)
{
  g_autofree Order *order = data;
  PetriAutosave *self = autosave;

  /* A later order makes a write pointless. */
  if (!order->contents.field)
    petri_draft_slot_remove (self->slot);
  else if (order->serial == g_atomic_int_get (&self->latest_serial))
    write_draft (self, order);
  contents_clear (&order->contents);
  g_clear_object (&order->cancellable);
}

static void
cancel_plans (PetriAutosave *self)
{
  g_clear_handle_id (&self->delay_source, g_source_remove);
  g_source_set_ready_time (self->retry, -1);
}

static gboolean
order_write (gpointer data)
{
  PetriAutosave *self = data;
  Order order = { get_contents (self->document), g_object_ref (self->until_removal),
                  g_atomic_int_add (&self->latest_serial, 1) + 1 };

  cancel_plans (self);
  contents_clear (&self->ordered);
  self->ordered = get_contents (self->document);
  g_thread_pool_push (self->writer, g_memdup2 (&order, sizeof order), NULL);
  return G_SOURCE_REMOVE;
}

static gboolean
dispatch_retry (GSource *source, GSourceFunc unused, gpointer data)
{
  PetriAutosave *self = data;

  g_source_set_ready_time (source, -1);
  if (self->ordered.field)
    order_write (self);
  return G_SOURCE_CONTINUE;
}

void
petri_autosave_discard (PetriAutosave *self)
{
  cancel_plans (self);
  if (!self->ordered.field)
    return;
  contents_clear (&self->ordered);
  g_cancellable_cancel (self->until_removal);
  g_object_unref (self->until_removal);
  self->until_removal = g_cancellable_new ();
  g_thread_pool_push (self->writer, g_new0 (Order, 1), NULL);
}

static void
on_changed (PetriDocument *document, PetriAutosave *self)
{
  if (!petri_document_is_unsaved (document))
    petri_autosave_discard (self);
  else if (self->delay_source == 0 && !is_current (&self->ordered, document))
    self->delay_source = g_timeout_add (DELAY_MILLISECONDS, order_write, self);
}

PetriAutosave *
petri_autosave_new (PetriDocument *document, PetriDraftSlot *slot)
{
  static const GSourceFuncs retry_funcs = { .dispatch = dispatch_retry };
  PetriAutosave *self = g_new0 (PetriAutosave, 1);

  self->document = g_object_ref (document);
  self->slot = slot;
  self->writer = g_thread_pool_new (carry_out, self, 1, FALSE, NULL);
  self->until_removal = g_cancellable_new ();
  self->retry = g_source_new ((GSourceFuncs *) &retry_funcs, sizeof (GSource));
  g_source_set_callback (self->retry, order_write, self, NULL);
  g_source_attach (self->retry, NULL);
  self->handler = g_signal_connect (document, "changed", G_CALLBACK (on_changed), self);
  if (g_file_test (petri_draft_slot_get_path (slot), G_FILE_TEST_EXISTS))
    self->ordered = get_contents (document);
  on_changed (document, self);
  return self;
}

void
petri_autosave_free (PetriAutosave *self)
{
  if (self->delay_source != 0 ||
      (self->ordered.field && g_source_get_ready_time (self->retry) >= 0))
    order_write (self);
  g_thread_pool_free (self->writer, FALSE, TRUE);
  g_source_destroy (self->retry);
  g_source_unref (self->retry);
  contents_clear (&self->ordered);
  g_signal_handler_disconnect (self->document, self->handler);
  g_object_unref (self->document);
  g_object_unref (self->until_removal);
  petri_draft_slot_free (self->slot);
  g_free (self);
}
