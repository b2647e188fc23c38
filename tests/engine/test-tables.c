/* Random tables and trees, through their text and the steppers, against a naive reading of them. */
#include "core/edit.h"
#include "support/board.h"
#include "support/support.h"

#define N_LINES 14
#define N_VARIABLES 3
#define VARIABLE_STATES 3
#define USED_STATES 4
#define MAX_TERMS 10
#define TREE_WIDTH 3
#define SOUP_SIDE 30

/* The cells of a line are the centre, and then a ring. */
typedef struct {
  const char *name;
  int ring_size, ring[8];
  const char *symmetries[8];
} Shape;

static const Shape shapes[] = {
  { "Moore",
    8,
    { 1, 2, 5, 8, 7, 6, 3, 0 },
    { "none", "rotate4", "rotate8", "rotate4reflect", "rotate8reflect", "reflect_horizontal",
      "permute" } },
  { "vonNeumann",
    4,
    { 1, 5, 7, 3 },
    { "none", "rotate4", "rotate4reflect", "reflect_horizontal", "permute" } },
  { "hexagonal",
    6,
    { 1, 5, 8, 7, 3, 0 },
    { "none", "rotate2", "rotate3", "rotate6", "rotate6reflect", "permute" } },
  { "oneDimensional", 2, { 3, 5 }, { "none", "reflect", "permute" } },
};

static const char *const fields[] = { "",        ":T50,37", ":P33,60", "",          ":K40*+1,32",
                                      ":C35,50", "",        ":S41",    ":T31+4,49", ":T0,33" };
/* Each takes another way through the steppers. */
static const guint state_counts[] = { 2, 3, 4, 8, 12, 40, 100, 256 };

/* Of the variables, as in "a", or else of a state. */
typedef struct {
  gboolean is_variable;
  guint number;
} Term;

typedef struct {
  const Shape *shape;
  const char *symmetry;
  guint states[USED_STATES];
  guint variables[N_VARIABLES][VARIABLE_STATES];
  Term lines[N_LINES][MAX_TERMS];
} Table;

/* A line, and the place in each bound variable, which is -1 in the others. */
typedef struct {
  const Table *table;
  const Term *terms;
  int choices[N_VARIABLES];
} Reading;

static guint
pick (GRand *random, guint count)
{
  return (guint) g_rand_int_range (random, 0, (gint32) count);
}

static gboolean
fits (const Reading *reading, Term term, guint state)
{
  if (!term.is_variable)
    return term.number == state;
  for (int i = 0; i < VARIABLE_STATES; i++)
    if (reading->table->variables[term.number][i] == state &&
        (reading->choices[term.number] < 0 || reading->choices[term.number] == i))
      return TRUE;
  return FALSE;
}

static gboolean
fits_in_any_order (const Reading *reading, const guint *around, int term, guint taken)
{
  const Shape *shape = reading->table->shape;

  for (int i = 0; i < shape->ring_size && term <= shape->ring_size; i++)
    if (!(taken >> i & 1) && fits (reading, reading->terms[term], around[shape->ring[i]]) &&
        fits_in_any_order (reading, around, term + 1, taken | 1U << i))
      return TRUE;
  return term > shape->ring_size;
}

static gboolean
fits_ring (const Reading *reading, const guint *around)
{
  const char *symmetry = reading->table->symmetry;
  const Shape *shape = reading->table->shape;
  int size = shape->ring_size;
  int turns = g_str_has_prefix (symmetry, "rotate") ? symmetry[strlen ("rotate")] - '0'
                                                    : 1 + g_str_equal (symmetry, "reflect");

  if (g_str_equal (symmetry, "permute"))
    return fits_in_any_order (reading, around, 1, 0);
  for (int way = strstr (symmetry, "reflect") ? -1 : 1; way <= 1; way += 2) {
    for (int turn = 0; turn < size; turn += size / turns) {
      int i = 0;

      while (i < size && fits (reading, reading->terms[1 + i],
                               around[shape->ring[(size + way * i + turn) % size]]))
        i++;
      if (i == size)
        return TRUE;
    }
  }
  return FALSE;
}

