#include "core/measure.h"

#include "core/error.h"
#include "core/map.h"
#include "core/planes.h"

/* Four times this still fits a float. */
#define MAX_SQUARES 0x1p120F
/* So many are quicker to visit than the edges are to find. */
#define FEW_LEAVES 64

/* Adds up a value over the squares of one level. Each distinct node is visited once. */
typedef struct {
  const PetriStore *store;
  PetriMeasureFunc measure; /* without it, the value is a leaf's count of cells in @states */
  guint unit_level;
  guint n_states;
  guint8 states[PETRI_MAX_STATES];
  PetriMap known; /* node → index in @sums */
  GArray *sums;
} Tally;

typedef enum {
  AXIS_X,
  AXIS_Y,
} Axis;

G_GNUC_NO_INLINE static guint32
count_states (const Tally *tally, PetriNode leaf)
{
  PetriLeaf cells = petri_planes_pick (tally->store, leaf, tally->states, tally->n_states);

  return petri_leaf_count (&cells);
}

static void
add_node (Tally *tally, PetriNode node, guint level, mpz_ptr total)
{
  guint32 index = 0;

  if (node == PETRI_NODE_EMPTY)
    return;
  if (level <= tally->unit_level) {
    mpz_add_ui (total, total,
                tally->measure ? tally->measure (tally->store, node) : count_states (tally, node));
    return;
  }

  if (!petri_map_lookup (&tally->known, node, 0, &index)) {
    mpz_t sum;

    mpz_init (sum);
    for (int q = 0; q < PETRI_QUADRANTS; q++)
      add_node (tally, petri_store_quad (tally->store, node).child[q], level - 1, sum);
    index = tally->sums->len;
    g_array_append_vals (tally->sums, sum, 1);
    petri_map_insert (&tally->known, node, 0, index);
  }
  mpz_add (total, total, g_array_index (tally->sums, mpz_t, index));
}

static void
tally_field (const PetriField *self, Tally tally, mpz_ptr total)
{
  g_autoptr (GArray) sums = g_array_new (FALSE, FALSE, sizeof (mpz_t));
  PetriTree tree = petri_field_get_tree (self);

  tally.store = petri_field_get_store (self);
  tally.sums = sums;
  g_array_set_clear_func (sums, (GDestroyNotify) mpz_clear);
  mpz_set_ui (total, 0);
  add_node (&tally, tree.root, tree.level, total);
  petri_map_clear (&tally.known);
}

void
petri_field_sum (const PetriField *self, guint level, PetriMeasureFunc measure, mpz_ptr total)
{
  tally_field (self, (Tally){ .measure = measure, level }, total);
}

void
petri_field_get_population (const PetriField *self, mpz_ptr population)
{
  PetriTree tree = petri_field_get_tree (self);

  if (tree.level <= PETRI_WEIGHT_LEVEL)
    mpz_set_ui (population, petri_store_weight (petri_field_get_store (self), tree.root));
  else
    petri_field_sum (self, PETRI_WEIGHT_LEVEL, petri_store_weight, population);
}

void
petri_field_count_occupied (const PetriField *self, mpz_ptr population)
{
  const PetriRule *rule = petri_field_get_rule (self);
  Tally tally = { .unit_level = PETRI_LEAF_LEVEL };

  if (!rule->only_marks) {
    petri_field_get_population (self, population);
    return;
  }
  for (guint state = 1; state < rule->n_states; state++)
    if (petri_rule_is_occupied (rule, state))
      tally.states[tally.n_states++] = (guint8) state;
  tally_field (self, tally, population);
}

gboolean
petri_field_find_occupied (const PetriField *self, PetriPoint *cell, int reach)
{
  PetriRect area = petri_field_get_area (self);
  PetriPoint centre = *cell;
  int least = G_MAXINT;

  for (int dy = -reach; dy <= reach; dy++) {
    for (int dx = -reach; dx <= reach; dx++) {
      PetriPoint other = { centre.x + dx, centre.y + dy };

      if (dx * dx + dy * dy < least && petri_rect_contains (&area, other) &&
          petri_rule_is_occupied (petri_field_get_rule (self),
                                  petri_field_get_cell (self, other))) {
        least = dx * dx + dy * dy;
        *cell = other;
      }
    }
  }
  return least < G_MAXINT;
}

gsize
petri_field_measure_bytes (const PetriField *self)
{
  g_autoptr (GArray) roots = g_array_new (FALSE, FALSE, sizeof (PetriNode));
  PetriTree tree = petri_field_get_tree (self);

  return petri_store_measure (petri_field_get_store (self), g_array_append_val (roots, tree.root));
}

