#include "core/edit.h"
#include "support/board.h"
#include "support/support.h"

static const PetriEngineOptions automatic = { 0 };
static const PetriEngineOptions tiles = { &petri_stepper_tiles };
static const PetriEngineOptions hashlife = { &petri_stepper_hashlife };

/* Every kernel under every stepper that can run it. */
static void
check_against_reference (PetriField *field, guint generations)
{
  g_autoptr (Board) board = board_from_field (field, generations);
  int n_choices = petri_topology_is_bounded (&board->world.topology) ? 2 : N_CHOICES;

  board_step (board, generations);
  for (const PetriKernel *const *kernel = petri_kernel_list (); *kernel; kernel++) {
    for (int choice = 0; choice < n_choices; choice++) {
      g_autoptr (PetriField) result = advance_by (
          field, generations, (PetriEngineOptions){ STEPPER_CHOICE (choice), 1, *kernel });

      assert_field_matches (result, board);
    }
  }
}

static void
test_all_neighbourhoods (void)
{
  g_autoptr (GString) text = g_string_new ("!\n");
  g_autoptr (PetriField) field = NULL;

  for (int y = 0; y < 3; y++) {
    for (int cells = 0; cells < PETRI_NEIGHBOURHOODS; cells++)
      for (int x = 0; x < 5; x++)
        g_string_append_c (text, x < 3 && cells >> (3 * y + x) & 1 ? 'O' : '.');
    g_string_append_c (text, '\n');
  }
  field = load_field (NULL, text->str);
  check_against_reference (field, 1);
}

static char *
random_rule (GRand *random)
{
  GString *text = g_string_new ("B");

  for (int i = 1; i < 18; i++) {
    if (i == 9)
      g_string_append (text, "/S");
    if (g_rand_int_range (random, 0, 3) == 0)
      g_string_append_c (text, (char) ('0' + i % 9));
  }
  return g_string_free (text, FALSE);
}

static void
test_soups_across_tile_borders (void)
{
  g_autoptr (GRand) random = new_random ();

  for (guint round = 0; round < 40; round++) {
    g_autofree char *rule = round < 8 ? g_strdup ("Life") : random_rule (random);
    gint64 x = g_rand_int_range (random, -70, 10);
    g_autoptr (PetriField) soup = new_soup (
        NULL, rule, (PetriRect){ x, g_rand_int_range (random, -70, 10), 60, 55 }, 0.37, round);

    check_against_reference (soup, round + 1);
  }
}

static void
test_awkward_field_sizes (void)
{
  static const int sides[] = { 1, 2, 3, 7, 16, 47, 48, 49, 65, 97, 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (sides) * G_N_ELEMENTS (sides); i++) {
    g_autofree char *rule =
        g_strdup_printf ("%s:%c%d,%d", i % 3 ? "B3/S23" : "B1357/S02", i % 2 ? 'T' : 'P',
                         sides[i % G_N_ELEMENTS (sides)], sides[i / G_N_ELEMENTS (sides)]);
    g_autoptr (PetriField) soup = new_soup (NULL, rule, (PetriRect){ -50, -50, 100, 100 }, 0.37, i);

    check_against_reference (soup, 3 + i % 20);
  }
}

static void
test_all_families_on_all_fields (void)
{
  static const char *const rules[] = {
    "tlife",         "B2/S013V",       "B245/S3H",   "B03/S23",   "B0123478/S01234678",
    "B0124-k/S1c25", "/2/3",           "345/2/4",    "23/2/17H",  "1e/2a/256",
    "LifeHistory",   "B2/S34HHistory", "2m34/2o/4H", "LifeSuper", "LifeInvestigator"
  };
  static const char *const fields[] = { "",           ":P50,97", ":T49,30", ":T50-7,60",
                                        ":K50*+1,60", ":K9,99*", ":C55,50", ":S99" };

  for (gsize i = 0; i < G_N_ELEMENTS (rules) * G_N_ELEMENTS (fields); i++) {
    g_autofree char *rule =
        g_strconcat (rules[i / G_N_ELEMENTS (fields)], fields[i % G_N_ELEMENTS (fields)], NULL);
    g_autoptr (PetriField) soup = new_soup (NULL, rule, (PetriRect){ -50, -50, 100, 100 }, 0.3, i);
    g_autoptr (PetriField) mixed = scatter_states (soup, i);
    g_autoptr (PetriField) odd = advance_by (mixed, 1, automatic);

    check_against_reference (i % 2 ? odd : mixed, 20 + i % 3);
    if (i % G_N_ELEMENTS (fields) == 0)
      check_against_reference (odd, 36);
  }
}

