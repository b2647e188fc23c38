/* The referee against steppers that exist only as speeds, on a clock that the test turns. */
#include "engine/referee.h"
#include "support/support.h"

#define SQUARES 1000
/* The steady stepper's microseconds for a generation. */
#define STEADY_SPEED 20

static PetriReferee *
begin (double generations)
{
  PetriReferee *referee = petri_referee_new (read_test_clock);

  petri_referee_begin_pattern (referee, SQUARES, 1, generations);
  petri_referee_begin_run (referee, TRUE, TRUE);
  petri_referee_start_clock (referee);
  return referee;
}

typedef struct {
  gint64 spent[PETRI_N_ROLES];
  guint changes;
} Race;

/* A jump of any length takes @jump_time, plus @jump_speed for each generation. */
static Race
race (double remaining, gint64 jump_time, double jump_speed)
{
  g_autofree PetriReferee *referee = begin (remaining);
  Race race = { 0 };
  double jump = 32;

  while (remaining > 0) {
    PetriRole role = petri_referee_choose (referee);
    double generations = role == PETRI_ROLE_STEADY ? remaining : MIN (jump, remaining);
    gint64 needed = role == PETRI_ROLE_STEADY ? (gint64) (generations * STEADY_SPEED)
                                              : jump_time + (gint64) (generations * jump_speed);
    gint64 taken = 0;

    petri_referee_start_clock (referee);
    taken =
        CLAMP (petri_referee_get_deadline (referee, generations, remaining) - read_test_clock (), 1,
               needed);
    turn_test_clock (taken);
    race.spent[role] += taken;
    if (taken < needed)
      generations = role == PETRI_ROLE_STEADY ? (double) taken / STEADY_SPEED : 0;
    remaining -= generations;
    jump = role == PETRI_ROLE_STEADY ? 32 : 2 * jump;
    if (role == PETRI_ROLE_STEADY)
      petri_referee_record_steady (referee, generations, remaining);
    else
      petri_referee_record_jump (referee, generations, remaining, SQUARES, 0);
    race.changes += petri_referee_choose (referee) != role;
  }
  return race;
}

static void
test_slow_jumps_cost_a_small_share (void)
{
  Race result = race (1e6, 0, 10 * STEADY_SPEED);
  gint64 alone = 1000000L * STEADY_SPEED;

  g_assert_cmpint (result.spent[PETRI_ROLE_JUMPING], >, 0);
  g_assert_cmpint (result.spent[PETRI_ROLE_STEADY] + result.spent[PETRI_ROLE_JUMPING], <,
                   alone + alone / 10);
  g_assert_cmpuint (result.changes, <, 16);
}

static void
test_fast_jumps_keep_the_turn (void)
{
  Race result = race (1e12, 1000, 0);

  g_assert_cmpint (result.spent[PETRI_ROLE_STEADY], ==, 0);
  g_assert_cmpuint (result.changes, ==, 0);
}

static void
test_jumps_that_start_slowly_get_another_try (void)
{
  Race result = race (1e12, 100000, 0);

  g_assert_cmpint (result.spent[PETRI_ROLE_STEADY], >, 0);
  g_assert_cmpint (result.spent[PETRI_ROLE_STEADY], <, G_USEC_PER_SEC);
}

static gint64
get_first_allowance (double redundancy)
{
  g_autofree PetriReferee *referee = begin (1000);

  petri_referee_begin_pattern (referee, SQUARES, redundancy, 1000);
  petri_referee_begin_run (referee, TRUE, TRUE);
  petri_referee_start_clock (referee);
  return petri_referee_get_deadline (referee, 1, 1000) - read_test_clock ();
}

static void
test_redundant_pattern_may_take_as_long_as_the_steady_stepper (void)
{
  g_assert_cmpint (get_first_allowance (1), <, 1000 * STEADY_SPEED / 20);
  g_assert_cmpint (get_first_allowance (50), >, 1000L * STEADY_SPEED);
  g_assert_cmpint (get_first_allowance (1e9), ==, get_first_allowance (50));
}

