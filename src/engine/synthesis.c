/* It splits the rule on one signal at a time, and stops as soon as what is left is one gate away
 * from signals that it has. Neighbourhoods that a split has excluded do not matter any more, which
 * is what makes such matches common. It tries a few orders of the splits, and keeps the best. */
#include "engine/synthesis.h"

#include <string.h>

typedef struct {
  PetriNetlist *netlist;
  guint16 usable[PETRI_CIRCUIT_MAX_SIGNALS];
  guint16 n_unusable;
  guint16 splits[PETRI_DRAFT_INPUTS];
  gboolean corrects; /* the second part of a split says where the first is wrong */
  guint max_signals; /* a draft that has more than this is given up */
} Draft;

typedef struct {
  guint16 ones, twos;
} Sum;

static guint16
add_gate (Draft *self, PetriGateKind kind, guint16 a, guint16 b)
{
  if ((kind == PETRI_GATE_OR && a == b) || self->netlist->circuit.n_signals >= self->max_signals)
    return a;
  return petri_netlist_add (self->netlist, (PetriGate){ kind, a, b });
}

static Sum
add_two (Draft *self, guint16 a, guint16 b)
{
  guint16 ones = add_gate (self, PETRI_GATE_XOR, a, b);

  return (Sum){ ones, add_gate (self, PETRI_GATE_AND, a, b) };
}

/* Adds a signal of the columns on both sides to one of the middle column. */
static Sum
add_across (Draft *self, guint16 sides, guint16 middle)
{
  Sum outer = add_two (self, sides + PETRI_TO_WEST, sides + PETRI_TO_EAST);
  Sum all = add_two (self, outer.ones, middle);

  return (Sum){ all.ones, add_gate (self, PETRI_GATE_OR, outer.twos, all.twos) };
}

static void
list_inputs (Draft *self, guint16 *inputs)
{
  Sum low = add_across (self, PETRI_SIGNAL_ONES, PETRI_SIGNAL_OUTER_ONES);
  Sum high = add_across (self, PETRI_SIGNAL_TWOS, PETRI_SIGNAL_OUTER_TWOS);
  Sum middle = add_two (self, low.twos, high.ones);
  Sum top = add_two (self, middle.twos, high.twos);

  for (guint row = 0; row < PETRI_CIRCUIT_INPUTS; row++) {
    *inputs++ = row + PETRI_TO_WEST;
    *inputs++ = row;
    *inputs++ = row + PETRI_TO_EAST;
  }
  *inputs++ = low.ones;
  *inputs++ = middle.ones;
  *inputs++ = top.ones;
  *inputs = top.twos;
}

static PetriGoal
restrict_goal (const PetriGoal *goal, PetriGateKind kind, const PetriTruth *split)
{
  return (PetriGoal){ petri_truth_combine (kind, &goal->on, split),
                      petri_truth_combine (kind, &goal->off, split) };
}

/* The goal of a signal that is on just where @attempt misses @goal. */
static PetriGoal
find_errors (const PetriGoal *goal, const PetriTruth *attempt)
{
  PetriTruth care = petri_truth_combine (PETRI_GATE_OR, &goal->on, &goal->off);
  PetriTruth wrong = petri_truth_combine (PETRI_GATE_XOR, &goal->on, attempt);

  return (PetriGoal){ petri_truth_combine (PETRI_GATE_AND, &care, &wrong),
                      petri_truth_combine (PETRI_GATE_AND_NOT, &care, &wrong) };
}

static gboolean
is_empty (const PetriTruth *truth)
{
  return !petri_truth_overlaps (truth, truth);
}

