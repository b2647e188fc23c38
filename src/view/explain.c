#include "view/explain.h"

#include "render/explanation.h"
#include "render/trails.h"

#include <glib/gi18n-lib.h>

#define MAX_NEIGHBOURS 8

static const PetriField *
get_field (PetriWorkspace *workspace)
{
  return petri_document_get_field (petri_workspace_get_document (workspace));
}

gboolean
petri_explain_is_shown (PetriWorkspace *workspace)
{
  return petri_workspace_get_options (workspace)->explain &&
         petri_viewport_get_cell_size (petri_workspace_get_viewport (workspace)) >=
             PETRI_MIN_EXPLAINED_CELL;
}

/* Such as "3, 6 or 8". */
static char *
list_counts (guint counts)
{
  char *list = NULL;

  for (guint count = 0; count <= MAX_NEIGHBOURS; count++) {
    g_autofree char *before = NULL;

    if (!(counts & PETRI_SET_OF (count)))
      continue;
    before = g_steal_pointer (&list);
    if (!before)
      list = g_strdup_printf ("%u", count);
    else if (counts >> count == 1)
      /* Translators: this and the next make a list of numbers, such as “3, 6 or 8”. */
      list = g_strdup_printf (_ ("%s or %u"), before, count);
    else
      list = g_strdup_printf (_ ("%s, %u"), before, count);
  }
  return list;
}

static char *
explain_no_birth (const PetriJudge *judge, guint count)
{
  g_autofree char *needed = list_counts (judge->births);

  if (!needed)
    return g_strdup (_ ("Stays empty: nothing is born under this rule"));
  if (count == 0)
    return g_strdup_printf (_ ("Stays empty: it has no neighbours, and a birth needs %s"), needed);
  return g_strdup_printf (ngettext ("Stays empty: it has %u neighbour, and a birth needs %s",
                                    "Stays empty: it has %u neighbours, and a birth needs %s",
                                    count),
                          count, needed);
}

static char *
explain_without_neighbours (PetriFate fate)
{
  return g_strdup (fate == PETRI_FATE_SURVIVES ? _ ("Survives: it needs no neighbours")
                                               : _ ("Dies: it has no neighbours"));
}

static char *
explain_by_count (const PetriJudge *judge, PetriFate fate, guint count)
{
  if (fate == PETRI_FATE_STAYS)
    return explain_no_birth (judge, count);
  if (count == 0)
    return explain_without_neighbours (fate);
  switch (fate) {
  case PETRI_FATE_BORN:
    return g_strdup_printf (
        ngettext ("Born: %u neighbour is just right", "Born: %u neighbours are just right", count),
        count);
  case PETRI_FATE_SURVIVES:
    return g_strdup_printf (ngettext ("Survives: %u neighbour is just right",
                                      "Survives: %u neighbours are just right", count),
                            count);
  case PETRI_FATE_DIES_ALONE:
    return g_strdup_printf (
        ngettext ("Dies: %u neighbour is too few", "Dies: %u neighbours are too few", count),
        count);
  case PETRI_FATE_DIES_CROWDED:
    return g_strdup_printf (
        ngettext ("Dies: %u neighbour is too many", "Dies: %u neighbours are too many", count),
        count);
  default:
    return g_strdup_printf (ngettext ("Dies: no cell survives with %u neighbour",
                                      "Dies: no cell survives with %u neighbours", count),
                            count);
  }
}

/* Even under a rule of counts, a special state nearby can overrule them. */
static gboolean
is_due_to_count (const PetriJudge *judge, PetriOutlook outlook)
{
  gboolean was_alive = judge->rule->states[outlook.state].is_live;
  gboolean count_gives_life =
      ((was_alive ? judge->survivals : judge->births) & PETRI_SET_OF (outlook.neighbours)) != 0;

  return judge->counts_decide &&
         count_gives_life == judge->rule->states[outlook.next_state].is_live;
}

