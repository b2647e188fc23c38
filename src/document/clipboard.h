/* A document's side of copy and paste: cells to text, and text to a ghost. */
#pragma once

#include "document/document.h"
#include "document/source.h"

/* The selection, as RLE, or as macrocell if it is too large for that. */
void petri_document_copy_async (PetriDocument *self, GAsyncReadyCallback callback, gpointer data);
GBytes *petri_document_copy_finish (PetriDocument *self, GAsyncResult *result, GError **error);

/* A pattern that floats at the cursor until it is placed. */
typedef struct {
  PetriClip clip;        /* its field is NULL while nothing is being pasted */
  PetriPoint anchor;     /* the cell of @clip that is at the cursor */
  gboolean stays_inside; /* it came with the edges of the field, and may need all of the room */
} PetriGhost;

const PetriGhost *petri_document_get_ghost (PetriDocument *self);
/* Makes a ghost of anything that a file could hold. If the text states another rule, an untouched
 * document adopts it, and any other emits "rule-offered" (const char *rule). Only an untouched
 * infinite plane takes the edges too. */
void petri_document_paste (PetriDocument *self, const PetriSource *source);
/* Says that the text for a paste is on its way. Keys wait for it, and it can be cancelled. */
void petri_document_expect_paste (PetriDocument *self);
/* Pastes that text, unless it was cancelled. NULL means that there was none. */
void petri_document_receive_paste (PetriDocument *self, GBytes *text);
/* Applies a PETRI_CHANGE_TURN or a PETRI_CHANGE_ADVANCE to the ghost. */
void petri_document_change_ghost (PetriDocument *self, const PetriChange *change);
void petri_document_drop_ghost (PetriDocument *self);