static guint16
meet_goal (Draft *self, const PetriGoal *goal, const guint16 *split)
{
  const PetriTruth *truths = self->netlist->truths;
  guint n_signals = self->netlist->circuit.n_signals;
  PetriGate gate = { 0 };
  PetriGoal set;
  PetriGoal clear;
  guint16 when_clear = 0;
  guint16 when_set = 0;

  if (n_signals >= self->max_signals ||
      petri_netlist_find_gate (self->netlist, self->usable, n_signals - self->n_unusable, goal,
                               &gate))
    return add_gate (self, gate.kind, gate.a, gate.b);

  for (;; split++) {
    set = restrict_goal (goal, PETRI_GATE_AND, &truths[*split]);
    clear = restrict_goal (goal, PETRI_GATE_AND_NOT, &truths[*split]);
    if (!(is_empty (&set.on) && is_empty (&set.off)) &&
        !(is_empty (&clear.on) && is_empty (&clear.off)))
      break;
  }
  if (is_empty (&clear.on))
    return add_gate (self, PETRI_GATE_AND, meet_goal (self, &set, split + 1), *split);
  when_clear = meet_goal (self, &clear, split + 1);
  if (is_empty (&set.on))
    return add_gate (self, PETRI_GATE_AND_NOT, when_clear, *split);
  if (is_empty (&set.off))
    return add_gate (self, PETRI_GATE_OR, when_clear, *split);
  if (self->corrects)
    set = find_errors (&set, &truths[when_clear]);
  else
    when_clear = add_gate (self, PETRI_GATE_AND_NOT, when_clear, *split);
  when_set = add_gate (self, PETRI_GATE_AND, meet_goal (self, &set, split + 1), *split);
  return add_gate (self, self->corrects ? PETRI_GATE_XOR : PETRI_GATE_OR, when_clear, when_set);
}

static PetriGoal
tabulate (const PetriRule *rule, gboolean odd)
{
  PetriGoal goal = { 0 };

  for (guint cells = 0; cells < PETRI_NEIGHBOURHOODS; cells++)
    (petri_rule_apply (rule, cells, odd) ? &goal.on : &goal.off)->words[cells / 64] |=
        (guint64) 1 << cells % 64;
  return goal;
}

/* An order names the cells "a" to "i", and the count's digits by their values. The first always
 * fits. The others suit rules that are nearly totalistic. */
PetriCircuitDraft
petri_synthesise (const PetriRule *rule, gboolean odd)
{
  static const char names[] = "abcdefghi1248";
  static const char *const orders[] = { "ebdfhacgi",     "8421ebdfhacgi", "e8421bhdfaicg",
                                        "8421eaicgbhdf", "1248ebhdfacgi", "e1248abcfihgd" };
  PetriGoal goal = tabulate (rule, odd);
  Draft draft = { petri_netlist_new (), .max_signals = PETRI_CIRCUIT_MAX_SIGNALS };
  PetriCircuit *circuit = &draft.netlist->circuit;
  PetriCircuit best = { 0 };
  PetriCircuitDraft result = { draft.netlist };

  list_inputs (&draft, result.inputs);
  result.first_gate = circuit->n_signals;
  draft.n_unusable = result.first_gate - PETRI_DRAFT_INPUTS;
  /* The digits come first, so that a rule that needs no more than those takes no more. */
  for (guint i = 0; i + draft.n_unusable < PETRI_CIRCUIT_MAX_SIGNALS; i++)
    draft.usable[i] =
        i < PETRI_DRAFT_INPUTS ? result.inputs[PETRI_DRAFT_INPUTS - 1 - i] : i + draft.n_unusable;
  for (gsize i = 0; i < 2 * G_N_ELEMENTS (orders); i++) {
    for (gsize place = 0; orders[i / 2][place]; place++)
      draft.splits[place] = result.inputs[strchr (names, orders[i / 2][place]) - names];
    draft.corrects = i % 2 == 0;
    circuit->n_signals = result.first_gate;
    circuit->output = meet_goal (&draft, &goal, draft.splits);
    if (circuit->n_signals < draft.max_signals) {
      petri_circuit_trim (circuit, result.first_gate, &best);
      draft.max_signals = circuit->n_signals;
    }
  }
  petri_netlist_set_circuit (draft.netlist, &best);
  return result;
}
