/* Fields along the timeline, from which any generation can be worked out again quickly. They lie
 * close together near the generation on screen, and ever further apart away from it. */
#pragma once

#include "experiment/era.h"

/* In order of generation. Free it with g_array_unref(). */
typedef GArray PetriCheckpoints;

PetriCheckpoints *petri_checkpoints_new (void);

/* Adds @field, which takes about @bytes, and then thins the others to stay within @budget. */
void petri_checkpoints_add (PetriCheckpoints *self, PetriEra *timeline, PetriField *field,
                            gsize bytes, gsize budget);
/* Drops those that are not on @timeline. */
void petri_checkpoints_follow (PetriCheckpoints *self, PetriEra *timeline);
/* Returns whether there were any. */
gboolean petri_checkpoints_clear (PetriCheckpoints *self);

/* The latest known field that evolves into @generation: a checkpoint, or the start of its era. */
PetriField *petri_checkpoints_find (const PetriCheckpoints *self, PetriEra *timeline,
                                    mpz_srcptr generation);
