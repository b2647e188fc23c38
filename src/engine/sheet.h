/* One bit for each cell of a dish. It lies in upright strips of 64 columns, with a word to a row,
 * so that a window can be cut from any place with two shifts. */
#pragma once

#include "core/runs.h"
#include "engine/patches.h"

/* The cells reach this far from the origin. */
#define PETRI_SHEET_RADIUS 2048
#define PETRI_STRIP_WIDTH 64
/* The spare rows keep neighbouring strips out of the same lines of the cache. */
#define PETRI_STRIP_ROWS (2 * PETRI_SHEET_RADIUS + 88)

typedef struct {
  guint64 words[(2 * PETRI_SHEET_RADIUS / PETRI_STRIP_WIDTH + 1) * PETRI_STRIP_ROWS];
} PetriSheet;

/* Only the pages that are used take memory. */
PetriSheet *petri_sheet_new (void);
void petri_sheet_free (PetriSheet *self);

/* The word that has the cell @x,@y. The words of the rows below come after it. */
static inline guint64 *
petri_sheet_get_strip (const PetriSheet *self, int x, int y)
{
  return (guint64 *) self->words +
         (gsize) (x + PETRI_SHEET_RADIUS) / PETRI_STRIP_WIDTH * PETRI_STRIP_ROWS +
         (y + PETRI_SHEET_RADIUS);
}

/* The bits of the strip that begins at @x which are from @left to just before @right. */
static inline guint64
petri_sheet_pick_columns (int x, int left, int right)
{
  return G_MAXUINT64 << MAX (left - x, 0) & G_MAXUINT64 >> MAX (x + PETRI_STRIP_WIDTH - right, 0);
}

/* The box of the cells within @area, which is not empty. */
PetriPatch petri_sheet_find (const PetriSheet *self, PetriPatch area);
/* Replaces what @runs holds by those cells. */
void petri_sheet_list (const PetriSheet *self, PetriPatch area, GArray *runs);
/* Also wipes what shares a word with those cells. */
void petri_sheet_wipe (PetriSheet *self, PetriPatch area);

/* Copies 64 columns from @x,@y, for at least @height rows. */
void petri_sheet_read (const PetriSheet *self, int x, int y, int height, guint64 *rows);
/* These take the rows of @patch from a window, where they lie PETRI_DISH_STRIDE columns in. They
 * may take up to three rows more. This one overwrites, and returns the box of what changed. */
PetriPatch petri_sheet_write (PetriSheet *self, PetriPatch patch, const guint64 *rows);
void petri_sheet_add (PetriSheet *self, PetriPatch patch, const guint64 *rows);
