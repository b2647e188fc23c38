/* The scripts in the user's folder. They are only listed: none is read, let alone run. */
#pragma once

#include "document/task.h"

/* @names are sorted paths from the folder, such as "mine.lua" and "tools/shift.lua". */
typedef void (*PetriScriptIndexFunc) (gpointer listener, const char *folder, GStrv names);

/* Lists in the background, and then calls @func unless the task has been abandoned. */
PetriTask *petri_script_index_start (PetriScriptIndexFunc func, gpointer listener);
