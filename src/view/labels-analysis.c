#include "view/labels.h"

#include <glib/gi18n-lib.h>

#define MAX_SHOWN_CODE 400
#define MAX_LISTED_KINDS 4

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
  return g_strdup_printf (strchr ("aeioAEIO", *name) ? _ ("an %s") : _ ("a %s"), _ (name));
}

static char *
add_count (guint count, const char *what)
{
  g_autofree char *number = petri_integer_to_label (count);

  /* Translators: a number of 2 or more, and a name, as in “2 blocks”. */
  return g_strdup_printf (C_ ("count", "%s %s"), number, what);
}

/* Such as "2 blocks and a glider". Those with no name are only counted, and so are the rare ones
 * unless they fly. */
static char *
list_objects (const PetriCensus *census)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  guint room = census->tallies->len <= MAX_LISTED_KINDS ? MAX_LISTED_KINDS : MAX_LISTED_KINDS - 1;
  guint others = 0;
  g_autofree char *head = NULL;
  g_autofree char *last = NULL;

  for (guint i = 0; i < census->tallies->len; i++) {
    const PetriTally *tally = &g_array_index (census->tallies, PetriTally, i);
    guint count = tally->courses->len;

    if (!tally->entry || (items->len >= room && !tally->entry->speed))
      others += count;
    else if (count == 1)
      g_ptr_array_add (items, add_article (tally->entry->name));
    else
      g_ptr_array_add (items, add_count (count, g_dngettext (GETTEXT_PACKAGE, tally->entry->name,
                                                             tally->entry->plural, count)));
  }
  if (others > 0) {
    g_autofree char *number = petri_integer_to_label (others);

    g_ptr_array_add (items, g_strdup_printf (items->len > 0
                                                 ? g_dngettext (GETTEXT_PACKAGE, "%s other object",
                                                                "%s other objects", others)
                                                 : g_dngettext (GETTEXT_PACKAGE, "%s object",
                                                                "%s objects", others),
                                             number));
  }
  last = g_ptr_array_steal_index (items, items->len - 1);
  if (items->len == 0)
    return g_steal_pointer (&last);
  /* Translators: this and the next join a list, as in “2 blocks, a boat and a glider”. */
  head = g_strjoinv (C_ ("list separator", ", "), (char **) items->pdata);
  return g_strdup_printf (_ ("%s and %s"), head, last);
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
  g_autofree char *onset =
      label_generation (findings->identified, petri_findings_get_delay (findings));
  g_autofree char *what =
      findings->outcome ? list_objects (findings->outcome)
                        : add_article (later ? later->name : petri_kind_to_string (identity->kind));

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
  guint64 delay = petri_findings_get_delay (findings);
  gboolean is_unchanged = delay == 0 && !findings->may_start_earlier;
  const PetriEntry *entry = portrait->later || !is_unchanged ? portrait->later : portrait->now;
  g_autofree char *onset = label_generation (findings->identified, delay);

  if (findings->outcome)
    take_part (text, list_objects (findings->outcome));
  else
    add_name (text, entry);
  /* Such as a glider on a torus, which is no oscillator to the eye. */
  if (petri_identity_repeats (identity))
    add_part (text, entry && entry->speed && identity->kind != PETRI_KIND_SPACESHIP
                        ? _ ("repeats on this field")
                        : _ (petri_kind_to_string (identity->kind)));
  add_motion (text, identity);
  if (delay > 0)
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
    if (findings->outcome)
      take_part (text, list_objects (findings->outcome));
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
  if (!petri_identity_repeats (identity) && (!findings->outcome || findings->portrait.lifespan > 0))
    add_open_course (text, findings, generation);
  else if (is_ahead (findings, petri_findings_get_delay (findings), generation))
    add_future_cycle (text, findings);
  else
    add_present_cycle (text, findings);
  if (text->len > 0)
    text->str[0] = g_ascii_toupper (text->str[0]);
  return g_string_free (text, FALSE);
}

static void
append_names (GString *text, const PetriFindings *findings, gboolean turns)
{
  const PetriPortrait *portrait = &findings->portrait;

  if (portrait->now)
    petri_append_fact (text, turns ? _ ("Starts as") : _ ("Name"),
                       petri_entry_get_title (portrait->now));
  if (portrait->later && portrait->later != portrait->now)
    petri_append_fact (text, _ ("Becomes"), petri_entry_get_title (portrait->later));
  if (findings->outcome)
    petri_append_fact (text, turns ? _ ("Becomes") : _ ("Objects"),
                       list_objects (findings->outcome));
}

static void
append_course (GString *text, const PetriFindings *findings)
{
  const PetriIdentity *identity = findings->identity;
  const PetriPortrait *portrait = &findings->portrait;
  guint64 period = portrait->gun_period > 0 ? portrait->gun_period : identity->period;
  guint64 delay = petri_findings_get_delay (findings);
  gboolean is_scattered = findings->outcome && !petri_identity_repeats (identity);
  /* The other facts are then about what it turns into. */
  gboolean turns = (petri_identity_repeats (identity) || is_scattered) &&
                   (delay > 0 || findings->may_start_earlier);

  append_names (text, findings, turns);
  if (!is_scattered)
    petri_append_fact (text, turns ? _ ("Final type") : _ ("Type"),
                       g_strdup (portrait->gun_period > 0
                                     ? _ ("gun")
                                     : _ (petri_kind_to_string (identity->kind))));
  if (identity->kind == PETRI_KIND_UNKNOWN && !is_scattered)
    petri_append_fact (text, _ ("Generations searched"),
                       petri_integer_to_label ((gint64) identity->searched));
  if ((petri_identity_has_fate (identity) || is_scattered) && delay > 0)
    petri_append_fact (
        text, identity->kind == PETRI_KIND_DIES ? _ ("At generation") : _ ("From generation"),
        label_generation (findings->identified, delay));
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
  if (findings->census->has_settled && findings->census->delay == 0)
    return g_strdup (_ ("It has already settled."));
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
  return g_strdup (g_str_equal (tally->apgcode, PETRI_NO_APGCODE) ? _ ("A large object")
                                                                  : tally->apgcode);
}

char *
petri_label_object (const PetriObject *object)
{
  PetriFindings findings = { object->identity, .identified = object->cells,
                             .portrait = object->portrait };

  if (object->portrait.now)
    return petri_entry_get_title (object->portrait.now);
  return petri_object_lasts (object)
             ? petri_label_identity (&findings, petri_field_get_generation (object->cells))
             : g_strdup ("");
}
