/* Golly's options. Those that Petri lacks are remembered while the script runs, and do nothing. */
#include "core/error.h"
#include "script/api.h"

#include <glib/gi18n-lib.h>

typedef struct {
  const char *name;
  int usual;
  int least, most; /* both are 0 for a switch */
} Option;

static const Option options[] = {
  { "autofit" },
  { "boldspacing", 10, 2, 1000 },
  { "drawingstate", 1, 0, PETRI_MAX_STATES - 1 },
  { "fullscreen" },
  { "hashing" },
  { "hyperspeed" },
  { "maxdelay", 2000, 0, 5000 },
  { "mindelay", 250, 0, 5000 },
  { "opacity", 80, 1, 100 },
  { "restoreview", 1 },
  { "savexrle", 1 },
  { "showallstates" },
  { "showboldlines" },
  { "showbuttons", 0, 0, 4 },
  { "showcellborders" },
  { "showeditbar", 1 },
  { "showexact" },
  { "showfiles" },
  { "showgrid" },
  { "showhashinfo" },
  { "showicons", 1 },
  { "showlayerbar" },
  { "showoverlay" },
  { "showpatterns" },
  { "showpopulation", 1 },
  { "showprogress", 1 },
  { "showscripts" },
  { "showscrollbars" },
  { "showstatusbar", 1 },
  { "showtimeline", 1 },
  { "showtoolbar", 1 },
  { "smartscale" },
  { "stacklayers" },
  { "swapcolors" },
  { "switchlayers", 1 },
  { "synccursors", 1 },
  { "syncviews" },
  { "tilelayers" },
};

/* In the order of PetriCursor. */
static const char *const cursors[] = {
  "Draw", "Select", "Move", "Pick", "Zoom In", "Zoom Out", NULL
};

static const Option *
find_option (PetriLua *lua)
{
  const char *name = luaL_checkstring (lua->state, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    if (g_str_equal (name, options[i].name))
      return &options[i];
  petri_lua_fail (lua, _ ("There is no option “%s”"),
                  petri_lua_hold_text (lua, petri_excerpt (name, -1)));
}

/* NULL for an option that Petri lacks. */
static int *
find_control (PetriLua *lua, const Option *option)
{
  if (g_str_equal (option->name, "autofit"))
    return &lua->controls.keep_fitted;
  if (g_str_equal (option->name, "showgrid"))
    return &lua->controls.show_grid;
  return g_str_equal (option->name, "drawingstate") ? &lua->controls.pen : NULL;
}

static int
get_option (PetriLua *lua)
{
  const Option *option = find_option (lua);
  const int *control = find_control (lua, option);
  gpointer value = NULL;

  if (!g_hash_table_lookup_extended (lua->options, option->name, NULL, &value))
    value = GINT_TO_POINTER (option->usual);
  return petri_lua_return_integer (lua, control ? *control : GPOINTER_TO_INT (value));
}

static int
set_option (PetriLua *lua)
{
  const Option *option = find_option (lua);
  int *control = find_control (lua, option);
  lua_Integer wanted = petri_lua_get_any_integer (lua, 2);
  int most =
      control == &lua->controls.pen ? (int) petri_lua_get_layer (lua)->n_states - 1 : option->most;
  int value = most > 0 ? (int) CLAMP (wanted, option->least, most) : wanted != 0;

  get_option (lua);
  if (control)
    *control = value;
  else
    g_hash_table_insert (lua->options, (gpointer) option->name, GINT_TO_POINTER (value));
  return 1;
}

static int
get_cursor (PetriLua *lua)
{
  return petri_lua_return_text (lua, cursors[lua->controls.cursor]);
}

static int
set_cursor (PetriLua *lua)
{
  PetriCursor cursor = petri_lua_get_word (lua, 1, cursors);

  get_cursor (lua);
  lua->controls.cursor = cursor;
  return 1;
}

const PetriFunction petri_option_functions[] = {
  { "setoption", set_option, TRUE },
  { "getoption", get_option },
  { "setcursor", set_cursor, TRUE },
  { "getcursor", get_cursor },
  { NULL },
};
