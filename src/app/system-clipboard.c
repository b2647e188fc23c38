#include "app/system-clipboard.h"

typedef struct {
  PetriDocument *document;
  gboolean cut;
  PetriRect selection;
  GBytes *text;
} Copy;

/* Given a string, GTK 4.8 converts it through a stream that deadlocks on X11 past 256 KiB. Patterns
 * are ASCII, so their bytes serve for every kind of text. */
static void
offer_text (GBytes *text)
{
  GdkContentProvider *kinds[] = { gdk_content_provider_new_for_bytes ("text/plain;charset=utf-8",
                                                                      text),
                                  gdk_content_provider_new_for_bytes ("text/plain", text) };
  g_autoptr (GdkContentProvider) provider =
      gdk_content_provider_new_union (kinds, G_N_ELEMENTS (kinds));

  gdk_clipboard_set_content (gdk_display_get_clipboard (gdk_display_get_default ()), provider);
}

static void
on_copied (const GError *error, gpointer data)
{
  g_autofree Copy *copy = data;
  g_autoptr (GBytes) text = copy->text;

  if (error)
    return;
  offer_text (text);
  /* A long copy leaves the user time to select something else, which is then not to be cleared. */
  if (copy->cut &&
      petri_rect_equal (&copy->selection, &petri_document_get_state (copy->document)->selection))
    petri_document_change (copy->document, &(PetriChange){ .kind = PETRI_CHANGE_CLEAR_INSIDE });
}

void
petri_system_clipboard_copy (const PetriCall *call)
{
  Copy *copy = g_new (Copy, 1);

  *copy = (Copy){ call->document, call->argument,
                  petri_document_get_state (call->document)->selection };
  petri_document_copy (call->document, &copy->text, on_copied, copy);
}

static void
on_text_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (PetriDocument) document = data;
  char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GBytes) bytes = text ? g_bytes_new_take (text, strlen (text)) : NULL;

  petri_document_receive_paste (document, bytes);
}

void
petri_system_clipboard_paste (const PetriCall *call)
{
  petri_workspace_fetch_cursor (call->workspace);
  petri_sequencer_expect (petri_document_get_sequencer (call->document), TRUE);
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (call->window)), NULL,
                                 on_text_read, g_object_ref (call->document));
}
