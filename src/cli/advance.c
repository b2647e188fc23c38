#include "cli/advance.h"

#include "cli/meter.h"

gboolean
petri_command_advance (PetriField **field, mpz_srcptr generations, PetriEngineOptions options,
                       GError **error)
{
  PetriMeter meter = petri_meter_begin ();
  g_autoptr (PetriEngine) engine = petri_engine_new (petri_field_get_store (*field), &options);
  gboolean reached = FALSE;

  petri_engine_watch (engine, petri_meter_report, &meter);
  reached = petri_engine_advance (engine, field, generations, NULL, error);
  petri_meter_end (&meter);
  return reached;
}
