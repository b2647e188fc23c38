/* Golly's arrays of cells and of rectangles. What reads one raises an error if it is wrong.
 *
 * An array of cells with an even length is x, y for each cell, and all are in state 1. One with an
 * odd length is x, y, state for each, and then a 0 if that makes it odd. */
#pragma once

#include "script/interpreter.h"

/* A cell at x, y goes to x0 + xx·x + xy·y, y0 + yx·x + yy·y. */
typedef struct {
  lua_Integer x0, y0, xx, xy, yx, yy;
} PetriAffine;

#define PETRI_AFFINE_IDENTITY ((PetriAffine){ .xx = 1, .yy = 1 })

/* The first two arguments. */
PetriPoint petri_lua_get_point (PetriLua *lua);
/* Six optional arguments from @index on. */
PetriAffine petri_lua_get_affine (PetriLua *lua, int index);
PetriPoint petri_affine_apply (const PetriAffine *self, PetriLua *lua, PetriPoint cell);

typedef struct {
  PetriLua *lua;
  int index;
  gboolean has_states;
  lua_Integer done, length; /* in numbers, without the padding */
} PetriCellReader;

PetriCellReader petri_cell_reader_new (PetriLua *lua, int index);
/* FALSE after the last. */
gboolean petri_cell_reader_next (PetriCellReader *self, PetriPoint *cell, guint *state);

typedef struct {
  PetriLua *lua;
  gboolean has_states;
  lua_Integer length;
} PetriCellWriter;

/* Pushes an array with room for @n_cells, which must stay on top until it is finished. */
PetriCellWriter petri_cell_writer_new (PetriLua *lua, gboolean has_states, guint64 n_cells);
void petri_cell_writer_add (PetriCellWriter *self, PetriPoint cell, guint state);
void petri_cell_writer_finish (PetriCellWriter *self);

/* The cells of @field in reading order, as seen from @origin. */
void petri_lua_push_cells (PetriLua *lua, const PetriField *field, PetriPoint origin);
/* An array of cells as a field in the current world at generation 0. It lasts until the call ends.
 */
PetriField *petri_lua_get_cells (PetriLua *lua, int index);
/* Raises an error unless @cell is on the current field and @state is of its rule. */
void petri_lua_check_cell (PetriLua *lua, PetriPoint cell, lua_Integer state);

/* The array {} is the empty rectangle. Any other must lie on the current field. */
PetriRect petri_lua_get_rect (PetriLua *lua, int index, gboolean may_be_empty);
int petri_lua_return_rect (PetriLua *lua, const PetriRect *rect);

/* An element of the array at @index, counting from 1. */
lua_Integer petri_lua_get_element (PetriLua *lua, int index, lua_Integer place);
/* Appends to the array on top, whose @length it keeps up. */
void petri_lua_append (PetriLua *lua, lua_Integer *length, lua_Integer element);
