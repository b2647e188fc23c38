/* Layers, and the snapshots that take their work to an experiment. No Lua runs here. */
#include "analysis/isolate.h"
#include "script/layer.h"
#include "support/board.h"
#include "support/documents.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PetriLayer, petri_layer_unref)

static PetriLayer *
new_layer (const PetriExperiment *experiment)
{
  PetriControls controls = petri_controls_new ();
  g_autoptr (PetriSnapshot) snapshot = petri_snapshot_new (experiment, &controls);

  return petri_layer_new (snapshot);
}

static void
put (PetriLayer *layer, gint64 x, gint64 y, guint state)
{
  g_assert_true (petri_layer_put_cell (layer, (PetriPoint){ x, y }, state, PETRI_PUT_COPY, NULL));
}

static void
run (PetriLayer *layer, const char *generations)
{
  PetriViewport viewport = petri_viewport_new (1, 1);
  PETRI_NUMBER (number);

  g_assert_true (petri_number_parse (number, generations, NULL) &&
                 petri_layer_settle (layer, NULL));
  g_assert_true (petri_layer_run (layer, number, &viewport, NULL, NULL));
}

static void
apply (PetriLayer *layer, PetriExperiment *experiment)
{
  PetriControls controls = petri_controls_new ();
  g_autoptr (PetriSnapshot) snapshot =
      petri_layer_settle (layer, NULL) ? petri_layer_take_snapshot (layer, &controls) : NULL;

  g_assert_nonnull (snapshot);
  petri_snapshot_apply (snapshot, experiment);
}

static const PetriField *
go_to (PetriExperiment *experiment, gulong generation)
{
  PETRI_NUMBER (target);

  mpz_set_ui (target, generation);
  g_assert_true (petri_experiment_perform (
      experiment, petri_operation_new_journey (target, (PetriRoute){ 0 }), NULL));
  return experiment->history.present->field;
}

/* The limit is so low that the sketch fills up many times. */
static void
test_single_cells_match_a_board (void)
{
  static const char *const worlds[] = { "Life", "/2/40", "LifeHistory:P80,80" };
  g_autoptr (GRand) random = new_random ();

  for (gsize i = 0; i < G_N_ELEMENTS (worlds); i++) {
    g_auto (PetriWorld) world = parse_world (worlds[i]);
    g_autoptr (PetriExperiment) experiment = petri_experiment_new (&world, PETRI_MEBIBYTE / 16);
    g_autoptr (PetriLayer) layer = new_layer (experiment);
    g_autoptr (Board) board = board_new (&(PetriRect){ -40, -40, 80, 80 }, &world);
    g_autofree char *population = NULL;
    g_autoptr (PetriField) unmarked = NULL;

    for (int round = 0; round < 2000; round++) {
      PetriPoint cell = { g_rand_int_range (random, -40, 40), g_rand_int_range (random, -40, 40) };
      guint state = g_rand_boolean (random) ? 0 : g_rand_int (random) % world.rule->n_states;

      g_assert_cmpuint (petri_layer_get_cell (layer, cell), ==, board_get (board, cell.x, cell.y));
      put (layer, cell.x, cell.y, state);
      board_set (board, cell.x, cell.y, state);
    }
    apply (layer, experiment);
    g_assert_cmpuint (experiment->history.undo.length, ==, 1);
    population = petri_number_to_string (experiment->history.present->population);
    assert_field_matches (experiment->history.present->field, board);
    unmarked =
        petri_field_isolate (experiment->history.present->field, NULL, PETRI_MEBIBYTE, NULL, NULL);
    assert_population (unmarked, population);
  }
}

