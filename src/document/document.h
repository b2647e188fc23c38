/* An experiment for a program with a main loop: its operations go through a queue, and take effect
 * later, in the order in which they were asked for. document/commands.h has what a user can ask.
 *
 * Widgets follow it through its properties, which document.c lists. Each is announced only when its
 * value has changed. The signal "notice" (const char *text, PetriNoticeKind kind) has something to
 * tell the user, such as why a job failed. */
#pragma once

#include "document/playback.h"
#include "document/sequencer.h"

#define PETRI_TYPE_DOCUMENT (petri_document_get_type ())
G_DECLARE_FINAL_TYPE (PetriDocument, petri_document, PETRI, DOCUMENT, GObject)

/* How a script that is under way stands. Each member is optional. */
typedef struct {
  gboolean is_running;
  PetriHistory shown; /* its present state is on screen, in place of the experiment's */
  char *title;
  char *message;
} PetriScriptStatus;

/* An empty field, by default Life on the plane. A @memory_limit of 0 is the default one. */
PetriDocument *petri_document_new (const PetriWorld *world, gsize memory_limit);
void petri_document_set_memory_limit (PetriDocument *self, gsize memory_limit);
/* Has what was asked for take effect soon or not at all, because the process is about to end. */
void petri_document_hurry (PetriDocument *self);
gboolean petri_document_is_idle (PetriDocument *self);
/* Stops all work, so that the document is freed soon after its owner lets go of it. */
void petri_document_close (PetriDocument *self);

/* Whoever changes the experiment other than by a job must then call petri_document_refresh(). */
PetriExperiment *petri_document_get_experiment (PetriDocument *self);
PetriPlayback *petri_document_get_playback (PetriDocument *self);
PetriSequencer *petri_document_get_sequencer (PetriDocument *self);
/* The PetriTask of each export. The first is under way. */
GQueue *petri_document_get_exports (PetriDocument *self);
PetriScriptStatus *petri_document_get_script (PetriDocument *self);
/* FALSE, with a notice, while a script runs. What the user asks for then would meet another pattern
 * than the one that it was meant for. */
gboolean petri_document_admit (PetriDocument *self);
/* A job that is not admitted is cancelled at once. */
void petri_document_submit (PetriDocument *self, PetriJob job);
/* Announces the properties that have changed, and the experiment's notices. */
void petri_document_refresh (PetriDocument *self);
void petri_document_tell (PetriDocument *self, const char *text);

/* What is on screen, which a script may have in another store. Valid until the main loop runs
 * again, or the next call that changes the document. */
const PetriState *petri_document_get_state (PetriDocument *self);
PetriField *petri_document_get_field (PetriDocument *self);
/* Each PetriChange that has been asked for but is not in the field yet, oldest first. */
GPtrArray *petri_document_list_pending (PetriDocument *self);
/* Those count too. */
gboolean petri_document_is_unsaved (PetriDocument *self);

/* What long work is under way, or NULL. @fraction, which is optional, is 0 where it cannot tell. */
const char *petri_document_get_activity (PetriDocument *self, double *fraction);
/* Cancels that work and all that waits for it. Only cells that were drawn meanwhile go ahead. */
void petri_document_cancel_work (PetriDocument *self);
/* Whether long work keeps edits waiting. An export does not. */
gboolean petri_document_is_held_up (PetriDocument *self);
