#include "cli/meter.h"

#include <glib/gi18n-lib.h>
#include <unistd.h>

#define REPORT_MICROSECONDS 250000
#define CLEAR_LINE "\r\033[K"

PetriMeter
petri_meter_begin (void)
{
  return (PetriMeter){ isatty (STDERR_FILENO) ? g_get_monotonic_time () + REPORT_MICROSECONDS
                                              : G_MAXINT64 };
}

gboolean
petri_meter_has_terminal (const PetriMeter *self)
{
  return self->next_time != G_MAXINT64;
}

void
petri_meter_show (PetriMeter *self, const char *text)
{
  g_printerr (CLEAR_LINE "%s", text);
  *self = (PetriMeter){ g_get_monotonic_time () + REPORT_MICROSECONDS, TRUE };
}

gboolean
petri_meter_report (mpz_srcptr generation, gpointer meter)
{
  PetriMeter *self = meter;
  g_autofree char *label = NULL;
  g_autofree char *text = NULL;

  if (g_get_monotonic_time () < self->next_time)
    return TRUE;
  label = petri_number_to_label (generation, PETRI_SENTENCE_DIGITS);
  text = g_strdup_printf (_ ("Generation %s"), label);
  petri_meter_show (self, text);
  return TRUE;
}

void
petri_meter_end (PetriMeter *self)
{
  if (self->is_shown)
    g_printerr (CLEAR_LINE);
}
