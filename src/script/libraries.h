/* Gives a new state Lua's own libraries, fitted to a script that shares its process, and ours. */
#pragma once

#include "script/interpreter.h"

void petri_libraries_open (lua_State *state);
/* Whether @place, which has its source, is in a module that is built in. */
gboolean petri_libraries_contain (const lua_Debug *place);
