/* The compiler's gates, worked out one neighbourhood at a time with no kernel. */
#include "engine/circuit.h"
#include "support/support.h"

static gboolean
work_out_gate (PetriGateKind kind, gboolean a, gboolean b, gboolean c)
{
  const gboolean outputs[] = {
    [PETRI_GATE_AND] = a && b,       [PETRI_GATE_OR] = a || b,      [PETRI_GATE_XOR] = a != b,
    [PETRI_GATE_AND_NOT] = a && !b,  [PETRI_GATE_OR_NOT] = a || !b, [PETRI_GATE_NOR] = !a && !b,
    [PETRI_GATE_SELECT] = c ? a : b,
  };

  return outputs[kind];
}

/* As in the kernel, an output is there for later gates only if it is kept, and the cells only if
 * the circuit asks for them. */
static gboolean
work_out (const PetriCircuit *circuit, guint cells)
{
  gboolean signals[PETRI_CIRCUIT_MAX_SIGNALS] = { cells >> PETRI_NEIGHBOURHOOD_MIDDLE & 1 };
  gboolean output = FALSE;

  for (int digit = 0; digit < 4; digit++)
    signals[PETRI_SIGNAL_COUNT_1 + digit] = __builtin_popcount (cells) >> digit & 1;
  for (int cell = 0; cell < 9 && circuit->uses_cells; cell++)
    signals[PETRI_SIGNAL_CELLS + cell] = cells >> cell & 1;
  for (guint i = 0; i < circuit->n_gates; i++) {
    const PetriGate *gate = &circuit->gates[i];

    output = work_out_gate (gate->kind, gate->continues ? output : signals[gate->a],
                            signals[gate->b], signals[gate->c]);
    signals[PETRI_CIRCUIT_INPUTS + i] = gate->is_kept && output;
  }
  return output;
}

static PetriCircuit
compile_and_check (const char *text)
{
  g_auto (PetriWorld) world = parse_world (text);
  PetriCircuit circuit = { 0 };

  for (int odd = world.rule->alternates; odd >= 0; odd--) {
    petri_circuit_compile (&circuit, world.rule, odd);
    for (guint cells = 0; cells < PETRI_NEIGHBOURHOODS && !circuit.is_conway; cells++)
      g_assert_cmpint (work_out (&circuit, cells), ==, petri_rule_apply (world.rule, cells, odd));
  }
  return circuit;
}

static void
test_only_life_is_left_to_the_kernel (void)
{
  g_assert_true (compile_and_check ("B3/S23").is_conway);
  g_assert_false (compile_and_check ("B3/S238").is_conway);
  g_assert_false (compile_and_check ("B3/S23H").is_conway);
}

static void
test_counting_rules_need_few_gates_and_no_cells (void)
{
  static const char *const rules[] = { "B36/S23", "B3678/S34678", "B2/S",
                                       "B/S",     "B/S012345678", "B03/S23" };

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++) {
    PetriCircuit circuit = compile_and_check (rules[i]);

    g_assert_false (circuit.uses_cells);
    g_assert_cmpuint (circuit.n_gates, <=, 8);
  }
  g_assert_cmpuint (compile_and_check ("tlife").n_gates, <=, 20);
}

static void
test_any_table_fits (void)
{
  g_autoptr (GRand) random = new_random ();

  for (int round = 0; round < 6; round++) {
    guchar table[PETRI_NEIGHBOURHOODS / 8];
    g_autofree char *digits = NULL;
    g_autofree char *text = NULL;

    for (gsize i = 0; i < sizeof table; i++)
      table[i] = (guchar) g_rand_int (random);
    digits = g_base64_encode (table, sizeof table);
    text = g_strconcat ("MAP", digits, NULL);
    g_assert_true (compile_and_check (text).uses_cells);
  }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/circuit/only-life-is-left-to-the-kernel",
                   test_only_life_is_left_to_the_kernel);
  g_test_add_func ("/circuit/counting-rules-need-few-gates-and-no-cells",
                   test_counting_rules_need_few_gates_and_no_cells);
  g_test_add_func ("/circuit/any-table-fits", test_any_table_fits);
  return g_test_run ();
}
