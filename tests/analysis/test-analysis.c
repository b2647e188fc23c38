#include "analysis/census.h"
#include "analysis/isolate.h"
#include "core/edit.h"
#include "support/support.h"

static PetriIdentity *
identify_text (const char *text)
{
  g_autoptr (PetriField) loaded = load_field (NULL, text);
  g_autoptr (PetriField) field =
      petri_field_isolate (loaded, NULL, 256 * PETRI_MEBIBYTE, NULL, NULL);

  return petri_identify (field, &(PetriBudget){ 2000 }, NULL);
}

static void
test_known_codes (void)
{
  static const char *const codes[][2] = {
    { "2o$2o!", "xs4_33" },
    { "3o!", "xp2_7" },
    { GLIDER, "xq4_153" },
    { "bo2bo$o$o3bo$4o!", "xq4_6frc" },
    { "10o!", "xp15_4r4z4r4" },
    { "2o44b2o$2o44b2o!", "xs8_33yzy133" },
    { "x = 0, y = 0, rule = LifeHistory\nBAB$2BC$3E!", "xq4_153" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (codes); i++) {
    g_autoptr (PetriIdentity) identity = identify_text (codes[i][0]);

    g_assert_cmpstr (identity->apgcode, ==, codes[i][1]);
  }
}

static void
test_kinds (void)
{
  static const struct {
    const char *text;
    PetriKind kind;
    guint delay, period;
  } cases[] = {
    { "x = 0, y = 0\n!", PETRI_KIND_EMPTY },
    { "6bo$2o$bo3b3o!", PETRI_KIND_DIES, 130 },
    { "2o$o!", PETRI_KIND_STILL_LIFE, 1, 1 },
    { GLIDER_GUN, PETRI_KIND_LINEAR_GROWTH, 0, 30 },
    { R_PENTOMINO, PETRI_KIND_UNKNOWN },
    { "x = 3, y = 3, rule = Life:T8\n" GLIDER, PETRI_KIND_OSCILLATOR, 0, 32 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (PetriIdentity) identity = identify_text (cases[i].text);

    g_assert_cmpint (identity->kind, ==, cases[i].kind);
    g_assert_cmpuint (identity->delay, ==, cases[i].delay);
    g_assert_cmpuint (identity->period, ==, cases[i].period);
  }
}

static void
test_heat_and_volatility (void)
{
  g_autoptr (PetriIdentity) blinker = identify_text ("3o!");
  g_autoptr (PetriIdentity) beacon = identify_text ("2o$2o$2b2o$2b2o!");
  g_autofree char *heat = petri_identity_get_heat (blinker);

  g_assert_cmpstr (heat, ==, "4.00");
  g_assert_cmpfloat_with_epsilon (blinker->volatility, 0.8, 1e-9);
  assert_number (beacon->min_population, "6");
  assert_number (beacon->max_population, "8");
}

static void
test_gun_is_named_in_another_phase_and_orientation (void)
{
  g_autoptr (PetriField) gun = load_field (NULL, GLIDER_GUN);
  g_autoptr (PetriField) later = advance (gun, "17", (PetriEngineOptions){ 0 });
  g_autoptr (PetriField) turned = petri_field_turn (later, &(PetriRect){ -50, -50, 150, 150 },
                                                    PETRI_TURN_CLOCKWISE, NULL, NULL);
  g_autoptr (PetriIdentity) identity = petri_identify (turned, &(PetriBudget){ 2000 }, NULL);

  g_assert_cmpstr (identity->entry->name, ==, "Gosper glider gun");
}

static void
test_censuses (void)
{
  static const char *const cases[][2] = {
    { R_PENTOMINO, "1103: 8 xs4_33 6 xq4_153 4 xp2_7 4 xs6_696 1 xs5_253 1 xs6_356 1 xs7_2596" },
    { "3o$bo!", "9: 4 xp2_7" },
    { "2ob2o$2ob2o!", "0: 2 xs4_33" },
    { "bo2bo$o$o3bo$4o!", "0: 1 xq4_6frc" },
    { "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401",
      "0: 1 xp3_co9nas0san9oczgoldlo0oldlogz1047210127401" },
    { "6bo$2o$bo3b3o!", "130:" },
    { "x = 9, y = 9, rule = Life:T9\no7bo8$o7bo!", "0: 1 xs4_33" },
    { "x = 3, y = 3, rule = Life:T20\n" GLIDER, "0: 1 xq4_153" },
    { GLIDER_GUN, "no:" },
    { "bo$2bo$3o6$8b2o$8b2o!", "22:" },
    { "x = 1, y = 1, rule = Life:P20,20\n" GLIDER, "31: 1 xs4_33" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (PetriField) field = load_field (NULL, cases[i][0]);
    g_autoptr (PetriCensus) census = petri_census_take (field, &(PetriBudget){ 4000 }, NULL);
    g_autoptr (GString) text = g_string_new ("no:");

    if (census->has_settled)
      g_string_printf (text, "%u:", (guint) census->delay);
    for (guint j = 0; j < census->tallies->len; j++)
      g_string_append_printf (text, " %u %s",
                              g_array_index (census->tallies, PetriTally, j).courses->len,
                              g_array_index (census->tallies, PetriTally, j).apgcode);
    g_assert_cmpstr (text->str, ==, cases[i][1]);
  }
}

static void
test_census_waits_for_a_collision (void)
{
  g_autoptr (PetriField) field = load_field (NULL, "bo$2bo$3o198$200b2o$200b2o!");
  g_autoptr (PetriCensus) early = petri_census_take (field, &(PetriBudget){ 500 }, NULL);
  g_autoptr (PetriCensus) late = petri_census_take (field, &(PetriBudget){ 5000 }, NULL);

  g_assert_false (early->has_settled);
  g_assert_true (late->has_settled);
  g_assert_cmpuint (late->delay, >, 780);
}

static void
test_census_agrees_with_identify_on_collisions (void)
{
  for (int distance = 3; distance < 30; distance++) {
    g_autofree char *text =
        g_strdup_printf ("bo$2bo$3o%d$%db2o$%db2o!", distance, distance + 2, distance + 2);
    g_autoptr (PetriField) field = load_field (NULL, text);
    g_autoptr (PetriCensus) census = petri_census_take (field, &(PetriBudget){ 2000 }, NULL);
    g_autoptr (PetriIdentity) identity = identify_text (text);

    g_assert_cmpuint (identity->delay, >, 0);
    g_assert_cmpuint (census->delay, ==, identity->delay);
  }
}

static void
test_census_needs_little_more_than_the_settling_time (void)
{
  g_autoptr (PetriField) field = load_field (NULL, R_PENTOMINO);
  g_autoptr (PetriCensus) census = petri_census_take (field, &(PetriBudget){ 1150 }, NULL);

  g_assert_cmpuint (census->delay, ==, 1103);
}

static void
test_names_and_codes_in_other_rules (void)
{
  g_autoptr (PetriIdentity) block = identify_text ("xs4_33/b36s23");
  g_autoptr (PetriIdentity) ship = identify_text ("xq1_11_66_22/g4b2s345");

  g_assert_cmpstr (block->entry->name, ==, "block");
  g_assert_cmpstr (ship->apgcode, ==, "xq1_11_66_22");
}

/* The two blocks of this soup are one object until after its population has become steady. */
static void
test_census_parts_what_has_come_apart (void)
{
  g_autoptr (PetriField) field = load_field (
      NULL, "3o2b2o2b2ob2o$bo2bob9o$5b3o2bobo$b2obo4bobobobo$b2o3b3o2bo$3obo2bob2o2bo$ob3obo5b2obo$"
            "2bob2ob2obob4o$o2bo2bobobobob2o$o2bo2bob3ob2o$2bob8o3bo$b5o4bo3bo$3o4bob2o3bo$"
            "b3obo2b6obo$3bobobo2bo2b3o$bob2obobo3bo2bo$3bobobo2bo2b3o$b3obo2b6obo$3o4bob2o3bo$"
            "b5o4bo3bo$2bob8o3bo$o2bo2bob3ob2o$o2bo2bobobobob2o$2bob2ob2obob4o$ob3obo5b2obo$"
            "3obo2bob2o2bo$b2o3b3o2bo$b2obo4bobobobo$5b3o2bobo$bo2bob9o$3o2b2o2b2ob2o!");
  g_autoptr (PetriCensus) census = petri_census_take (field, &(PetriBudget){ 2000 }, NULL);

  g_assert_cmpuint (census->tallies->len, ==, 3);
  g_assert_cmpstr (g_array_index (census->tallies, PetriTally, 1).apgcode, ==, "xs4_33");
  g_assert_cmpuint (g_array_index (census->tallies, PetriTally, 1).courses->len, ==, 2);
}

static void
test_huge_patterns_have_exact_figures (void)
{
  g_autoptr (PetriField) blinkers = new_tiling (NULL, "$$.***$", 40);
  g_autoptr (PetriIdentity) identity =
      petri_identify (blinkers, &(PetriBudget){ 100, .cells = 4e9 }, NULL);
  g_autofree char *heat = petri_identity_get_heat (identity);

  g_assert_cmpuint (identity->period, ==, 2);
  assert_number (identity->min_population, "56668397794435742564352");
  assert_number (identity->max_population, "56668397794435742564352");
  g_assert_cmpstr (heat, ==, "75557863725914323419136.00");
  g_assert_cmpfloat_with_epsilon (identity->volatility, 0.8, 1e-9);
}

static void
test_limit_is_an_error_and_no_answer (void)
{
  g_autoptr (PetriField) blocks = new_tiling (NULL, "$.**$.**$", 40);
  g_autoptr (PetriField) glider = load_field (NULL, GLIDER);
  g_autoptr (PetriField) far = advance (glider, "2^70", (PetriEngineOptions){ 0 });
  g_autoptr (GError) memory = NULL;
  g_autoptr (GError) reach = NULL;

  g_assert_null (petri_census_take (blocks, &(PetriBudget){ 100 }, &memory));
  assert_contains (memory->message, "memory limit of 1024 MiB");
  g_assert_null (petri_identify (far, &(PetriBudget){ 100 }, &reach));
  assert_contains (reach->message, "±2^60");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/analysis/known-codes", test_known_codes);
  g_test_add_func ("/analysis/kinds", test_kinds);
  g_test_add_func ("/analysis/heat-and-volatility", test_heat_and_volatility);
  g_test_add_func ("/analysis/gun-is-named-in-another-phase-and-orientation",
                   test_gun_is_named_in_another_phase_and_orientation);
  g_test_add_func ("/analysis/censuses", test_censuses);
  g_test_add_func ("/analysis/census-waits-for-a-collision", test_census_waits_for_a_collision);
  g_test_add_func ("/analysis/census-agrees-with-identify-on-collisions",
                   test_census_agrees_with_identify_on_collisions);
  g_test_add_func ("/analysis/census-needs-little-more-than-the-settling-time",
                   test_census_needs_little_more_than_the_settling_time);
  g_test_add_func ("/analysis/names-and-codes-in-other-rules", test_names_and_codes_in_other_rules);
  g_test_add_func ("/analysis/census-parts-what-has-come-apart",
                   test_census_parts_what_has_come_apart);
  g_test_add_func ("/analysis/huge-patterns-have-exact-figures",
                   test_huge_patterns_have_exact_figures);
  g_test_add_func ("/analysis/limit-is-an-error-and-no-answer",
                   test_limit_is_an_error_and_no_answer);
  return g_test_run ();
}
