#include "app/system-clipboard.h"

#include "document/clipboard.h"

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

/* Returns whether the clipboard has the text. */
static gboolean
finish_copy (PetriDocument *document, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = petri_document_copy_finish (document, result, &error);

  if (petri_document_report (document, error))
    return FALSE;
  offer_text (bytes);
  return TRUE;
}

static void
on_copied (GObject *object, GAsyncResult *result, gpointer data)
{
  PetriDocument *document = PETRI_DOCUMENT (object);
  g_autofree PetriRect *cut = data;

  /* A long copy leaves the user time to select something else, which is then not to be cleared. */
  if (finish_copy (document, result) && cut &&
      petri_rect_equal (cut, &petri_document_get_state (document)->selection))
    petri_document_change (document, &(PetriChange){ .kind = PETRI_CHANGE_CLEAR_INSIDE });
}

void
petri_system_clipboard_copy (PetriWindow *window, gboolean cut)
{
  PetriDocument *document = petri_window_get_document (window);

  petri_document_copy_async (
      document, on_copied,
      cut ? g_memdup2 (&petri_document_get_state (document)->selection, sizeof (PetriRect)) : NULL);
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
petri_system_clipboard_paste (PetriWindow *window)
{
  PetriDocument *document = petri_window_get_document (window);

  petri_document_expect_paste (document);
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (window)), NULL, on_text_read,
                                 g_object_ref (document));
}
