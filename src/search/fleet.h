/* The spaceships that have been taken out of a dish, and fly on by arithmetic alone. Each is put
 * back before anything could reach it, so no cell's fate changes. */
#pragma once

#include "analysis/survey.h"
#include "engine/dish.h"

typedef struct PetriFleet PetriFleet;

PetriFleet *petri_fleet_new (PetriDish *dish);
void petri_fleet_free (PetriFleet *self);
void petri_fleet_disband (PetriFleet *self);

/* These are for a dish that is at @time, and return FALSE if it runs out of room. The first takes
 * out the ships that @bestiary knows and that have open space around them. The second must be
 * called before each round, and counts the ships that it puts back. */
gboolean petri_fleet_launch (PetriFleet *self, const PetriBestiary *bestiary, guint64 time);
gboolean petri_fleet_recall (PetriFleet *self, guint64 time, guint *recalled);

void petri_fleet_add_to_survey (const PetriFleet *self, GArray *survey);