static void
test_dead_edges_do_not_wrap_between_rows (void)
{
  g_autoptr (PetriField) blinker =
      load_field (NULL, "x = 8, y = 8, rule = B3/S23:P8,8\n2$7bo$7bo$7bo!");
  g_autoptr (PetriField) next = advance (blinker, "1", automatic);

  assert_bounds (next, "2 -1 2 1");
}

static void
test_torus_joins_its_corners (void)
{
  g_autoptr (PetriField) block = load_field (NULL, "x = 8, y = 8, rule = B3/S23:T8,8\no6bo7$o!");
  g_autoptr (PetriField) next = advance (block, "1", automatic);

  assert_population (next, "4");
  g_assert_true (petri_field_get_cell (next, (PetriPoint){ 3, 3 }));
}

static void
test_r_pentomino (void)
{
  g_autoptr (PetriField) field = load_field (NULL, R_PENTOMINO);

  for (int choice = 0; choice < N_CHOICES; choice++) {
    g_autoptr (PetriField) settled =
        advance (field, "1103", (PetriEngineOptions){ STEPPER_CHOICE (choice) });

    assert_population (settled, "116");
    assert_bounds (settled, "-240 -258 501 525");
  }
}

/* The gun adds a glider of 5 cells every 30 generations. */
static void
test_gun_at_a_googol (void)
{
  g_autoptr (PetriField) gun = load_field (NULL, GLIDER_GUN);
  g_autoptr (PetriField) early = advance (gun, "100", tiles);
  g_autoptr (PetriField) late = advance (gun, "10^100", automatic);
  g_autofree char *digits = NULL;
  PETRI_NUMBER (expected);
  PETRI_NUMBER (gliders);

  mpz_sub_ui (gliders, petri_field_get_generation (late), 100);
  g_assert_cmpuint (mpz_fdiv_q_ui (gliders, gliders, 30), ==, 0);
  petri_field_get_population (early, expected);
  mpz_addmul_ui (expected, gliders, 5);
  digits = petri_number_to_string (expected);
  assert_population (late, digits);
}

static void
test_periodic_torus_jumps (void)
{
  g_autoptr (PetriField) glider = load_field (NULL, "x = 3, y = 3, rule = B3/S23:T21,13\n" GLIDER);
  g_autoptr (PetriField) far = advance (glider, "10^30", automatic);
  g_autoptr (PetriField) near =
      advance_by (glider, mpz_fdiv_ui (petri_field_get_generation (far), 4UL * 21 * 13), automatic);

  assert_same_cells (far, near);
}

static void
test_step_sizes_and_threads_change_nothing (void)
{
  g_autoptr (GRand) random = new_random ();
  g_autoptr (PetriField) soup =
      new_soup (NULL, "Life", (PetriRect){ -200, -200, 400, 400 }, 0.37, 1);
  g_autoptr (PetriField) expected = advance (soup, "700", hashlife);

  for (guint round = 0; round < 9; round++) {
    g_autoptr (PetriEngine) engine = petri_engine_new (
        petri_field_get_store (soup),
        &(PetriEngineOptions){ STEPPER_CHOICE (round % N_CHOICES), 1 + round / 2 });
    g_autoptr (PetriField) field = petri_field_ref (soup);
    PETRI_NUMBER (step);

    for (int left = 700; left > 0; left -= (int) mpz_get_si (step)) {
      int most = g_rand_boolean (random) ? 9 : 120;

      mpz_set_si (step, g_rand_int_range (random, 1, MIN (most, left) + 1));
      g_assert_true (petri_engine_advance (engine, &field, step, NULL, NULL));
    }
    g_assert_true (petri_field_equal (field, expected));
  }
}

static void
test_tiny_limit_collects_and_stays_right (void)
{
  g_autoptr (PetriStore) store = petri_store_new (PETRI_MEBIBYTE / 2);
  g_autoptr (PetriField) soup = new_soup (store, "Life", (PetriRect){ 0, 0, 300, 300 }, 0.37, 1);
  g_autoptr (PetriField) expected = advance (soup, "5000", tiles);
  guint64 collections = petri_store_get_collections (store);
  g_autoptr (PetriField) result = advance (soup, "5000", hashlife);

  g_assert_cmpuint (petri_store_get_collections (store), >, collections + 2);
  g_assert_true (petri_field_equal (result, expected));
}

