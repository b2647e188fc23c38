/* The rules with states of their own: WireWorld, Langton's two, and von Neumann's family. */
#include "support/board.h"
#include "support/support.h"

/* Each sum is of what Golly 5 makes of every stride-th neighbourhood. */
static const struct {
  const char *name, *other_spelling;
  guint n_states, n_symmetries, stride;
  guint32 sum;
} rules[] = {
  { "WireWorld", "Wireworld", 4, 8, 1, 0x85cf80d8 },
  { "Langtons-Ant", "langtons-ant", 10, 1, 1, 0x4345fa50 },
  { "Langtons-Loops", "LANGTONS-LOOPS", 8, 4, 1, 0x4edb8c48 },
  { "JvN29", "JvN-29", 29, 1, 53, 0xedf48d1d },
  { "Nobili32", "jvn-32", 32, 1, 53, 0x13888c0b },
  { "Hutton32", "modJvN-32", 32, 1, 53, 0xb185ee29 },
};

/* Fills in the neighbourhood of that @number, unless it is past the last. */
static gboolean
get_neighbourhood (const PetriRule *rule, guint number, guint8 *around)
{
  for (int i = 0; i < PETRI_NEIGHBOURHOOD_CELLS; i++) {
    if ((rule->neighbours | PETRI_NEIGHBOURHOOD_CENTRE) >> i & 1) {
      around[i] = number % rule->n_states;
      number /= rule->n_states;
    }
  }
  return number == 0;
}

static void
test_names (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++) {
    g_auto (PetriWorld) world = parse_world (rules[i].other_spelling);
    g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

    g_assert_cmpstr (world.rule->name, ==, rules[i].name);
    g_assert_cmpuint (world.rule->n_states, ==, rules[i].n_states);
    for (guint state = 0; state < world.rule->n_states; state++)
      g_assert_true (g_hash_table_add (names, petri_rule_name_state (world.rule, state)));
    g_assert_false (g_hash_table_contains (names, "alive"));
  }
}

static void
test_transitions (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++) {
    g_auto (PetriWorld) world = parse_world (rules[i].name);
    guint8 around[PETRI_NEIGHBOURHOOD_CELLS] = { 0 };
    guint32 sum = 0;

    for (guint number = 0; get_neighbourhood (world.rule, number, around);
         number += rules[i].stride)
      sum = sum * 33 + world.rule->class->get_next_state (world.rule, around, FALSE);
    g_assert_cmphex (sum, ==, rules[i].sum);
  }
}

static gboolean
is_symmetric (const PetriRule *rule, const PetriSymmetry *symmetry)
{
  guint8 around[PETRI_NEIGHBOURHOOD_CELLS] = { 0 };
  guint8 turned[PETRI_NEIGHBOURHOOD_CELLS];

  for (guint number = 0; number < 300000 && get_neighbourhood (rule, number, around); number += 7) {
    for (int i = 0; i < PETRI_NEIGHBOURHOOD_CELLS; i++) {
      PetriPoint to = petri_symmetry_apply (symmetry, (PetriPoint){ i % 3 - 1, i / 3 - 1 });

      turned[PETRI_NEIGHBOURHOOD_MIDDLE + 3 * to.y + to.x] = around[i];
    }
    if (rule->class->get_next_state (rule, around, FALSE) !=
        rule->class->get_next_state (rule, turned, FALSE))
      return FALSE;
  }
  return TRUE;
}

/* A rule claims every symmetry that it has, and no other. */
static void
test_symmetries (void)
{
  PetriSymmetries all = petri_lattice_get_symmetries (PETRI_LATTICE_SQUARE);

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++) {
    g_auto (PetriWorld) world = parse_world (rules[i].name);
    guint count = 0;

    for (guint j = 0; j < all.count; j++)
      count += is_symmetric (world.rule, &all.list[j]);
    g_assert_cmpuint (count, ==, rules[i].n_symmetries);
    g_assert_cmpuint (world.rule->symmetries.count, ==, count);
    for (guint j = 0; j < count; j++)
      g_assert_true (is_symmetric (world.rule, &world.rule->symmetries.list[j]));
  }
}

/* WireWorld steps whole rows at once, with logic of its own. */
static void
test_wire_rows (void)
{
  g_autoptr (GRand) random = new_random ();
  g_autoptr (GString) text = g_string_new ("x = 100, y = 100, rule = WireWorld\n");
  g_autoptr (PetriField) field = NULL;
  g_autoptr (Board) board = NULL;

  for (int i = 1; i <= 100 * 100; i++)
    g_string_append_printf (text, "%c%s", ".AABCCC"[g_rand_int (random) % 7], i % 100 ? "" : "$");
  field = load_field (NULL, g_string_append_c (text, '!')->str);
  board = board_from_field (field, 1);
  board->get_next_state = board_get_next_in_wires;
  for (guint generations = 1; generations < 40; generations *= 3) {
    g_autoptr (Board) later = board_copy (board);

    board_step (later, generations);
    for (int choice = 0; choice < N_CHOICES; choice++) {
      g_autoptr (PetriField) result =
          advance_by (field, generations, (PetriEngineOptions){ STEPPER_CHOICE (choice) });

      assert_field_matches (result, later);
    }
  }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/built-in/names", test_names);
  g_test_add_func ("/built-in/transitions", test_transitions);
  g_test_add_func ("/built-in/symmetries", test_symmetries);
  g_test_add_func ("/built-in/wire-rows", test_wire_rows);
  return g_test_run ();
}