/* The first variable changes fastest. Returns -1 if the line does not fit. */
static int
try_line (Reading *reading, const guint *around, int variable)
{
  int n_terms = reading->table->shape->ring_size + 2;
  Term result = reading->terms[n_terms - 1];
  int uses = 0;
  int state = -1;

  if (variable < 0) {
    if (!fits (reading, reading->terms[0], around[4]) || !fits_ring (reading, around))
      return -1;
    return (int) (result.is_variable
                      ? reading->table->variables[result.number][reading->choices[result.number]]
                      : result.number);
  }
  for (int i = 0; i < n_terms; i++)
    uses += reading->terms[i].is_variable && (int) reading->terms[i].number == variable;
  for (int choice = 0; choice < (uses > 1 ? VARIABLE_STATES : 1) && state < 0; choice++) {
    reading->choices[variable] = uses > 1 ? choice : -1;
    state = try_line (reading, around, variable - 1);
  }
  return state;
}

static gboolean
is_empty (const guint around[9])
{
  return memcmp (around, (guint[9]){ 0 }, sizeof (guint[9])) == 0;
}

static guint
step_table (const Board *board, const guint around[9])
{
  const Table *table = board->data;

  for (int line = 0; line < N_LINES && !is_empty (around); line++) {
    int state = try_line (&(Reading){ table, table->lines[line] }, around, N_VARIABLES - 1);

    if (state >= 0)
      return (guint) state;
  }
  return around[4];
}

static void
pick_states (GRand *random, guint n_states, guint states[USED_STATES])
{
  memcpy (states, (guint[]){ 0, 1, n_states - 1, pick (random, n_states) },
          sizeof (guint[USED_STATES]));
}

/* The first line keeps empty space empty. */
static Table
make_table (GRand *random, const Shape *shape, const char *symmetry, guint n_states)
{
  Table self = { shape, symmetry };
  int n_inputs = shape->ring_size + 1;

  pick_states (random, n_states, self.states);
  for (int i = 0; i < N_VARIABLES * VARIABLE_STATES; i++)
    self.variables[i / VARIABLE_STATES][i % VARIABLE_STATES] =
        self.states[pick (random, USED_STATES)];
  for (int line = 1; line < N_LINES; line++) {
    Term *terms = self.lines[line];

    for (int i = 0; i <= n_inputs; i++)
      terms[i] =
          i < n_inputs && pick (random, 3) == 0
              ? (Term){ TRUE, pick (random, N_VARIABLES) }
              : (Term){
                  FALSE,
                  self.states[pick (random, USED_STATES) * (i == n_inputs || pick (random, 2))]
                };
    if (pick (random, 2))
      terms[n_inputs] = terms[pick (random, (guint) n_inputs)];
  }
  return self;
}

static void
write_table (const Table *self, guint n_states, GString *text)
{
  g_string_append_printf (text, "@TABLE\nn_states:%u\nneighborhood:%s\nsymmetries:%s\n", n_states,
                          self->shape->name, self->symmetry);
  for (int i = 0; i < N_VARIABLES; i++)
    g_string_append_printf (text, "var %c = {%u,%u,%u}\n", 'a' + i, self->variables[i][0],
                            self->variables[i][1], self->variables[i][2]);
  for (int line = 0; line < N_LINES; line++) {
    for (int i = 0; i < self->shape->ring_size + 2; i++) {
      Term term = self->lines[line][i];

      if (term.is_variable)
        g_string_append_printf (text, "%c,", 'a' + term.number);
      else
        g_string_append_printf (text, "%u,", term.number);
    }
    text->str[text->len - 1] = '\n';
  }
}

static GString *
begin_file (const char *field)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "x = 0, y = 0, rule = Random%s\n!\n@RULE Random\n", field);
  return text;
}

