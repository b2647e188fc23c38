/* Decides which of two steppers runs next, from how long each has taken. It never sees a pattern:
 * the engine tells it how many generations were run, and over how many squares of 64×64 cells. */
#pragma once

#include "core/clock.h"
#include "engine/stepper.h"

typedef struct PetriReferee PetriReferee;

/* Free it with g_free(). */
PetriReferee *petri_referee_new (PetriClock clock);

/* Forgets all, for a new pattern with @remaining generations to go. Its @redundancy is 1 if its
 * squares have no parts in common. */
void petri_referee_begin_pattern (PetriReferee *self, double squares, double redundancy,
                                  double remaining);
/* Begins a run of that pattern, with the steppers that there are for it. */
void petri_referee_begin_run (PetriReferee *self, gboolean has_steady, gboolean has_jumping);
gboolean petri_referee_has_choice (const PetriReferee *self);
PetriRole petri_referee_choose (const PetriReferee *self);

/* Each of the functions below that records something takes its time as that since this call. */
void petri_referee_start_clock (PetriReferee *self);

/* When the chosen stepper must stop, if it tries @generations out of those @remaining. */
gint64 petri_referee_get_deadline (const PetriReferee *self, double generations, double remaining);

void petri_referee_record_steady (PetriReferee *self, double generations, double remaining);
/* The steady stepper's pattern has been made into a field for the jumping one. */
void petri_referee_record_hand_over (PetriReferee *self, double squares, double redundancy);
/* A jump that was given up has 0 @generations. @collections is how often the memory filled. */
void petri_referee_record_jump (PetriReferee *self, double generations, double remaining,
                                double squares, guint64 collections);

/* Says TRUE, once, when the jumps have run long enough to pay for timing the steady stepper over
 * some @generations. */
gboolean petri_referee_take_timing_turn (PetriReferee *self, double generations);
void petri_referee_record_timing (PetriReferee *self, double generations);

/* The chosen stepper has met a limit at @generation. Returns whether the run can go on. */
gboolean petri_referee_record_failure (PetriReferee *self, gboolean is_out_of_memory,
                                       double generation, double remaining);
