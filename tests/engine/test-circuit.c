/* Circuits worked out one neighbourhood at a time with no kernel, and their machine code against
 * the interpreter. */
#include "engine/kernel.h"
#include "engine/synthesis.h"
#include "support/support.h"

#define POLISHINGS 4

/* A signal has a bit for each of the three columns. */
static gboolean
work_out (const PetriCircuit *circuit, guint cells)
{
  guint signals[PETRI_CIRCUIT_MAX_SIGNALS] = { cells & 7, cells >> 3 & 7, cells >> 6 };

  for (guint signal = PETRI_CIRCUIT_INPUTS; signal < circuit->n_signals; signal++) {
    const PetriGate *gate = &circuit->gates[signal];
    guint a = signals[gate->a];
    guint b = signals[gate->b];
    const guint outputs[] = {
      [PETRI_GATE_AND] = a & b,        [PETRI_GATE_OR] = a | b,
      [PETRI_GATE_XOR] = a ^ b,        [PETRI_GATE_AND_NOT] = a & ~b,
      [PETRI_GATE_FROM_WEST] = a << 1, [PETRI_GATE_FROM_EAST] = a >> 1,
    };

    g_assert_cmpuint (MAX (gate->a, gate->b), <, signal);
    signals[signal] = outputs[gate->kind];
  }
  return (signals[circuit->output] & 2) != 0;
}

/* Returns the number of gates in the end. */
static guint
polish_and_check (const char *text, int polishings)
{
  g_auto (PetriWorld) world = parse_world (text);
  guint n_gates = 0;

  for (int odd = world.rule->alternates; odd >= 0; odd--) {
    g_autoptr (PetriPolisher) polisher =
        petri_polisher_new (petri_synthesise (world.rule, odd).netlist);

    for (int done = 0; done <= polishings; done++) {
      const PetriCircuit *circuit = NULL;

      if (done > 0 && !petri_polisher_work (polisher))
        continue;
      circuit = petri_polisher_get_circuit (polisher);
      for (guint cells = 0; cells < PETRI_NEIGHBOURHOODS; cells++)
        g_assert_cmpint (work_out (circuit, cells), ==, petri_rule_apply (world.rule, cells, odd));
      n_gates = circuit->n_signals - PETRI_CIRCUIT_INPUTS;
    }
  }
  return n_gates;
}

static char *
new_random_table (GRand *random)
{
  guchar table[PETRI_NEIGHBOURHOODS / 8];
  g_autofree char *digits = NULL;

  for (gsize i = 0; i < sizeof table; i++)
    table[i] = (guchar) g_rand_int (random);
  digits = g_base64_encode (table, sizeof table);
  return g_strconcat ("MAP", digits, NULL);
}

static void
test_only_life_is_left_to_the_kernel (void)
{
  static const char *const rules[] = { "B3/S23", "B3/S238", "B3/S23H" };

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++) {
    g_auto (PetriWorld) world = parse_world (rules[i]);
    PetriLogic logic = petri_logic_new (world.rule, FALSE);

    g_assert_cmpint (logic.circuit == NULL, ==, i == 0);
    petri_logic_clear (&logic);
  }
}

/* The kernel's own code for Life has 23. */
static void
test_common_rules_need_few_gates (void)
{
  static const char *const rules[] = { "B36/S23", "B3678/S34678", "B2/S",
                                       "B/S",     "B/S012345678", "B03/S23" };

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    g_assert_cmpuint (polish_and_check (rules[i], POLISHINGS), <=, 30);
  g_assert_cmpuint (polish_and_check ("tlife", 8 * POLISHINGS), <=, 44);
  g_assert_cmpuint (polish_and_check ("tlife", 0), >, 44);
}

static void
test_any_table_fits (void)
{
  g_autoptr (GRand) random = new_random ();

  for (int round = 0; round < 6; round++) {
    g_autofree char *text = new_random_table (random);

    polish_and_check (text, POLISHINGS);
  }
}

static void
compare_with_interpreter (const PetriKernel *kernel, PetriProgram *program, GRand *random)
{
  int height = g_rand_int_range (random, 3, PETRI_WINDOW_SIDE + 1);
  PetriProgram interpreted = *program;
  PetriPlane windows[2] = { 0 };

  for (int y = 0; y < height; y++)
    windows[0].rows[y] = windows[1].rows[y] =
        petri_node_pair (g_rand_int (random), g_rand_int (random));
  interpreted.logic[0].code.run = NULL;
  kernel->step (program, &windows[0], height, 1, FALSE);
  kernel->step (&interpreted, &windows[1], height, 1, FALSE);
  for (int y = 0; y < height - 2; y++)
    g_assert_cmphex (windows[0].rows[y], ==, windows[1].rows[y]);
}

/* Random tables have more signals at a time than there are registers. */
static void
test_machine_code_agrees_with_the_interpreter (void)
{
  static const char *const rules[] = { "B/S", "B/S012345678", "B36/S23", "B2/S34H", "tlife" };
  g_autoptr (GRand) random = new_random ();

  for (gsize i = 0; i < G_N_ELEMENTS (rules) + 4; i++) {
    g_autofree char *text =
        i < G_N_ELEMENTS (rules) ? g_strdup (rules[i]) : new_random_table (random);
    g_auto (PetriWorld) world = parse_world (text);
    PetriProgram program = { 0 };

    petri_program_compile (&program, world.rule);
    /* Only a processor with AVX2 has more than one kernel. */
    g_assert_cmpint (program.logic[0].code.run != NULL, ==, petri_kernel_list ()[1] != NULL);
    for (int round = 0; round < POLISHINGS; round++) {
      for (const PetriKernel *const *kernel = petri_kernel_list (); *kernel; kernel++)
        compare_with_interpreter (*kernel, &program, random);
      for (gsize odd = 0; odd < G_N_ELEMENTS (program.logic); odd++)
        petri_logic_polish (&program.logic[odd]);
    }
    petri_program_clear (&program);
  }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/circuit/only-life-is-left-to-the-kernel",
                   test_only_life_is_left_to_the_kernel);
  g_test_add_func ("/circuit/common-rules-need-few-gates", test_common_rules_need_few_gates);
  g_test_add_func ("/circuit/any-table-fits", test_any_table_fits);
  g_test_add_func ("/circuit/machine-code-agrees-with-the-interpreter",
                   test_machine_code_agrees_with_the_interpreter);
  return g_test_run ();
}