/* Returns whether any cell changed, so that the caller can see that it tests something. */
static gboolean
check (GRand *random, const char *text, const guint states[USED_STATES],
       guint (*step_naively) (const Board *, const guint *), gconstpointer data)
{
  g_autoptr (PetriField) field = load_field (NULL, text);
  g_autoptr (Board) board = NULL;
  guint generations = 1 + pick (random, 19);
  gboolean has_changed = FALSE;

  FOR_EACH_CELL (x, y, ((PetriRect){ -SOUP_SIDE / 2, -SOUP_SIDE / 2, SOUP_SIDE, SOUP_SIDE }))
    petri_field_take (&field, with_cell (field, (PetriPoint){ x, y },
                                         states[pick (random, USED_STATES) * pick (random, 2)]));
  board = board_from_field (field, generations);
  board->get_next_state = step_naively;
  board->data = data;
  board_step (board, generations);
  for (int choice = 0; choice < (petri_field_is_bounded (field) ? 2 : N_CHOICES); choice++) {
    g_autoptr (PetriField) result =
        advance_by (field, generations, (PetriEngineOptions){ STEPPER_CHOICE (choice) });

    assert_field_matches (result, board);
    has_changed = petri_field_get_tree (result).root != petri_field_get_tree (field).root;
  }
  return has_changed;
}

static void
test_tables (void)
{
  g_autoptr (GRand) random = new_random ();
  guint round = 0;
  guint lively = 0;

  for (const Shape *shape = shapes; shape < shapes + G_N_ELEMENTS (shapes); shape++) {
    for (guint i = 0; shape->symmetries[i / 3]; i++, round++) {
      guint n_states = state_counts[round % G_N_ELEMENTS (state_counts)];
      Table table = make_table (random, shape, shape->symmetries[i / 3], n_states);
      g_autoptr (GString) text = begin_file (fields[round % G_N_ELEMENTS (fields)]);

      write_table (&table, n_states, text);
      lively += (guint) check (random, text->str, table.states, step_table, &table);
    }
  }
  g_assert_cmpuint (lively, >, round * 9 / 10);
}

/* Each depth has the same number of nodes. Entry 0 of the first leads on to the first. */
typedef struct {
  int n_neighbours;
  guint8 entries[9][TREE_WIDTH][PETRI_MAX_STATES];
} Tree;

static guint
step_tree (const Board *board, const guint around[9])
{
  /* From the last to be looked at: the centre, S, E, W, N, SE, SW, NE and NW. */
  static const int cells[] = { 4, 7, 5, 3, 1, 8, 6, 2, 0 };
  const Tree *tree = board->data;
  guint entry = 0;

  for (int depth = tree->n_neighbours; depth >= 0; depth--)
    entry = tree->entries[depth][entry][around[cells[depth]]];
  return entry;
}

static void
test_trees (void)
{
  g_autoptr (GRand) random = new_random ();

  for (guint round = 0; round < 2 * G_N_ELEMENTS (state_counts); round++) {
    guint n_states = state_counts[round / 2];
    g_autoptr (GString) text = begin_file (fields[round % G_N_ELEMENTS (fields)]);
    Tree tree = { round % 2 ? 4 : 8 };
    int n_nodes = tree.n_neighbours * TREE_WIDTH + 1;
    guint states[USED_STATES];

    pick_states (random, n_states, states);
    g_string_append_printf (text, "@TREE\nnum_states=%u\nnum_neighbors=%d\nnum_nodes=%d", n_states,
                            tree.n_neighbours, n_nodes);
    for (int node = 0; node < n_nodes; node++) {
      int depth = node / TREE_WIDTH;
      guint8 *entries = tree.entries[depth][node % TREE_WIDTH];

      g_string_append_printf (text, "\n%d", depth + 1);
      for (guint state = 0; state < n_states; state++) {
        if (state > 0 || node % TREE_WIDTH > 0)
          entries[state] = (guint8) pick (random, depth == 0 ? n_states : TREE_WIDTH);
        g_string_append_printf (text, " %d", entries[state] + MAX (depth - 1, 0) * TREE_WIDTH);
      }
    }
    g_assert_true (check (random, text->str, states, step_tree, &tree));
  }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/tables/tables", test_tables);
  g_test_add_func ("/tables/trees", test_trees);
  return g_test_run ();
}
