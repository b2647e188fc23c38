/* The naive reference: a byte for each cell of a rectangle, stepped one cell at a time. It takes a
 * rule's births and survivals and a field's shape as they were parsed, and works out all else for
 * itself: the joining of edges, the living background of B0, and the states of each family. */
#pragma once

#include "core/field.h"

typedef struct Board Board;

struct Board {
  PetriRect rect; /* all cells outside it are dead */
  PetriWorld world;
  gboolean odd; /* its generation */
  guint8 *cells;
  /* Set these for a family that a test defines. */
  guint (*get_next_state) (const Board *self, const guint around[9]);
  gconstpointer data;
};

Board *board_new (const PetriRect *rect, const PetriWorld *world);

/* The cells of @field, with room to spread by @margin. */
Board *board_from_field (const PetriField *field, gint64 margin);
Board *board_copy (const Board *self);
void board_free (Board *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Board, board_free)

guint board_get (const Board *self, gint64 x, gint64 y);

/* A cell outside the board is left alone. */
void board_set (Board *self, gint64 x, gint64 y, guint state);

/* A get_next_state() for WireWorld. */
guint board_get_next_in_wires (const Board *board, const guint around[9]);

void board_step (Board *self, guint generations);

void assert_field_matches (const PetriField *field, const Board *board);

#define FOR_EACH_CELL(column, row, rect)                                                           \
  for (gint64 row = (rect).y; (row) < (rect).y + (rect).height; (row)++)                           \
    for (gint64 column = (rect).x; (column) < (rect).x + (rect).width; (column)++)
