#include "engine/sheet.h"

#include "core/vectorised.h"

#include <string.h>

#define WORD_BITS PETRI_STRIP_WIDTH
#define LANES 4
#define STRIP_ROWS PETRI_STRIP_ROWS

typedef guint64 Rows
    __attribute__ ((vector_size (LANES * sizeof (guint64)), aligned (8), may_alias));

#define ROWS(words, y) (*(Rows *) ((words) + (y)))

PetriSheet *
petri_sheet_new (void)
{
  return g_new0 (PetriSheet, 1);
}

void
petri_sheet_free (PetriSheet *self)
{
  g_free (self);
}

void
petri_sheet_wipe (PetriSheet *self, PetriPatch area)
{
  for (int x = area.left & -WORD_BITS; x < area.right; x += WORD_BITS)
    memset (petri_sheet_get_strip (self, x, area.top), 0,
            (gsize) (area.bottom - area.top) * sizeof (guint64));
}

/* A shift by a whole word is not defined, so the eastern strip moves in two. */
#define JOIN(west, y, shift)                                                                       \
  (ROWS (west, y) >> (shift) | ROWS (west, (y) + STRIP_ROWS) << 1 << (WORD_BITS - 1 - (shift)))

PETRI_VECTORISED static void
read_sheet (const guint64 *west, guint shift, int height, guint64 *rows)
{
  for (int y = 0; y < height; y += LANES)
    ROWS (rows, y) = JOIN (west, y, shift);
}

void
petri_sheet_read (const PetriSheet *self, int x, int y, int height, guint64 *rows)
{
  read_sheet (petri_sheet_get_strip (self, x, y), (guint) x % WORD_BITS, height, rows);
}

static inline guint64
get_columns (PetriPatch patch)
{
  return ((guint64) 1 << (patch.right - patch.left)) - 1;
}

PETRI_VECTORISED static PetriPatch
write_sheet (guint64 *west, const PetriPatch *patch, const guint64 *rows)
{
  guint shift = (guint) patch->left % WORD_BITS;
  guint64 wanted = get_columns (*patch);
  Rows bits = { 1, 2, 4, 8 };
  Rows in_columns = { 0 };
  Rows in_rows = { 0 };
  guint64 columns = 0;
  guint64 lines = 0;

  for (int y = 0, height = patch->bottom - patch->top; y < height; y += LANES, bits <<= LANES) {
    Rows change = (ROWS (rows, y) >> PETRI_DISH_STRIDE ^ JOIN (west, y, shift)) & wanted;

    ROWS (west, y) ^= change << shift;
    ROWS (west, y + STRIP_ROWS) ^= change >> 1 >> (WORD_BITS - 1 - shift);
    in_columns |= change;
    in_rows |= bits & ~(Rows) (change == 0);
  }
  for (int lane = 0; lane < LANES; lane++) {
    columns |= in_columns[lane];
    lines |= in_rows[lane];
  }
  if (columns == 0)
    return PETRI_NOWHERE;
  return (PetriPatch){ patch->left + __builtin_ctzll (columns),
                       patch->top + __builtin_ctzll (lines),
                       patch->left + (int) g_bit_storage (columns),
                       patch->top + (int) g_bit_storage (lines) };
}

PetriPatch
petri_sheet_write (PetriSheet *self, PetriPatch patch, const guint64 *rows)
{
  return write_sheet (petri_sheet_get_strip (self, patch.left, patch.top), &patch, rows);
}

PETRI_VECTORISED static void
add_to_sheet (guint64 *west, const PetriPatch *patch, const guint64 *rows)
{
  guint shift = (guint) patch->left % WORD_BITS;
  guint64 wanted = get_columns (*patch);

  for (int y = 0, height = patch->bottom - patch->top; y < height; y += LANES) {
    Rows cells = ROWS (rows, y) >> PETRI_DISH_STRIDE & wanted;

    ROWS (west, y) |= cells << shift;
    ROWS (west, y + STRIP_ROWS) |= cells >> 1 >> (WORD_BITS - 1 - shift);
  }
}

void
petri_sheet_add (PetriSheet *self, PetriPatch patch, const guint64 *rows)
{
  add_to_sheet (petri_sheet_get_strip (self, patch.left, patch.top), &patch, rows);
}

/* @rows are those of the strip at @x. */
PETRI_VECTORISED static PetriPatch
find_in_strip (const guint64 *rows, int x, const PetriPatch *area)
{
  guint64 wanted = petri_sheet_pick_columns (x, area->left, area->right);
  PetriPatch box = *area;
  guint64 columns = 0;

  for (int y = area->top; y < area->bottom; y++)
    columns |= rows[y];
  columns &= wanted;
  if (columns == 0)
    return PETRI_NOWHERE;
  while ((rows[box.top] & wanted) == 0)
    box.top++;
  while ((rows[box.bottom - 1] & wanted) == 0)
    box.bottom--;
  box.left = x + __builtin_ctzll (columns);
  box.right = x + (int) g_bit_storage (columns);
  return box;
}

PetriPatch
petri_sheet_find (const PetriSheet *self, PetriPatch area)
{
  PetriPatch box = PETRI_NOWHERE;

  for (int x = area.left & -WORD_BITS; x < area.right; x += WORD_BITS)
    box = petri_patch_unite (box, find_in_strip (petri_sheet_get_strip (self, x, 0), x, &area));
  return box;
}

void
petri_sheet_list (const PetriSheet *self, PetriPatch area, GArray *runs)
{
  PetriRunWriter writer = { runs };

  for (int y = area.top; y < area.bottom; y++) {
    for (int x = area.left & -WORD_BITS; x < area.right; x += WORD_BITS) {
      guint64 cells = *petri_sheet_get_strip (self, x, y);

      if (cells != 0)
        petri_run_writer_add (&writer, (PetriPoint){ x, y },
                              cells & petri_sheet_pick_columns (x, area.left, area.right));
    }
  }
  petri_run_writer_finish (&writer);
}
