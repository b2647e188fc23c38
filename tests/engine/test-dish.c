/* The dish, against the naive reference. */
#include "engine/dish.h"
#include "support/board.h"
#include "support/support.h"

#define ROUNDS 20
#define MARGIN (ROUNDS * PETRI_DISH_STRIDE + PETRI_DISH_STRIDE)

static const char *const rules[] = { "B3/S23",  "tlife",   "B2/S34H", "B2/S",
                                     "B013/S2", "345/2/4", "23/3/40", "B2/S013V" };

static void
assert_dish_matches (const PetriDish *dish, const PetriField *like, const Board *board)
{
  g_autoptr (GArray) runs = petri_runs_new ();
  g_autoptr (PetriField) field = NULL;

  petri_dish_list_cells (dish, NULL, runs);
  field = petri_field_with_runs (like, petri_runs_get_all (runs), (PetriPoint){ 0 }, NULL);
  assert_field_matches (field, board);
}

static void
sow (PetriDish *dish, const PetriField *soup)
{
  g_autoptr (GArray) runs = petri_field_list_runs (soup);

  petri_dish_empty (dish);
  g_assert_true (petri_dish_toggle (dish, petri_runs_get_all (runs), (PetriPoint){ 0 }));
}

/* The second soup lies across two strips, in a dish that has been used. */
static void
test_cells_are_right (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++) {
    g_auto (PetriWorld) world = parse_world (rules[i]);
    g_autoptr (PetriDish) dish = petri_dish_new (world.rule);

    for (int seed = 0; seed < 2; seed++) {
      g_autoptr (PetriField) soup = new_soup (
          NULL, rules[i], (PetriRect){ 10 - 40 * seed, -5, 20 + 50 * seed, 12 }, 0.4, seed);
      g_autoptr (Board) board = board_from_field (soup, MARGIN);

      sow (dish, soup);
      for (int round = 0; round < ROUNDS; round++)
        g_assert_true (petri_dish_advance (dish));
      board_step (board, ROUNDS * PETRI_DISH_STRIDE);
      assert_dish_matches (dish, soup, board);
    }
  }
}

static void
test_trail_has_every_place (void)
{
  g_autoptr (PetriField) soup = new_soup (NULL, "Life", (PetriRect){ -40, -9, 80, 18 }, 0.3, 1);
  g_autoptr (PetriDish) dish = petri_dish_new (petri_field_get_rule (soup));
  g_autoptr (Board) board = board_from_field (soup, MARGIN);
  g_autoptr (Board) expected = board_copy (board);
  g_autoptr (GArray) runs = petri_runs_new ();
  g_autoptr (PetriField) trail = NULL;

  sow (dish, soup);
  petri_dish_begin_trail (dish, PETRI_DISH_STRIDE);
  for (int round = 1; round < ROUNDS; round++)
    g_assert_true (petri_dish_advance (dish) && petri_dish_extend_trail (dish));
  for (int generation = 1; generation < ROUNDS * PETRI_DISH_STRIDE; generation++) {
    board_step (board, 1);
    FOR_EACH_CELL (x, y, board->rect) {
      board_set (expected, x, y, board_get (expected, x, y) | board_get (board, x, y));
    }
  }
  petri_dish_list_trail (dish, runs);
  trail = petri_field_with_runs (soup, petri_runs_get_all (runs), (PetriPoint){ 0 }, NULL);
  assert_field_matches (trail, expected);
}

/* A glider reaches the rim, and Seeds needs too many windows. */
static void
test_runs_out_of_room (void)
{
  static const char *const patterns[] = { GLIDER, "3o$o$bo!",
                                          "x = 0, y = 0, rule = B2/S\nob2o$bo$3o!" };

  for (gsize i = 0; i < G_N_ELEMENTS (patterns); i++) {
    g_autoptr (PetriField) field = load_field (NULL, patterns[i]);
    g_autoptr (PetriDish) dish = petri_dish_new (petri_field_get_rule (field));
    int generations = 0;

    sow (dish, field);
    for (; petri_dish_advance (dish); generations += PETRI_DISH_STRIDE)
      g_assert_cmpint (generations, <, 10000);
    g_assert_cmpint (generations, >, 100);
  }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/dish/cells-are-right", test_cells_are_right);
  g_test_add_func ("/dish/trail-has-every-place", test_trail_has_every_place);
  g_test_add_func ("/dish/runs-out-of-room", test_runs_out_of_room);
  return g_test_run ();
}
