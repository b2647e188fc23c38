/* A cell can differ in a round only if one within the round's reach differed in the last. So a
 * round steps the changes with that margin, and a further halo that it spoils. Every window is read
 * before any is written, so it does no harm if they overlap. */
#include "engine/dish.h"

#include "engine/sheet.h"

#define STRIDE PETRI_DISH_STRIDE
/* A sheet is read and written this many rows at a time. */
#define ROWS_AT_ONCE 4
/* No window reaches the rim of a sheet from here. */
#define RADIUS (PETRI_SHEET_RADIUS - 4 * STRIDE)

struct PetriDish {
  const PetriKernel *kernel;
  PetriProgram program;
  PetriSheet *planes[PETRI_MAX_PLANES];
  PetriSheet *trail;
  PetriPatch extent;       /* it holds all the cells that there have been */
  PetriPatch trail_extent; /* the same for the trail */
  PetriPatches changes, cover;
  PetriPlane *windows; /* for each patch of the cover, one for each plane */
};

gboolean
petri_dish_supports (const PetriField *field)
{
  return !petri_field_is_bounded (field) && petri_program_supports (field, NULL) &&
         !petri_program_goes_by_cells (petri_field_get_rule (field));
}

PetriDish *
petri_dish_new (const PetriRule *rule)
{
  PetriDish *self = g_new0 (PetriDish, 1);

  self->kernel = petri_kernel_list ()[0];
  petri_program_compile (&self->program, rule);
  for (guint plane = 0; plane < self->program.n_planes; plane++)
    self->planes[plane] = petri_sheet_new ();
  self->trail = petri_sheet_new ();
  self->extent = self->trail_extent = PETRI_NOWHERE;
  self->windows = g_aligned_alloc0 ((gsize) PETRI_MAX_PATCHES * self->program.n_planes,
                                    sizeof (PetriPlane), _Alignof(PetriPlane));
  return self;
}

void
petri_dish_free (PetriDish *self)
{
  for (guint plane = 0; plane < self->program.n_planes; plane++)
    petri_sheet_free (self->planes[plane]);
  petri_sheet_free (self->trail);
  petri_program_clear (&self->program);
  g_aligned_free (self->windows);
  g_free (self);
}

void
petri_dish_polish (PetriDish *self)
{
  petri_program_polish (&self->program);
}

void
petri_dish_empty (PetriDish *self)
{
  for (guint plane = 0; plane < self->program.n_planes; plane++)
    petri_sheet_wipe (self->planes[plane], self->extent);
  self->extent = PETRI_NOWHERE;
  self->changes.count = 0;
}

static gboolean
has_room_for (PetriPatch patch)
{
  return MIN (patch.left, patch.top) > -RADIUS && MAX (patch.right, patch.bottom) < RADIUS;
}

gboolean
petri_dish_toggle (PetriDish *self, PetriRuns runs, PetriPoint shift)
{
  PetriPatch box = PETRI_NOWHERE;

  for (const PetriRun *run = runs.first; run < runs.first + runs.count; run++) {
    int left = (int) (run->x + shift.x);
    int y = (int) (run->y + shift.y);
    PetriPatch cells = { left, y, left + (int) run->length, y + 1 };

    if (!has_room_for (cells))
      return FALSE;
    box = petri_patch_unite (box, cells);
    self->extent = petri_patch_unite (self->extent, cells);
    for (int x = left & -PETRI_STRIP_WIDTH; x < cells.right; x += PETRI_STRIP_WIDTH)
      for (guint planes = run->state; planes != 0; planes &= planes - 1)
        *petri_sheet_get_strip (self->planes[__builtin_ctz (planes)], x, y) ^=
            petri_sheet_pick_columns (x, left, cells.right);
  }
  return runs.count == 0 || petri_patches_add (&self->changes, box);
}

static inline PetriPlane *
get_window (const PetriDish *self, guint index)
{
  return self->windows + (gsize) index * self->program.n_planes;
}

/* With the halo for @generations. */
static inline int
get_window_height (PetriPatch patch, int generations)
{
  return ((patch.bottom - patch.top + ROWS_AT_ONCE - 1) & -ROWS_AT_ONCE) + 2 * generations;
}

static inline void
read_window (const PetriDish *self, PetriPatch patch, int generations, PetriPlane *window)
{
  for (guint plane = 0; plane < self->program.n_planes; plane++)
    petri_sheet_read (self->planes[plane], patch.left - STRIDE, patch.top - generations,
                      get_window_height (patch, generations), window[plane].rows);
}

static inline void
write_window (PetriDish *self, PetriPatch patch, const PetriPlane *window)
{
  PetriPatch changed = PETRI_NOWHERE;

  for (guint plane = 0; plane < self->program.n_planes; plane++)
    changed = petri_patch_unite (
        changed, petri_sheet_write (self->planes[plane], patch, window[plane].rows));
  if (!petri_patch_is_empty (changed)) {
    self->extent = petri_patch_unite (self->extent, changed);
    petri_patches_add (&self->changes, changed);
  }
}

