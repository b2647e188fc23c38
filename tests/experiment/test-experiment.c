/* An experiment on its own. No main loop runs here. */
#include "core/measure.h"
#include "support/documents.h"

static void
go_to (PetriExperiment *experiment, gulong generation)
{
  PETRI_NUMBER (target);

  mpz_set_ui (target, generation);
  g_assert_true (petri_experiment_perform (
      experiment, petri_operation_new_journey (target, (PetriRoute){ .in_legs = TRUE }), NULL));
}

static void
assert_graph_is_true (const PetriState *state, PetriField *start)
{
  g_autoptr (GArray) graph = petri_era_get_graph (state->timeline, state->furthest);
  g_autoptr (PetriField) field = petri_field_ref (start);
  PETRI_NUMBER (number);

  for (guint i = graph->len; i > 0; i--) {
    const PetriGraphPoint *point = &g_array_index (graph, PetriGraphPoint, i - 1);

    mpz_sub (number, point->generation, petri_field_get_generation (field));
    petri_field_take (&field, advance_by (field, mpz_get_ui (number), (PetriEngineOptions){ 0 }));
    petri_field_get_population (field, number);
    g_assert_true (mpz_cmp (number, point->population) == 0);
  }
  assert_same_cells (state->field, field);
}

static guint
count_checkpoints_of_journey (gint64 side)
{
  g_autoptr (PetriField) soup = new_soup (NULL, "Life", (PetriRect){ 0, 0, side, side }, 0.37, 1);
  g_autofree char *text = write_field (soup, NULL, ".mc");
  g_autoptr (PetriExperiment) experiment = open_experiment ("a.mc", text);

  go_to (experiment, 256);
  assert_graph_is_true (experiment->history.present, soup);
  return experiment->checkpoints->len;
}

/* However slow the machine, each of a large pattern's halves the way that is left. */
static void
test_only_small_journeys_leave_many_checkpoints (void)
{
  g_assert_cmpuint (count_checkpoints_of_journey (30), ==, 16);
  g_assert_cmpuint (count_checkpoints_of_journey (1200), <=, 5);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/experiment/only-small-journeys-leave-many-checkpoints",
                   test_only_small_journeys_leave_many_checkpoints);
  return g_test_run ();
}