static void
test_thrashing_ends_a_losing_turn (void)
{
  for (guint collections = 1; collections <= 2; collections++) {
    for (int loss = -1; loss <= 1; loss += 2) {
      g_autofree PetriReferee *referee = begin (1e9);

      turn_test_clock (100L * (STEADY_SPEED + loss));
      petri_referee_record_jump (referee, 100, 1e9, SQUARES, collections);
      g_assert_cmpint (petri_referee_choose (referee), ==,
                       collections == 2 && loss > 0 ? PETRI_ROLE_STEADY : PETRI_ROLE_JUMPING);
    }
  }
}

static void
test_long_jumping_pays_for_one_timing (void)
{
  g_autofree PetriReferee *referee = begin (1e9);

  turn_test_clock (1000);
  petri_referee_record_jump (referee, 1e6, 1e9, SQUARES, 0);
  g_assert_false (petri_referee_take_timing_turn (referee, 48));
  turn_test_clock (G_USEC_PER_SEC);
  petri_referee_record_jump (referee, 1e6, 1e9, SQUARES, 0);
  g_assert_false (petri_referee_take_timing_turn (referee, 1e6));
  g_assert_true (petri_referee_take_timing_turn (referee, 48));
  g_assert_false (petri_referee_take_timing_turn (referee, 48));
}

static void
test_other_stepper_carries_on_after_a_limit (void)
{
  g_autofree PetriReferee *referee = begin (1000);

  g_assert_true (petri_referee_record_failure (referee, TRUE, 0, 1000));
  g_assert_cmpint (petri_referee_choose (referee), ==, PETRI_ROLE_STEADY);
  g_assert_false (petri_referee_record_failure (referee, TRUE, 0, 1000));

  petri_referee_begin_run (referee, FALSE, TRUE);
  g_assert_cmpint (petri_referee_get_deadline (referee, 1, 1000), ==, G_MAXINT64);
}

static void
test_pattern_that_outgrows_the_memory_gets_one_more_grant (void)
{
  g_autofree PetriReferee *referee = begin (1000);

  petri_referee_record_jump (referee, 0, 1000, SQUARES, 0);
  turn_test_clock (100);
  petri_referee_record_steady (referee, 100, 900);
  g_assert_cmpint (petri_referee_choose (referee), ==, PETRI_ROLE_STEADY);
  g_assert_true (petri_referee_record_failure (referee, TRUE, 100, 900));
  g_assert_cmpint (petri_referee_choose (referee), ==, PETRI_ROLE_JUMPING);
  g_assert_cmpint (petri_referee_get_deadline (referee, 32, 900) - read_test_clock (), <,
                   2L * G_USEC_PER_SEC);

  petri_referee_record_jump (referee, 0, 900, SQUARES, 0);
  g_assert_false (petri_referee_record_failure (referee, TRUE, 100, 900));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/referee/slow-jumps-cost-a-small-share", test_slow_jumps_cost_a_small_share);
  g_test_add_func ("/referee/fast-jumps-keep-the-turn", test_fast_jumps_keep_the_turn);
  g_test_add_func ("/referee/jumps-that-start-slowly-get-another-try",
                   test_jumps_that_start_slowly_get_another_try);
  g_test_add_func ("/referee/redundant-pattern-may-take-as-long-as-the-steady-stepper",
                   test_redundant_pattern_may_take_as_long_as_the_steady_stepper);
  g_test_add_func ("/referee/thrashing-ends-a-losing-turn", test_thrashing_ends_a_losing_turn);
  g_test_add_func ("/referee/long-jumping-pays-for-one-timing",
                   test_long_jumping_pays_for_one_timing);
  g_test_add_func ("/referee/other-stepper-carries-on-after-a-limit",
                   test_other_stepper_carries_on_after_a_limit);
  g_test_add_func ("/referee/pattern-that-outgrows-the-memory-gets-one-more-grant",
                   test_pattern_that_outgrows_the_memory_gets_one_more_grant);
  return g_test_run ();
}
