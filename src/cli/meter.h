/* A line of progress on standard error, if that is a terminal and the work takes a while. */
#pragma once

#include "engine/engine.h"

typedef struct {
  gint64 next_time;
  gboolean is_shown;
} PetriMeter;

PetriMeter petri_meter_begin (void);
gboolean petri_meter_has_terminal (const PetriMeter *self);
/* Replaces the line by @text, of which all but the last line will stay. */
void petri_meter_show (PetriMeter *self, const char *text);
/* A PetriEngineWatcher that never stops the work. */
gboolean petri_meter_report (mpz_srcptr generation, gpointer meter);
/* Wipes the line. */
void petri_meter_end (PetriMeter *self);
