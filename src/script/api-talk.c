/* What passes between a script and its user: messages, questions, keys, time and the way out. */
#include "script/api.h"

#include <glib/gi18n-lib.h>

#define NAP_MICROSECONDS 10000

static int
show (PetriLua *lua)
{
  petri_lua_tell (lua, luaL_checkstring (lua->state, 1));
  return 0;
}

static int
set_title (PetriLua *lua)
{
  char *title = g_utf8_make_valid (luaL_checkstring (lua->state, 1), -1);

  g_free (lua->title);
  lua->title = title;
  return 0;
}

static int
note (PetriLua *lua)
{
  PetriPrompt prompt = { PETRI_PROMPT_NOTE, "", luaL_checkstring (lua->state, 1), "" };

  prompt.refusal = petri_lua_get_flag (lua, 2, TRUE) ? NULL : "";
  petri_lua_ask (lua, &prompt);
  return 0;
}

static int
ask_for_text (PetriLua *lua)
{
  PetriPrompt prompt = { PETRI_PROMPT_TEXT, .text = luaL_checkstring (lua->state, 1) };

  prompt.suggestion = luaL_optstring (lua->state, 2, "");
  prompt.title = luaL_optstring (lua->state, 3, "");
  return petri_lua_return_text (lua, petri_lua_ask (lua, &prompt));
}

/* @labels are the default, the other choice and the refusal, which may be empty. A label that the
 * script has not chosen is shown in the user's language, and @answers has what the script gets. */
static int
offer_choice (PetriLua *lua, const char *const labels[3], const char *const answers[3])
{
  PetriPrompt prompt = { PETRI_PROMPT_CHOICE, luaL_checkstring (lua->state, 1),
                         .suggestion = labels[0], .choices = { labels[0], labels[1] },
                         .refusal = *labels[2] ? labels[2] : NULL };
  const char *label = NULL;
  int choice = 0;

  prompt.text = luaL_checkstring (lua->state, 2);
  label = petri_lua_ask (lua, &prompt);
  while (choice < 2 && !g_str_equal (label, labels[choice]))
    choice++;
  return petri_lua_return_text (lua, answers[choice]);
}

static int
query (PetriLua *lua)
{
  const char *answers[] = { N_ ("Yes"), N_ ("No"), N_ ("Cancel") };
  const char *labels[G_N_ELEMENTS (answers)];

  for (int i = 0; i < (int) G_N_ELEMENTS (answers); i++) {
    labels[i] = luaL_optstring (lua->state, 3 + i, _ (answers[i]));
    answers[i] = luaL_optstring (lua->state, 3 + i, answers[i]);
  }
  return offer_choice (lua, labels, answers);
}

static int
ask_to_save (PetriLua *lua)
{
  return offer_choice (lua, (const char *[]){ _ ("Save"), _ ("Discard"), _ ("Cancel") },
                       (const char *[]){ "yes", "no", "cancel" });
}

static int
refuse_overlay (PetriLua *lua)
{
  petri_lua_fail (lua, _ ("Petri has no overlay"));
}

static int
refuse_sound (PetriLua *lua)
{
  petri_lua_fail (lua, _ ("Petri plays no sound"));
}

static int
refuse_network (PetriLua *lua)
{
  petri_lua_fail (lua, _ ("Petri does not use the network"));
}

static int
refuse_help (PetriLua *lua)
{
  petri_lua_fail (lua, _ ("Petri has no window for pages of help"));
}

static int
refuse_mouse (PetriLua *lua)
{
  petri_lua_fail (lua, _ ("Petri gives scripts no mouse events"));
}

static gboolean
is_key_or_nothing (const char *event)
{
  return !*event || g_str_has_prefix (event, "key ") || g_str_has_prefix (event, "kup ");
}

/* A click may be a slip, so what the script has done until then stays. */
static int
get_event (PetriLua *lua)
{
  const PetriHost *host = lua->script->host;
  gboolean is_wanted = petri_lua_get_flag (lua, 1, TRUE);
  char *event = host->take_event ? host->take_event (lua->script->host_data, is_wanted) : NULL;

  if (is_wanted && !host->take_event)
    petri_lua_fail (lua, _ ("There are no mouse or key events without a window"));
  if (!event || is_key_or_nothing (petri_lua_hold_text (lua, event)))
    return petri_lua_return_text (lua, event ? event : "");
  petri_lua_tell (
      lua, petri_lua_hold_text (lua, g_strdup_printf ("%s: %s", lua->function,
                                                      _ ("Petri gives scripts no mouse events"))));
  petri_lua_stop (lua->state);
}

/* A key that a script hands back is dropped. */
static int
do_event (PetriLua *lua)
{
  return is_key_or_nothing (luaL_checkstring (lua->state, 1)) ? 0 : refuse_mouse (lua);
}

static int
get_system (PetriLua *lua)
{
  return petri_lua_return_text (lua, "Linux");
}

static int
get_time (PetriLua *lua)
{
  lua_pushnumber (lua->state,
                  (double) (g_get_monotonic_time () - lua->start_time) / G_TIME_SPAN_MILLISECOND);
  return 1;
}

static int
wait_a_while (PetriLua *lua)
{
  lua_Integer milliseconds = petri_lua_get_any_integer (lua, 1);
  gint64 left = CLAMP (milliseconds, 0, G_MAXINT32) * G_TIME_SPAN_MILLISECOND;

  for (gint64 end = g_get_monotonic_time () + left; left > 0;
       left = end - g_get_monotonic_time ()) {
    g_usleep ((gulong) MIN (left, NAP_MICROSECONDS));
    petri_lua_heed_stop (lua);
  }
  return 0;
}

/* Nothing changes the layers behind a script's back, so there is nothing for it to hold off. */
static int
check_events (PetriLua *lua)
{
  luaL_checktype (lua->state, 1, LUA_TBOOLEAN);
  return 0;
}

static int
go_on (PetriLua *lua)
{
  const char *caught = luaL_checkstring (lua->state, 1);

  if (lua->has_ended)
    petri_lua_stop (lua->state);
  g_free (lua->caught);
  lua->caught = g_strdup (caught);
  if (lua->has_heard_stop && g_cancellable_is_cancelled (lua->cancellable))
    lua->cancellable = lua->script->last_stop;
  return 0;
}

static int
exit_script (PetriLua *lua)
{
  const char *message = luaL_optstring (lua->state, 1, "");

  if (*message)
    petri_lua_tell (lua, message);
  petri_lua_stop (lua->state);
}

const PetriFunction petri_talk_functions[] = {
  { "show", show },
  { "error", show },
  { "settitle", set_title, TRUE },
  { "note", note },
  { "warn", note },
  { "getstring", ask_for_text },
  { "query", query },
  { "savechanges", ask_to_save },
  { "getevent", get_event },
  { "doevent", do_event },
  { "os", get_system },
  { "millisecs", get_time },
  { "sleep", wait_a_while },
  { "check", check_events, .outlives_stop = TRUE },
  { "continue", go_on, .outlives_stop = TRUE },
  { "exit", exit_script, .outlives_stop = TRUE },
  { "overlay", refuse_overlay },
  { "ovtable", refuse_overlay },
  { "sound", refuse_sound },
  { "geturl", refuse_network },
  { "help", refuse_help },
  { "getxy", refuse_mouse },
  { NULL },
};
