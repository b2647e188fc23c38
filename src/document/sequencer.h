/* Holds each key back until the jobs of those before it are done, so that typing ahead means the
 * same as typing slowly. */
#pragma once

#include "document/queue.h"

/* What a key waits for. */
typedef enum {
  PETRI_WAIT_BRIEFLY,     /* the jobs so far, until they are done or turn out to be long */
  PETRI_WAIT_FOR_RESULTS, /* all of those that never yield, and a job that is expected */
  PETRI_WAIT_TO_CANCEL,   /* like the first, and the keys that long work holds up are dropped */
} PetriWait;

typedef void (*PetriPressFunc) (gpointer target, gconstpointer key);

/* Set @queue, and leave the rest zeroed. */
typedef struct {
  PetriQueue *queue;
  GQueue presses;
  gboolean is_pressing, is_expecting;
  guint hold_source;
} PetriSequencer;

/* Calls @func when @wait says. Keys keep their order. */
void petri_sequencer_add (PetriSequencer *self, PetriWait wait, PetriPressFunc func,
                          gpointer target, gconstpointer key);
/* Lets through the keys that are due. Call it whenever the queue has changed. */
void petri_sequencer_advance (PetriSequencer *self);
/* Forgets the keys that wait. If a key is the caller they stay, since they came after it. */
void petri_sequencer_cancel (PetriSequencer *self);
/* Forgets every key, and the job that is expected. */
void petri_sequencer_clear (PetriSequencer *self);

/* A job that is expected keeps all keys waiting, and counts as long work after a second. */
void petri_sequencer_expect (PetriSequencer *self, gboolean expected);
/* Whether long work keeps edits waiting. */
gboolean petri_sequencer_is_held_up (const PetriSequencer *self);