static float
count_squares (const PetriStore *store, PetriNode node, guint depth, PetriMap *known)
{
  union {
    float count;
    guint32 bits;
  } sum = { 0 };

  if (node == PETRI_NODE_EMPTY || depth == 0)
    return node != PETRI_NODE_EMPTY;
  if (depth > 1 && petri_map_lookup (known, node, 0, &sum.bits))
    return sum.count;
  for (int q = 0; q < PETRI_QUADRANTS; q++)
    sum.count += count_squares (store, petri_store_quad (store, node).child[q], depth - 1, known);
  sum.count = MIN (sum.count, MAX_SQUARES);
  if (depth > 1)
    petri_map_insert (known, node, 0, sum.bits);
  return sum.count;
}

double
petri_field_count_squares (const PetriField *self, guint level)
{
  PetriTree tree = petri_field_get_tree (self);
  g_auto (PetriMap) known = { 0 };

  return count_squares (petri_field_get_store (self), tree.root,
                        tree.level - MIN (level, tree.level), &known);
}

/* The distinct children with cells in one half of @nodes: the near (0) or far (1) one on @axis. */
static GArray *
children_in_half (const PetriStore *store, const GArray *nodes, Axis axis, int half)
{
  GArray *children = g_array_new (FALSE, FALSE, sizeof (PetriNode));
  g_auto (PetriMap) seen = { 0 };

  for (guint i = 0; i < nodes->len; i++) {
    PetriQuad quad = petri_store_quad (store, g_array_index (nodes, PetriNode, i));

    for (int q = 0; q < PETRI_QUADRANTS; q++) {
      guint32 unused = 0;

      if ((q >> axis & 1) == half && quad.child[q] != PETRI_NODE_EMPTY &&
          !petri_map_lookup (&seen, quad.child[q], 0, &unused)) {
        petri_map_insert (&seen, quad.child[q], 0, 0);
        g_array_append_val (children, quad.child[q]);
      }
    }
  }
  return children;
}

/* A bit for each column or row in which @node, a leaf, has a cell. */
static guint
lines_of_leaf (const PetriStore *store, PetriNode node, Axis axis)
{
  PetriLeaf leaf = petri_store_get_occupied (store, node);
  guint lines = 0;

  for (int y = 0; y < PETRI_LEAF_SIDE; y++)
    lines |= axis == AXIS_X ? leaf.rows[y] : (guint) (leaf.rows[y] != 0) << y;
  return lines;
}

/* Finds the first (@side 0) or last (@side 1) line with cells, one bit of its position per level,
 * by following only the nodes that lie along it. */
static void
find_edge (const PetriField *self, Axis axis, int side, mpz_ptr edge)
{
  const PetriStore *store = petri_field_get_store (self);
  PetriTree tree = petri_field_get_tree (self);
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (PetriNode));
  guint lines = 0;
  PETRI_NUMBER (half_root);

  g_array_append_val (nodes, tree.root);
  for (guint level = tree.level; level > PETRI_LEAF_LEVEL; level--) {
    int half = side;
    GArray *children = children_in_half (store, nodes, axis, half);

    if (children->len == 0) {
      half = !side;
      g_array_unref (children);
      children = children_in_half (store, nodes, axis, half);
    }
    if (half)
      mpz_setbit (edge, level - 1);
    g_array_unref (nodes);
    nodes = children;
  }

  for (guint i = 0; i < nodes->len; i++)
    lines |= lines_of_leaf (store, g_array_index (nodes, PetriNode, i), axis);
  mpz_add_ui (edge, edge, (gulong) (side ? g_bit_nth_msf (lines, -1) : g_bit_nth_lsf (lines, -1)));
  mpz_setbit (half_root, tree.level - 1);
  mpz_sub (edge, edge, half_root);
}

static void
find_extent (const PetriField *self, Axis axis, mpz_ptr start, mpz_ptr length)
{
  find_edge (self, axis, 0, start);
  find_edge (self, axis, 1, length);
  mpz_sub (length, length, start);
  mpz_add_ui (length, length, 1);
}

PetriBounds *
petri_field_get_bounds (const PetriField *self)
{
  PetriBounds *bounds = NULL;

  if (petri_field_is_empty (self))
    return NULL;
  bounds = petri_bounds_new (&(PetriRect){ 0 });
  find_extent (self, AXIS_X, bounds->x, bounds->width);
  find_extent (self, AXIS_Y, bounds->y, bounds->height);
  mpz_add_ui (bounds->y, bounds->y, PETRI_TREE_Y_OFFSET);
  return bounds;
}

