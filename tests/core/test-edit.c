#include "core/edit.h"
#include "support/board.h"
#include "support/support.h"

#define ROUNDS 60

static PetriRect
random_rect (GRand *random)
{
  gint64 x = g_rand_int_range (random, -50, 20);
  gint64 y = g_rand_int_range (random, -50, 20);
  gint64 width = g_rand_int_range (random, 1, 50);

  return (PetriRect){ x, y, width, g_rand_int_range (random, 1, 50) };
}

static void
test_clear_and_invert (void)
{
  g_autoptr (GRand) random = new_random ();

  for (guint round = 0; round < ROUNDS; round++) {
    g_autoptr (PetriField) soup =
        new_soup (NULL, "Life", (PetriRect){ -50, -50, 120, 120 }, 0.4, round);
    PetriRect area = random_rect (random);
    g_autoptr (PetriField) inside = petri_field_clear_outside (soup, &area, NULL, NULL);
    g_autoptr (PetriField) outside = petri_field_clear_inside (soup, &area, NULL, NULL);
    g_autoptr (PetriField) inverted = petri_field_invert (soup, &area, NULL, NULL);

    FOR_EACH_CELL (x, y, ((PetriRect){ -52, -52, 124, 124 })) {
      PetriPoint cell = { x, y };
      gboolean alive = petri_field_get_cell (soup, cell) != 0;
      gboolean within = petri_rect_contains (&area, cell);

      g_assert_cmpint (petri_field_get_cell (inside, cell), ==, alive && within);
      g_assert_cmpint (petri_field_get_cell (outside, cell), ==, alive && !within);
      g_assert_cmpint (petri_field_get_cell (inverted, cell), ==, alive != within);
    }
  }
}

static void
test_turns (void)
{
  g_autoptr (GRand) random = new_random ();

  for (guint round = 0; round < ROUNDS; round++) {
    PetriRect area = random_rect (random);
    PetriTurn turn = round % 3;
    PetriRect to = petri_rect_turn (&area, turn);
    g_autoptr (PetriField) soup = new_soup (NULL, "Life", area, 0.4, round);
    g_autoptr (PetriField) turned = petri_field_turn (soup, &area, turn, NULL, NULL);
    g_autoptr (Board) expected = board_new (&to, petri_field_get_world (soup));

    FOR_EACH_CELL (x, y, ((PetriRect){ 0, 0, area.width, area.height })) {
      const PetriPoint places[] = { { area.height - 1 - y, x },
                                    { area.width - 1 - x, y },
                                    { x, area.height - 1 - y } };

      board_set (expected, to.x + places[turn].x, to.y + places[turn].y,
                 petri_field_get_cell (soup, (PetriPoint){ area.x + x, area.y + y }));
    }
    assert_field_matches (turned, expected);
    for (int again = 0; again < 3; again++, to = petri_rect_turn (&to, turn))
      petri_field_take (&turned, petri_field_turn (turned, &to, turn, NULL, NULL));
    g_assert_true (petri_field_equal (turned, soup));
  }
}

static void
test_paste_modes (void)
{
  g_autoptr (GRand) random = new_random ();
  g_autoptr (PetriStore) store = new_store ();

  for (guint round = 0; round < ROUNDS; round++) {
    PetriRect box = random_rect (random);
    PetriRect to = random_rect (random);
    PetriPasteMode mode = round % 3;
    g_autoptr (PetriField) soup =
        new_soup (store, "Life:P61,70", petri_rect_everything (), 0.4, round);
    g_autoptr (PetriField) clip = new_soup (store, "Life", box, 0.5, round + ROUNDS);
    g_autoptr (PetriField) pasted =
        petri_field_paste (soup, clip, &box, (PetriPoint){ to.x, to.y }, mode, NULL, NULL);
    g_autoptr (Board) expected = board_from_field (soup, 0);

    FOR_EACH_CELL (x, y, ((PetriRect){ 0, 0, box.width, box.height })) {
      guint over = petri_field_get_cell (clip, (PetriPoint){ box.x + x, box.y + y });
      guint under = board_get (expected, to.x + x, to.y + y);
      const guint results[] = { over | under, over, over ^ under };

      board_set (expected, to.x + x, to.y + y, results[mode]);
    }
    assert_field_matches (pasted, expected);
  }
}

static void
test_edits_carry_states (void)
{
  g_autoptr (PetriField) soup = new_soup (NULL, "/2/200", (PetriRect){ -40, -40, 80, 80 }, 0.3, 1);
  g_autoptr (PetriField) field = scatter_states (soup, 1);
  PetriRect area = { -40, -40, 80, 80 };
  g_auto (PetriWorld) fewer = parse_world ("/2/50");
  g_autoptr (PetriField) turned = petri_field_turn (field, &area, PETRI_TURN_CLOCKWISE, NULL, NULL);
  g_autoptr (PetriField) pasted = petri_field_paste (field, field, &area, (PetriPoint){ -33, -35 },
                                                     PETRI_PASTE_ADD, NULL, NULL);
  g_autoptr (PetriField) reduced = petri_field_set_world (field, &fewer, NULL, NULL);

  FOR_EACH_CELL (x, y, area) {
    guint state = petri_field_get_cell (field, (PetriPoint){ x, y });
    guint over = petri_field_get_cell (field, (PetriPoint){ x - 7, y - 5 });

    g_assert_cmpuint (petri_field_get_cell (turned, (PetriPoint){ -1 - y, x }), ==, state);
    g_assert_cmpuint (petri_field_get_cell (pasted, (PetriPoint){ x, y }), ==, over ? over : state);
    g_assert_cmpuint (petri_field_get_cell (reduced, (PetriPoint){ x, y }), ==,
                      state < 50 ? state : 0);
  }
}

