/* Shares out HashLife's questions among the threads of a team.
 *
 * They work in spells of a few milliseconds. Between spells only the store's writer is at work,
 * and that is when tables grow, garbage is collected and a step may be given up. */
#pragma once

#include "engine/questions.h"
#include "engine/team.h"

typedef struct PetriCrew PetriCrew;

/* It borrows both, and provides the questions of @inquiry. */
PetriCrew *petri_crew_new (PetriInquiry *inquiry, PetriTeam *team);
void petri_crew_free (PetriCrew *self);

/* Returns the short step of @quad at @level. Spells are needed until that has its memo. */
const PetriBranch *petri_crew_ask (PetriCrew *self, PetriQuad quad, guint level);
/* It ends by the @deadline, on the monotonic clock, or soon after. */
void petri_crew_work_a_spell (PetriCrew *self, gint64 deadline);
/* Drops the open questions. The answers so far stay in the memos. */
void petri_crew_give_up (PetriCrew *self);

/* What the open questions and the short steps take. */
gsize petri_crew_get_bytes (const PetriCrew *self);
/* Forgets all short steps but those of open questions. */
void petri_crew_forget_short_steps (PetriCrew *self);
/* An array of the nodes that the open questions need. */
GArray *petri_crew_list_nodes (const PetriCrew *self);
