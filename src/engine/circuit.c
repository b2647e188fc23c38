/* The compiler splits the rule on one input at a time, and stops as soon as what is left is a
 * signal that it already has, or one gate away from two of them. Neighbourhoods that a split has
 * excluded do not matter any more, which is what makes such matches common. It tries many orders of
 * the inputs, and keeps the shortest circuit. */
#include "engine/circuit.h"

#include <string.h>

#define TABLE_WORDS (PETRI_NEIGHBOURHOODS / 64)
#define MAX_SEARCHED_SIGNALS 40

/* A signal's value in every neighbourhood. */
typedef struct {
  guint64 words[TABLE_WORDS];
} Table;

typedef struct {
  PetriCircuit circuit;
  Table signals[PETRI_CIRCUIT_MAX_SIGNALS];
  guint order[PETRI_CIRCUIT_INPUTS];
  guint max_gates; /* a draft that has this many is given up */
} Draft;

static guint64
gate_word (PetriGateKind kind, guint64 a, guint64 b, guint64 c)
{
  switch (kind) {
  case PETRI_GATE_AND:
    return a & b;
  case PETRI_GATE_OR:
    return a | b;
  case PETRI_GATE_XOR:
    return a ^ b;
  case PETRI_GATE_AND_NOT:
    return a & ~b;
  case PETRI_GATE_OR_NOT:
    return a | ~b;
  case PETRI_GATE_NOR:
    return ~(a | b);
  case PETRI_GATE_SELECT:
  default:
    return (a & c) | (b & ~c);
  }
}

static Table
table_combine (PetriGateKind kind, const Table *a, const Table *b)
{
  Table result;

  for (int i = 0; i < TABLE_WORDS; i++)
    result.words[i] = gate_word (kind, a->words[i], b->words[i], 0);
  return result;
}

static guint64
gate_output (const Draft *draft, PetriGate gate, int word)
{
  return gate_word (gate.kind, draft->signals[gate.a].words[word],
                    draft->signals[gate.b].words[word], draft->signals[gate.c].words[word]);
}

static gboolean
gate_matches (const Draft *draft, PetriGate gate, const Table *wanted, const Table *care)
{
  for (int i = 0; i < TABLE_WORDS; i++)
    if ((gate_output (draft, gate, i) ^ wanted->words[i]) & care->words[i])
      return FALSE;
  return TRUE;
}

static guint16
count_signals (const Draft *draft)
{
  return (guint16) (PETRI_CIRCUIT_INPUTS + draft->circuit.n_gates);
}

static guint16
add_gate (Draft *draft, PetriGate gate)
{
  guint16 signal = count_signals (draft);

  if (draft->circuit.n_gates == draft->max_gates)
    return 0;
  draft->circuit.gates[draft->circuit.n_gates++] = gate;
  for (int i = 0; i < TABLE_WORDS; i++)
    draft->signals[signal].words[i] = gate_output (draft, gate, i);
  return signal;
}

static guint16
next_signal (const Draft *draft, guint16 signal)
{
  return signal + 1 == PETRI_SIGNAL_CELLS && !draft->circuit.uses_cells ? PETRI_CIRCUIT_INPUTS
                                                                        : signal + 1;
}

static gboolean
find_shortcut (Draft *draft, const Table *wanted, const Table *care, guint16 *signal)
{
  static const PetriGateKind two_input_kinds[] = { PETRI_GATE_AND,    PETRI_GATE_OR,
                                                   PETRI_GATE_XOR,    PETRI_GATE_AND_NOT,
                                                   PETRI_GATE_OR_NOT, PETRI_GATE_NOR };
  guint16 count = count_signals (draft);

  for (*signal = 0; *signal < count; *signal = next_signal (draft, *signal))
    if (gate_matches (draft, (PetriGate){ PETRI_GATE_AND, *signal, *signal, 0 }, wanted, care))
      return TRUE;
  for (gsize i = 0; i < G_N_ELEMENTS (two_input_kinds); i++) {
    PetriGate gate = { two_input_kinds[i] };

    for (gate.a = 0; gate.a < MIN (count, MAX_SEARCHED_SIGNALS);
         gate.a = next_signal (draft, gate.a)) {
      for (gate.b = 0; gate.b < count; gate.b = next_signal (draft, gate.b)) {
        if (gate_matches (draft, gate, wanted, care)) {
          *signal = add_gate (draft, gate);
          return TRUE;
        }
      }
    }
  }
  return FALSE;
}

