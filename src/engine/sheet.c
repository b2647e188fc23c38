#include "engine/sheet.h"

#include "core/vectorised.h"

#include <string.h>

#define WORD_BITS 64
#define LANES 4
#define N_STRIPS (2 * PETRI_SHEET_RADIUS / WORD_BITS + 1)
/* The spare rows keep neighbouring strips out of the same lines of the cache. */
#define STRIP_ROWS (2 * PETRI_SHEET_RADIUS + 88)

typedef guint64 Rows
    __attribute__ ((vector_size (LANES * sizeof (guint64)), aligned (8), may_alias));

#define ROWS(words, y) (*(Rows *) ((words) + (y)))

struct PetriSheet {
  guint64 words[N_STRIPS * STRIP_ROWS];
};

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

static inline guint64 *
locate (const PetriSheet *self, int x, int y)
{
  return (guint64 *) self->words + (gsize) (x + PETRI_SHEET_RADIUS) / WORD_BITS * STRIP_ROWS +
         (y + PETRI_SHEET_RADIUS);
}

guint64 *
petri_sheet_get_strip (const PetriSheet *self, int x, int y)
{
  return locate (self, x, y);
}

void
petri_sheet_wipe (PetriSheet *self, PetriPatch area)
{
  for (int x = area.left & -WORD_BITS; x < area.right; x += WORD_BITS)
    memset (locate (self, x, area.top), 0, (gsize) (area.bottom - area.top) * sizeof (guint64));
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
  read_sheet (locate (self, x, y), (guint) x % WORD_BITS, height, rows);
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
    return (PetriPatch){ 0 };
  return (PetriPatch){ patch->left + __builtin_ctzll (columns),
                       patch->top + __builtin_ctzll (lines),
                       patch->left + (int) g_bit_storage (columns),
                       patch->top + (int) g_bit_storage (lines) };
}

PetriPatch
petri_sheet_write (PetriSheet *self, PetriPatch patch, const guint64 *rows)
{
  return write_sheet (locate (self, patch.left, patch.top), &patch, rows);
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
  add_to_sheet (locate (self, patch.left, patch.top), &patch, rows);
}
