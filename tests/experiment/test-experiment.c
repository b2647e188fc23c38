/* An experiment on its own. No main loop runs here. */
#include "analysis/isolate.h"
#include "core/measure.h"
#include "support/board.h"
#include "support/documents.h"

/* Of a square of cells. The sanitizers take thousands of times as long over each allocation. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define SIDE 100
#else
#define SIDE 1000
#endif

static void
go_to (PetriExperiment *experiment, gulong generation)
{
  PETRI_NUMBER (target);

  mpz_set_ui (target, generation);
  g_assert_true (petri_experiment_perform (
      experiment, petri_operation_new_journey (target, (PetriRoute){ .in_legs = TRUE }), NULL));
}

/* The cells make blocks, which stay as they are, out of the glider's way. */
static void
test_million_cells_are_one_undo_step (void)
{
  g_autoptr (PetriExperiment) experiment = open_experiment ("a.mc", "x = 3, y = 3\n" GLIDER);
  g_autoptr (PetriField) opened = petri_field_ref (experiment->history.present->field);
  g_autofree char *population = g_strdup_printf ("%d", SIDE * SIDE + 5);
  g_autofree char *text = NULL;
  g_autoptr (PetriField) saved = NULL;

  experiment->group = petri_experiment_new_gesture (experiment);
  for (gint64 y = 0; y < SIDE; y++)
    for (gint64 x = 0; x < SIDE; x++)
      g_assert_true (petri_experiment_set_cell (
          experiment, (PetriPoint){ -9 - x - x / 2 * 2, -9 - y - y / 2 * 2 }, 1, NULL));
  experiment->group = 0;
  g_assert_cmpuint (experiment->history.undo.length, ==, 1);
  assert_number (experiment->history.present->population, population);

  go_to (experiment, 400);
  go_to (experiment, 40);
  g_assert_true (
      petri_experiment_perform (experiment, petri_operation_new_save (TRUE, NULL, FALSE), NULL));
  g_assert_false (petri_experiment_is_unsaved (experiment));
  text = read_file (g_file_peek_path (experiment->origin.file));
  saved = load_field (NULL, text);
  assert_population (saved, population);
  g_assert_true (petri_field_get_cell (saved, (PetriPoint){ 12, 12 }));

  for (int i = 0; i < 3; i++)
    petri_experiment_undo (experiment);
  g_assert_true (experiment->history.present->field == opened);
  g_assert_false (g_main_context_pending (NULL));
}

static void
test_single_cells_match_a_board (void)
{
  static const char *const worlds[] = { "Life", "/2/40", "LifeHistory:P30,70" };
  g_autoptr (GRand) random = new_random ();

  for (gsize i = 0; i < G_N_ELEMENTS (worlds); i++) {
    g_auto (PetriWorld) world = parse_world (worlds[i]);
    g_autoptr (PetriExperiment) experiment = petri_experiment_new (&world, 0);
    g_autoptr (Board) board = board_new (&(PetriRect){ -40, -40, 80, 80 }, &world);
    g_autofree char *population = NULL;
    g_autoptr (PetriField) unmarked = NULL;

    for (int round = 0; round < 2000; round++) {
      PetriPoint cell = { g_rand_int_range (random, -40, 40), g_rand_int_range (random, -40, 40) };
      guint state = g_rand_boolean (random) ? 0 : g_rand_int (random) % world.rule->n_states;

      g_assert_true (petri_experiment_set_cell (experiment, cell, state, NULL));
      board_set (board, cell.x, cell.y, state);
    }
    population = petri_number_to_string (experiment->history.present->population);
    assert_field_matches (experiment->history.present->field, board);
    unmarked = petri_field_isolate (experiment->history.present->field, NULL,
                                    experiment->memory_limit, NULL, NULL);
    assert_population (unmarked, population);
  }
}

static void
test_single_cells_reach_the_limits (void)
{
  g_autoptr (PetriExperiment) deep = open_experiment ("a.rle", GLIDER);
  g_autoptr (PetriExperiment) small = petri_experiment_new (NULL, PETRI_MEBIBYTE / 4);
  g_autoptr (GError) error = NULL;
  PETRI_NUMBER (far);

  mpz_ui_pow_ui (far, 2, 100);
  g_assert_true (
      petri_experiment_perform (deep, petri_operation_new_journey (far, (PetriRoute){ 0 }), NULL));
  for (int q = 0; q < 4; q++) {
    PetriPoint corner = { q & 1 ? PETRI_MAX_COORDINATE : -PETRI_MAX_COORDINATE,
                          q & 2 ? PETRI_MAX_COORDINATE : -PETRI_MAX_COORDINATE };

    g_assert_true (petri_experiment_set_cell (deep, corner, 1, NULL) &&
                   petri_experiment_set_cell (small, corner, 1, NULL));
    g_assert_true (petri_field_get_cell (deep->history.present->field, corner) &&
                   petri_field_get_cell (small->history.present->field, corner));
  }
  assert_population (deep->history.present->field, "9");

  for (gint64 x = 0; x < 1000 && !error; x++)
    petri_experiment_set_cell (small, (PetriPoint){ x * x * x, x }, 1, &error);
  g_assert_error (error, PETRI_ERROR, PETRI_ERROR_MEMORY);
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
  g_test_add_func ("/experiment/million-cells-are-one-undo-step",
                   test_million_cells_are_one_undo_step);
  g_test_add_func ("/experiment/single-cells-match-a-board", test_single_cells_match_a_board);
  g_test_add_func ("/experiment/single-cells-reach-the-limits", test_single_cells_reach_the_limits);
  g_test_add_func ("/experiment/only-small-journeys-leave-many-checkpoints",
                   test_only_small_journeys_leave_many_checkpoints);
  return g_test_run ();
}
