#include "view/explain.h"

#include "render/explanation.h"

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
  if (count == 0 && fate != PETRI_FATE_DIES)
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

static char *
explain_outlook (const PetriJudge *judge, PetriOutlook outlook)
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
  return explain_outlook (&judge, petri_judge_decide (&judge, around));
}
