#include "rules/notation.h"

#include "core/error.h"
#include "rules/families.h"
#include "rules/presets.h"

#include <glib/gi18n-lib.h>

static PetriRule *
parse_rule (const char *text, GError **error)
{
  for (const PetriRuleClass *const *family = petri_rule_families; *family; family++) {
    PetriRule *rule = (*family)->parse (text, error);

    if (rule || *error)
      return rule;
  }
  petri_fail (error, PETRI_ERROR_UNSUPPORTED,
              _ ("Petri runs rules such as B3/S23, B2-a/S12, MAP rules, 345/2/4 and "
                 "LifeHistory, but no other kind, and no rule tables"));
  return NULL;
}

gboolean
petri_world_parse (PetriWorld *self, const char *text, GError **error)
{
  g_autoptr (GString) plain = g_string_new (NULL);
  g_auto (GStrv) parts = NULL;
  g_auto (PetriWorld) world = { 0 };
  GError *failure = NULL;

  for (const char *next = text; *next; next++)
    if (!g_ascii_isspace (*next))
      g_string_append_c (plain, *next);
  parts = g_strsplit (plain->str, ":", 2);
  world.rule = parse_rule (parts[0] ? petri_presets_resolve (parts[0]) : "", &failure);

  if (!world.rule || (parts[1] && !petri_topology_parse (&world.topology, parts[1], &failure))) {
    g_autofree char *quoted = petri_excerpt (text, -1);

    g_propagate_prefixed_error (error, failure, _ ("Cannot use the rule “%s”: "), quoted);
    return FALSE;
  }
  petri_world_clear (self);
  *self = (PetriWorld){ g_steal_pointer (&world.rule), world.topology };
  return TRUE;
}

char *
petri_world_to_string (const PetriWorld *self)
{
  GString *text = g_string_new (self->rule->name);

  petri_topology_append (&self->topology, text);
  return g_string_free (text, FALSE);
}
