/* Decides which stepper runs next, from how long each has taken. Times are in seconds. */
#pragma once

#include <glib.h>

typedef struct {
  double squares;   /* how many squares of 64×64 cells the pattern occupies */
  double tile_cost; /* the tile stepper's time for one square and one generation */
  double on_tiles;  /* the tile stepper's time on this pattern */
  double on_hashlife;
  double granted;     /* all the credit that HashLife has been given */
  double credit;      /* how much time it may still lose against the tile stepper */
  double stake;       /* the credit that its next turn must start with */
  double since_tiles; /* its time since the tile stepper was last timed */
  gboolean hashlife_has_turn;
} PetriReferee;

/* Begins on a new pattern, with @remaining generations to go. */
void petri_referee_init (PetriReferee *self, double squares, double remaining);

/* How long HashLife may take over a step of @generations before it loses its turn. A step @arrives
 * if it ends at the target. */
double petri_referee_get_allowance (const PetriReferee *self, double generations, gboolean arrives);

/* Whether HashLife has run long enough to pay for timing the tile stepper again. */
gboolean petri_referee_wants_tiles_timed (const PetriReferee *self);

/* A HashLife step that was given up counts as 0 @generations. */
void petri_referee_record_hashlife (PetriReferee *self, double generations, gboolean arrives,
                                    double seconds);
/* Takes the turn from HashLife if that step, in which the memory filled again and again, was slower
 * than the tile stepper. Longer steps would only fill it more often. */
void petri_referee_record_thrashing (PetriReferee *self, double generations, double seconds);
void petri_referee_record_tile_speed (PetriReferee *self, double generations, double seconds);

/* Counts time that went to the tile stepper, which earns HashLife its next try. */
void petri_referee_record_tile_turn (PetriReferee *self, double seconds, double remaining);

/* Gives HashLife one more try, for a pattern that has outgrown the tile stepper's memory. */
void petri_referee_grant_last_turn (PetriReferee *self);