PetriBounds *
petri_bounds_new (const PetriRect *rect)
{
  PetriBounds *self = g_new (PetriBounds, 1);

  mpz_init_set_si (self->x, rect->x);
  mpz_init_set_si (self->y, rect->y);
  mpz_init_set_si (self->width, rect->width);
  mpz_init_set_si (self->height, rect->height);
  return self;
}

void
petri_bounds_free (PetriBounds *self)
{
  mpz_clears (self->x, self->y, self->width, self->height, NULL);
  g_free (self);
}

typedef struct {
  const PetriStore *store;
  PetriRect rect;
  guint leaves_left;
} Box;

static gboolean
add_leaf_to_box (PetriNode node, gint64 x, gint64 y, gpointer data)
{
  Box *box = data;
  guint columns = lines_of_leaf (box->store, node, AXIS_X);
  guint rows = lines_of_leaf (box->store, node, AXIS_Y);
  PetriRect cells;

  y += PETRI_TREE_Y_OFFSET;
  cells = petri_rect_spanning (
      (PetriPoint){ x + __builtin_ctz (columns), y + __builtin_ctz (rows) },
      (PetriPoint){ x + g_bit_storage (columns) - 1, y + g_bit_storage (rows) - 1 });
  box->rect = petri_rect_unite (&box->rect, &cells);
  return --box->leaves_left > 0;
}

gboolean
petri_field_get_rect (const PetriField *self, PetriRect *rect, GError **error)
{
  g_autoptr (PetriBounds) bounds = NULL;
  PetriRect everything = petri_rect_everything ();
  Box box = { petri_field_get_store (self), .leaves_left = FEW_LEAVES };

  *rect = (PetriRect){ 0 };
  if (petri_field_get_tree (self).level > PETRI_TREE_COORDINATE_LEVEL)
    return petri_fail_coordinates (error);
  if (petri_tree_foreach_leaf (box.store, petri_field_get_tree (self), add_leaf_to_box, &box)) {
    *rect = box.rect;
  } else {
    bounds = petri_field_get_bounds (self);
    *rect = (PetriRect){ mpz_get_si (bounds->x), mpz_get_si (bounds->y), mpz_get_si (bounds->width),
                         mpz_get_si (bounds->height) };
  }
  return petri_rect_is_empty (rect) || petri_rect_encloses (&everything, rect) ||
         petri_fail_coordinates (error);
}

gboolean
petri_field_check_extent (const PetriField *self, GError **error)
{
  g_autoptr (PetriBounds) bounds = NULL;

  if (petri_field_get_tree (self).level <= PETRI_MAX_NUMBER_BITS)
    return TRUE;
  bounds = petri_field_get_bounds (self);
  return (petri_number_check_generation (bounds->width, NULL) &&
          petri_number_check_generation (bounds->height, NULL)) ||
         petri_fail_extent (error);
}

static guint32
count_stack (const PetriStore *store, PetriNode leaf)
{
  return (leaf & PETRI_NODE_STACK_FLAG) != 0;
}

gboolean
petri_field_has_states (const PetriField *self)
{
  PETRI_NUMBER (stacks);

  if (petri_field_get_rule (self)->n_states > 2)
    petri_field_sum (self, PETRI_LEAF_LEVEL, count_stack, stacks);
  return mpz_sgn (stacks) > 0;
}

/* @wanted has only states above 1. */
static gboolean
has_any (const PetriField *self, Tally wanted)
{
  PETRI_NUMBER (count);

  if (wanted.n_states == petri_field_get_rule (self)->n_states - 2)
    return petri_field_has_states (self);
  if (wanted.n_states > 0)
    tally_field (self, wanted, count);
  return mpz_sgn (count) > 0;
}

gboolean
petri_field_has_purpose (const PetriField *self, PetriPurpose purpose)
{
  const PetriRule *rule = petri_field_get_rule (self);
  Tally wanted = { .unit_level = PETRI_LEAF_LEVEL };

  for (guint state = 2; state < rule->n_states; state++)
    if (rule->states[state].purpose == purpose)
      wanted.states[wanted.n_states++] = (guint8) state;
  return has_any (self, wanted);
}

gboolean
petri_field_loses_states (const PetriField *self, const PetriRule *rule)
{
  const PetriRule *own = petri_field_get_rule (self);
  Tally lost = { .unit_level = PETRI_LEAF_LEVEL };
  guint8 states[PETRI_MAX_STATES];

  petri_rule_map_states (own, rule, states);
  for (guint state = 2; state < own->n_states; state++)
    if (memchr (states, states[state], state))
      lost.states[lost.n_states++] = (guint8) state;
  return has_any (self, lost);
}
