#include "core/sketch.h"

#include "core/algebra.h"
#include "core/planes.h"

#define LIMIT_SHARE 16
#define MAX_BYTES ((gsize) 256 << 20)

struct PetriSketch {
  PetriField *field;
  guint n_planes;
  GArray *before;  /* a PetriPlacedLeaf for each leaf that has been touched, as the field has it */
  GArray *planes;  /* @n_planes of PetriLeaf for each of those */
  PetriMap places; /* column, row → index in @before */
  guint32 latest;
  gsize charged, allowance;
};

/* A cell, as its leaf and its place in that. */
typedef struct {
  gint64 column, row;
  guint x, y;
} Place;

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

static Place
locate (PetriPoint cell)
{
  gint64 y = cell.y - PETRI_TREE_Y_OFFSET;

  return (Place){ cell.x >> PETRI_LEAF_LEVEL, y >> PETRI_LEAF_LEVEL,
                  (guint64) cell.x % PETRI_LEAF_SIDE, (guint64) y % PETRI_LEAF_SIDE };
}

static PetriLeaf *
get_planes (const PetriSketch *self, guint index)
{
  return &g_array_index (self->planes, PetriLeaf, (gsize) index * self->n_planes);
}

static PetriLeaf *
find_planes (PetriSketch *self, Place place)
{
  const PetriPlacedLeaf *latest =
      self->before->len > 0 ? &g_array_index (self->before, PetriPlacedLeaf, self->latest) : NULL;

  return (latest && latest->column == place.column && latest->row == place.row) ||
                 petri_map_lookup (&self->places, (guint64) place.column, (guint64) place.row,
                                   &self->latest)
             ? get_planes (self, self->latest)
             : NULL;
}

static PetriLeaf *
add_planes (PetriSketch *self, Place place, PetriNode leaf)
{
  PetriStore *store = petri_field_get_store (self->field);

  self->latest = self->before->len;
  petri_map_insert (&self->places, (guint64) place.column, (guint64) place.row, self->latest);
  g_array_append_vals (self->before, &(PetriPlacedLeaf){ place.column, place.row, leaf }, 1);
  for (guint plane = 0; plane < self->n_planes; plane++)
    g_array_append_vals (self->planes, petri_planes_pop (store, &leaf), 1);
  /* The arrays grow by doubling. */
  petri_store_charge (store, &self->charged,
                      petri_map_get_bytes (&self->places) +
                          2 * (self->before->len * sizeof (PetriPlacedLeaf) +
                               self->planes->len * sizeof (PetriLeaf)));
  return get_planes (self, self->latest);
}

guint
petri_sketch_get_cell (PetriSketch *self, PetriPoint cell)
{
  Place place = locate (cell);
  const PetriLeaf *planes = find_planes (self, place);
  guint state = 0;

  if (!planes)
    return petri_field_get_cell (self->field, cell);
  for (guint plane = 0; plane < self->n_planes; plane++)
    state |= (planes[plane].rows[place.y] >> place.x & 1U) << plane;
  return state;
}

void
petri_sketch_set_cell (PetriSketch *self, PetriPoint cell, guint state)
{
  Place place = locate (cell);
  PetriLeaf *planes = find_planes (self, place);

  if (!planes)
    planes = add_planes (self, place, petri_field_get_leaf (self->field, cell));
  for (guint plane = 0; plane < self->n_planes; plane++) {
    guint16 *row = &planes[plane].rows[place.y];

    *row = (guint16) ((*row & ~(1U << place.x)) | (state >> plane & 1) << place.x);
  }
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
petri_sketch_finish (const PetriSketch *self, GError **error)
{
  PetriAlgebra algebra = petri_algebra_begin (self->field, NULL);
  PetriTree tree = petri_algebra_combine (&algebra, petri_field_get_tree (self->field),
                                          assemble (self, FALSE), PETRI_COMBINE_DIFFERENCE);

  tree = petri_algebra_combine (&algebra, tree, assemble (self, TRUE), PETRI_COMBINE_UNION);
  return petri_algebra_finish (&algebra, self->field, tree, error);
}
