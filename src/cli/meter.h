/* A line of progress on standard error, if that is a terminal and the work takes a while. */
#pragma once

#include "engine/engine.h"

typedef struct {
  gint64 next_time;
  gboolean is_shown;
} PetriMeter;

PetriMeter petri_meter_begin (void);
/* A PetriEngineWatcher that never stops the work. */
gboolean petri_meter_report (mpz_srcptr generation, gpointer meter);
/* Wipes the line. */
void petri_meter_end (PetriMeter *self);