char *
petri_explain_outlook (const PetriJudge *judge, PetriOutlook outlook)
{
  g_autofree char *state = petri_rule_name_state (judge->rule, outlook.state);
  g_autofree char *next_state = petri_rule_name_state (judge->rule, outlook.next_state);

  if (outlook.fate == PETRI_FATE_CHANGES)
    /* Translators: the names of two states of a cell. */
    return g_strdup_printf (_ ("Changes from “%s” to “%s”"), state, next_state);
  if (outlook.fate == PETRI_FATE_STAYS && outlook.state != 0)
    /* Translators: the name of a state of a cell. */
    return g_strdup_printf (_ ("Stays “%s”"), state);
  if (is_due_to_count (judge, outlook))
    return explain_by_count (judge, outlook.fate, outlook.neighbours);
  switch (outlook.fate) {
  case PETRI_FATE_STAYS:
    return g_strdup (_ ("Stays empty: the cells around it are not right for a birth"));
  case PETRI_FATE_BORN:
    return g_strdup (_ ("Born: the cells around it are just right"));
  case PETRI_FATE_SURVIVES:
    return g_strdup (_ ("Survives: the cells around it are just right"));
  default:
    return g_strdup (_ ("Dies: the cells around it are not right"));
  }
}

char *
petri_explain_pointed_cell (PetriWorkspace *workspace)
{
  const PetriField *field = get_field (workspace);
  PetriPoint cell = petri_workspace_get_pointed_cell (workspace);
  PetriRect area = petri_field_get_area (field);
  PetriJudge judge = petri_judge_new (field);
  guint8 around[PETRI_NEIGHBOURHOOD_CELLS] = { 0 };
  PetriPoint neighbour;

  if (!petri_rect_contains (&area, cell))
    return g_strdup (petri_field_get_topology (field)->edges == PETRI_EDGES_DEAD
                         ? _ ("Outside the field: nothing can live here")
                         : _ ("Outside the field: this edge is joined to another"));
  for (int i = 0; i < PETRI_NEIGHBOURHOOD_CELLS; i++)
    if (petri_find_neighbour (petri_field_get_topology (field), cell, i, &neighbour))
      around[i] =
          (guint8) petri_editor_get_shown_state (petri_workspace_get_editor (workspace), neighbour);
  return petri_explain_outlook (&judge, petri_judge_decide (&judge, around));
}

static void
add_entry (GArray *legend, PetriBadge badge, const char *label)
{
  g_array_append_vals (legend, &(PetriLegendEntry){ badge, label }, 1);
}

static void
list_fates (GArray *legend, const PetriField *field, const PetriPalette *palette)
{
  static const char *const labels[PETRI_FATES] = {
    [PETRI_FATE_BORN] = N_ ("Born"),
    [PETRI_FATE_SURVIVES] = N_ ("Survives"),
    [PETRI_FATE_DIES_ALONE] = N_ ("Dies alone"),
    [PETRI_FATE_DIES_CROWDED] = N_ ("Dies crowded"),
    [PETRI_FATE_DIES] = N_ ("Dies"),
    [PETRI_FATE_CHANGES] = N_ ("Changes"),
  };
  PetriJudge judge = petri_judge_new (field);
  guint fates = petri_judge_list_fates (&judge);

  if (judge.counts_decide)
    add_entry (legend, (PetriBadge){ palette->dead, PETRI_FATE_STAYS, 2 }, _ ("Live neighbours"));
  for (PetriFate fate = PETRI_FATE_BORN; fate < PETRI_FATES; fate++) {
    guint state = fate == PETRI_FATE_BORN ? 0 : (fate == PETRI_FATE_CHANGES ? 2 : 1);

    if (fates & PETRI_SET_OF (fate))
      add_entry (legend,
                 (PetriBadge){ petri_palette_get_state_colour (palette, judge.rule, state), fate,
                               PETRI_BADGE_NO_COUNT },
                 _ (labels[fate]));
  }
}

static void
list_trails (GArray *legend, const PetriPalette *palette)
{
  static const struct {
    guint mark;
    const char *label;
  } marks[] = {
    { PETRI_TRAILS_BORN, N_ ("Just born") },
    { 1, N_ ("Still alive") },
    { PETRI_TRAILS_FRESH, N_ ("Just died") },
    { PETRI_TRAILS_FRESH / 3, N_ ("Died earlier") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    add_entry (legend,
               (PetriBadge){ petri_trails_get_colour (palette, marks[i].mark), PETRI_FATE_STAYS,
                             PETRI_BADGE_NO_COUNT },
               _ (marks[i].label));
}

GArray *
petri_explain_list_legend (PetriWorkspace *workspace)
{
  const PetriOptions *options = petri_workspace_get_options (workspace);
  PetriPalette palette = petri_workspace_get_palette (workspace);
  GArray *legend = g_array_new (FALSE, FALSE, sizeof (PetriLegendEntry));

  if (options->explain)
    list_fates (legend, get_field (workspace), &palette);
  else if (options->show_trails && petri_field_get_rule (get_field (workspace))->n_states == 2)
    list_trails (legend, &palette);
  return legend;
}
