#include "core/sketch.h"

#include "core/algebra.h"
#include "core/error.h"
#include "core/planes.h"

#define LIMIT_SHARE 16
/* Cells are drawn so many at a time, so that their cache misses overlap. */
#define BATCH 64
#define MAX_BYTES (256 * PETRI_MEBIBYTE)

/* A cell, as its leaf and its place in that. */
typedef struct {
  gint64 column, row;
  guint8 x, y;
  guint8 state;
} Dot;

struct PetriSketch {
  PetriField *field;
  guint n_planes;
  GArray *before;  /* a PetriPlacedLeaf for each leaf that has been touched, as the field has it */
  GArray *planes;  /* @n_planes of PetriLeaf for each of those */
  PetriMap places; /* column, row → index in @before */
  gsize charged, allowance;
  guint n_waiting;
  Dot waiting[BATCH];
};

PetriSketch *
petri_sketch_new (PetriField *field)
{
  gsize share = petri_store_get_limit (petri_field_get_store (field)) / LIMIT_SHARE;
  PetriSketch *self = g_new0 (PetriSketch, 1);

  self->field = petri_field_ref (field);
  self->n_planes = petri_rule_count_planes (petri_field_get_rule (field));
  self->allowance = MIN (share, MAX_BYTES);
  self->before = g_array_new (FALSE, FALSE, sizeof (PetriPlacedLeaf));
  self->planes = g_array_new (FALSE, FALSE, sizeof (PetriLeaf));
  return self;
}

void
petri_sketch_free (PetriSketch *self)
{
  petri_store_charge (petri_field_get_store (self->field), &self->charged, 0);
  petri_map_clear (&self->places);
  g_array_unref (self->before);
  g_array_unref (self->planes);
  petri_field_unref (self->field);
  g_free (self);
}

static Dot
locate (PetriPoint cell, guint state)
{
  gint64 y = cell.y - PETRI_TREE_Y_OFFSET;

  return (Dot){ cell.x >> PETRI_LEAF_LEVEL, y >> PETRI_LEAF_LEVEL,
                (guint64) cell.x % PETRI_LEAF_SIDE, (guint64) y % PETRI_LEAF_SIDE, (guint8) state };
}

static PetriLeaf *
get_planes (const PetriSketch *self, guint index)
{
  return &g_array_index (self->planes, PetriLeaf, (gsize) index * self->n_planes);
}

static guint32
add_leaf (PetriSketch *self, const Dot *dot)
{
  PetriStore *store = petri_field_get_store (self->field);
  PetriNode leaf = petri_field_get_leaf (
      self->field, (PetriPoint){ dot->column * PETRI_LEAF_SIDE,
                                 dot->row * PETRI_LEAF_SIDE + PETRI_TREE_Y_OFFSET });

  petri_map_insert (&self->places, (guint64) dot->column, (guint64) dot->row, self->before->len);
  g_array_append_vals (self->before, &(PetriPlacedLeaf){ dot->column, dot->row, leaf }, 1);
  for (guint plane = 0; plane < self->n_planes; plane++)
    g_array_append_vals (self->planes, petri_planes_pop (store, &leaf), 1);
  /* The arrays grow by doubling. */
  petri_store_charge (store, &self->charged,
                      petri_map_get_bytes (&self->places) +
                          2 * (self->before->len * sizeof (PetriPlacedLeaf) +
                               self->planes->len * sizeof (PetriLeaf)));
  return self->before->len - 1;
}

static gboolean
find_leaf (const PetriSketch *self, const Dot *dot, guint32 *index)
{
  return petri_map_lookup (&self->places, (guint64) dot->column, (guint64) dot->row, index);
}

static gboolean
starts_leaf (const Dot *dots, guint i)
{
  return i == 0 || dots[i].column != dots[i - 1].column || dots[i].row != dots[i - 1].row;
}

static void
draw_waiting (PetriSketch *self)
{
  const Dot *dots = self->waiting;
  guint32 indices[BATCH];
  guint32 index = 0;

  for (guint i = 0; i < self->n_waiting; i++)
    if (starts_leaf (dots, i))
      petri_map_prefetch (&self->places, (guint64) dots[i].column, (guint64) dots[i].row);
  for (guint i = 0; i < self->n_waiting; i++) {
    if (starts_leaf (dots, i) && !find_leaf (self, &dots[i], &index))
      index = add_leaf (self, &dots[i]);
    indices[i] = index;
    __builtin_prefetch (get_planes (self, index));
  }
  for (guint i = 0; i < self->n_waiting; i++) {
    const Dot *dot = &dots[i];

    for (guint plane = 0; plane < self->n_planes; plane++) {
      guint16 *row = &get_planes (self, indices[i])[plane].rows[dot->y];

      *row = (guint16) ((*row & ~(1U << dot->x)) | (dot->state >> plane & 1U) << dot->x);
    }
  }
  self->n_waiting = 0;
}

guint
petri_sketch_get_cell (PetriSketch *self, PetriPoint cell)
{
  Dot dot = locate (cell, 0);
  guint32 index = 0;
  guint state = 0;

  draw_waiting (self);
  if (!find_leaf (self, &dot, &index))
    return petri_field_get_cell (self->field, cell);
  for (guint plane = 0; plane < self->n_planes; plane++)
    state |= (get_planes (self, index)[plane].rows[dot.y] >> dot.x & 1U) << plane;
  return state;
}

void
petri_sketch_set_cell (PetriSketch *self, PetriPoint cell, guint state)
{
  self->waiting[self->n_waiting++] = locate (cell, state);
  if (self->n_waiting == BATCH)
    draw_waiting (self);
}

gboolean
petri_sketch_is_full (const PetriSketch *self)
{
  return self->charged > self->allowance;
}

/* The leaves that were touched, as they were or as they are now. */
static PetriTree
assemble (const PetriSketch *self, gboolean as_now)
{
  PetriStore *store = petri_field_get_store (self->field);
  g_autofree PetriPlacedLeaf *leaves = g_new (PetriPlacedLeaf, self->before->len);
  gsize count = 0;

  for (guint i = 0; i < self->before->len; i++) {
    leaves[count] = g_array_index (self->before, PetriPlacedLeaf, i);
    if (as_now)
      leaves[count].leaf = petri_planes_add (store, get_planes (self, i), self->n_planes);
    count += leaves[count].leaf != PETRI_NODE_EMPTY;
  }
  return petri_tree_assemble (store, leaves, count);
}

PetriField *
petri_sketch_finish (PetriSketch *self, GError **error)
{
  PetriAlgebra algebra = petri_algebra_begin (self->field, NULL);
  PetriTree tree = petri_field_get_tree (self->field);

  draw_waiting (self);
  tree = petri_algebra_combine (&algebra, tree, assemble (self, FALSE), PETRI_COMBINE_DIFFERENCE);
  tree = petri_algebra_combine (&algebra, tree, assemble (self, TRUE), PETRI_COMBINE_UNION);
  return petri_algebra_finish (&algebra, self->field, tree, error);
}
