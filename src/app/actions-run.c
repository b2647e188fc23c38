#include "app/action.h"
#include "app/number-dialog.h"
#include "app/settings.h"
#include "core/error.h"
#include "view/speed.h"

#include <glib/gi18n-lib.h>

static void
start_or_stop (const PetriCall *call)
{
  petri_document_set_running (call->document,
                              !petri_document_get_playback (call->document)->running);
}

/* Enter has two meanings. */
static void
place_or_run (const PetriCall *call)
{
  gtk_widget_activate_action (GTK_WIDGET (call->window),
                              petri_editor_is_pasting (call->editor) ? "win.place" : "win.run",
                              NULL);
}

static void
use_speed (const PetriCall *call, guint speed)
{
  PetriOptions options = *petri_workspace_get_options (call->workspace);

  if (options.speed == speed)
    return;
  options.speed = speed;
  petri_workspace_set_options (call->workspace, &options);
  if (!petri_workspace_get_lesson (call->workspace))
    petri_settings_set_speed (call->settings, speed);
}

static void
set_speed (const PetriCall *call)
{
  use_speed (call, g_variant_get_uint32 (call->parameter));
}

static void
nudge_speed (const PetriCall *call)
{
  use_speed (call, petri_speed_nudge (petri_workspace_get_options (call->workspace)->speed,
                                      call->argument));
}

static gboolean
parse_generation (const PetriCall *call, const char *text, mpz_ptr generation, GError **error)
{
  return petri_journey_parse_target (petri_document_get_state (call->document), text, generation,
                                     error);
}

static void
apply_generation (const PetriCall *call, mpz_srcptr generation)
{
  petri_document_go_to (call->document, generation);
}

static void
go_to (const PetriCall *call)
{
  static const PetriNumberQuestion question = {
    N_ ("Go to Generation"),
    N_ ("A number such as 1000, 2^40 or 10^100, or +50 to go that far ahead."),
    N_ ("_Go"),
    parse_generation,
    apply_generation,
  };

  petri_document_set_running (call->document, FALSE);
  petri_number_dialog_show (call, &question, "");
}

static gboolean
parse_step_size (const PetriCall *call, const char *text, mpz_ptr size, GError **error)
{
  return petri_number_parse (size, text, error) &&
         (mpz_sgn (size) > 0 ||
          petri_fail (error, PETRI_ERROR_INVALID, _ ("A step is at least one generation")));
}

static void
apply_step_size (const PetriCall *call, mpz_srcptr size)
{
  petri_playback_set_step_size (petri_document_get_playback (call->document), size);
}

static void
set_step_size (const PetriCall *call)
{
  static const PetriNumberQuestion question = {
    N_ ("Step Size"),
    N_ ("Show only every Nth generation. With 30, a period-30 circuit seems to stand still."),
    N_ ("_Set"),
    parse_step_size,
    apply_step_size,
  };
  g_autofree char *text =
      petri_number_to_string (petri_document_get_playback (call->document)->step_size);

  petri_number_dialog_show (call, &question, text);
}

const PetriAction petri_run_actions[] = {
  { "run", start_or_stop },
  { "place-or-run", place_or_run },
  { "step", .command = petri_document_step },
  { "step-back", .command = petri_document_step_back, .needs = "can-rewind" },
  { "reset", .command = petri_document_reset, .needs = "can-rewind" },
  { "speed", set_speed, .parameter_type = "u" },
  { "slower", nudge_speed, -1 },
  { "faster", nudge_speed, 1 },
  { "go-to", go_to },
  { "step-size", set_step_size },
  { NULL },
};
