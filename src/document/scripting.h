/* Runs a script as a job of a document, which meanwhile shows what the script shows.
 *
 * The script has a thread and a store of its own, and the document takes its result as one edit. So
 * an error leaves nothing to put right, and a script that cannot be stopped can be left behind. */
#pragma once

#include "document/document.h"
#include "document/script-thread.h"

/* All are called on the main thread. */
typedef struct {
  /* The script has changed some of its controls since @before, or they are being put back. */
  void (*control) (gpointer data, const PetriControls *before, const PetriControls *controls);
  /* These two call for petri_script_thread_answer(). @prompt is valid only during the call. */
  void (*ask) (gpointer data, const PetriPrompt *prompt);
  void (*read_clipboard) (gpointer data);
  void (*write_clipboard) (gpointer data, GBytes *text);
  /* Exactly once. @layers has the GBytes of the others that the script has left. */
  void (*done) (gpointer data, const GError *error, GPtrArray *layers);
} PetriScriptingHooks;

/* For a document with no script running. It stops playback. The caller gets a reference to the
 * thread, for answers and events. */
PetriScriptThread *petri_document_run_script (PetriDocument *self, const char *path,
                                              const PetriControls *controls,
                                              const PetriScriptingHooks *hooks, gpointer data);
