/* The functions that scripts call. Each file api-NAME.c has a table of them. */
#pragma once

#include "formats/load.h"
#include "script/interpreter.h"

/* Those of golly(), which behave as Golly's do. */
extern const PetriFunction petri_cell_functions[], petri_clipboard_functions[],
    petri_colour_functions[], petri_file_functions[], petri_folder_functions[],
    petri_layer_functions[], petri_option_functions[], petri_rule_functions[],
    petri_running_functions[], petri_selection_functions[], petri_talk_functions[],
    petri_view_functions[];
/* Those of the table `petri`. */
extern const PetriFunction petri_own_functions[];

/* For reading a pattern that may name a rule. They last until the call ends. */
PetriLoadOptions petri_lua_get_load_options (PetriLua *lua);
/* Remembers the table of the current rule, so that the script can come back to it by name. */
void petri_lua_keep_table (PetriLua *lua);
/* The cells of the current layer in @area, or outside it. They last until the call ends. */
PetriField *petri_lua_get_part (PetriLua *lua, const PetriRect *area, gboolean is_outside);

/* Brings all of the current pattern into view. */
void petri_lua_fit (PetriLua *lua);
void petri_lua_remove_scratch_folder (PetriLua *lua);
