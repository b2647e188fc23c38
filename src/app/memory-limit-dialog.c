#include "app/forms.h"

#include "app/number-dialog.h"
#include "core/error.h"

#include <glib/gi18n-lib.h>

#define MIN_MEMORY_MEBIBYTES 16

static gboolean
parse_memory_limit (const PetriCall *call, const char *text, mpz_ptr mebibytes, GError **error)
{
  return (petri_number_parse (mebibytes, text, NULL) && mpz_fits_uint_p (mebibytes) &&
          (mpz_sgn (mebibytes) == 0 || mpz_cmp_ui (mebibytes, MIN_MEMORY_MEBIBYTES) >= 0)) ||
         petri_fail (error, PETRI_ERROR_INVALID, _ ("Enter 0, or a number from %d up"),
                     MIN_MEMORY_MEBIBYTES);
}

static void
apply_memory_limit (const PetriCall *call, mpz_srcptr mebibytes)
{
  g_settings_set_uint (call->settings, "memory-limit", (guint) mpz_get_ui (mebibytes));
}

void
petri_memory_limit_dialog_show (const PetriCall *call)
{
  static const PetriNumberQuestion question = {
    N_ ("Memory Limit"),
    N_ ("How many MiB each pattern may take, with its history. 0 means a quarter of this "
        "computer’s memory."),
    N_ ("_Set"),
    parse_memory_limit,
    apply_memory_limit,
  };
  g_autofree char *text =
      g_strdup_printf ("%u", g_settings_get_uint (call->settings, "memory-limit"));

  petri_number_dialog_show (call, &question, text);
}