static gboolean
is_constant (const Table *table, const Table *care, gboolean value)
{
  for (int i = 0; i < TABLE_WORDS; i++)
    if ((value ? ~table->words[i] : table->words[i]) & care->words[i])
      return FALSE;
  return TRUE;
}

/* Returns a signal that equals @wanted wherever @care is set. */
static guint16
synthesise (Draft *draft, const Table *wanted, const Table *care, guint depth)
{
  guint16 input = 0;
  guint16 when_set = 0;
  guint16 when_clear = 0;
  Table set;
  Table clear;

  if (draft->circuit.n_gates == draft->max_gates || find_shortcut (draft, wanted, care, &input))
    return input;

  input = (guint16) draft->order[depth++];
  set = table_combine (PETRI_GATE_AND, care, &draft->signals[input]);
  clear = table_combine (PETRI_GATE_AND_NOT, care, &draft->signals[input]);
  if (is_constant (&draft->signals[input], care, FALSE) ||
      is_constant (&draft->signals[input], care, TRUE))
    return synthesise (draft, wanted, care, depth);

  for (int value = FALSE; value <= TRUE; value++) {
    if (is_constant (wanted, &set, value))
      return add_gate (draft, (PetriGate){ value ? PETRI_GATE_OR : PETRI_GATE_AND_NOT,
                                           synthesise (draft, wanted, &clear, depth), input, 0 });
    if (is_constant (wanted, &clear, value))
      return add_gate (draft, (PetriGate){ value ? PETRI_GATE_OR_NOT : PETRI_GATE_AND,
                                           synthesise (draft, wanted, &set, depth), input, 0 });
  }
  when_clear = synthesise (draft, wanted, &clear, depth);
  when_set = synthesise (draft, wanted, &set, depth);
  return add_gate (draft, (PetriGate){ PETRI_GATE_SELECT, when_set, when_clear, input });
}

static void
try_order (Draft *draft, const Table *wanted, PetriCircuit *best)
{
  Table everywhere = table_combine (PETRI_GATE_OR_NOT, wanted, wanted);
  guint16 output = 0;

  draft->circuit.n_gates = 0;
  output = synthesise (draft, wanted, &everywhere, 0);
  if (draft->circuit.n_gates == 0)
    add_gate (draft, (PetriGate){ PETRI_GATE_OR, output, output, 0 });
  if (draft->circuit.n_gates < draft->max_gates) {
    *best = draft->circuit;
    draft->max_gates = best->n_gates;
  }
}

/* Tries each arrangement of the centre and the count's digits, from @fixed on. */
static void
try_totalistic_orders (Draft *draft, const Table *wanted, guint fixed, PetriCircuit *best)
{
  if (fixed == PETRI_SIGNAL_CELLS)
    try_order (draft, wanted, best);
  for (guint i = fixed; i < PETRI_SIGNAL_CELLS; i++) {
    guint displaced = draft->order[fixed];

    draft->order[fixed] = draft->order[i];
    draft->order[i] = displaced;
    try_totalistic_orders (draft, wanted, fixed + 1, best);
    draft->order[i] = draft->order[fixed];
    draft->order[fixed] = displaced;
  }
}

/* An order names the centre "o", the count's digits by their values, and the other cells "a" to
 * "i". The first always fits. The others suit rules that are nearly totalistic. */