/* Checks that @field is what @start becomes at that generation. */
static void
assert_on_the_way (const PetriField *start, const PetriField *field)
{
  g_autofree char *text = write_field (start, NULL, ".mc");
  g_autoptr (PetriField) copy = load_field (NULL, text);
  g_autoptr (PetriField) expected =
      advance_by (copy, mpz_get_ui (petri_field_get_generation (field)), tiles);

  assert_same_cells (field, expected);
}

static void
test_pattern_that_cannot_fit_stops (void)
{
  for (int choice = 0; choice < N_CHOICES; choice++) {
    g_autoptr (PetriStore) store = petri_store_new (PETRI_MEBIBYTE / 2);
    g_autoptr (PetriEngine) engine =
        petri_engine_new (store, &(PetriEngineOptions){ STEPPER_CHOICE (choice) });
    g_autoptr (PetriField) soup = new_soup (store, "B2/S", (PetriRect){ 0, 0, 30, 30 }, 0.37, 1);
    g_autoptr (PetriField) field = petri_field_ref (soup);
    g_autoptr (GError) error = NULL;
    PETRI_NUMBER (far);

    mpz_set_ui (far, 1000000);
    g_assert_false (petri_engine_advance (engine, &field, far, NULL, &error));
    g_assert_error (error, PETRI_ERROR, PETRI_ERROR_MEMORY);
    g_assert_cmpuint (mpz_get_ui (petri_field_get_generation (field)), >, 100);
    assert_on_the_way (soup, field);
  }
}

static void
test_cancellation_leaves_a_valid_field (void)
{
  g_autoptr (GRand) random = new_random ();

  for (guint round = 0; round < 15; round++) {
    g_autoptr (PetriField) soup =
        new_soup (NULL, "B37/S23", (PetriRect){ 0, 0, 400, 400 }, 0.37, round);
    g_autoptr (PetriEngine) engine =
        petri_engine_new (petri_field_get_store (soup),
                          &(PetriEngineOptions){ STEPPER_CHOICE (round % N_CHOICES), 2 });
    g_autoptr (PetriField) field = petri_field_ref (soup);
    PETRI_NUMBER (step);

    g_assert_false (advance_until_alarm (engine, &field, 1000000000,
                                         (gulong) g_rand_int_range (random, 0, 15000)));
    mpz_set_ui (step, 21);
    g_assert_true (petri_engine_advance (engine, &field, step, NULL, NULL));
    assert_on_the_way (soup, field);
  }
}

static guint64
count_cells (const Board *board)
{
  guint64 count = 0;

  FOR_EACH_CELL (x, y, board->rect)
    count += board_get (board, x, y) != 0;
  return count;
}

/* The soups are thin, so that parts of them soon sleep. */
static void
test_trace_counts_each_generation (void)
{
  static const char *const worlds[] = { "Life",         "Life:T100,70", "Life:P60,110",
                                        "Life:K70*,50", "345/2/4",      "LifeHistory",
                                        "WireWorld",    "tlife",        "B0124/S0125" };

  for (guint i = 0; i < G_N_ELEMENTS (worlds); i++) {
    guint generations = 70 + i;
    g_autoptr (PetriField) soup =
        new_soup (NULL, worlds[i], (PetriRect){ -25, -25, 50, 50 }, 0.15, i);
    g_autoptr (PetriField) field = scatter_states (soup, i);
    g_autoptr (Board) board = board_from_field (field, generations);
    g_autoptr (GArray) populations = g_array_new (FALSE, FALSE, sizeof (guint64));
    g_autoptr (PetriEngine) engine = petri_engine_new (petri_field_get_store (field), &automatic);

    if (g_str_equal (worlds[i], "WireWorld"))
      board->get_next_state = board_get_next_in_wires;
    g_assert_true (petri_engine_trace (engine, &field, generations, populations, NULL));
    g_assert_cmpuint (populations->len, ==, generations);
    for (guint done = 0; done < generations; done++) {
      board_step (board, 1);
      g_assert_cmpuint (g_array_index (populations, guint64, done), ==, count_cells (board));
    }
    assert_field_matches (field, board);
  }
}

