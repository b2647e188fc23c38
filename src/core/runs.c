#include "core/runs.h"

#include "core/builder.h"
#include "core/planes.h"

/* Repeated nodes can make a strip far longer than the memory that its pattern takes. */
#define MAX_STRIP_PIECES 16384

typedef struct {
  gint64 x;
  PetriNode node;
} Piece;

typedef struct {
  const PetriStore *store;
  PetriRunFunc func;
  gpointer data;
} Walk;

/* Adds cells to @run, or passes it on and starts the next with them. */
static inline gboolean
extend (const Walk *walk, PetriRun *run, gint64 x, gint64 length, guint state)
{
  if (x != run->x + run->length || state != run->state) {
    if (run->length > 0 && !walk->func (run, walk->data))
      return FALSE;
    *run = (PetriRun){ x, run->y, 0, state };
  }
  run->length += length;
  return TRUE;
}

static inline gboolean
walk_leaf_row (const Walk *walk, PetriRun *run, Piece leaf, guint row)
{
  gboolean is_stack = (leaf.node & PETRI_NODE_STACK_FLAG) != 0;
  guint cells = is_stack ? petri_store_get_occupied (walk->store, leaf.node).rows[row]
                         : petri_store_leaf (walk->store, leaf.node)->rows[row];

  while (cells != 0) {
    guint first = (guint) __builtin_ctz (cells);
    guint length = is_stack ? 1 : (guint) __builtin_ctz (~(cells >> first));

    if (!extend (walk, run, leaf.x + first, length,
                 is_stack ? petri_planes_get_state (walk->store, leaf.node, first, row) : 1))
      return FALSE;
    cells &= ~0U << (first + length);
  }
  return TRUE;
}

/* The western or eastern child of @piece that @row passes through. Rows count from any multiple of
 * the piece's side. */
static Piece
get_child (const Walk *walk, Piece piece, guint level, guint64 row, int east)
{
  return (Piece){
    piece.x + ((gint64) east << (level - 1)),
    petri_store_quad (walk->store, piece.node).child[2 * (row >> (level - 1) & 1) + east]
  };
}

static gboolean
walk_branch_row (const Walk *walk, PetriRun *run, Piece piece, guint level, guint64 row)
{
  if (piece.node == PETRI_NODE_EMPTY)
    return TRUE;
  if (level == PETRI_LEAF_LEVEL)
    return walk_leaf_row (walk, run, piece, row % PETRI_LEAF_SIDE);
  return walk_branch_row (walk, run, get_child (walk, piece, level, row, 0), level - 1, row) &&
         walk_branch_row (walk, run, get_child (walk, piece, level, row, 1), level - 1, row);
}

static gboolean
walk_row (const Walk *walk, const GArray *strip, guint level, gint64 top, guint64 row)
{
  PetriRun run = { .y = top + (gint64) row };

  for (guint i = 0; i < strip->len; i++) {
    Piece piece = g_array_index (strip, Piece, i);

    if (level == PETRI_LEAF_LEVEL ? !walk_leaf_row (walk, &run, piece, (guint) row)
                                  : !walk_branch_row (walk, &run, piece, level, row))
      return FALSE;
  }
  return run.length == 0 || walk->func (&run, walk->data);
}

/* A band is the 2^@band_level rows from @row on. */
static gboolean
has_cells_in_band (const Walk *walk, Piece piece, guint level, guint band_level, guint64 row)
{
  return piece.node != PETRI_NODE_EMPTY &&
         (level == band_level ||
          has_cells_in_band (walk, get_child (walk, piece, level, row, 0), level - 1, band_level,
                             row) ||
          has_cells_in_band (walk, get_child (walk, piece, level, row, 1), level - 1, band_level,
                             row));
}