static void
try_cell_orders (Draft *draft, const Table *wanted, PetriCircuit *best)
{
  static const char names[] = "o1248abcdefghi";
  static const char *const orders[] = { "obdfhacgi", "8421obdfhacgi", "o8421bhdfaicg",
                                        "8421oaicgbhdf", "o8421abcfihgd" };

  for (gsize i = 0; i < G_N_ELEMENTS (orders); i++) {
    for (gsize place = 0; orders[i][place]; place++)
      draft->order[place] = (guint) (strchr (names, orders[i][place]) - names);
    try_order (draft, wanted, best);
  }
}

static void
keep_signal (PetriCircuit *self, guint signal)
{
  if (signal >= PETRI_CIRCUIT_INPUTS)
    self->gates[signal - PETRI_CIRCUIT_INPUTS].is_kept = TRUE;
}

static gboolean
may_swap_inputs (PetriGateKind kind)
{
  return kind == PETRI_GATE_AND || kind == PETRI_GATE_OR || kind == PETRI_GATE_XOR;
}

static void
chain_gates (PetriCircuit *self)
{
  for (guint index = 0; index < self->n_gates; index++) {
    PetriGate *gate = &self->gates[index];
    guint previous = PETRI_CIRCUIT_INPUTS + index - 1;

    if (gate->b == previous && may_swap_inputs (gate->kind))
      *gate = (PetriGate){ gate->kind, gate->b, gate->a };
    gate->continues = index > 0 && gate->a == previous;
    if (!gate->continues)
      keep_signal (self, gate->a);
    keep_signal (self, gate->b);
    keep_signal (self, gate->c);
  }
}

static void
table_set (Table *table, guint neighbourhood, gboolean value)
{
  table->words[neighbourhood / 64] |= (guint64) (value != 0) << neighbourhood % 64;
}

static void
add_inputs (Draft *draft)
{
  for (guint cells = 0; cells < PETRI_NEIGHBOURHOODS; cells++) {
    table_set (&draft->signals[PETRI_SIGNAL_CENTRE], cells, cells & PETRI_NEIGHBOURHOOD_CENTRE);
    for (int digit = 0; digit < 4; digit++)
      table_set (&draft->signals[PETRI_SIGNAL_COUNT_1 + digit], cells,
                 __builtin_popcount (cells) >> digit & 1);
    for (int cell = 0; cell < 9; cell++)
      table_set (&draft->signals[PETRI_SIGNAL_CELLS + cell], cells, cells >> cell & 1);
  }
  for (guint i = 0; i < PETRI_CIRCUIT_INPUTS; i++)
    draft->order[i] = i;
}

void
petri_circuit_compile (PetriCircuit *self, const PetriRule *rule, gboolean odd)
{
  g_autofree Draft *draft = g_new0 (Draft, 1);
  /* By centre and count, a bit for each outcome. */
  guint outcomes[2][PETRI_NEIGHBOURHOOD_CELLS + 1] = { 0 };
  Table wanted = { 0 };

  *self = (PetriCircuit){ .is_conway = TRUE };
  for (guint cells = 0; cells < PETRI_NEIGHBOURHOODS; cells++) {
    gboolean lives = petri_rule_apply (rule, cells, odd);
    gboolean is_alive = (cells & PETRI_NEIGHBOURHOOD_CENTRE) != 0;
    int count = __builtin_popcount (cells);

    table_set (&wanted, cells, lives);
    outcomes[is_alive][count] |= 1U << lives;
    draft->circuit.uses_cells |= outcomes[is_alive][count] == 3;
    self->is_conway &= lives == (count == 3 || (count == 4 && is_alive));
  }
  if (self->is_conway)
    return;

  add_inputs (draft);
  draft->max_gates = G_N_ELEMENTS (self->gates);
  if (draft->circuit.uses_cells)
    try_cell_orders (draft, &wanted, self);
  else
    try_totalistic_orders (draft, &wanted, 0, self);
  chain_gates (self);
}
