/* A ship flies in legs, each a whole number of its periods and of the dish's rounds. No influence
 * spreads faster than a cell a generation, so a leg is safe if the dish is empty that far around
 * it. No two ships of the fleet are on course to meet. */
#include "search/fleet.h"

/* Larger changes are not looked at. */
#define MAX_CHANGE_SIDE 24
/* Some of a ship's cells may be where others were a round ago, and so be no change. */
#define UNCHANGED_RIM 2
/* A leg grows no further, since the way would take longer to check. */
#define LONG_LEG 32
#define MAX_SHORT_LEG 256
#define MAX_SHIPS 256

typedef struct {
  PetriSpecimen specimen; /* at the time of its course */
  PetriCourse course;
  guint64 short_leg, leg;
  guint64 due; /* when its leg ends */
} Ship;

struct PetriFleet {
  PetriDish *dish;
  GArray *runs;
  guint count;
  Ship ships[MAX_SHIPS];
};

PetriFleet *
petri_fleet_new (PetriDish *dish)
{
  PetriFleet *self = g_new0 (PetriFleet, 1);

  self->dish = dish;
  self->runs = petri_runs_new ();
  return self;
}

void
petri_fleet_free (PetriFleet *self)
{
  g_array_unref (self->runs);
  g_free (self);
}

void
petri_fleet_disband (PetriFleet *self)
{
  self->count = 0;
}

/* The box of the cells that could disturb a @leg from @time. */
static PetriPatch
find_hazards (const PetriFleet *self, const Ship *ship, guint64 time, guint64 leg)
{
  PetriRect swept = petri_course_sweep (&ship->course, time, leg);

  return petri_dish_find_cells (
      self->dish,
      petri_patch_grow ((PetriPatch){ (int) swept.x, (int) swept.y, (int) (swept.x + swept.width),
                                      (int) (swept.y + swept.height) },
                        (int) leg + PETRI_DISH_REACH));
}

static gboolean
may_meet_fleet (const PetriFleet *self, const Ship *ship, guint64 time)
{
  for (guint i = 0; i < self->count; i++)
    if (petri_course_may_meet (&ship->course, &self->ships[i].course, time, PETRI_DISH_REACH))
      return TRUE;
  return FALSE;
}

/* Whether what made a @change is a ship that may leave. It is then in @ship, and in the runs. */
static gboolean
find_ship (PetriFleet *self, const PetriBestiary *bestiary, PetriPatch change, guint64 time,
           Ship *ship)
{
  PetriPatch cells =
      petri_dish_find_cells (self->dish, petri_patch_grow (change, PETRI_DISH_STRIDE));

  if (petri_patch_is_empty (cells) ||
      !petri_patch_encloses (petri_patch_grow (change, UNCHANGED_RIM), cells))
    return FALSE;
  petri_dish_list_cells (self->dish, &cells, self->runs);
  ship->specimen = petri_bestiary_recognise (bestiary, petri_runs_get_all (self->runs));
  if (!ship->specimen.species || !petri_course_moves (&ship->specimen.species->course))
    return FALSE;
  ship->course = petri_specimen_get_course (ship->specimen, time);
  ship->leg = ship->short_leg = petri_lcm (ship->course.period, PETRI_DISH_STRIDE);
  ship->due = time + ship->leg;
  return ship->leg <= MAX_SHORT_LEG &&
         petri_patch_encloses (cells, find_hazards (self, ship, time, ship->leg)) &&
         !may_meet_fleet (self, ship, time);
}

gboolean
petri_fleet_launch (PetriFleet *self, const PetriBestiary *bestiary, guint64 time)
{
  const PetriPatches *changes = petri_dish_get_changes (self->dish);

  for (guint i = changes->count; i-- > 0 && self->count < MAX_SHIPS;) {
    PetriPatch change = changes->list[i];

    if (MAX (change.right - change.left, change.bottom - change.top) > MAX_CHANGE_SIDE ||
        !find_ship (self, bestiary, change, time, &self->ships[self->count]))
      continue;
    self->count++;
    if (!petri_dish_toggle (self->dish, petri_runs_get_all (self->runs), (PetriPoint){ 0 }))
      return FALSE;
  }
  return TRUE;
}

/* Legs double while the way is clear. Returns FALSE if not even the shortest is. */
static gboolean
plan_leg (const PetriFleet *self, Ship *ship, guint64 time)
{
  for (ship->leg *= ship->leg < LONG_LEG ? 2 : 1; ship->leg >= ship->short_leg; ship->leg /= 2) {
    ship->due = time + ship->leg;
    if (petri_patch_is_empty (find_hazards (self, ship, time, ship->leg)))
      return TRUE;
  }
  return FALSE;
}

static gboolean
put_back (PetriFleet *self, const Ship *ship, guint64 time)
{
  PetriRect now = petri_course_find_envelope (&ship->course, time);

  return petri_dish_toggle (
      self->dish, ship->specimen.species->runs,
      (PetriPoint){ ship->specimen.offset.x + now.x - ship->course.envelope.x,
                    ship->specimen.offset.y + now.y - ship->course.envelope.y });
}

gboolean
petri_fleet_recall (PetriFleet *self, guint64 time, guint *recalled)
{
  for (guint i = self->count; i-- > 0;) {
    Ship *ship = &self->ships[i];

    if (ship->due != time || plan_leg (self, ship, time))
      continue;
    if (!put_back (self, ship, time))
      return FALSE;
    *ship = self->ships[--self->count];
    ++*recalled;
  }
  return TRUE;
}

void
petri_fleet_add_to_survey (const PetriFleet *self, GArray *survey)
{
  for (guint i = 0; i < self->count; i++)
    petri_survey_add (survey, self->ships[i].specimen, self->ships[i].course.time);
}
