/* An open pattern: its state, its undo history and the worker that changes it. For the main thread.
 *
 * Whatever takes time is a job, and takes effect later, in the order in which it was asked for. The
 * other headers of this layer add travel in time, playback and files.
 *
 * Signals:
 *   "changed": anything that a getter returns may have changed.
 *   "notice" (const char *text): something to tell the user, such as why a job failed.
 *   "rule-offered" (const char *rule): what is being pasted names another rule.
 *   "history-full" (const char *text): a job failed for the memory that undo takes. */
#pragma once

#include "document/change.h"
#include "document/history.h"
#include "document/queue.h"

#define PETRI_TYPE_DOCUMENT (petri_document_get_type ())
G_DECLARE_FINAL_TYPE (PetriDocument, petri_document, PETRI, DOCUMENT, GObject)

/* An empty field, by default Life on the plane. A @memory_limit of 0 is the default one. */
PetriDocument *petri_document_new (const PetriWorld *world, gsize memory_limit);
void petri_document_set_memory_limit (PetriDocument *self, gsize memory_limit);
/* Has what was asked for take effect soon or not at all, because the process is about to end. */
void petri_document_hurry (PetriDocument *self);
gboolean petri_document_is_idle (PetriDocument *self);
/* Stops all work, so that the document is freed soon after its owner lets go of it. */
void petri_document_close (PetriDocument *self);

/* Valid until the main loop runs again, or the next call that changes the document. */
const PetriState *petri_document_get_state (PetriDocument *self);
PetriField *petri_document_get_field (PetriDocument *self);
/* As last edited, loaded or saved: what a draft holds, and what the screen has run from. */
PetriField *petri_document_get_design (PetriDocument *self);
const PetriRule *petri_document_get_rule (PetriDocument *self);
mpz_srcptr petri_document_get_population (PetriDocument *self);
/* Whether it differs from its file, other than by having run on from there. */
gboolean petri_document_is_unsaved (PetriDocument *self);
/* Whether it is still the empty field that it began as. */
gboolean petri_document_is_untouched (PetriDocument *self);

/* Edits the field on screen. It interrupts a step that is under way. */
void petri_document_change (PetriDocument *self, const PetriChange *change);
/* The PetriChange of each edit that has been asked for but is not in the field yet, oldest first.
 */
const GList *petri_document_get_pending_changes (PetriDocument *self);
void petri_document_set_selection (PetriDocument *self, const PetriRect *selection);
/* Sets the name, the author and the comments. */
void petri_document_set_properties (PetriDocument *self, const char *const texts[PETRI_INFO_KINDS]);

gboolean petri_document_can_undo (PetriDocument *self);
gboolean petri_document_can_redo (PetriDocument *self);
/* Both stop playback. */
void petri_document_undo (PetriDocument *self);
void petri_document_redo (PetriDocument *self);
/* Frees the memory that undo, redo and the timeline before the latest edit take. */
void petri_document_release_history (PetriDocument *self);
gboolean petri_document_has_history (PetriDocument *self);

/* What long work is under way, or NULL. @fraction, which is optional, is 0 where it cannot tell. */
const char *petri_document_get_activity (PetriDocument *self, double *fraction);
/* Cancels that work and all that waits for it. Only cells that were drawn meanwhile go ahead. */
void petri_document_cancel_work (PetriDocument *self);
/* Whether long work keeps edits waiting. An export does not. */
gboolean petri_document_is_held_up (PetriDocument *self);

/* Invokes @closure, with the document, after what has been asked for so far. Keys go through this,
 * so that typing ahead means the same as typing slowly. */
void petri_document_defer (PetriDocument *self, GClosure *closure, PetriWait wait);

void petri_document_emit_notice (PetriDocument *self, const char *text);
/* Emits the message of @error as a notice, unless it is NULL or a cancellation. Returns whether
 * there was an error of any kind. */
gboolean petri_document_report (PetriDocument *self, const GError *error);
