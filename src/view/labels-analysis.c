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

static void
take_part (GString *text, char *part)
{
  add_part (text, part);
  g_free (part);
}

/* Whether @generation is before the one at which the pattern is as its identity says. */
static gboolean
is_ahead (const PetriFindings *findings, guint64 delay, mpz_srcptr generation)
{
  PETRI_NUMBER (onset);

  mpz_add_ui (onset, petri_field_get_generation (findings->identified), delay);
  return mpz_cmp (generation, onset) < 0;
}

static char *
add_article (const char *name)
{
  /* Translators: this and the next give a pattern's name its article. Without any, use “%s”. */
  return g_strdup_printf (strchr ("aeio", *name) ? _ ("an %s") : _ ("a %s"), _ (name));
}

static void
add_period (GString *text, guint64 period)
{
  g_autofree char *number = petri_integer_to_label ((gint64) period);

  /* Translators: this and the next few are parts of “Blinker · oscillator · period 2”. */
  take_part (text, g_strdup_printf (_ ("period %s"), number));
}

static void
add_name (GString *text, const PetriEntry *entry)
{
  if (entry)
    take_part (text, petri_entry_get_title (entry));
}

static void
add_motion (GString *text, const PetriIdentity *identity)
{
  if (identity->kind == PETRI_KIND_SPACESHIP)
    take_part (text, label_speed (identity));
  if (petri_identity_changes (identity))
    add_period (text, identity->period);
}

static void
add_future_cycle (GString *text, const PetriFindings *findings)
{
  const PetriIdentity *identity = findings->identity;
  const PetriEntry *later = findings->portrait.later;
  g_autofree char *onset = label_generation (findings->identified, identity->delay);
  g_autofree char *what = add_article (later ? later->name : petri_kind_to_string (identity->kind));

  add_name (text, findings->portrait.now);
  /* Translators: “a block” or “an oscillator”, and a generation. */
  take_part (text, g_strdup_printf (findings->may_start_earlier ? _ ("becomes %s by generation %s")
                                                                : _ ("becomes %s at generation %s"),
                                    what, onset));
  add_motion (text, identity);
}

static void
add_present_cycle (GString *text, const PetriFindings *findings)
{
  const PetriIdentity *identity = findings->identity;
  const PetriPortrait *portrait = &findings->portrait;
  gboolean is_unchanged = identity->delay == 0 && !findings->may_start_earlier;
  const PetriEntry *entry = portrait->later || !is_unchanged ? portrait->later : portrait->now;
  g_autofree char *onset = label_generation (findings->identified, identity->delay);

  add_name (text, entry);
  /* Such as a glider on a torus, which is no oscillator to the eye. */
  add_part (text, entry && entry->speed && identity->kind != PETRI_KIND_SPACESHIP
                      ? _ ("repeats on this field")
                      : _ (petri_kind_to_string (identity->kind)));
  add_motion (text, identity);
  if (identity->delay > 0)
    take_part (text, g_strdup_printf (_ ("since generation %s"), onset));
}

static void
add_ending (GString *text, const PetriFindings *findings, mpz_srcptr generation)
{
  gboolean dies = findings->identity->kind == PETRI_KIND_DIES;
  guint64 delay = dies ? findings->identity->delay : findings->portrait.lifespan;
  g_autofree char *end = label_generation (findings->identified, delay);

  if (is_ahead (findings, delay, generation))
    take_part (text,
               g_strdup_printf (
                   dies ? _ ("dies out at generation %s") : _ ("settles at generation %s"), end));
  else
    take_part (text,
               g_strdup_printf (
                   dies ? _ ("died out at generation %s") : _ ("settled at generation %s"), end));
}

static void
add_open_course (GString *text, const PetriFindings *findings, mpz_srcptr generation)
{
  const PetriIdentity *identity = findings->identity;
  const PetriPortrait *portrait = &findings->portrait;

  add_name (text, portrait->now);
  if (identity->kind == PETRI_KIND_DIES || portrait->lifespan > 0) {
    add_ending (text, findings, generation);
  } else if (portrait->gun_period > 0) {
    if (!portrait->now || portrait->now->category != PETRI_CATEGORY_GUN)
      add_part (text, _ ("gun"));
    add_period (text, portrait->gun_period);
  } else if (identity->kind == PETRI_KIND_LINEAR_GROWTH) {
    add_part (text, _ ("keeps growing"));
    add_period (text, identity->period);
  } else if (portrait->is_puffer) {
    add_part (text, _ ("keeps growing"));
  }
}

char *
petri_label_identity (const PetriFindings *findings, mpz_srcptr generation)
{
  const PetriIdentity *identity = findings->identity;
  GString *text = g_string_new (NULL);

  if (!identity)
    return g_string_free (text, FALSE);
  if (!petri_identity_repeats (identity))
    add_open_course (text, findings, generation);
  else if (is_ahead (findings, identity->delay, generation))
    add_future_cycle (text, findings);
  else
    add_present_cycle (text, findings);
  if (text->len > 0)
    text->str[0] = g_ascii_toupper (text->str[0]);
  return g_string_free (text, FALSE);
}

static void
append_course (GString *text, const PetriFindings *findings)
{
  const PetriIdentity *identity = findings->identity;
  const PetriPortrait *portrait = &findings->portrait;
  guint64 period = portrait->gun_period > 0 ? portrait->gun_period : identity->period;
  /* The other facts are then about what it turns into. */
  gboolean turns =
      petri_identity_repeats (identity) && (identity->delay > 0 || findings->may_start_earlier);

  if (portrait->now)
    petri_append_fact (text, turns ? _ ("Starts as") : _ ("Name"),
                       petri_entry_get_title (portrait->now));
  if (portrait->later && portrait->later != portrait->now)
    petri_append_fact (text, _ ("Becomes"), petri_entry_get_title (portrait->later));
  petri_append_fact (
      text, turns ? _ ("Final type") : _ ("Type"),
      g_strdup (portrait->gun_period > 0 ? _ ("gun") : _ (petri_kind_to_string (identity->kind))));
  if (identity->kind == PETRI_KIND_UNKNOWN)
    petri_append_fact (text, _ ("Generations searched"),
                       petri_integer_to_label ((gint64) identity->searched));
  if (petri_identity_has_fate (identity) && identity->delay > 0)
    petri_append_fact (
        text, identity->kind == PETRI_KIND_DIES ? _ ("At generation") : _ ("From generation"),
        label_generation (findings->identified, identity->delay));
  if (period > 0)
    petri_append_fact (text, _ ("Period"), petri_integer_to_label ((gint64) period));
  if (identity->kind == PETRI_KIND_LINEAR_GROWTH) {
    PETRI_NUMBER (gain);

    mpz_mul_ui (gain, identity->gain, period / MAX (identity->period, 1));
    petri_append_fact (text, _ ("Cells gained per period"),
                       petri_number_to_label (gain, PETRI_SENTENCE_DIGITS));
  }
}

char *
petri_label_findings (const PetriFindings *findings)
{
  const PetriIdentity *identity = findings->identity;
  GString *text = g_string_new (NULL);

  if (!identity)
    return g_string_free (text, FALSE);
  append_course (text, findings);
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