static void
test_moving_over_an_edge_is_refused (void)
{
  g_autoptr (PetriField) field = load_field (NULL, "x = 3, y = 3, rule = Life:P5,5\n" GLIDER);
  g_autoptr (GError) error = NULL;

  g_assert_null (
      petri_field_move (field, &(PetriRect){ -1, -1, 3, 3 }, (PetriPoint){ 1, 0 }, NULL, &error));
  g_assert_error (error, PETRI_ERROR, PETRI_ERROR_LIMIT);
}

static void
test_huge_areas_cost_nodes_not_cells (void)
{
  g_autoptr (PetriField) glider = load_field (NULL, GLIDER);
  PetriRect area = { -7, -3, (gint64) 1 << 50, 1000000000000 };
  g_autoptr (PetriField) solid = petri_field_invert (glider, &area, NULL, NULL);
  g_autoptr (PetriField) turned = petri_field_turn (solid, &area, PETRI_TURN_CLOCKWISE, NULL, NULL);

  assert_population (turned, "1125899906842623999999999995");
}

static void
test_random_fill (void)
{
  g_autoptr (PetriField) soup = new_soup (NULL, "Life", (PetriRect){ 3, -9, 1000, 1000 }, 0.1, 1);
  g_autoptr (GError) error = NULL;
  PETRI_NUMBER (population);

  petri_field_get_population (soup, population);
  g_assert_cmpfloat_with_epsilon (mpz_get_d (population), 100000, 1500);
  assert_bounds (soup, "3 -9 1000 1000");
  g_assert_null (petri_field_fill_random (soup, &(PetriRect){ 0, 0, 65537, 65536 },
                                          &(PetriFill){ 0.1, 1 }, NULL, &error));
  assert_contains (error->message, "2^32");
}

static void
test_collection_keeps_what_is_held (void)
{
  g_autoptr (PetriStore) store = new_store ();
  PetriRect area = { 0, 0, 300, 300 };
  g_autoptr (PetriField) kept = new_soup (store, "Life", area, 0.5, 1);
  g_autoptr (PetriField) again = NULL;
  gsize usage = 0;

  petri_store_collect (store, NULL, 0);
  usage = petri_store_get_usage (store);
  petri_field_unref (new_soup (store, "Life", area, 0.5, 2));
  g_assert_cmpuint (petri_store_get_usage (store), >, usage);
  petri_store_collect (store, NULL, 0);
  g_assert_cmpuint (petri_store_get_usage (store), ==, usage);
  again = new_soup (store, "Life", area, 0.5, 1);
  g_assert_true (petri_field_equal (kept, again));
}

static void
test_copy_of_an_area_needs_room_for_that_alone (void)
{
  g_autoptr (PetriField) soup =
      new_soup (NULL, "B3/S23", (PetriRect){ -4000, -4000, 8000, 8000 }, 0.5, 1);
  g_autoptr (GRand) random = new_random ();

  for (int i = 0; i < 50; i++) {
    PetriRect area = { g_rand_int_range (random, -99, 99), g_rand_int_range (random, -99, 99),
                       g_rand_int_range (random, 1, 150), g_rand_int_range (random, 1, 150) };
    g_autoptr (PetriStore) small = petri_store_new (4 * PETRI_MEBIBYTE);
    g_autoptr (PetriField) copy = petri_field_copy_to (soup, &area, small, NULL, NULL);
    g_autoptr (PetriField) expected = petri_field_clear_outside (soup, &area, NULL, NULL);

    g_assert_nonnull (copy);
    assert_same_cells (copy, expected);
  }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/edit/clear-and-invert", test_clear_and_invert);
  g_test_add_func ("/edit/turns", test_turns);
  g_test_add_func ("/edit/paste-modes", test_paste_modes);
  g_test_add_func ("/edit/edits-carry-states", test_edits_carry_states);
  g_test_add_func ("/edit/moving-over-an-edge-is-refused", test_moving_over_an_edge_is_refused);
  g_test_add_func ("/edit/huge-areas-cost-nodes-not-cells", test_huge_areas_cost_nodes_not_cells);
  g_test_add_func ("/edit/random-fill", test_random_fill);
  g_test_add_func ("/edit/collection-keeps-what-is-held", test_collection_keeps_what_is_held);
  g_test_add_func ("/edit/copy-of-an-area-needs-room-for-that-alone",
                   test_copy_of_an_area_needs_room_for_that_alone);
  return g_test_run ();
}
