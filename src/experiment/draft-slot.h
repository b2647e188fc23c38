/* A place for one draft in the drafts folder.
 *
 * A slot is claimed for as long as the object exists, and the claim ends with its process, however
 * that ends. So a draft that nobody claims is one to recover. */
#pragma once

#include <gio/gio.h>

typedef struct PetriDraftSlot PetriDraftSlot;

/* In the user's state folder. */
char *petri_draft_get_default_folder (void);

/* An unused slot. It touches no file until it is prepared. */
PetriDraftSlot *petri_draft_slot_new (const char *folder);
/* Claims every draft in @folder that nobody else does, and removes what a killed write left there.
 */
GPtrArray *petri_draft_slot_claim_abandoned (const char *folder);
void petri_draft_slot_free (PetriDraftSlot *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PetriDraftSlot, petri_draft_slot_free)

const char *petri_draft_slot_get_path (const PetriDraftSlot *self);
/* Makes the folder and claims the slot, ready for a draft to be written to its path. */
void petri_draft_slot_prepare (PetriDraftSlot *self);
void petri_draft_slot_remove (PetriDraftSlot *self);
/* Moves the draft to where it is kept but not recovered, and returns that path. */
char *petri_draft_slot_set_aside (PetriDraftSlot *self);
