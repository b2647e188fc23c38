#include "support/documents.h"

#include "document/clipboard.h"
#include "document/document-private.h"
#include "document/travel.h"

#define NAP_MICROSECONDS 50

void
run_main_loop_once (gint64 deadline)
{
  g_assert_cmpint (g_get_monotonic_time (), <, deadline);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (NAP_MICROSECONDS);
}

void
settle (PetriDocument *document)
{
  WAIT_UNTIL (petri_queue_is_empty (document->queue));
}

void
keep_result (GObject *object, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

void
wait_for_result (GAsyncResult *const *slot)
{
  WAIT_UNTIL (*slot);
}

PetriDocument *
open_document (const char *name, const char *text)
{
  PetriDocument *document = petri_document_new (NULL, 0);
  g_autofree char *path = temporary_path (name);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GPtrArray) notices = NULL;

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  petri_document_load_async (document, &(PetriSource){ file }, keep_result, &result);
  wait_for_result (&result);
  notices = petri_document_load_finish (document, result, NULL);
  g_assert_nonnull (notices);
  return document;
}

void
change_document (PetriDocument *document, PetriChange change)
{
  petri_document_change (document, &change);
  settle (document);
}

void
change_world (PetriDocument *document, const char *text)
{
  g_auto (PetriWorld) world = parse_world (text);

  change_document (document, (PetriChange){ .kind = PETRI_CHANGE_WORLD, .world = world });
}

void
toggle_cell (PetriDocument *document, gint64 x, gint64 y)
{
  change_document (document,
                   (PetriChange){ .kind = PETRI_CHANGE_TOGGLE, .toggle = { { x, y }, 1 } });
}

void
go_to_generation (PetriDocument *document, const char *text)
{
  PETRI_NUMBER (generation);

  g_assert_true (petri_document_parse_generation (document, text, generation, NULL));
  petri_document_go_to (document, generation);
  settle (document);
}

gboolean
save_document (PetriDocument *document, GFile *file, gboolean overwrite, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  petri_document_save_async (document, TRUE, file, overwrite, keep_result, &result);
  wait_for_result (&result);
  return petri_document_save_finish (document, result, error);
}

void
assert_generation (PetriDocument *document, const char *digits)
{
  assert_number (petri_field_get_generation (petri_document_get_field (document)), digits);
}

static void
add_notice (GString *notices, const char *text)
{
  g_string_append_printf (notices, "%s\n", text);
}

GString *
collect_notices (gpointer emitter)
{
  GString *notices = g_string_new (NULL);

  g_signal_connect_swapped (emitter, "notice", G_CALLBACK (add_notice), notices);
  return notices;
}

PetriWorkspace *
new_workspace (const char *rule_text)
{
  g_autofree char *drafts = temporary_path ("drafts");
  PetriWorkspace *workspace = petri_workspace_new (drafts);
  g_auto (PetriWorld) rule = parse_world (rule_text);
  g_autoptr (PetriDocument) document = petri_document_new (&rule, 0);

  petri_workspace_resize (workspace, WORKSPACE_SIDE, WORKSPACE_SIDE);
  petri_workspace_show (workspace, document, NULL);
  return workspace;
}

PetriField *
settled_field (PetriWorkspace *workspace)
{
  settle (petri_workspace_get_document (workspace));
  return petri_document_get_field (petri_workspace_get_document (workspace));
}

void
paste (PetriDocument *document, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  petri_document_paste (document, &(PetriSource){ .text = bytes });
  settle (document);
}
