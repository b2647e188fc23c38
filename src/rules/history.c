#include "rules/history.h"

#include "core/error.h"
#include "rules/life.h"
#include "rules/presets.h"
#include "rules/rows.h"

#include <glib/gi18n-lib.h>

#define SUFFIX "History"

static PetriRule *
parse (const char *text, GError **error)
{
  gsize length = MAX (strlen (text), strlen (SUFFIX)) - strlen (SUFFIX);
  g_autofree char *stem = g_strndup (text, length);
  g_autoptr (PetriRule) base = NULL;
  PetriTransitions transitions;

  if (g_ascii_strcasecmp (text + length, SUFFIX) != 0 ||
      !petri_transitions_parse (&transitions, petri_presets_resolve (stem), error))
    return NULL;
  if (transitions.n_states > 0 || transitions.lives[0]) {
    petri_fail (error, PETRI_ERROR_UNSUPPORTED,
                _ ("History needs a rule with two states and no birth on 0 neighbours"));
    return NULL;
  }
  base = petri_life_rule_new (&transitions);
  return petri_rule_toggle_history (base);
}

static guint
get_next_state (const PetriRule *self, const guint8 *around, gboolean odd)
{
  static const guint8 if_dead[] = { 0, 2, 2, 4, 4, 4, 6 };
  static const guint8 if_alive[] = { 1, 1, 1, 3, 3, 5, 6 };
  guint state = around[PETRI_NEIGHBOURHOOD_MIDDLE];
  gboolean lives = petri_rule_apply (self->base, petri_rule_find_live (self, around), odd);

  for (int i = 0; i < PETRI_NEIGHBOURHOOD_CELLS && self->states[state].is_live; i++)
    lives &= !(self->neighbours >> i & 1) || around[i] != PETRI_HISTORY_BOUNDARY;
  return lives ? if_alive[state] : if_dead[state];
}

static char *
name_state (const PetriRule *self, guint state)
{
  static const char *const names[] = { N_ ("was alive"), N_ ("marked alive"), N_ ("marked dead"),
                                       N_ ("alive from start"), N_ ("boundary") };

  return g_strdup (_ (names[state - PETRI_HISTORY_WAS_ON]));
}

PETRI_VECTORISED static void
step_history_rows (const PetriRule *self, PetriPlane *planes, int first, int end,
                   PetriBaseKernel base)
{
  guint64 neighbours = self->neighbours;
  PetriPlane lives;

  for (int y = first; y < end + PETRI_ROWS_AT_ONCE; y += PETRI_ROWS_AT_ONCE)
    PETRI_ROWS (lives, y) = PETRI_ROWS (planes[0], y);
  base.run (base.data, lives.rows, first, end);

  for (int y = first; y < end; y += PETRI_ROWS_AT_ONCE) {
    PetriRows ones = PETRI_ROWS (planes[0], y + 1);
    PetriRows twos = PETRI_ROWS (planes[1], y + 1);
    PetriRows fours = PETRI_ROWS (planes[2], y + 1);
    PetriRows boundary = twos & fours;
    PetriRows marked = fours | (twos & ones);
    PetriRows since_start = fours & ones;
    PetriRows alive = PETRI_ROWS (lives, y) & ~boundary;

    for (int row = 0; row < 3; row++) {
      PetriRows walls = PETRI_ROWS (planes[1], y + row) & PETRI_ROWS (planes[2], y + row);
      guint64 counted = neighbours >> 3 * row;

      alive &=
          ~(ones & ((walls << 1 & -(counted & 1)) | walls | (walls >> 1 & -(counted >> 2 & 1))));
    }
    PETRI_ROWS (planes[0], y) = alive;
    PETRI_ROWS (planes[1], y) =
        (alive & marked & ~since_start) | (~alive & ~marked & (ones | twos)) | boundary;
    PETRI_ROWS (planes[2], y) = (alive & since_start) | (~alive & marked);
  }
}

static char *
name_on_base (const PetriRule *self, const PetriRule *base)
{
  return g_strconcat (petri_rule_is_conway (base) ? "Life" : base->name, SUFFIX, NULL);
}

const PetriRuleClass petri_family_history = { parse, get_next_state, name_state, step_history_rows,
                                              name_on_base };

PetriRule *
petri_rule_toggle_history (const PetriRule *rule)
{
  /* The customary hues: blue where cells have been, white or red for marks, yellow for the start.
   * On a light field, violet stands in for white. */
  static const PetriCellState states[PETRI_HISTORY_STATES] = {
    { FALSE, 0 },
    { TRUE, 1 },
    { FALSE, 2, 0xff3560f0, 0xff3560f0, .fade = 0.72 },
    { TRUE, 3, 0xff813d9c, 0xffd8ffd8 },
    { FALSE, 4, 0xfff66151, 0xffe01b24 },
    { TRUE, 5, 0xffe5a50a, 0xfff8e45c },
    { FALSE, 6, 0xff808488, 0xff808488 },
  };
  const PetriTransitions *transitions = petri_rule_get_transitions (rule);
  PetriRule *self = NULL;

  if (rule->class == &petri_family_history)
    return petri_rule_ref (rule->base);
  if (rule->base || !transitions || transitions->lives[0])
    return NULL;
  self = petri_rule_new_on_base (&petri_family_history, rule, name_on_base (NULL, rule),
                                 PETRI_HISTORY_STATES);
  self->only_marks = TRUE;
  memcpy (self->states, states, sizeof states);
  return self;
}
