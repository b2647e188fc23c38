/* Every cell starts in a group of its own, and a cell that is born joins its parents' group. Groups
 * merge where their cells touch, and where a cell's fate is not what each group alone would make
 * it. */
#include "analysis/separate.h"

#include "core/builder.h"
#include "core/map.h"
#include "core/measure.h"
#include "core/runs.h"

#define AROUND PETRI_NEIGHBOURHOOD_CELLS
#define SECOND_LOOK_GENERATIONS 8
#define CELLS_PER_CHECK 4096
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
  GArray *parents; /* of each group, or itself */
  gsize charged;
} Separation;

static gboolean
make_room (Separation *self, double cells)
{
  return petri_walk_charge (self->walk, &self->charged,
                            (gsize) MIN (cells * BYTES_PER_CELL, 0x1p60));
}

static guint32
find_group (Separation *self, guint32 group)
{
  guint32 *parents = &g_array_index (self->parents, guint32, 0);

  while (parents[group] != group)
    group = parents[group] = parents[parents[group]];
  return group;
}

static gboolean
add_run (const PetriRun *run, gpointer data)
{
  Separation *self = data;

  for (gint64 x = run->x; x < run->x + run->length; x++) {
    Cell cell = { { x, run->y }, self->parents->len, run->state };

    g_array_append_val (self->parents, cell.group);
    g_array_append_val (self->cells, cell);
  }
  return TRUE;
}

/* Returns FALSE past a dead edge. */
static gboolean
find_neighbour (const Separation *self, PetriPoint centre, int direction, PetriPoint *place)
{
  *place = (PetriPoint){ centre.x + direction % 3 - 1, centre.y + direction / 3 - 1 };
  if (petri_rect_contains (&self->area, *place))
    return TRUE;
  if (self->topology->edges == PETRI_EDGES_DEAD)
    return FALSE;
  *place = petri_topology_resolve (self->topology, *place);
  return TRUE;
}

/* What becomes of a cell, if only those @around it that have a bit in @counted are there. */
static guint
get_next_state (const Separation *self, const Cell *const around[AROUND], guint counted)
{
  guint8 states[AROUND] = { 0 };

  for (; counted != 0; counted &= counted - 1)
    states[__builtin_ctz (counted)] = (guint8) around[__builtin_ctz (counted)]->state;
  return self->rule->class->get_next_state (self->rule, states, self->odd);
}

static gboolean
groups_interact (Separation *self, const Cell *const around[AROUND], guint present)
{
  if (present & PETRI_NEIGHBOURHOOD_CENTRE || get_next_state (self, around, present) != 0)
    return TRUE;
  for (guint left = present; left != 0;) {
    guint32 group = find_group (self, around[__builtin_ctz (left)]->group);
    guint members = 0;

    for (guint others = left; others != 0; others &= others - 1)
      if (find_group (self, around[__builtin_ctz (others)]->group) == group)
        members |= others & -others;
    if (get_next_state (self, around, members) != 0)
      return TRUE;
    left &= ~members;
  }
  return FALSE;
}

static void
step_cell (Separation *self, PetriPoint place, GArray *next)
{
  const Cell *around[AROUND] = { NULL };
  Cell cell = { place };
  guint present = 0;

  for (int i = 0; i < AROUND; i++) {
    PetriPoint neighbour;
    guint32 index = 0;

    if ((self->rule->neighbours | PETRI_NEIGHBOURHOOD_CENTRE) >> i & 1 &&
        find_neighbour (self, place, i, &neighbour) &&
        petri_map_lookup (&self->places, (guint64) neighbour.x, (guint64) neighbour.y, &index)) {
      around[i] = &g_array_index (self->cells, Cell, index);
      present |= 1U << i;
    }
  }
  if (present == 0 || !groups_interact (self, around, present))
    return;
  cell.group = find_group (self, around[__builtin_ctz (present)]->group);
  for (guint left = present; left != 0; left &= left - 1)
    g_array_index (self->parents, guint32, find_group (self, around[__builtin_ctz (left)]->group)) =
        cell.group;
  cell.state = get_next_state (self, around, present);
  if (cell.state != 0)
    g_array_append_val (next, cell);
}

static gboolean
step (Separation *self)
{
  g_autoptr (GArray) next = g_array_new (FALSE, FALSE, sizeof (Cell));
  g_auto (PetriMap) visited = { 0 };

  petri_map_clear (&self->places);
  for (guint i = 0; i < self->cells->len; i++)
    petri_map_insert (&self->places, (guint64) g_array_index (self->cells, Cell, i).place.x,
                      (guint64) g_array_index (self->cells, Cell, i).place.y, i);
  for (guint i = 0; i < self->cells->len; i++) {
    if (i % CELLS_PER_CHECK == 0 && !petri_walk_may_go_on (self->walk))
      return FALSE;
    for (int direction = 0; direction < AROUND; direction++) {
      PetriPoint place;
      guint32 unused = 0;

      if (find_neighbour (self, g_array_index (self->cells, Cell, i).place, direction, &place) &&
          !petri_map_lookup (&visited, (guint64) place.x, (guint64) place.y, &unused)) {
        petri_map_insert (&visited, (guint64) place.x, (guint64) place.y, 0);
        step_cell (self, place, next);
      }
    }
  }
  g_array_unref (self->cells);
  self->cells = g_steal_pointer (&next);
  self->odd = !self->odd;
  return make_room (self, self->cells->len);
}

static int
compare_groups (gconstpointer a, gconstpointer b)
{
  return (int) (((const Cell *) a)->group - ((const Cell *) b)->group);
}

static GPtrArray *
make_parts (Separation *self, const PetriField *like)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func ((GDestroyNotify) petri_field_unref);
  Cell *cells = (Cell *) (gpointer) self->cells->data;

  for (guint i = 0; i < self->cells->len; i++)
    cells[i].group = find_group (self, cells[i].group);
  g_array_sort (self->cells, compare_groups);
  /* The parts take the place of the maps. */
  petri_map_clear (&self->places);
  petri_store_charge (petri_field_get_store (like), &self->charged, self->charged / 2);
  for (guint i = 0; i < self->cells->len;) {
    g_autoptr (PetriBuilder) builder =
        petri_builder_new (petri_field_get_store (like), self->walk->budget.cancellable);
    PetriTree tree;

    for (guint32 group = cells[i].group; i < self->cells->len && cells[i].group == group; i++)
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
                        .parents = g_array_new (FALSE, FALSE, sizeof (guint32)) };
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
  g_array_unref (self->parents);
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
  return make_parts (&self, later);
}

/* The groups stay as they have merged, and the cells go back to the start. */
static gboolean
rehearse (Separation *self, guint64 generations)
{
  GArray *first = g_array_ref (self->cells);
  gboolean odd = self->odd;
  gboolean has_run = run (self, generations);

  g_array_unref (self->cells);
  self->cells = first;
  self->odd = odd;
  return has_run;
}

/* That a group is kept from a birth shows only once it is a group, which its first cells may not
 * live to see. So the start is watched again with the groups that are known by then. */
GPtrArray *
petri_separate_in_place (PetriWalk *walk, const PetriField *field, guint64 generations)
{
  g_auto (Separation) self = { 0 };

  return begin (&self, walk, field) && rehearse (&self, generations) &&
                 rehearse (&self, MIN (generations, SECOND_LOOK_GENERATIONS))
             ? make_parts (&self, field)
             : NULL;
}
