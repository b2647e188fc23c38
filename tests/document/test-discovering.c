#include "document/labels.h"
#include "document/library.h"
#include "document/pace.h"
#include "document/playback.h"
#include "document/workspace.h"
#include "support/documents.h"

#define FOLDERS 50
#define FILES_A_FOLDER 100

static void
assert_identified (PetriInsight *insight, const char *expected)
{
  g_autofree char *label = NULL;

  WAIT_UNTIL (petri_insight_get_findings (insight)->identity);
  label = petri_label_identity (petri_insight_get_findings (insight));
  g_assert_cmpstr (label, ==, expected);
}

static void
test_identity_follows_edits_and_the_selection (void)
{
  g_autoptr (PetriDocument) document = open_document ("a.rle", GLIDER);
  PetriInsight *insight = petri_insight_new (document);

  assert_identified (insight, "Glider · spaceship · c/4 diagonal");
  petri_document_set_selection (document, &(PetriRect){ 0, 2, 3, 1 });
  assert_identified (insight, "Blinker · oscillator · period 2");
  toggle_cell (document, 0, 2);
  assert_identified (insight, "Dies at generation 1");
  petri_insight_free (insight);
}

static void
test_run_stops_where_it_dies_out (void)
{
  g_autoptr (PetriDocument) document = open_document ("a.rle", "6bo$2o$bo3b3o!");
  g_autoptr (GString) notices = collect_notices (document);

  petri_document_set_speed (document, PETRI_SPEED_MAX);
  petri_document_set_running (document, TRUE);
  WAIT_UNTIL (!petri_document_is_running (document));
  assert_generation (document, "130");
  assert_contains (notices->str, "died at generation 130");
}

static void
test_view_follows_a_spaceship (void)
{
  g_autofree char *drafts = temporary_path ("drafts");
  g_autoptr (PetriWorkspace) workspace = petri_workspace_new (drafts);
  g_autoptr (PetriDocument) document = open_document ("a.rle", GLIDER);
  PetriPoint start;

  petri_workspace_set_options (workspace, &(PetriOptions){ .speed = 1, .follow = TRUE });
  petri_workspace_show (workspace, document, NULL);
  start = petri_workspace_get_viewport (workspace)->centre;
  WAIT_UNTIL (petri_insight_get_findings (petri_workspace_get_insight (workspace))->identity);
  go_to_generation (document, "4000");
  g_assert_cmpint (petri_workspace_get_viewport (workspace)->centre.x, ==, start.x + 1000);
  g_assert_cmpint (petri_workspace_get_viewport (workspace)->centre.y, ==, start.y + 1000);
}

static void
test_collection_is_indexed_in_the_background (void)
{
  g_autofree char *root = temporary_path ("collection");
  g_autofree char *uri = g_filename_to_uri (root, NULL, NULL);
  g_autoptr (GListStore) library = petri_library_new ();
  guint built_in = g_list_model_get_n_items (G_LIST_MODEL (library));

  for (int i = 0; i < FOLDERS * FILES_A_FOLDER; i++) {
    g_autofree char *folder = g_strdup_printf ("%s/%d", root, i % FOLDERS);
    g_autofree char *path = g_strdup_printf ("%s/%d%s", folder, i, i % 100 ? ".rle" : "");

    g_mkdir_with_parents (folder, 0700);
    g_assert_true (
        g_file_set_contents_full (path, GLIDER, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  }
  petri_library_set_collections (library, (const char *[]){ uri, NULL });
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (library)), ==, built_in);
  WAIT_UNTIL (g_list_model_get_n_items (G_LIST_MODEL (library)) ==
              built_in + FOLDERS * FILES_A_FOLDER);
  petri_library_set_collections (library, (const char *[]){ NULL });
  WAIT_UNTIL (g_list_model_get_n_items (G_LIST_MODEL (library)) == built_in);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/discovering/identity-follows-edits-and-the-selection",
                   test_identity_follows_edits_and_the_selection);
  g_test_add_func ("/discovering/run-stops-where-it-dies-out", test_run_stops_where_it_dies_out);
  g_test_add_func ("/discovering/view-follows-a-spaceship", test_view_follows_a_spaceship);
  g_test_add_func ("/discovering/collection-is-indexed-in-the-background",
                   test_collection_is_indexed_in_the_background);
  return g_test_run ();
}
