#include "core/fate.h"
#include "support/board.h"
#include "support/support.h"

#define MIDDLE PETRI_NEIGHBOURHOOD_MIDDLE

static PetriField *
new_field (const char *rule, gulong generation)
{
  g_autoptr (PetriStore) store = new_store ();
  g_auto (PetriWorld) world = parse_world (rule);
  g_autoptr (PetriField) field = petri_field_new_empty (store, &world);
  PETRI_NUMBER (number);

  mpz_set_ui (number, generation);
  return petri_field_with_generation (field, number);
}

/* Returns how many of the eight outer cells are alive. */
static int
spread_out (guint neighbourhood, guint8 *around)
{
  int count = 0;

  for (int i = 0; i < PETRI_NEIGHBOURHOOD_CELLS; i++) {
    around[i] = neighbourhood >> i & 1;
    count += i != MIDDLE && around[i];
  }
  return count;
}

static void
test_each_neighbourhood_has_the_fate_of_its_count (void)
{
  static const char letters[PETRI_FATES] = {
    [PETRI_FATE_STAYS] = '.',      [PETRI_FATE_BORN] = 'b',         [PETRI_FATE_SURVIVES] = 's',
    [PETRI_FATE_DIES_ALONE] = 'a', [PETRI_FATE_DIES_CROWDED] = 'c', [PETRI_FATE_DIES] = 'd',
  };
  /* The fates of a dead cell and of a live one, for 0 to 8 neighbours. */
  static const struct {
    const char *rule, *fates[2];
  } cases[] = {
    { "B3/S23", { "...b.....", "aassccccc" } },
    { "B36/S23", { "...b..b..", "aassccccc" } },
    { "B3678/S34678", { "...b..bbb", "aaassdsss" } },
    { "B2/S", { "..b......", "ddddddddd" } },
    { "B3/S012345678", { "...b.....", "sssssssss" } },
    { "B1357/S1357", { ".b.b.b.b.", "asdsdsdsc" } },
    { "B2/S345/C4", { "..b......", "aaasssccc" } },
    { "LifeHistory", { "...b.....", "aassccccc" } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (PetriField) field = new_field (cases[i].rule, 0);
    PetriJudge judge = petri_judge_new (field);

    g_assert_true (judge.counts_decide);
    for (guint cells = 0; cells < PETRI_NEIGHBOURHOODS; cells++) {
      guint8 around[PETRI_NEIGHBOURHOOD_CELLS];
      int count = spread_out (cells, around);
      PetriOutlook outlook = petri_judge_decide (&judge, around);

      g_assert_cmpint (outlook.neighbours, ==, count);
      g_assert_cmpint (letters[outlook.fate], ==, cases[i].fates[around[MIDDLE]][count]);
    }
  }
}

static void
check_against_the_reference (const PetriField *field, guint neighbourhood)
{
  g_autoptr (Board) board = board_new (&(PetriRect){ 0, 0, 3, 3 }, petri_field_get_world (field));
  PetriJudge judge = petri_judge_new (field);
  guint8 around[PETRI_NEIGHBOURHOOD_CELLS];
  PetriOutlook outlook;

  spread_out (neighbourhood, around);
  for (int i = 0; i < PETRI_NEIGHBOURHOOD_CELLS; i++)
    board_set (board, i % 3, i / 3, around[i]);
  board->odd = mpz_odd_p (petri_field_get_generation (field));
  board_step (board, 1);
  outlook = petri_judge_decide (&judge, around);
  g_assert_cmpuint (outlook.next_state, ==, board_get (board, 1, 1));
  g_assert_cmpint (outlook.fate == PETRI_FATE_BORN, ==,
                   !around[MIDDLE] && board_get (board, 1, 1) == 1);
  g_assert_cmpint (outlook.fate == PETRI_FATE_SURVIVES, ==,
                   around[MIDDLE] && board_get (board, 1, 1) == 1);
  g_assert_cmpint (outlook.fate == PETRI_FATE_STAYS, ==,
                   !around[MIDDLE] && board_get (board, 1, 1) == 0);
  g_assert_true (petri_judge_list_fates (&judge) & PETRI_SET_OF (outlook.fate));
}

static void
test_each_neighbourhood_does_what_the_rule_does (void)
{
  static const char *const rules[] = { "B3/S23",     "B2-a/S12", "B3/S2-i34q",         "B2/S34H",
                                       "B13/S012V",  "B03/S23",  "B0123478/S01234678", "B2/S/C3",
                                       "LifeHistory" };

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++) {
    for (gulong generation = 0; generation < 2; generation++) {
      g_autoptr (PetriField) field = new_field (rules[i], generation);

      for (guint cells = 0; cells < PETRI_NEIGHBOURHOODS; cells++)
        check_against_the_reference (field, cells);
    }
  }
}

static void
test_only_true_neighbours_count (void)
{
  static const guint8 full[] = { 1, 1, 1, 1, 1, 1, 1, 1, 1 };
  g_autoptr (PetriField) hexagonal = new_field ("B2/S34H", 0);
  g_autoptr (PetriField) von_neumann = new_field ("B13/S012V", 0);
  PetriJudge judge = petri_judge_new (hexagonal);

  g_assert_true (judge.counts_decide);
  g_assert_cmpint (petri_judge_decide (&judge, full).neighbours, ==, 6);
  judge = petri_judge_new (von_neumann);
  g_assert_cmpint (petri_judge_decide (&judge, full).neighbours, ==, 4);
}

static void
test_death_has_no_cause_where_counts_do_not_decide (void)
{
  g_autoptr (PetriField) field = new_field ("B3/S2-i34q", 0);
  PetriJudge judge = petri_judge_new (field);

  g_assert_false (judge.counts_decide);
  g_assert_cmpuint (petri_judge_list_fates (&judge), ==,
                    PETRI_SET_OF (PETRI_FATE_STAYS) | PETRI_SET_OF (PETRI_FATE_BORN) |
                        PETRI_SET_OF (PETRI_FATE_SURVIVES) | PETRI_SET_OF (PETRI_FATE_DIES));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/fate/each-neighbourhood-has-the-fate-of-its-count",
                   test_each_neighbourhood_has_the_fate_of_its_count);
  g_test_add_func ("/fate/each-neighbourhood-does-what-the-rule-does",
                   test_each_neighbourhood_does_what_the_rule_does);
  g_test_add_func ("/fate/only-true-neighbours-count", test_only_true_neighbours_count);
  g_test_add_func ("/fate/death-has-no-cause-where-counts-do-not-decide",
                   test_death_has_no_cause_where_counts_do_not_decide);
  return g_test_run ();
}
