#include "document/pace.h"
#include "experiment/operations.h"
#include "support/documents.h"
#include "view/labels.h"
#include "view/workspace.h"

static void
ignore (gpointer listener)
{
}

static void
assert_identified (PetriInsight *insight, const char *expected)
{
  g_autofree char *label = NULL;

  WAIT_UNTIL (petri_insight_get_findings (insight)->identity);
  label = petri_label_identity (
      petri_insight_get_findings (insight),
      petri_field_get_generation (petri_insight_get_findings (insight)->identified));
  g_assert_cmpstr (label, ==, expected);
}

static void
test_identity_follows_edits_and_the_selection (void)
{
  g_autoptr (PetriDocument) document = open_document ("a.rle", GLIDER);
  PetriInsight *insight = petri_insight_new (document, ignore, NULL);

  assert_identified (insight, "Glider · spaceship · c/4 diagonal");
  petri_document_select (document, &(PetriRect){ 0, 2, 3, 1 });
  assert_identified (insight, "Blinker · oscillator · period 2");
  toggle_cell (document, 0, 2);
  assert_identified (insight, "Dies at generation 1");
  petri_insight_free (insight);
}

static void
test_identity_catches_up_after_a_census (void)
{
  for (gboolean cancels = FALSE; cancels <= TRUE; cancels++) {
    g_autoptr (PetriDocument) document = open_document ("a.rle", GLIDER);
    PetriExperiment *experiment = petri_document_get_experiment (document);
    PetriInsight *insight = petri_insight_new (document, ignore, NULL);
    PETRI_NUMBER (target);

    assert_identified (insight, "Glider · spaceship · c/4 diagonal");
    petri_insight_search (insight, PETRI_SEARCH_CENSUS);
    /* With no turn of the main loop, in which the census could end. */
    mpz_set_ui (target, 5);
    g_assert_true (petri_experiment_perform (
        experiment, petri_operation_new_journey (target, (PetriRoute){ 0 }), NULL));
    petri_document_refresh (document);
    if (cancels)
      petri_insight_cancel (insight);
    WAIT_UNTIL (petri_insight_get_findings (insight)->identified ==
                petri_document_get_field (document));
    petri_insight_free (insight);
  }
}

static void
test_run_stops_where_it_dies_out (void)
{
  g_autoptr (PetriDocument) document = open_document ("a.rle", "6bo$2o$bo3b3o!");
  g_autoptr (GString) notices = collect_notices (document);

  petri_playback_set_speed (petri_document_get_playback (document), PETRI_SPEED_MAX);
  petri_document_set_running (document, TRUE);
  WAIT_UNTIL (!petri_document_get_playback (document)->running);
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
  guint moves = 0;

  petri_workspace_set_options (workspace, &(PetriOptions){ .speed = 1, .follow = TRUE });
  petri_workspace_show (workspace, document, NULL);
  start = petri_workspace_get_viewport (workspace)->centre;
  WAIT_UNTIL (petri_insight_get_findings (petri_workspace_get_insight (workspace))->identity);
  g_signal_connect_swapped (workspace, "changed::view", G_CALLBACK (count_call), &moves);
  go_to_generation (document, "4000");
  g_assert_cmpuint (moves, ==, 1);
  g_assert_cmpint (petri_workspace_get_viewport (workspace)->centre.x, ==, start.x + 1000);
  g_assert_cmpint (petri_workspace_get_viewport (workspace)->centre.y, ==, start.y + 1000);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/discovering/identity-follows-edits-and-the-selection",
                   test_identity_follows_edits_and_the_selection);
  g_test_add_func ("/discovering/identity-catches-up-after-a-census",
                   test_identity_catches_up_after_a_census);
  g_test_add_func ("/discovering/run-stops-where-it-dies-out", test_run_stops_where_it_dies_out);
  g_test_add_func ("/discovering/view-follows-a-spaceship", test_view_follows_a_spaceship);
  return g_test_run ();
}
