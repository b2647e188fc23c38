/* Apgcodes equal Catagolue's, and read back as their objects. */

#include "analysis/census.h"
#include "analysis/code.h"
#include "core/symmetry.h"
#include "rules/life.h"
#include "support/support.h"

static PetriIdentity *
identify_in (const char *rule, const char *cells)
{
  g_autofree char *text = cells[0] == 'x'
                              ? g_strconcat (cells, "/", rule, NULL)
                              : g_strconcat ("x = 0, y = 0, rule = ", rule, "\n", cells, NULL);
  g_autoptr (PetriField) field = load_field (NULL, text);

  return petri_identify (field, &(PetriBudget){ 200 }, NULL);
}

static void
test_catagolues_codes (void)
{
  static const char *const codes[][3] = {
    { "B2/S34H", "2o!", "xp2_3" },
    { "B2/S34H", "o$bo!", "xp2_3" },
    { "B2/S34H", "xp4_md", "xp4_md" },
    { "B2/S34H", "xp4_1eg", "xp4_1eg" },
    { "B2/S34H", "xp48_76h", "xp48_76h" },
    { "B0125/S01256", "b2o$2bo$bo!", "xp2_55" },
    { "345/2/4", "2A$2B$2C!", "xq1_11_66_22" },
    { "345/2/4", ".A$3A$.A!", "xs5_272" },
    { "/2/3", "AB$AB!", "xq1_03_3" },
    { "Life:T30,20", "3o!", "xp2_7" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (codes); i++) {
    g_autoptr (PetriIdentity) identity = identify_in (codes[i][0], codes[i][1]);

    g_assert_cmpstr (identity->apgcode, ==, codes[i][2]);
  }
}

static void
test_symmetries_are_the_rules_own (void)
{
  static const struct {
    const char *rule;
    guint count;
  } cases[] = { { "Life", 8 }, { "B2/S34H", 12 },  { "B2/S013V", 8 },  { "W90", 2 },
                { "W30", 1 },  { "Life:T9,8", 4 }, { "Life:K8*,8", 1 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (PetriWorld) world = parse_world (cases[i].rule);
    PetriTransitions map = *petri_rule_get_transitions (world.rule);
    g_autoptr (PetriRule) mapped = NULL;

    g_assert_cmpuint (petri_symmetries_within (&world.rule->symmetries, &world.topology).count, ==,
                      cases[i].count);
    map.notation = PETRI_NOTATION_MAP;
    mapped = petri_life_rule_new (&map);
    g_assert_cmpuint (petri_symmetries_within (&mapped->symmetries, &world.topology).count, ==,
                      cases[i].count);
  }
}

/* Life with one more birth, in one direction only. */
static char *
make_lopsided_map (void)
{
  PetriTransitions rule;

  g_assert_true (petri_transitions_parse (&rule, "B3/S23", NULL));
  rule.notation = PETRI_NOTATION_MAP;
  rule.lives[0017] = TRUE;
  rule.lives[0027] = FALSE;
  rule.lives[0131] = FALSE;
  return petri_transitions_to_string (&rule);
}

/* Returns how many of some small soups became an object. */
static guint
check_round_trips (const char *rule)
{
  guint count = 0;

  for (guint seed = 0; seed < 40; seed++) {
    g_autoptr (PetriField) soup = new_soup (NULL, rule, (PetriRect){ 0, 0, 4, 4 }, 0.5, seed);
    g_autoptr (PetriIdentity) found = petri_identify (soup, &(PetriBudget){ 40 }, NULL);
    g_autoptr (PetriIdentity) again = found->apgcode ? identify_in (rule, found->apgcode) : NULL;

    if (!again)
      continue;
    count++;
    g_assert_cmpuint (again->delay, ==, 0);
    g_assert_cmpstr (again->apgcode, ==, found->apgcode);
    g_assert_cmpint (mpz_cmp (again->changes, found->changes), ==, 0);
  }
  return count;
}

static void
test_round_trip_in_every_family (void)
{
  g_autofree char *map = make_lopsided_map ();
  const char *const rules[] = { "Life",
                                "tlife",
                                "B2/S34H",
                                "B3/S12V",
                                "B0125/S01256",
                                "B0123478/S01234678",
                                "345/2/4",
                                "2345/3/9",
                                "2345/3/3H",
                                "Life:T7,5",
                                map };

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++) {
    g_test_message ("%s", rules[i]);
    g_assert_cmpuint (check_round_trips (rules[i]), >, 0);
  }
}

static void
test_every_state_comes_back (void)
{
  g_autoptr (PetriField) soup = new_soup (NULL, "2/13/256", (PetriRect){ 0, 0, 9, 9 }, 0.5, 1);
  g_autoptr (PetriField) field = scatter_states (soup, 1);
  g_autofree char *code = petri_code_of_shape (field);
  g_autofree char *text = g_strconcat ("xp1_", code, "/2/13/256", NULL);
  g_autoptr (PetriField) back = load_field (NULL, text);
  g_autofree char *again = petri_code_of_shape (back);
  g_auto (GStrv) planes = g_strsplit (code, "_", -1);

  g_assert_cmpuint (g_strv_length (planes), ==, 10);
  g_assert_cmpstr (again, ==, code);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/codes/catagolues-codes", test_catagolues_codes);
  g_test_add_func ("/codes/symmetries-are-the-rules-own", test_symmetries_are_the_rules_own);
  g_test_add_func ("/codes/round-trip-in-every-family", test_round_trip_in_every_family);
  g_test_add_func ("/codes/every-state-comes-back", test_every_state_comes_back);
  return g_test_run ();
}
