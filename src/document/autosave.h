/* Keeps a draft of a document for exactly as long as it has unsaved edits. */
#pragma once

#include "document/document.h"
#include "experiment/draft-slot.h"

typedef struct PetriAutosave PetriAutosave;

/* Takes @slot. If the document is unsaved already, it was recovered from that slot. */
PetriAutosave *petri_autosave_new (PetriDocument *document, PetriDraftSlot *slot);
/* Removes the draft, because the user has chosen to lose the edits. */
void petri_autosave_discard (PetriAutosave *self);
/* Waits until the draft is up to date. */
void petri_autosave_free (PetriAutosave *self);
