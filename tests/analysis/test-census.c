/* What a census makes of patterns that are large, crowded or slow to repeat. */
#include "analysis/census.h"
#include "core/edit.h"
#include "support/support.h"

static void
assert_census (PetriField *field, guint64 generations, const char *expected)
{
  g_autoptr (PetriCensus) census = petri_census_take (field, &(PetriBudget){ generations }, NULL);
  g_autoptr (GString) text = g_string_new ("no:");

  if (census->has_settled)
    g_string_printf (text, "%u:", (guint) census->delay);
  for (guint i = 0; i < census->tallies->len; i++) {
    const PetriTally *tally = &g_array_index (census->tallies, PetriTally, i);

    g_string_append_printf (text, " %u %.14s", tally->courses->len, tally->apgcode);
  }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_many_objects (void)
{
  g_autoptr (PetriField) blocks = new_tiling (NULL, "$.**$.**$", 10);
  g_autoptr (PetriField) gliders = new_tiling (NULL, ".*$..*$***$", 10);
  g_autoptr (PetriField) bi_blocks = new_tiling (NULL, "**.**$**.**$", 8);

  assert_census (blocks, 100, "0: 16384 xs4_33");
  assert_census (gliders, 100, "0: 16384 xq4_153");
  assert_census (bi_blocks, 100, "0: 2048 xs4_33");
}

/* Either domino is enough to keep the rest from a birth, so the other is an object of its own. */
static void
test_crowd_parts_in_every_orientation (void)
{
  g_autoptr (PetriField) field = load_field (NULL, "xs10_2aa0r4/b2-as12");

  for (int turns = 0; turns < 4; turns++) {
    g_autoptr (PetriCensus) census = petri_census_take (field, &(PetriBudget){ 100 }, NULL);
    PetriRect box;

    g_assert_cmpuint (petri_census_count_objects (census), ==, 2);
    petri_field_get_rect (field, &box, NULL);
    petri_field_take (&field, petri_field_turn (field, &box, PETRI_TURN_CLOCKWISE, NULL, NULL));
  }
}

/* Their common period is 20,020, which the population cannot show three times. */
static void
test_long_common_period (void)
{
  static const char *const codes[] = { "xp26_36c", "xp14_23s44", "xp22_17w71", "xp10_hrrrh",
                                       "xp4_18f" };
  g_autoptr (PetriStore) store = new_store ();
  g_autoptr (PetriField) field = load_field (store, "x = 0, y = 0, rule = B36/S125\n!");

  for (gsize i = 0; i < G_N_ELEMENTS (codes); i++) {
    g_autofree char *text = g_strconcat (codes[i], "/b36s125", NULL);
    g_autoptr (PetriField) object = load_field (store, text);
    PetriRect box;

    petri_field_get_rect (object, &box, NULL);
    petri_field_take (&field,
                      petri_field_paste (field, object, &box, (PetriPoint){ 40 * (gint64) i },
                                         PETRI_PASTE_ADD, NULL, NULL));
  }
  assert_census (field, 10000, "0: 1 xp10_hrrrh 1 xp14_23s44 1 xp22_17w71 1 xp26_36c 1 xp4_18f");
}

/* Each glider is a cluster of its own for longer than a period, and on course to hit another. */
static void
test_stream_into_an_eater (void)
{
  g_autoptr (PetriStore) store = new_store ();
  g_autoptr (PetriField) gun = load_field (store, GLIDER_GUN);
  g_autoptr (PetriField) eater = load_field (store, "2o$obo$2bo$2b2o!");
  g_autoptr (PetriField) field =
      petri_field_paste (gun, eater, &(PetriRect){ 0, 0, 4, 4 }, (PetriPoint){ 114, 100 },
                         PETRI_PASTE_ADD, NULL, NULL);
  g_autoptr (PetriCensus) census = petri_census_take (field, &(PetriBudget){ 4000 }, NULL);

  g_assert_true (census->has_settled);
  g_assert_cmpuint (petri_census_count_objects (census), ==, 1);
  g_assert_true (
      g_str_has_prefix (g_array_index (census->tallies, PetriTally, 0).apgcode, "xp30_"));
}

/* On the plane, the three cells at the wall would be a blinker. */
static void
test_edges_count (void)
{
  g_autoptr (PetriField) across =
      load_field (NULL, "x = 20, y = 20, rule = Life:T20\no18bo$o18bo8$9b3o!");
  g_autoptr (PetriField) at_wall =
      load_field (NULL, "x = 20, y = 20, rule = Life:P20\n5b3o9$9b2o$9b2o!");

  assert_census (across, 100, "0: 1 xp2_7 1 xs4_33");
  assert_census (at_wall, 100, "2: 1 xs4_33");
}

static void
test_settling_just_within_the_budget (void)
{
  g_autoptr (PetriField) field = load_field (NULL, R_PENTOMINO);

  assert_census (field, 1090, "no:");
  assert_census (field, 1104,
                 "1103: 8 xs4_33 6 xq4_153 4 xp2_7 4 xs6_696 1 xs5_253 1 xs6_356 1 xs7_2596");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/census/many-objects", test_many_objects);
  g_test_add_func ("/census/crowd", test_crowd_parts_in_every_orientation);
  g_test_add_func ("/census/long-common-period", test_long_common_period);
  g_test_add_func ("/census/stream-into-an-eater", test_stream_into_an_eater);
  g_test_add_func ("/census/edges-count", test_edges_count);
  g_test_add_func ("/census/just-within-the-budget", test_settling_just_within_the_budget);
  return g_test_run ();
}
