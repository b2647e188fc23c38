/* The cells that scripts write as strings: the body of an RLE file, or a picture of dots and stars.
 * Unlike a file, a string has no rule and no faults: what is not understood is passed over. */
#pragma once

#include "script/arrays.h"

/* Pushes them as an array, in the order in which they are written. */
void petri_lua_push_notation (PetriLua *lua, const char *text, const PetriAffine *affine);
