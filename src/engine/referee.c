/* The tile stepper's speed is steady, so a short run predicts it. HashLife's is not: it starts
 * slowly, and may then outrun anything. So HashLife runs on credit. It gains what it saves against
 * the tile stepper and pays what it loses, and its turn ends when the credit does.
 *
 * All the credit that it is granted is a small share of what the tile stepper alone would take for
 * the whole run. Where that is hopelessly long, the tile stepper still gets a little time, since it
 * may burn a soup down to ash. Each try has a larger stake than the last, so there are few changes.
 */
#include "engine/referee.h"

/* First guesses, for a square that never sleeps. Measurements replace the first. */
#define GUESSED_TILE_COST 20e-9
#define SECONDS_TO_PUBLISH_A_SQUARE 1e-6
#define SECONDS_TO_SWITCH_A_SQUARE 3e-6

#define SHARE_OF_WHOLE_RUN 0.04
#define MAX_CREDIT_A_SECOND 12
#define STAKE_GROWTH 2
#define MIN_SWITCHING_TIME 200e-6
#define MIN_STAKE_IN_SWITCHES 2
#define SHARE_FOR_TIMING 0.02
/* Past success may pay for later losses up to this share of the time so far. */
#define MAX_SAVINGS 1.0
#define LAST_STAKE_SHARE 0.5
#define MIN_LAST_STAKE 1.0

static double
switching_time (const PetriReferee *self)
{
  return MAX (self->squares * SECONDS_TO_SWITCH_A_SQUARE, MIN_SWITCHING_TIME);
}

static double
tile_time (const PetriReferee *self, double generations)
{
  return generations * MAX (self->squares, 1) * self->tile_cost;
}

/* At the target the tiles must be made into a field, which for a short run can be most of their
 * time. */
static double
rival_time (const PetriReferee *self, double generations, gboolean arrives)
{
  return tile_time (self, generations) +
         (arrives ? self->squares * SECONDS_TO_PUBLISH_A_SQUARE : 0);
}

/* What HashLife may be granted in all, less what it has been. */
static double
get_budget (const PetriReferee *self, double remaining)
{
  return MIN (SHARE_OF_WHOLE_RUN * (self->on_tiles + tile_time (self, remaining)),
              MAX_CREDIT_A_SECOND * (self->on_tiles + switching_time (self))) -
         self->granted;
}

static void
grant (PetriReferee *self, double credit)
{
  self->credit = credit;
  self->granted += credit;
  self->stake = credit * STAKE_GROWTH;
  self->hashlife_has_turn = TRUE;
}

void
petri_referee_init (PetriReferee *self, double squares, double remaining)
{
  *self = (PetriReferee){ .squares = squares, .tile_cost = GUESSED_TILE_COST };
  grant (self, get_budget (self, remaining));
}

double
petri_referee_get_allowance (const PetriReferee *self, double generations, gboolean arrives)
{
  return self->credit + rival_time (self, generations, arrives);
}

gboolean
petri_referee_wants_tiles_timed (const PetriReferee *self)
{
  return self->since_tiles * SHARE_FOR_TIMING > switching_time (self);
}

void
petri_referee_record_hashlife (PetriReferee *self, double generations, gboolean arrives,
                               double seconds)
{
  double ceiling = MAX (self->credit, MAX_SAVINGS * (self->on_tiles + self->on_hashlife));

  self->on_hashlife += seconds;
  self->since_tiles += seconds;
  self->credit = MIN (self->credit + rival_time (self, generations, arrives) - seconds, ceiling);
  self->hashlife_has_turn = generations > 0 && self->credit > 0;
}

void
petri_referee_record_thrashing (PetriReferee *self, double generations, double seconds)
{
  if (seconds > tile_time (self, generations))
    self->hashlife_has_turn = FALSE;
}

void
petri_referee_record_tile_speed (PetriReferee *self, double generations, double seconds)
{
  self->tile_cost = seconds / generations / MAX (self->squares, 1);
  self->since_tiles = 0;
}

void
petri_referee_record_tile_turn (PetriReferee *self, double seconds, double remaining)
{
  self->on_tiles += seconds;
  if (get_budget (self, remaining) >=
      MAX (self->stake, MIN_STAKE_IN_SWITCHES * switching_time (self)))
    grant (self, get_budget (self, remaining));
}

void
petri_referee_grant_last_turn (PetriReferee *self)
{
  grant (self, MAX (LAST_STAKE_SHARE * self->on_tiles, MIN_LAST_STAKE));
}
