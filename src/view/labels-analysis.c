#include "view/labels.h"

#include <glib/gi18n-lib.h>

#define MAX_SHOWN_CODE 400

static char *
label_generation (const PetriField *start, guint64 delay)
{
  PETRI_NUMBER (generation);

  mpz_add_ui (generation, petri_field_get_generation (start), delay);
  return petri_number_to_label (generation, PETRI_SENTENCE_DIGITS);
}

static char *
label_speed (const PetriIdentity *identity)
{
  g_autofree char *speed = petri_identity_get_speed (identity);

  return g_strconcat (speed, " ", _ (petri_identity_get_direction (identity)), NULL);
}

static void
add_part (GString *text, const char *part)
{
  g_string_append (g_string_append (text, text->len > 0 ? " · " : ""), part);
}

/* The one fact that matters most for its kind, or NULL. */
static char *
label_main_fact (const PetriFindings *findings)
{
  const PetriIdentity *identity = findings->identity;
  g_autofree char *generation = label_generation (findings->identified, identity->delay);

  if (identity->kind == PETRI_KIND_DIES)
    /* Translators: this and the next two are parts of “Glider · spaceship · c/4 diagonal”. */
    return g_strdup_printf (_ ("dies at generation %s"), generation);
  if (identity->delay > 0 && identity->kind != PETRI_KIND_LINEAR_GROWTH)
    return g_strdup_printf (_ ("from generation %s"), generation);
  if (identity->kind == PETRI_KIND_SPACESHIP)
    return label_speed (identity);
  return identity->period > 1 ? g_strdup_printf (_ ("period %lu"), (gulong) identity->period)
                              : NULL;
}

char *
petri_label_identity (const PetriFindings *findings)
{
  const PetriIdentity *identity = findings->identity;
  GString *text = g_string_new (NULL);
  g_autofree char *name =
      identity && identity->entry ? petri_entry_get_title (identity->entry) : NULL;
  g_autofree char *fact = identity ? label_main_fact (findings) : NULL;

  if (name)
    add_part (text, name);
  if (identity && petri_identity_has_fate (identity) && identity->kind != PETRI_KIND_DIES)
    add_part (text, _ (petri_kind_to_string (identity->kind)));
  if (fact)
    add_part (text, fact);
  if (text->len > 0)
    text->str[0] = g_ascii_toupper (text->str[0]);
  return g_string_free (text, FALSE);
}

char *
petri_label_findings (const PetriFindings *findings)
{
  const PetriIdentity *identity = findings->identity;
  GString *text = g_string_new (NULL);

  if (!identity)
    return g_string_free (text, FALSE);
  if (identity->entry)
    petri_append_fact (text, _ ("Name"), petri_entry_get_title (identity->entry));
  petri_append_fact (text, _ ("Type"), g_strdup (_ (petri_kind_to_string (identity->kind))));
  if (identity->kind == PETRI_KIND_UNKNOWN)
    petri_append_fact (text, _ ("Generations searched"),
                       petri_integer_to_label ((gint64) identity->searched));
  if (petri_identity_has_fate (identity))
    petri_append_fact (
        text, identity->kind == PETRI_KIND_DIES ? _ ("At generation") : _ ("From generation"),
        label_generation (findings->identified, identity->delay));
  if (identity->period > 1)
    petri_append_fact (text, _ ("Period"), petri_integer_to_label ((gint64) identity->period));
  if (identity->kind == PETRI_KIND_LINEAR_GROWTH)
    petri_append_fact (text, _ ("Cells gained per period"),
                       petri_number_to_label (identity->gain, PETRI_SENTENCE_DIGITS));
  if (identity->kind == PETRI_KIND_SPACESHIP) {
    petri_append_fact (text, _ ("Displacement"), petri_label_point (identity->displacement));
    petri_append_fact (text, _ ("Speed"), label_speed (identity));
  }
  if (petri_identity_changes (identity)) {
    petri_append_fact (text, _ ("Smallest population"),
                       petri_number_to_label (identity->min_population, PETRI_SENTENCE_DIGITS));
    petri_append_fact (text, _ ("Largest population"),
                       petri_number_to_label (identity->max_population, PETRI_SENTENCE_DIGITS));
    petri_append_fact (text, _ ("Heat"), petri_identity_get_heat (identity));
  }
  if (identity->kind == PETRI_KIND_OSCILLATOR)
    petri_append_fact (text, _ ("Volatility"), g_strdup_printf ("%.2f", identity->volatility));
  if (identity->apgcode && strlen (identity->apgcode) <= MAX_SHOWN_CODE)
    petri_append_fact (text, _ ("apgcode"), g_strdup (identity->apgcode));
  return g_string_free (text, FALSE);
}

char *
petri_label_settling (const PetriFindings *findings)
{
  g_autofree char *generation =
      findings->census ? label_generation (findings->counted, findings->census->delay) : NULL;

  if (!generation)
    return g_strdup ("");
  return g_strdup_printf (findings->census->has_settled
                              ? _ ("It settles at generation %s.")
                              : _ ("It has not settled by generation %s."),
                          generation);
}

char *
petri_label_tally (const PetriTally *tally)
{
  if (tally->entry)
    return petri_entry_get_title (tally->entry);
  return g_strdup (g_str_equal (tally->apgcode, PETRI_CENSUS_NO_APGCODE) ? _ ("A large object")
                                                                         : tally->apgcode);
}
