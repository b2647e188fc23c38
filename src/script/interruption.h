/* Stops a script that calls nothing of ours, such as an endless loop.
 *
 * Only a hook can do that, and with one set Lua runs at half its speed. So the hook is set when the
 * stop is asked for. Lua allows that from a signal handler, but not from another thread. */
#pragma once

#include "script/interpreter.h"

/* It starts zeroed. */
typedef struct {
  lua_State *state;
  pthread_t thread;
  gulong stop_handler, last_stop_handler;
  int has_signalled;
} PetriInterruption;

/* Both are for the thread that runs @state. They do nothing for a script that cannot be stopped. */
void petri_interruption_arm (PetriInterruption *self, lua_State *state);
void petri_interruption_disarm (PetriInterruption *self);

/* The signal does not know which coroutine is running, so each has the hook from its start. */
void petri_interruption_watch (lua_State *coroutine);
/* What the hook does: raises the stop if that is due. */
void petri_interruption_heed (lua_State *state);
/* Raises the stop, and again at the next instruction of whatever catches it. */
G_NORETURN void petri_interruption_end (lua_State *state);
