#include "core/fate.h"

#include "core/measure.h"
#include "core/runs.h"

#define MAX_LISTED_CELLS 20000

static guint
count_neighbours (const PetriRule *rule, guint neighbourhood)
{
  return (guint) __builtin_popcount (neighbourhood & rule->neighbours);
}

static PetriJudge
study (const PetriRule *rule, gboolean odd)
{
  /* By whether the cell is alive now and next: the counts with which that happens. */
  guint counts[2][2] = { { 0 } };
  /* Counts of any other cells would not be the ones in the rule's name. */
  gboolean is_about_life = (rule->n_states == 2 || rule->base) && !rule->has_live_background;

  for (guint cells = 0; cells < PETRI_NEIGHBOURHOODS; cells++)
    counts[(cells & PETRI_NEIGHBOURHOOD_CENTRE) != 0][petri_rule_apply (rule, cells, odd)] |=
        PETRI_SET_OF (count_neighbours (rule, cells));
  return (PetriJudge){
    .rule = rule,
    .odd = odd,
    .counts_decide = is_about_life && !(counts[FALSE][FALSE] & counts[FALSE][TRUE]) &&
                     !(counts[TRUE][FALSE] & counts[TRUE][TRUE]),
    .births = counts[FALSE][TRUE],
    .survivals = counts[TRUE][TRUE],
  };
}

PetriJudge
petri_judge_new (const PetriField *field)
{
  return study (petri_field_get_rule (field), mpz_odd_p (petri_field_get_generation (field)));
}

static PetriFate
find_cause_of_death (const PetriJudge *self, guint neighbours)
{
  guint as_many_or_fewer = PETRI_SET_OF (neighbours + 1) - 1;

  if (!self->counts_decide || self->survivals == 0)
    return PETRI_FATE_DIES;
  if (!(self->survivals & as_many_or_fewer))
    return PETRI_FATE_DIES_ALONE;
  return self->survivals >> neighbours == 0 ? PETRI_FATE_DIES_CROWDED : PETRI_FATE_DIES;
}

PetriOutlook
petri_judge_decide (const PetriJudge *self, const guint8 *around)
{
  const PetriRule *rule = self->rule;
  PetriOutlook outlook = {
    .state = around[PETRI_NEIGHBOURHOOD_MIDDLE],
    .next_state = (guint8) rule->class->get_next_state (rule, around, self->odd),
    .neighbours = (guint8) count_neighbours (rule, petri_rule_find_live (rule, around)),
  };
  gboolean lives = rule->states[outlook.next_state].is_live;

  if (rule->states[outlook.state].is_live)
    outlook.fate = lives ? PETRI_FATE_SURVIVES : find_cause_of_death (self, outlook.neighbours);
  else if (lives)
    outlook.fate = PETRI_FATE_BORN;
  else
    outlook.fate = outlook.next_state == outlook.state ? PETRI_FATE_STAYS : PETRI_FATE_CHANGES;
  return outlook;
}

/* Tries each arrangement of live cells against a background of @state. */
static guint
list_fates_among (const PetriJudge *self, guint8 state)
{
  guint fates = 0;

  for (guint cells = 0; cells < PETRI_NEIGHBOURHOODS; cells++) {
    guint8 around[PETRI_NEIGHBOURHOOD_CELLS];

    for (int i = 0; i < PETRI_NEIGHBOURHOOD_CELLS; i++)
      around[i] = cells >> i & 1 ? 1 : state;
    fates |= PETRI_SET_OF (petri_judge_decide (self, around).fate);
  }
  return fates;
}

guint
petri_judge_list_fates (const PetriJudge *self)
{
  PetriJudge next = study (self->rule, !self->odd);
  guint fates = list_fates_among (&next, 0);

  for (guint state = 0; state < self->rule->n_states; state++)
    fates |= list_fates_among (self, (guint8) state);
  return fates;
}

gboolean
petri_find_neighbour (const PetriTopology *topology, PetriPoint cell, int index,
                      PetriPoint *neighbour)
{
  *neighbour = (PetriPoint){ cell.x + index % 3 - 1, cell.y + index / 3 - 1 };
  return petri_topology_locate (topology, neighbour);
}

typedef struct {
  const PetriField *field;
  PetriJudge judge;
  guint fates;
} Listing;

static gboolean
add_fates (const PetriRun *run, gpointer data)
{
  Listing *listing = data;

  for (PetriPoint cell = { run->x, run->y }; cell.x < run->x + run->length; cell.x++) {
    guint8 around[PETRI_NEIGHBOURHOOD_CELLS] = { 0 };
    PetriPoint neighbour;

    for (int i = 0; i < PETRI_NEIGHBOURHOOD_CELLS; i++)
      if (petri_find_neighbour (petri_field_get_topology (listing->field), cell, i, &neighbour))
        around[i] = (guint8) petri_field_get_cell (listing->field, neighbour);
    listing->fates |= PETRI_SET_OF (petri_judge_decide (&listing->judge, around).fate);
  }
  return TRUE;
}

guint
petri_field_list_fates (const PetriField *field)
{
  Listing listing = { field, petri_judge_new (field) };
  PetriRect rect;
  PETRI_NUMBER (population);

  petri_field_get_population (field, population);
  if (mpz_cmp_ui (population, MAX_LISTED_CELLS) <= 0 && petri_field_get_rect (field, &rect, NULL))
    petri_field_foreach_run (field, add_fates, &listing);
  return listing.fates;
}
