#include "script/interruption.h"

#include <signal.h>
#include <unistd.h>

/* By default it is ignored, and nothing else here uses it. */
#define SIGNAL SIGURG
#define INSTRUCTIONS_A_LOOK 1000

void
petri_interruption_heed (lua_State *state)
{
  const PetriLua *lua = petri_lua_of (state);

  if (lua->has_ended || g_cancellable_is_cancelled (lua->script->last_stop))
    petri_interruption_end (state);
  if (!lua->has_heard_stop && g_cancellable_is_cancelled (lua->script->stop))
    petri_lua_stop (state);
}

static void
on_instructions (lua_State *state, lua_Debug *place)
{
  /* After the signal it is called at once, but a script that tidies up needs its speed. */
  petri_interruption_watch (state);
  petri_interruption_heed (state);
}

void
petri_interruption_end (lua_State *state)
{
  petri_lua_of (state)->has_ended = TRUE;
  lua_sethook (state, on_instructions, LUA_MASKCOUNT, 1);
  petri_lua_stop (state);
}

void
petri_interruption_watch (lua_State *coroutine)
{
  lua_sethook (coroutine, on_instructions, LUA_MASKCOUNT, INSTRUCTIONS_A_LOOK);
}

static void
on_signal (int number, siginfo_t *details, void *context)
{
  if (details->si_code == SI_QUEUE && details->si_pid == getpid ())
    lua_sethook (details->si_value.sival_ptr, on_instructions, LUA_MASKCOUNT, 1);
}

static void
on_cancelled (GCancellable *cancellable, PetriInterruption *self)
{
  union sigval state = { .sival_ptr = g_atomic_pointer_get (&self->state) };

  pthread_sigqueue (self->thread, SIGNAL, state);
  g_atomic_int_set (&self->has_signalled, TRUE);
}

void
petri_interruption_arm (PetriInterruption *self, lua_State *state)
{
  const PetriScript *script = petri_lua_of (state)->script;

  if (!script->stop)
    return;
  self->thread = pthread_self ();
  g_atomic_pointer_set (&self->state, state);
  sigaction (SIGNAL, &(struct sigaction){ .sa_sigaction = on_signal, .sa_flags = SA_SIGINFO },
             NULL);
  self->stop_handler = g_cancellable_connect (script->stop, G_CALLBACK (on_cancelled), self, NULL);
  self->last_stop_handler =
      g_cancellable_connect (script->last_stop, G_CALLBACK (on_cancelled), self, NULL);
}

void
petri_interruption_disarm (PetriInterruption *self)
{
  sigset_t signals;

  if (!self->state)
    return;
  g_cancellable_disconnect (petri_lua_of (self->state)->script->stop, self->stop_handler);
  g_cancellable_disconnect (petri_lua_of (self->state)->script->last_stop, self->last_stop_handler);
  /* This delivers a signal that is on its way, while the state is still there. */
  sigemptyset (&signals);
  sigaddset (&signals, SIGNAL);
  if (g_atomic_int_get (&self->has_signalled))
    pthread_sigmask (SIG_UNBLOCK, &signals, NULL);
}