static void
test_single_cells_reach_the_limits (void)
{
  g_autoptr (PetriExperiment) deep = open_experiment ("a.rle", GLIDER);
  g_autoptr (PetriExperiment) small = petri_experiment_new (NULL, PETRI_MEBIBYTE / 4);
  g_autoptr (PetriLayer) far = new_layer (deep);
  g_autoptr (PetriLayer) cramped = new_layer (small);
  g_autoptr (GError) error = NULL;

  run (far, "2^100");
  for (int q = 0; q < 4; q++)
    put (far, q & 1 ? PETRI_MAX_COORDINATE : -PETRI_MAX_COORDINATE,
         q & 2 ? PETRI_MAX_COORDINATE : -PETRI_MAX_COORDINATE, 1);
  assert_population (petri_layer_settle (far, NULL), "9");

  for (gint64 x = 0; x < 10000 && !error; x++)
    petri_layer_put_cell (cramped, (PetriPoint){ x * x * x, x }, 1, PETRI_PUT_OR, &error);
  g_assert_error (error, PETRI_ERROR, PETRI_ERROR_MEMORY);
}

static void
test_running_is_no_edit (void)
{
  g_autoptr (PetriExperiment) experiment = open_experiment ("a.rle", GLIDER);
  g_autoptr (PetriLayer) layer = new_layer (experiment);

  apply (layer, experiment);
  g_assert_cmpuint (experiment->history.undo.length, ==, 0);
  run (layer, "40");
  apply (layer, experiment);
  assert_number (petri_state_get_generation (experiment->history.present), "40");
  g_assert_false (petri_experiment_is_unsaved (experiment));
}

/* The cells of each edit are a block, out of the glider's way. */
static void
test_timeline_keeps_the_beginning_and_the_last_edit (void)
{
  g_autoptr (PetriExperiment) experiment = open_experiment ("a.rle", GLIDER);
  g_autoptr (PetriLayer) layer = new_layer (experiment);
  g_autoptr (PetriLayer) second = NULL;

  for (gint64 block = 1; block <= 3; block++) {
    run (layer, "10");
    for (int q = 0; q < 4; q++)
      put (layer, -9 * block + q % 2, q / 2, 1);
  }
  run (layer, "10");
  apply (layer, experiment);
  g_assert_cmpuint (experiment->history.undo.length, ==, 1);
  assert_population (go_to (experiment, 30), "17");
  assert_population (go_to (experiment, 29), "5");

  /* A script that runs past an edit does not meet it, so the timeline must lose it too. */
  second = new_layer (experiment);
  run (second, "6");
  apply (second, experiment);
  assert_population (experiment->history.present->field, "5");
  assert_population (go_to (experiment, 32), "5");
}

static void
test_other_pattern_leaves_the_file (void)
{
  g_autoptr (PetriExperiment) experiment = open_experiment ("a.rle", "#C Old\n" GLIDER);
  g_autoptr (PetriLayer) layer = new_layer (experiment);
  g_autofree char *new_title = NULL;
  g_autofree char *old_title = NULL;

  petri_layer_empty (layer);
  petri_layer_set_name (layer, "New\nname");
  put (layer, 0, 0, 1);
  apply (layer, experiment);
  new_title = petri_experiment_get_title (experiment);
  g_assert_cmpstr (new_title, ==, "New name");
  g_assert_null (petri_experiment_get_home (experiment)->file);
  g_assert_null (petri_experiment_peek_draft (experiment).origin.file);
  g_assert_true (petri_experiment_is_unsaved (experiment));

  petri_experiment_undo (experiment);
  old_title = petri_experiment_get_title (experiment);
  g_assert_cmpstr (old_title, ==, "a.rle");
  g_assert_false (petri_experiment_is_unsaved (experiment));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/layer/single-cells-match-a-board", test_single_cells_match_a_board);
  g_test_add_func ("/layer/single-cells-reach-the-limits", test_single_cells_reach_the_limits);
  g_test_add_func ("/layer/running-is-no-edit", test_running_is_no_edit);
  g_test_add_func ("/layer/timeline", test_timeline_keeps_the_beginning_and_the_last_edit);
  g_test_add_func ("/layer/other-pattern-leaves-the-file", test_other_pattern_leaves_the_file);
  return g_test_run ();
}
