/* HashLife on several threads, against one thread and the naive reference. */
#include "core/edit.h"
#include "support/board.h"
#include "support/support.h"

#define MAX_THREADS 8
#define LARGE_SIDE 320

/* Windows in one plane and in several, a background that alternates, and the fine tree. */
static const char *const rules[] = {
  "Life",
  "B36/S23",
  "B0124/S0125",
  "345/2/4",
  "LifeHistory",

  "B2c3aeij4krtyz5cij6-ak7/S2-ik3-aek4aeiknw5a6ikn7",
};

static PetriEngineOptions
on_threads (guint threads)
{
  return (PetriEngineOptions){ &petri_stepper_hashlife, threads };
}

/* Each has a store of its own, so that no run finds the memos of another. */
static PetriField *
new_pattern (PetriStore *store, const char *rule, gint64 side, guint seed)
{
  g_autoptr (PetriField) soup =
      new_soup (store, rule, (PetriRect){ -side / 2, -side / 3, side, side }, 0.37, seed);

  return scatter_states (soup, seed);
}

static void
test_agrees_with_the_reference (void)
{
  g_autoptr (GRand) random = new_random ();

  for (guint i = 0; i < G_N_ELEMENTS (rules); i++) {
    guint generations = (guint) g_rand_int_range (random, 30, 70);
    g_autoptr (PetriField) start = new_pattern (NULL, rules[i], 150, i);
    g_autoptr (Board) board = board_from_field (start, generations);

    board_step (board, generations);
    for (guint threads = 1; threads <= MAX_THREADS; threads++) {
      g_autoptr (PetriField) field = new_pattern (NULL, rules[i], 150, i);
      g_autoptr (PetriField) result = advance_by (field, generations, on_threads (threads));

      assert_field_matches (result, board);
    }
  }
}

static PetriField *
run_alone (guint seed, gulong generations)
{
  g_autoptr (PetriField) field = new_pattern (NULL, "Life", LARGE_SIDE, seed);

  return advance_by (field, generations, on_threads (1));
}

static void
test_long_jumps_agree_with_one_thread (void)
{
  g_autoptr (PetriField) expected = run_alone (1, 123456789);

  for (guint threads = 2; threads <= MAX_THREADS; threads += 3) {
    g_autoptr (PetriField) field = new_pattern (NULL, "Life", LARGE_SIDE, 1);
    g_autoptr (PetriField) result = advance_by (field, 123456789, on_threads (threads));

    assert_same_cells (result, expected);
  }
}

static void
test_tiny_limits_collect_in_the_middle_of_a_step (void)
{
  g_autoptr (GRand) random = new_random ();
  g_autoptr (PetriField) expected = run_alone (2, 1500);

  for (guint threads = 1; threads <= MAX_THREADS; threads++) {
    g_autoptr (PetriStore) store =
        petri_store_new ((gsize) g_rand_int_range (random, 120, 300) << 10);
    g_autoptr (PetriField) field = new_pattern (store, "Life", LARGE_SIDE, 2);
    g_autoptr (PetriField) result = advance_by (field, 1500, on_threads (threads));

    g_assert_cmpuint (petri_store_get_collections (store), >, 2);
    assert_same_cells (result, expected);
  }
}

/* What a cancelled step leaves in the memos is used by the next try. The alarm comes ever later, so
 * that a slow machine arrives too. */
static void
test_cancelling_again_and_again_spoils_nothing (void)
{
  g_autoptr (GRand) random = new_random ();
  g_autoptr (PetriField) expected = run_alone (3, 1500);
  guint cancellations = 0;

  for (guint threads = 1; threads <= MAX_THREADS; threads++) {
    g_autoptr (PetriStore) store =
        threads % 2 ? new_store () : petri_store_new (PETRI_MEBIBYTE / 4);
    g_autoptr (PetriField) field = new_pattern (store, "Life", LARGE_SIDE, 3);
    PetriEngineOptions options = on_threads (threads);
    g_autoptr (PetriEngine) engine = petri_engine_new (store, &options);

    for (int latest = 200;
         !advance_until_alarm (engine, &field, 1500, (gulong) g_rand_int_range (random, 0, latest));
         latest += latest / 4)
      cancellations++;
    assert_same_cells (field, expected);
  }
  g_assert_cmpuint (cancellations, >, 0);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/threads/agrees-with-the-reference", test_agrees_with_the_reference);
  g_test_add_func ("/threads/long-jumps-agree-with-one-thread",
                   test_long_jumps_agree_with_one_thread);
  g_test_add_func ("/threads/tiny-limits-collect-in-the-middle-of-a-step",
                   test_tiny_limits_collect_in_the_middle_of_a_step);
  g_test_add_func ("/threads/cancelling-again-and-again-spoils-nothing",
                   test_cancelling_again_and_again_spoils_nothing);
  return g_test_run ();
}
