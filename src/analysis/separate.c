/* Every cell starts in a group of its own. The pattern is then stepped cell by cell, so that
 * analysis/groups.h can tell which of them belong together. */
#include "analysis/separate.h"

#include "analysis/groups.h"
#include "core/builder.h"
#include "core/error.h"
#include "core/map.h"
#include "core/measure.h"
#include "core/runs.h"

#include <glib/gi18n-lib.h>

#define CELLS_PER_CHECK 256
/* For a cell, with its places in the maps. */
#define BYTES_PER_CELL 700

typedef struct {
  PetriPoint place;
  guint32 group;
  guint state;
} Cell;

typedef struct {
  const PetriRule *rule;
  const PetriTopology *topology;
  PetriWalk *walk;
  PetriRect area;
  gboolean odd;
  GArray *cells;
  PetriMap places; /* x, y → index in @cells */
  PetriGroups *groups;
  int side;               /* of the square within range */
  PetriNeighbour *around; /* with room for all of that square */
  guint n_around;
  gsize charged;
} Separation;

gboolean
petri_separate_check_rule (const PetriRule *rule, GError **error)
{
  if (petri_rule_is_triangular (rule))
    return petri_fail (error, PETRI_ERROR_UNSUPPORTED,
                       _ ("Objects cannot be told apart under a triangular rule"));
  return rule->range <= PETRI_MAX_SEPARATED_RANGE ||
         petri_fail (error, PETRI_ERROR_UNSUPPORTED,
                     _ ("Objects cannot be told apart under a rule with a range above %d"),
                     PETRI_MAX_SEPARATED_RANGE);
}

static gboolean
make_room (Separation *self, double cells)
{
  return petri_walk_charge (self->walk, &self->charged,
                            (gsize) MIN (cells * BYTES_PER_CELL, 0x1p60) +
                                petri_groups_get_bytes (self->groups));
}

static gboolean
add_run (const PetriRun *run, gpointer data)
{
  Separation *self = data;

  for (gint64 x = run->x; x < run->x + run->length; x++) {
    Cell cell = { { x, run->y }, petri_groups_add (self->groups), run->state };

    g_array_append_val (self->cells, cell);
  }
  return TRUE;
}

/* Moves @place across a joined edge, if it is past one. Returns FALSE past a dead edge. */
static gboolean
locate (const Separation *self, PetriPoint *place)
{
  return petri_rect_contains (&self->area, *place) || petri_topology_locate (self->topology, place);
}

static gboolean
matters (const Separation *self, int place)
{
  const PetriCounting *counting = self->rule->counting;

  return place == self->side * self->side / 2 ||
         (counting ? counting->weights[place] != 0 : self->rule->neighbours >> place & 1);
}

static const Cell *
find_cell (const Separation *self, PetriPoint place)
{
  guint32 index = 0;

  return petri_map_lookup (&self->places, (guint64) place.x, (guint64) place.y, &index)
             ? &g_array_index (self->cells, Cell, index)
             : NULL;
}

static void
look_around (Separation *self, PetriPoint centre)
{
  int range = self->side / 2;
  int place = 0;

  self->n_around = 0;
  for (int y = -range; y <= range; y++) {
    for (int x = -range; x <= range; x++, place++) {
      PetriPoint other = { centre.x + x, centre.y + y };
      const Cell *cell =
          matters (self, place) && locate (self, &other) ? find_cell (self, other) : NULL;

      if (cell)
        self->around[self->n_around++] = (PetriNeighbour){ place, cell->state, cell->group };
    }
  }
}

static void
step_cell (Separation *self, PetriPoint place, GArray *next)
{
  Cell cell = { place };

  look_around (self, place);
  if (self->n_around == 0)
    return;
  cell.state = petri_groups_step (self->groups, self->around, self->n_around, self->odd);
  cell.group = self->around[0].group;
  if (cell.state != 0)
    g_array_append_val (next, cell);
}

/* Steps the cells within range of @centre that have not been @visited. */
static void
step_around (Separation *self, PetriPoint centre, PetriMap *visited, GArray *next)
{
  int range = self->side / 2;

  for (int y = -range; y <= range; y++) {
    for (int x = -range; x <= range; x++) {
      PetriPoint place = { centre.x + x, centre.y + y };
      guint32 unused = 0;

      if (locate (self, &place) &&
          !petri_map_lookup (visited, (guint64) place.x, (guint64) place.y, &unused)) {
        petri_map_insert (visited, (guint64) place.x, (guint64) place.y, 0);
        step_cell (self, place, next);
      }
    }
  }
}

static void
map_cells (Separation *self)
{
  petri_map_clear (&self->places);
  for (guint i = 0; i < self->cells->len; i++)
    petri_map_insert (&self->places, (guint64) g_array_index (self->cells, Cell, i).place.x,
                      (guint64) g_array_index (self->cells, Cell, i).place.y, i);
}

static gboolean
step (Separation *self)
{
  g_autoptr (GArray) next = g_array_new (FALSE, FALSE, sizeof (Cell));
  g_auto (PetriMap) visited = { 0 };

  map_cells (self);
  for (guint i = 0; i < self->cells->len; i++) {
    if (i % CELLS_PER_CHECK == 0 && !petri_walk_may_go_on (self->walk))
      return FALSE;
    step_around (self, g_array_index (self->cells, Cell, i).place, &visited, next);
  }
  g_array_unref (self->cells);
  self->cells = g_steal_pointer (&next);
  self->odd = !self->odd;
  petri_groups_end_generation (self->groups);
  return make_room (self, self->cells->len);
}

