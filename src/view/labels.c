#include "view/labels.h"

#include "document/pace.h"

#include <glib/gi18n-lib.h>

#define MAX_SPEED_DIGITS 7

static char *
label_speed (mpz_srcptr generations)
{
  g_autofree char *number = petri_number_to_label (generations, MAX_SPEED_DIGITS);

  /* Translators: generations a second. */
  return g_strdup_printf (_ ("%s gen/s"), number);
}

char *
petri_label_set_speed (guint speed, mpz_srcptr step_size)
{
  PETRI_NUMBER (generations);

  mpz_mul_ui (generations, step_size, speed);
  return speed == PETRI_SPEED_MAX ? g_strdup (_ ("Fastest")) : label_speed (generations);
}

char *
petri_label_reached_speed (PetriDocument *document)
{
  mpz_srcptr reached = petri_document_get_playback (document)->reached;

  return mpz_sgn (reached) > 0 ? label_speed (reached) : g_strdup ("");
}

char *
petri_label_point (PetriPoint point)
{
  return g_strdup_printf ("%" G_GINT64_FORMAT ", %" G_GINT64_FORMAT, point.x, point.y);
}

char *
petri_label_size (gint64 width, gint64 height)
{
  g_autofree char *across = width > 0 ? petri_integer_to_label (width) : g_strdup ("∞");
  g_autofree char *down = height > 0 ? petri_integer_to_label (height) : g_strdup ("∞");

  return g_strconcat (across, "×", down, NULL);
}
