/* History, Super and Investigator. tests/cli/test_suffixes.py has Golly's results for them. */
#include "core/edit.h"
#include "rules/history.h"
#include "support/board.h"
#include "support/support.h"

#define SIDE 36

/* A soup of a few states: with all of them, the parents of a cell would hardly ever agree. */
static PetriField *
new_mixture (const char *rule, GRand *random)
{
  PetriRect area = { -SIDE / 2, -SIDE / 2, SIDE, SIDE };
  PetriField *field = new_soup (NULL, rule, area, 0, 0);
  guint states[8] = { 0 };

  for (int i = g_rand_int_range (random, 2, 7); i >= 0; i--)
    states[i] = (guint) g_rand_int_range (random, 1, (int) petri_field_get_rule (field)->n_states);
  FOR_EACH_CELL (x, y, area)
    petri_field_take (
        &field, with_cell (field, (PetriPoint){ x, y }, states[g_rand_int_range (random, 0, 8)]));
  return field;
}

/* Explain asks the rule about single cells, and not through its rows. */
static void
check_single_cells (const Board *before, const Board *after)
{
  const PetriRule *rule = before->world.rule;

  FOR_EACH_CELL (x, y, before->rect) {
    guint8 around[PETRI_NEIGHBOURHOOD_CELLS];

    for (int i = 0; i < PETRI_NEIGHBOURHOOD_CELLS; i++)
      around[i] = (guint8) board_get (before, x + i % 3 - 1, y + i / 3 - 1);
    g_assert_cmpuint (rule->class->get_next_state (rule, around, FALSE), ==,
                      board_get (after, x, y));
  }
}

static void
test_mixtures_match_the_reference (void)
{
  static const char *const bases[] = { "Life",
                                       "tlife",
                                       "B2/S34H",
                                       "B2o/S2m34H",
                                       "B13/S012V",
                                       "B0123478/S01234678",
                                       "MAPbDkSrqY3GpDx5mLcT0ueQg" };
  static const char *const suffixes[] = { "History", "Investigator", "Super", "Super", "Super" };
  g_autoptr (GRand) random = new_random ();

  for (gsize i = 0; i < 3 * G_N_ELEMENTS (bases) * G_N_ELEMENTS (suffixes); i++) {
    g_autofree char *rule =
        g_strconcat (bases[i % G_N_ELEMENTS (bases)], suffixes[i % G_N_ELEMENTS (suffixes)], NULL);
    g_autoptr (PetriField) field = new_mixture (rule, random);
    guint generations = 1 + i % 9;
    g_autoptr (Board) start = board_from_field (field, generations);
    g_autoptr (Board) board = board_copy (start);
    g_autoptr (PetriField) result =
        advance_by (field, generations, (PetriEngineOptions){ petri_steppers[i % 2] });

    board_step (board, 1);
    check_single_cells (start, board);
    board_step (board, generations - 1);
    assert_field_matches (result, board);
  }
}

static void
test_a_wall_stops_a_glider (void)
{
  g_autoptr (PetriField) field =
      load_field (NULL, "x = 12, y = 8, rule = LifeSuper\n.M$2.M$3M5$12F!");
  g_autoptr (PetriField) end = advance_by (field, 100, (PetriEngineOptions){ 0 });
  g_autofree char *text = write_field (end, NULL, "a.rle");

  assert_contains (text, "\n12F!");
}

