#include "script/libraries.h"

#include "core/installation.h"
#include "script/api.h"
#include "script/interruption.h"
#include "script/modules.h"

#include <glib/gi18n-lib.h>
#include <lualib.h>

#define GPLUS_RESOURCE "/io/github/petri_life/Petri/lua/gplus.lua"
#define GPLUS_SOURCE "=gplus"

static int
open_golly (lua_State *state)
{
  static const PetriFunction *const tables[] = {
    petri_cell_functions,      petri_clipboard_functions, petri_colour_functions,
    petri_file_functions,      petri_folder_functions,    petri_layer_functions,
    petri_option_functions,    petri_rule_functions,      petri_running_functions,
    petri_selection_functions, petri_talk_functions,      petri_view_functions,
  };

  lua_newtable (state);
  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    petri_lua_register (state, tables[i]);
  return 1;
}

static int
open_petri (lua_State *state)
{
  lua_newtable (state);
  petri_lua_register (state, petri_own_functions);
  return 1;
}

/* The function that was replaced runs in the frame of its replacement, so that its errors name the
 * script's line. */
static int
call_original (lua_State *state)
{
  /* A coroutine might start many programs before its hook is next called. */
  petri_interruption_heed (state);
  return lua_tocfunction (state, lua_upvalueindex (1)) (state);
}

/* Golly makes the script's folder the working one. That would be for the whole process. */
static void
anchor_path (lua_State *state, int index)
{
  const char *path = lua_type (state, index) == LUA_TSTRING ? lua_tostring (state, index) : "";

  if (!*path || g_path_is_absolute (path))
    return;
  lua_pushfstring (state, "%s/%s", petri_lua_of (state)->folder, path);
  lua_replace (state, index);
}

static int
call_with_path (lua_State *state)
{
  anchor_path (state, 1);
  return call_original (state);
}

static int
call_with_paths (lua_State *state)
{
  anchor_path (state, 2);
  return call_with_path (state);
}

static int
call_with_command (lua_State *state)
{
  if (lua_type (state, 1) == LUA_TSTRING) {
    lua_pushfstring (state, "cd '%s' || exit; %s",
                     luaL_gsub (state, petri_lua_of (state)->folder, "'", "'\\''"),
                     lua_tostring (state, 1));
    lua_replace (state, 1);
    lua_pop (state, 1);
  }
  return call_original (state);
}

static int
make_coroutine (lua_State *state)
{
  int n_results = call_original (state);

  if (!petri_lua_of (state)->script->stop)
    return n_results;
  /* The result is the coroutine, or a function that has it as its upvalue. */
  if (lua_isthread (state, -1))
    lua_pushvalue (state, -1);
  else
    lua_getupvalue (state, -1, 1);
  petri_interruption_watch (lua_tothread (state, -1));
  lua_pop (state, 1);
  return n_results;
}

/* It ends the script, and not the process. */
static int
exit_script (lua_State *state)
{
  PetriLua *lua = petri_lua_of (state);
  lua_Integer status =
      lua_isboolean (state, 1) ? !lua_toboolean (state, 1) : luaL_optinteger (state, 1, 0);

  if (status != 0 && !lua->has_ended) {
    const char *message = petri_lua_hold_text (
        lua, g_strdup_printf (_ ("The script ended with status %lld"), status));

    luaL_where (state, 1);
    g_free (lua->caught);
    lua->caught = g_strconcat (lua_tostring (state, -1), message, NULL);
  }
  petri_interruption_end (state);
}

static int
keep_locale (lua_State *state)
{
  lua_pushstring (state, g_str_equal (luaL_optstring (state, 1, "C"), "C") ? "C" : NULL);
  return 1;
}

static void
adapt_libraries (lua_State *state)
{
  static const struct {
    const char *table, *name;
    lua_CFunction replacement;
  } replacements[] = {
    { "_G", "dofile", call_with_path },
    { "_G", "loadfile", call_with_path },
    { "io", "open", call_with_path },
    { "io", "lines", call_with_path },
    { "io", "input", call_with_path },
    { "io", "output", call_with_path },
    { "os", "remove", call_with_path },
    { "os", "rename", call_with_paths },
    { "io", "popen", call_with_command },
    { "os", "execute", call_with_command },
    { "coroutine", "create", make_coroutine },
    { "coroutine", "wrap", make_coroutine },
    { "os", "exit", exit_script },
    { "os", "setlocale", keep_locale },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (replacements); i++) {
    lua_getglobal (state, replacements[i].table);
    lua_getfield (state, -1, replacements[i].name);
    lua_pushcclosure (state, replacements[i].replacement, 1);
    lua_setfield (state, -2, replacements[i].name);
    lua_pop (state, 1);
  }
}

static int
load_gplus (lua_State *state)
{
  GBytes *text = g_resource_lookup_data (petri_modules_get_resource (), GPLUS_RESOURCE, 0, NULL);
  int status =
      luaL_loadbuffer (state, g_bytes_get_data (text, NULL), g_bytes_get_size (text), GPLUS_SOURCE);

  g_bytes_unref (text);
  if (status != LUA_OK)
    return lua_error (state);
  lua_call (state, 0, 1);
  return 1;
}

gboolean
petri_libraries_contain (const lua_Debug *place)
{
  return g_str_equal (place->source, GPLUS_SOURCE);
}

/* Pushes the templates for modules in @folder, which is optional. */
static void
push_templates (lua_State *state, const char *folder, const char *within)
{
  lua_pushfstring (state, folder ? "%s%s/?.lua;%s%s/?/init.lua;" : "", folder, within, folder,
                   within);
}

static void
find_modules (lua_State *state)
{
  PetriLua *lua = petri_lua_of (state);
  char *golly = petri_installation_find_golly ("Scripts");

  if (golly)
    petri_lua_hold_text (lua, golly);
  lua_getglobal (state, "package");
  push_templates (state, lua->folder, "");
  push_templates (state, petri_lua_hold_text (lua, petri_installation_get_user_script_folder ()),
                  "");
  push_templates (state, golly, "/Scripts/Lua");
  lua_getfield (state, -4, "path");
  /* Nothing comes from the folder that Petri happened to be started in. */
  luaL_gsub (state, lua_tostring (state, -1), ";./?.lua;./?/init.lua", "");
  lua_remove (state, -2);
  lua_concat (state, 4);
  lua_setfield (state, -2, "path");
  lua_getfield (state, -1, "cpath");
  luaL_gsub (state, lua_tostring (state, -1), "./?.so",
             lua_pushfstring (state, "%s/?.so", lua->folder));
  lua_setfield (state, -4, "cpath");
  lua_pop (state, 2);
  lua_getfield (state, -1, "preload");
  lua_pushcfunction (state, load_gplus);
  lua_setfield (state, -2, "gplus");
  lua_pop (state, 2);
}

void
petri_libraries_open (lua_State *state)
{
  luaL_openlibs (state);
  adapt_libraries (state);
  find_modules (state);
  lua_register (state, "golly", open_golly);
  luaL_requiref (state, "petri", open_petri, TRUE);
  lua_pop (state, 1);
}
