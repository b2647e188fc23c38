/* The commands identify and census. */
#include "analysis/census.h"
#include "analysis/isolate.h"
#include "cli/command.h"
#include "cli/input.h"
#include "cli/meter.h"

#include <glib/gi18n-lib.h>

#define MAX_GENERATIONS 100000000
/* Without --max-generations, this ends the search of a pattern that explodes. */
#define DEFAULT_CELLS 4000000000

/* Returns the field to analyse. @budget has the default number of generations. */
static PetriField *
prepare (GOptionContext *context, char ***arguments, PetriBudget *budget, GError **error)
{
  g_autofree char *limit_text = NULL;
  g_autofree char *help =
      g_strdup_printf (_ ("How far to search (default: %lu)"), (gulong) budget->generations);
  const GOptionEntry entries[] = {
    { "max-generations", 0, 0, G_OPTION_ARG_STRING, &limit_text, help, "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (PetriInput) input = { 0 };
  g_autoptr (PetriPattern) pattern = NULL;
  PETRI_NUMBER (limit);

  mpz_set_ui (limit, budget->generations);
  petri_input_add_options (&input, context);
  if (!petri_command_parse (context, entries, arguments, 1, error) ||
      !petri_command_parse_generations ("--max-generations", limit_text, limit, error))
    return NULL;
  budget->cells = limit_text ? 0 : DEFAULT_CELLS;
  budget->generations =
      mpz_cmp_ui (limit, MAX_GENERATIONS) < 0 ? mpz_get_ui (limit) : MAX_GENERATIONS;
  pattern = petri_input_load (&input, (*arguments)[1], error);
  return pattern
             ? petri_field_isolate (pattern->field, NULL,
                                    petri_store_get_limit (petri_field_get_store (pattern->field)),
                                    NULL, error)
             : NULL;
}

static void
print_generation (const char *key, const PetriField *field, guint64 delay)
{
  PETRI_NUMBER (generation);

  mpz_add_ui (generation, petri_field_get_generation (field), delay);
  petri_command_print_number (key, generation);
}

static void
print_decimal (const char *key, double value)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_print ("%s: %s\n", key, g_ascii_formatd (digits, sizeof digits, "%.2f", value));
}

static void
print_identity (const PetriIdentity *identity, const PetriField *field)
{
  g_print ("type: %s\n", petri_kind_to_string (identity->kind));
  if (identity->kind == PETRI_KIND_UNKNOWN)
    g_printerr (_ ("The search ended after %lu generations.\n"), (gulong) identity->searched);
  if (identity->period > 0)
    g_print ("period: %" G_GUINT64_FORMAT "\n", identity->period);
  if (identity->kind == PETRI_KIND_SPACESHIP) {
    g_autofree char *speed = petri_identity_get_speed (identity);

    g_print ("displacement: %" G_GINT64_FORMAT " %" G_GINT64_FORMAT "\n", identity->displacement.x,
             identity->displacement.y);
    g_print ("speed: %s %s\n", speed, petri_identity_get_direction (identity));
  }
  if (petri_identity_has_fate (identity))
    print_generation ("starts", field, identity->delay);
  if (identity->apgcode)
    g_print ("apgcode: %s\n", identity->apgcode);
  if (identity->entry)
    g_print ("name: %s\n", identity->entry->name);
  if (identity->kind == PETRI_KIND_LINEAR_GROWTH)
    petri_command_print_number ("gain", identity->gain);
  if (petri_identity_repeats (identity)) {
    petri_command_print_number ("min-population", identity->min_population);
    petri_command_print_number ("max-population", identity->max_population);
  }
  if (petri_identity_changes (identity)) {
    g_autofree char *heat = petri_identity_get_heat (identity);

    g_print ("heat: %s\n", heat);
  }
  if (identity->kind == PETRI_KIND_OSCILLATOR)
    print_decimal ("volatility", identity->volatility);
}

static gboolean
identify (GOptionContext *context, char ***arguments, GError **error)
{
  PetriMeter meter = petri_meter_begin ();
  PetriBudget budget = { PETRI_IDENTIFY_GENERATIONS, .watcher = petri_meter_report,
                         .watcher_data = &meter };
  g_autoptr (PetriField) field = prepare (context, arguments, &budget, error);
  g_autoptr (PetriIdentity) identity = field ? petri_identify (field, &budget, error) : NULL;

  petri_meter_end (&meter);
  if (identity)
    print_identity (identity, field);
  return identity != NULL;
}

static gboolean
take_census (GOptionContext *context, char ***arguments, GError **error)
{
  PetriMeter meter = petri_meter_begin ();
  PetriBudget budget = { PETRI_CENSUS_GENERATIONS, .watcher = petri_meter_report,
                         .watcher_data = &meter };
  g_autoptr (PetriField) field = prepare (context, arguments, &budget, error);
  g_autoptr (PetriCensus) census = field ? petri_census_take (field, &budget, error) : NULL;

  petri_meter_end (&meter);
  if (!census)
    return FALSE;
  if (census->has_settled) {
    print_generation ("settles", field, census->delay);
  } else {
    g_print ("settles: unknown\n");
    g_printerr (_ ("The pattern has not settled within %lu generations.\n"),
                (gulong) census->delay);
  }
  for (guint i = 0; i < census->tallies->len; i++) {
    const PetriTally *tally = &g_array_index (census->tallies, PetriTally, i);

    g_print ("%s: %u%s%s\n", tally->apgcode, tally->courses->len, tally->entry ? " " : "",
             tally->entry ? tally->entry->name : "");
  }
  return TRUE;
}

const PetriCommand petri_command_identify = {
  "identify", "FILE", N_ ("Say what a pattern is, with its period and speed"), identify
};
const PetriCommand petri_command_census = {
  "census", "FILE", N_ ("Run a pattern until it settles, and count its objects"), take_census
};