/* Goes down the pieces of @strip anew for each row, which takes no memory. */
static gboolean
walk_band (const Walk *walk, const GArray *strip, guint level, gint64 top, guint band_level,
           guint64 row)
{
  gboolean has_cells = FALSE;

  for (guint i = 0; i < strip->len && !has_cells; i++)
    has_cells = has_cells_in_band (walk, g_array_index (strip, Piece, i), level, band_level, row);
  if (!has_cells)
    return TRUE;
  if (band_level > PETRI_LEAF_LEVEL)
    return walk_band (walk, strip, level, top, band_level - 1, row) &&
           walk_band (walk, strip, level, top, band_level - 1,
                      row + ((guint64) 1 << (band_level - 1)));
  for (guint i = 0; i < PETRI_LEAF_SIDE; i++)
    if (!walk_row (walk, strip, level, top, row + i))
      return FALSE;
  return TRUE;
}

/* A strip is the nodes with cells that lie side by side, from west to east. */
static gboolean
walk_strip (const Walk *walk, const GArray *strip, guint level, gint64 y)
{
  guint64 half = (guint64) 1 << (level - 1);

  if (level == PETRI_LEAF_LEVEL || strip->len > MAX_STRIP_PIECES)
    return walk_band (walk, strip, level, y, level, 0);
  for (guint64 row = 0; row <= half; row += half) {
    g_autoptr (GArray) halves = g_array_new (FALSE, FALSE, sizeof (Piece));

    for (guint i = 0; i < strip->len; i++) {
      for (int east = 0; east < 2; east++) {
        Piece child = get_child (walk, g_array_index (strip, Piece, i), level, row, east);

        if (child.node != PETRI_NODE_EMPTY)
          g_array_append_val (halves, child);
      }
    }
    if (halves->len > 0 && !walk_strip (walk, halves, level - 1, y + (gint64) row))
      return FALSE;
  }
  return TRUE;
}

gboolean
petri_field_foreach_run (const PetriField *self, PetriRunFunc func, gpointer data)
{
  g_autoptr (GArray) strip = g_array_new (FALSE, FALSE, sizeof (Piece));
  PetriTree tree = petri_field_get_tree (self);
  Piece root = { -((gint64) 1 << (tree.level - 1)), tree.root };

  g_array_append_val (strip, root);
  return walk_strip (&(Walk){ petri_field_get_store (self), func, data }, strip, tree.level,
                     root.x + PETRI_TREE_Y_OFFSET);
}

GArray *
petri_runs_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (PetriRun));
}

void
petri_runs_append (GArray *runs, PetriRun run)
{
  PetriRun *last = runs->len > 0 ? &g_array_index (runs, PetriRun, runs->len - 1) : NULL;

  if (last && petri_run_is_continued (last, &run))
    last->length += run.length;
  else
    g_array_append_val (runs, run);
}

PetriRect
petri_runs_get_box (PetriRuns self)
{
  PetriRect box = { 0 };

  for (const PetriRun *run = self.first; run < self.first + self.count; run++)
    box = petri_rect_unite (&box, &(PetriRect){ run->x, run->y, run->length, 1 });
  return box;
}

void
petri_runs_move (PetriRun *runs, guint count, PetriPoint shift)
{
  for (guint i = 0; i < count; i++) {
    runs[i].x += shift.x;
    runs[i].y += shift.y;
  }
}

static gboolean
append_run (const PetriRun *run, gpointer runs)
{
  g_array_append_vals (runs, run, 1);
  return TRUE;
}

GArray *
petri_field_list_runs (const PetriField *self)
{
  GArray *runs = petri_runs_new ();

  petri_field_foreach_run (self, append_run, runs);
  return runs;
}

PetriField *
petri_field_with_runs (const PetriField *self, PetriRuns runs, PetriPoint shift, GError **error)
{
  g_autoptr (PetriBuilder) builder = petri_builder_new (petri_field_get_store (self), NULL);
  PetriTree tree;

  for (const PetriRun *run = runs.first; run < runs.first + runs.count; run++)
    if (!petri_builder_add_run (builder, run->x + shift.x, run->y + shift.y, run->length,
                                run->state, error))
      return NULL;
  return petri_builder_finish (builder, &tree, error) ? petri_field_with_tree (self, tree) : NULL;
}
