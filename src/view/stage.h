/* A document, with all that a window keeps about it. */
#pragma once

#include "document/autosave.h"
#include "document/insight.h"
#include "view/camera.h"
#include "view/editor.h"

/* Has the topics that workspace.h lists. */
typedef void (*PetriAnnounceFunc) (gpointer listener, const char *topic);

/* Its members are for its workspace to use. */
typedef struct {
  PetriDocument *document;
  PetriEditor *editor;
  PetriInsight *insight;
  PetriAutosave *autosave; /* NULL with no draft, and once it is closed */
  PetriCamera camera;
  gboolean follows, keeps_fitted;

  PetriAnnounceFunc announce;
  gpointer listener; /* NULL while it is off screen */
} PetriStage;

/* The pattern is fitted in a view of the size of @viewport. Takes @slot, which is NULL for a
 * document that is not worth a draft. */
PetriStage *petri_stage_new (PetriDocument *document, PetriDraftSlot *slot,
                             const PetriViewport *viewport);
void petri_stage_free (PetriStage *self);

/* From now on it tells @listener what changes, or tells no one if that is NULL. */
void petri_stage_report_to (PetriStage *self, PetriAnnounceFunc announce, gpointer listener);
/* Stops all work. The draft of unsaved edits stays, unless they are to be discarded. */
void petri_stage_close (PetriStage *self, gboolean discard);