static int
compare_groups (gconstpointer a, gconstpointer b)
{
  return (int) (((const Cell *) a)->group - ((const Cell *) b)->group);
}

static GPtrArray *
new_parts (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) petri_field_unref);
}

static GPtrArray *
make_parts (Separation *self, GArray *array, const PetriField *like)
{
  g_autoptr (GPtrArray) parts = new_parts ();
  Cell *cells = (Cell *) (gpointer) array->data;

  petri_groups_conclude (self->groups);
  for (guint i = 0; i < array->len; i++)
    cells[i].group = petri_groups_find (self->groups, cells[i].group);
  g_array_sort (array, compare_groups);
  /* The parts take the place of the maps. */
  petri_map_clear (&self->places);
  petri_store_charge (petri_field_get_store (like), &self->charged, self->charged / 2);
  for (guint i = 0; i < array->len;) {
    g_autoptr (PetriBuilder) builder =
        petri_builder_new (petri_field_get_store (like), self->walk->budget.cancellable);
    PetriTree tree;

    for (guint32 group = cells[i].group; i < array->len && cells[i].group == group; i++)
      if (!petri_builder_add_run (builder, cells[i].place.x, cells[i].place.y, 1, cells[i].state,
                                  &self->walk->error))
        return NULL;
    if (!petri_builder_finish (builder, &tree, &self->walk->error))
      return NULL;
    g_ptr_array_add (parts, petri_field_with_tree (like, tree));
  }
  return g_steal_pointer (&parts);
}

static gboolean
begin (Separation *self, PetriWalk *walk, const PetriField *field)
{
  PetriRect rect;
  PETRI_NUMBER (population);

  *self = (Separation){ petri_field_get_rule (field),
                        petri_field_get_topology (field),
                        walk,
                        petri_field_get_area (field),
                        mpz_odd_p (petri_field_get_generation (field)),
                        g_array_new (FALSE, FALSE, sizeof (Cell)),
                        .groups = petri_groups_new (petri_field_get_rule (field)) };
  self->side = 2 * (int) self->rule->range + 1;
  self->around = g_new (PetriNeighbour, (gsize) self->side * self->side);
  petri_field_get_population (field, population);
  return make_room (self, petri_number_to_double (population)) &&
         petri_field_get_rect (field, &rect, &walk->error) &&
         petri_field_foreach_run (field, add_run, self);
}

static void
separation_clear (Separation *self)
{
  petri_store_charge (petri_field_get_store (self->walk->field), &self->charged, 0);
  g_array_unref (self->cells);
  petri_groups_free (self->groups);
  g_free (self->around);
  petri_map_clear (&self->places);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Separation, separation_clear)

static gboolean
run (Separation *self, guint64 generations)
{
  for (guint64 done = 0; done < generations; done++)
    if (!step (self))
      return FALSE;
  return TRUE;
}

GPtrArray *
petri_separate (PetriWalk *walk, const PetriField *field, guint64 generations)
{
  g_auto (Separation) self = { 0 };
  g_autoptr (PetriField) later = NULL;
  PETRI_NUMBER (generation);

  if (!begin (&self, walk, field) || !run (&self, generations))
    return NULL;
  mpz_add_ui (generation, petri_field_get_generation (field), generations);
  later = petri_field_with_generation (field, generation);
  return make_parts (&self, self.cells, later);
}

GPtrArray *
petri_separate_in_place (PetriWalk *walk, const PetriField *field, guint64 generations)
{
  g_auto (Separation) self = { 0 };
  g_autoptr (GArray) first = begin (&self, walk, field) ? g_array_ref (self.cells) : NULL;

  return first && run (&self, generations) ? make_parts (&self, first, field) : NULL;
}

static gboolean
is_one_group (Separation *self)
{
  const Cell *cells = (const Cell *) (gconstpointer) self->cells->data;

  for (guint i = 1; i < self->cells->len; i++)
    if (petri_groups_find (self->groups, cells[i].group) !=
        petri_groups_find (self->groups, cells[0].group))
      return FALSE;
  return TRUE;
}

/* After a period each cell is the one that it began as, so a spark rejoins what threw it. */
static void
close_cycle (Separation *self, const GArray *first, PetriPoint displacement)
{
  map_cells (self);
  for (guint i = 0; i < first->len; i++) {
    const Cell *cell = &g_array_index (first, Cell, i);
    const Cell *again = find_cell (
        self, (PetriPoint){ cell->place.x + displacement.x, cell->place.y + displacement.y });

    petri_groups_merge (self->groups, cell->group, again->group);
  }
}

GPtrArray *
petri_separate_cycle (PetriWalk *walk, PetriField *field, const PetriIdentity *identity)
{
  g_auto (Separation) self = { 0 };
  g_autoptr (GArray) first = begin (&self, walk, field) ? g_array_ref (self.cells) : NULL;

  if (!first)
    return NULL;
  for (guint64 done = 0; done < identity->period; done++) {
    if (!step (&self))
      return NULL;
    /* Every part would have cells in every generation. */
    if (is_one_group (&self)) {
      GPtrArray *whole = new_parts ();

      g_ptr_array_add (whole, petri_field_ref (field));
      return whole;
    }
  }
  close_cycle (&self, first, identity->displacement);
  return make_parts (&self, first, field);
}