static void
test_states_keep_their_purpose (void)
{
  static const char *const changes[][3] = {
    { "LifeSuper", "LifeHistory", "ABCDEFCDABABA@A@A@A@A@A@A" },
    { "LifeSuper", "Life", "A@A@A@A@A@A@A@A@A@A@A@A@A" },
    { "LifeSuper", "LifeInvestigator", "A@A@ACA@A@A@A@A@A@A@A@A@A" },
    { "LifeSuper", "tlifeSuper", "ABCDEFGHIJKLMNOPQRSTUVWXY" },
    { "LifeHistory", "LifeSuper", "ABCDEF" },
    { "LifeInvestigator", "LifeSuper", "A@F@@@@@@@@@@@@@@@@@" },
    { "LifeInvestigator", "Life", "A@@@@@@@@@@@@@@@@@@@" },
    { "/2/4", "LifeSuper", "A@@" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++) {
    g_auto (PetriWorld) from = parse_world (changes[i][0]);
    g_auto (PetriWorld) to = parse_world (changes[i][1]);
    guint8 states[PETRI_MAX_STATES];
    char letters[PETRI_MAX_STATES] = "";

    petri_rule_map_states (from.rule, to.rule, states);
    for (guint state = 1; state < from.rule->n_states; state++)
      letters[state - 1] = (char) ('@' + states[state]);
    g_assert_cmpstr (letters, ==, changes[i][2]);
  }
}

static void
test_only_states_in_use_can_be_lost (void)
{
  g_autoptr (PetriField) marks = load_field (NULL, "x = 6, y = 1, rule = LifeSuper\nABCDEF!");
  g_autoptr (PetriField) colours = load_field (NULL, "x = 2, y = 1, rule = LifeSuper\nAM!");
  g_auto (PetriWorld) history = parse_world ("History");

  g_assert_false (petri_field_loses_states (marks, history.rule));
  g_assert_true (petri_field_loses_states (colours, history.rule));
}

static void
test_patterns_are_at_home_with_more_states (void)
{
  static const struct {
    const char *rule, *pasted;
    gboolean extends;
  } cases[] = {
    { "Super", "Life", TRUE },        { "Super", "History", TRUE },
    { "Investigator", "Life", TRUE }, { "History", "Super", FALSE },
    { "Super", "HighLife", FALSE },   { "Investigator", "History", FALSE },
    { "23/3/3", "Life", FALSE },      { "Super", "23/3/3", FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (PetriWorld) world = parse_world (cases[i].rule);
    g_auto (PetriWorld) pasted = parse_world (cases[i].pasted);

    g_assert_cmpint (petri_rule_extends (world.rule, pasted.rule), ==, cases[i].extends);
  }
}

static void
test_history_keeps_what_a_hexagonal_map_does (void)
{
  g_auto (PetriWorld) plain = parse_world ("MAPbDkSrqY3GpDx5mLcT0ueQg");
  g_autoptr (PetriRule) history = petri_rule_toggle_history (plain.rule);
  g_auto (PetriWorld) reread = parse_world (history->name);

  g_assert_cmpstr (reread.rule->base->name, ==, plain.rule->name);
  g_assert_false (g_str_has_prefix (history->name, plain.rule->name));
}

static void
test_states_can_be_told_apart (void)
{
  for (int i = 0; i < 2; i++) {
    g_auto (PetriWorld) world = parse_world (i ? "Super" : "Investigator");
    g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

    for (guint state = 0; state < world.rule->n_states; state++)
      g_assert_true (g_hash_table_add (names, petri_rule_name_state (world.rule, state)));
  }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/suffixes/mixtures-match-the-reference", test_mixtures_match_the_reference);
  g_test_add_func ("/suffixes/a-wall-stops-a-glider", test_a_wall_stops_a_glider);
  g_test_add_func ("/suffixes/states-keep-their-purpose", test_states_keep_their_purpose);
  g_test_add_func ("/suffixes/only-states-in-use-can-be-lost", test_only_states_in_use_can_be_lost);
  g_test_add_func ("/suffixes/patterns-are-at-home-with-more-states",
                   test_patterns_are_at_home_with_more_states);
  g_test_add_func ("/suffixes/history-keeps-what-a-hexagonal-map-does",
                   test_history_keeps_what_a_hexagonal_map_does);
  g_test_add_func ("/suffixes/states-can-be-told-apart", test_states_can_be_told_apart);
  return g_test_run ();
}