gboolean
petri_dish_advance (PetriDish *self)
{
  const PetriPatches *cover = &self->cover;

  if (!petri_patches_cover (&self->changes, STRIDE, &self->cover))
    return FALSE;
  for (guint i = 0; i < cover->count; i++)
    read_window (self, cover->list[i], STRIDE, get_window (self, i));
  for (guint i = 0; i < cover->count; i++)
    self->kernel->step_densely (&self->program, get_window (self, i),
                                get_window_height (cover->list[i], STRIDE), STRIDE);
  for (guint i = 0; i < cover->count; i++)
    write_window (self, cover->list[i], get_window (self, i));
  return has_room_for (self->extent);
}

const PetriPatches *
petri_dish_get_changes (const PetriDish *self)
{
  return &self->changes;
}

PetriPatch
petri_dish_find_cells (const PetriDish *self, PetriPatch area)
{
  PetriPatch box = PETRI_NOWHERE;

  area = petri_patch_intersect (area, self->extent);
  for (guint plane = 0; plane < self->program.n_planes && !petri_patch_is_empty (area); plane++)
    box = petri_patch_unite (box, petri_sheet_find (self->planes[plane], area));
  return box;
}

static void
list_states (const PetriDish *self, PetriPatch area, GArray *runs)
{
  g_array_set_size (runs, 0);
  for (int y = area.top; y < area.bottom; y++) {
    for (int x = area.left & -PETRI_STRIP_WIDTH; x < area.right; x += PETRI_STRIP_WIDTH) {
      guint64 cells = 0;

      for (guint plane = 0; plane < self->program.n_planes; plane++)
        cells |= *petri_sheet_get_strip (self->planes[plane], x, y);
      for (cells &= petri_sheet_pick_columns (x, area.left, area.right); cells != 0;
           cells &= cells - 1) {
        int bit = __builtin_ctzll (cells);
        PetriRun run = { x + bit, y, 1 };

        for (guint plane = 0; plane < self->program.n_planes; plane++)
          run.state |= (guint) (*petri_sheet_get_strip (self->planes[plane], x, y) >> bit & 1)
                       << plane;
        petri_runs_append (runs, run);
      }
    }
  }
}

void
petri_dish_list_cells (const PetriDish *self, const PetriPatch *area, GArray *runs)
{
  PetriPatch part = area ? petri_patch_intersect (*area, self->extent) : self->extent;

  if (self->program.n_planes == 1)
    petri_sheet_list (self->planes[0], part, runs);
  else
    list_states (self, part, runs);
}

/* Each generation moves the window's cells up a row. */
static void
trace_patch (PetriDish *self, PetriPatch patch, int generations)
{
  int steps = generations - 1;

  read_window (self, patch, steps, self->windows);
  for (int left = steps; left >= 0; left--) {
    for (guint plane = 0; plane < self->program.n_planes; plane++)
      petri_sheet_add (self->trail, patch, self->windows[plane].rows + left);
    if (left > 0)
      self->kernel->step (&self->program, self->windows, get_window_height (patch, left), 1,
                          (steps - left) % 2);
  }
  patch.bottom += ROWS_AT_ONCE - 1;
  self->trail_extent = petri_patch_unite (self->trail_extent, patch);
}

void
petri_dish_begin_trail (PetriDish *self, int generations)
{
  PetriPatch all = petri_patch_grow (self->extent, generations - 1);

  petri_sheet_wipe (self->trail, self->trail_extent);
  self->trail_extent = PETRI_NOWHERE;
  for (int x = all.left; x < all.right; x += PETRI_PATCH_SIDE) {
    for (int y = all.top; y < all.bottom; y += PETRI_PATCH_SIDE) {
      PetriPatch square = { x, y, x + PETRI_PATCH_SIDE, y + PETRI_PATCH_SIDE };
      PetriPatch cells = petri_dish_find_cells (self, petri_patch_grow (square, generations - 1));

      if (!petri_patch_is_empty (cells))
        trace_patch (self,
                     petri_patch_intersect (square, petri_patch_grow (cells, generations - 1)),
                     generations);
    }
  }
}

gboolean
petri_dish_extend_trail (PetriDish *self)
{
  PetriPatches changes = self->changes;

  if (!petri_patches_cover (&changes, STRIDE, &self->cover))
    return FALSE;
  for (guint i = 0; i < self->cover.count; i++)
    trace_patch (self, self->cover.list[i], STRIDE);
  return TRUE;
}

void
petri_dish_list_trail (const PetriDish *self, GArray *runs)
{
  petri_sheet_list (self->trail, self->trail_extent, runs);
}
