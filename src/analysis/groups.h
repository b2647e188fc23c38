/* Which cells belong together. Groups merge where one's cell is a neighbour of the other's, and
 * where a cell's fate is not what each group alone would make it. The order in which the cells are
 * stepped makes no difference. */
#pragma once

#include "core/rule.h"

typedef struct PetriGroups PetriGroups;

/* A cell that is within range of the one being stepped, or is that one. */
typedef struct {
  int place; /* in the square within range, in reading order */
  guint state;
  guint32 group;
} PetriNeighbour;

PetriGroups *petri_groups_new (const PetriRule *rule);
void petri_groups_free (PetriGroups *self);
gsize petri_groups_get_bytes (const PetriGroups *self);

guint32 petri_groups_add (PetriGroups *self);
/* The one that stands for all that have merged with @group. */
guint32 petri_groups_find (PetriGroups *self, guint32 group);
void petri_groups_merge (PetriGroups *self, guint32 a, guint32 b);

/* Returns the next state of the cell that has these @count cells @around it, which are at least
 * one. Unless that state is 0, they are all in one group afterwards. */
guint petri_groups_step (PetriGroups *self, PetriNeighbour *around, guint count, gboolean odd);
void petri_groups_end_generation (PetriGroups *self);
/* Where several groups keep one from a birth, any of them may be enough. This tries each way,
 * unless there are too many, and keeps as many apart as it can. Between ways that are as good, the
 * order in which the groups were added decides. */
void petri_groups_part_crowds (PetriGroups *self);
/* Makes the merges that had to wait until all generations had been seen. Returns whether it found
 * such a crowd, and so merged all of it. */
gboolean petri_groups_conclude (PetriGroups *self);
