/* A small plane on which to run one soup after another. It has no tree and no tiles: each round
 * lays the kernel's windows just where the cells have changed. One thread at a time may use it.
 *
 * It starts at an even generation. A function that returns FALSE has run out of room, and the dish
 * is then fit only to be emptied. */
#pragma once

#include "core/runs.h"
#include "engine/patches.h"

/* Cells this far apart have a neighbour in common, under any rule that it supports. */
#define PETRI_DISH_REACH 2

typedef struct PetriDish PetriDish;

gboolean petri_dish_supports (const PetriField *field);
PetriDish *petri_dish_new (const PetriRule *rule);
void petri_dish_free (PetriDish *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PetriDish, petri_dish_free)

/* Spends a small share of the time on making the rule faster, if it is called often. */
void petri_dish_polish (PetriDish *self);
void petri_dish_empty (PetriDish *self);
/* Moves @runs by @shift, and adds them where the dish is empty or takes them from where it has
 * them. */
gboolean petri_dish_toggle (PetriDish *self, PetriRuns runs, PetriPoint shift);

/* Goes on by a round, of PETRI_DISH_STRIDE generations. */
gboolean petri_dish_advance (PetriDish *self);
/* Boxes around all the cells that are not as they were a round ago. */
const PetriPatches *petri_dish_get_changes (const PetriDish *self);

/* The box of the cells within @area. If there are none, it is empty. */
PetriPatch petri_dish_find_cells (const PetriDish *self, PetriPatch area);
/* Replaces what @runs holds by the cells within @area, or by all if that is NULL. */
void petri_dish_list_cells (const PetriDish *self, const PetriPatch *area, GArray *runs);

/* Starts a new trail, and stays where it is. The trail has all the places that the cells will have
 * in their next @generations, which are at most a round. */
void petri_dish_begin_trail (PetriDish *self, int generations);
/* Adds those of the next round to a trail that has all of the last. */
gboolean petri_dish_extend_trail (PetriDish *self);
void petri_dish_list_trail (const PetriDish *self, GArray *runs);