typedef struct {
  PetriEngine *engine;
  mpz_t population;
} Onlooker;

static gboolean
peek_and_stop (mpz_srcptr generation, gpointer data)
{
  Onlooker *onlooker = data;

  g_assert_true (petri_engine_peek_population (onlooker->engine, onlooker->population));
  return mpz_sgn (generation) == 0;
}

static void
test_watcher_sees_the_population_and_can_stop (void)
{
  for (int choice = 0; choice < N_CHOICES; choice++) {
    g_autoptr (PetriField) soup = new_soup (NULL, "345/2/4", (PetriRect){ 0, 0, 60, 60 }, 0.4, 1);
    g_autoptr (PetriField) field = petri_field_ref (soup);
    g_autoptr (PetriEngine) engine = petri_engine_new (
        petri_field_get_store (soup), &(PetriEngineOptions){ STEPPER_CHOICE (choice) });
    Onlooker onlooker = { engine };
    PETRI_NUMBER (number);

    mpz_init (onlooker.population);
    mpz_set_ui (number, 1 << 30);
    petri_engine_watch (engine, peek_and_stop, &onlooker);
    g_assert_true (petri_engine_advance (engine, &field, number, NULL, NULL));
    g_assert_cmpuint (mpz_get_ui (petri_field_get_generation (field)), <, 1 << 30);
    assert_on_the_way (soup, field);
    petri_field_get_population (field, number);
    g_assert_true (mpz_cmp (number, onlooker.population) == 0);
    mpz_clear (onlooker.population);
  }
}

static void
test_engines_share_a_store (void)
{
  static const char *const rules[] = { "Life", "B36/S125" };
  g_autoptr (PetriStore) store = new_store ();
  PetriEngine *engines[] = { petri_engine_new (store, &hashlife),
                             petri_engine_new (store, &hashlife) };
  PETRI_NUMBER (step);

  mpz_set_ui (step, 67);
  /* Each engine meets the same nodes under each rule, straight after the other rule. */
  for (guint round = 0; round < 8; round++) {
    g_autoptr (PetriField) field =
        new_soup (store, rules[round % 2], (PetriRect){ 0, 0, 40, 40 }, 0.4, 1);
    g_autoptr (Board) board = board_from_field (field, 67);

    board_step (board, 67);
    g_assert_true (
        petri_engine_advance (engines[round < 4 ? round % 2 : 0], &field, step, NULL, NULL));
    assert_field_matches (field, board);
  }
  petri_engine_free (engines[0]);
  petri_engine_free (engines[1]);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/steppers/all-neighbourhoods", test_all_neighbourhoods);
  g_test_add_func ("/steppers/soups-across-tile-borders", test_soups_across_tile_borders);
  g_test_add_func ("/steppers/awkward-field-sizes", test_awkward_field_sizes);
  g_test_add_func ("/steppers/all-families-on-all-fields", test_all_families_on_all_fields);
  g_test_add_func ("/steppers/dead-edges-do-not-wrap-between-rows",
                   test_dead_edges_do_not_wrap_between_rows);
  g_test_add_func ("/steppers/torus-joins-its-corners", test_torus_joins_its_corners);
  g_test_add_func ("/steppers/r-pentomino", test_r_pentomino);
  g_test_add_func ("/steppers/gun-at-a-googol", test_gun_at_a_googol);
  g_test_add_func ("/steppers/periodic-torus-jumps", test_periodic_torus_jumps);
  g_test_add_func ("/steppers/step-sizes-and-threads-change-nothing",
                   test_step_sizes_and_threads_change_nothing);
  g_test_add_func ("/steppers/tiny-limit-collects-and-stays-right",
                   test_tiny_limit_collects_and_stays_right);
  g_test_add_func ("/steppers/pattern-that-cannot-fit-stops", test_pattern_that_cannot_fit_stops);
  g_test_add_func ("/steppers/cancellation-leaves-a-valid-field",
                   test_cancellation_leaves_a_valid_field);
  g_test_add_func ("/steppers/trace-counts-each-generation", test_trace_counts_each_generation);
  g_test_add_func ("/steppers/watcher-sees-the-population-and-can-stop",
                   test_watcher_sees_the_population_and_can_stop);
  g_test_add_func ("/steppers/engines-share-a-store", test_engines_share_a_store);
  return g_test_run ();
}
