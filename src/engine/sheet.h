/* One bit for each cell of a dish. It lies in upright strips of 64 columns, with a word to a row,
 * so that a window can be cut from any place with two shifts. */
#pragma once

#include "engine/patches.h"

/* The cells reach this far from the origin. */
#define PETRI_SHEET_RADIUS 2048

typedef struct PetriSheet PetriSheet;

/* Only the pages that are used take memory. */
PetriSheet *petri_sheet_new (void);
void petri_sheet_free (PetriSheet *self);

/* The word that has the cells of row @y from @x on, where @x is a multiple of 64. The words of the
 * rows below come after it. */
guint64 *petri_sheet_get_strip (const PetriSheet *self, int x, int y);
/* Also wipes what shares a word with those cells. */
void petri_sheet_wipe (PetriSheet *self, PetriPatch area);

/* Copies 64 columns from @x,@y, for at least @height rows. */
void petri_sheet_read (const PetriSheet *self, int x, int y, int height, guint64 *rows);
/* These take the rows of @patch from a window, where they lie PETRI_DISH_STRIDE columns in. They
 * may take up to three rows more. This one overwrites, and returns the box of what changed. */
PetriPatch petri_sheet_write (PetriSheet *self, PetriPatch patch, const guint64 *rows);
void petri_sheet_add (PetriSheet *self, PetriPatch patch, const guint64 *rows);
