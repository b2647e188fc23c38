/* Runs a Lua script that was written for Golly. */
#pragma once

#include "script/host.h"

/* A script that exits or is stopped has succeeded. An error names its file and line. */
gboolean petri_script_run (const PetriScript *self, GError **error);
