#include "support/board.h"
#include "rules/life.h"
#include "rules/notation.h"

#include "core/measure.h"

static gsize
count_cells (const Board *self)
{
  return (gsize) (self->rect.width * self->rect.height);
}

/* A bounded side is centred on 0, and an infinite one is as in @otherwise. */
static PetriRect
get_area (const PetriTopology *topology, PetriRect otherwise)
{
  if (topology->width > 0)
    otherwise =
        (PetriRect){ -(topology->width / 2), otherwise.y, topology->width, otherwise.height };
  if (topology->height > 0)
    otherwise =
        (PetriRect){ otherwise.x, -(topology->height / 2), otherwise.width, topology->height };
  return otherwise;
}

Board *
board_new (const PetriRect *rect, const PetriWorld *world)
{
  Board *self = g_new0 (Board, 1);
  PetriRect area = get_area (&world->topology, *rect);

  self->rect = petri_rect_intersect (rect, &area);
  self->world = (PetriWorld){ petri_rule_ref (world->rule), world->topology };
  self->cells = g_malloc0 (count_cells (self) + 1);
  return self;
}

Board *
board_from_field (const PetriField *field, gint64 margin)
{
  PetriRect rect;
  Board *self = NULL;

  g_assert_true (petri_field_get_rect (field, &rect, NULL));
  rect = get_area (petri_field_get_topology (field),
                   (PetriRect){ rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                                rect.height + 2 * margin });
  self = board_new (&rect, petri_field_get_world (field));
  self->odd = mpz_odd_p (petri_field_get_generation (field));
  FOR_EACH_CELL (x, y, self->rect)
    board_set (self, x, y, petri_field_get_cell (field, (PetriPoint){ x, y }));
  return self;
}

Board *
board_copy (const Board *self)
{
  Board *copy = g_memdup2 (self, sizeof *self);

  petri_rule_ref (copy->world.rule);
  copy->cells = g_memdup2 (self->cells, count_cells (self) + 1);
  return copy;
}

void
board_free (Board *self)
{
  petri_world_clear (&self->world);
  g_free (self->cells);
  g_free (self);
}

static guint8 *
find_cell (const Board *self, gint64 x, gint64 y)
{
  x -= self->rect.x;
  y -= self->rect.y;
  return x >= 0 && y >= 0 && x < self->rect.width && y < self->rect.height
             ? &self->cells[y * self->rect.width + x]
             : NULL;
}

guint
board_get (const Board *self, gint64 x, gint64 y)
{
  const guint8 *cell = find_cell (self, x, y);

  return cell ? *cell : 0;
}

void
board_set (Board *self, gint64 x, gint64 y, guint state)
{
  guint8 *cell = find_cell (self, x, y);

  if (cell)
    *cell = (guint8) state;
}

/* The cell that is glued on at x,y, one step past an edge. Both count from the board's corner. */
static PetriPoint
glue (const PetriTopology *shape, gint64 x, gint64 y)
{
  gint64 w = shape->width;
  gint64 h = shape->height;
  int across = w == 0 ? 0 : (x == w) - (x == -1);
  int down = h == 0 ? 0 : (y == h) - (y == -1);
  PetriPoint cell = { x, y };

  switch (shape->edges) {
  case PETRI_EDGES_DEAD:
    return cell;
  case PETRI_EDGES_WRAP:
    cell = (PetriPoint){ x + down * shape->shift_x, y + across * shape->shift_y };
    break;
  case PETRI_EDGES_TWIST_WIDTH:
    cell.x = down ? w - 1 - shape->shift_x - x : x;
    break;
  case PETRI_EDGES_TWIST_HEIGHT:
    cell.y = across ? h - 1 - shape->shift_y - y : y;
    break;
  case PETRI_EDGES_TWIST_BOTH:
    if (across && down)
      return (PetriPoint){ x - across, y - down };
    cell = (PetriPoint){ down ? w - 1 - x : x, across ? h - 1 - y : y };
    break;
  case PETRI_EDGES_SPHERE:
    return across && down ? (PetriPoint){ x - across, y - down }
                          : (PetriPoint){ y - down, x - across };
  }
  return (PetriPoint){ w ? (cell.x + 3 * w) % w : x, h ? (cell.y + 3 * h) % h : y };
}

static guint
get_neighbour (const Board *self, gint64 x, gint64 y)
{
  PetriPoint cell = { x - self->rect.x, y - self->rect.y };

  if (!find_cell (self, x, y))
    cell = glue (&self->world.topology, cell.x, cell.y);
  return board_get (self, self->rect.x + cell.x, self->rect.y + cell.y);
}

/* Under B0 the empty plane comes alive. If it then dies it flashes, and otherwise it has always
 * been alive. A board, like a field, holds the cells that differ from it. */
static gboolean
is_background_alive (const guint8 *lives, gboolean odd)
{
  return lives[0] && (odd || lives[0777]);
}

/* Lists of states are spelt as in RLE, from A for 1, but with Y for 25. */
#define ODD_STATES "ACEGIKMOQSUWY"

static gboolean
is_among (guint state, const char *states)
{
  return state > 0 && state < 26 && strchr (states, '@' + (int) state);
}

/* Whether the base rule gives life, if the cells in the @live states are the live ones. */
static gboolean
lets_live (const Board *self, const guint around[9], const char *live)
{
  const PetriTransitions *rule = petri_rule_get_transitions (self->world.rule);
  gboolean background = is_background_alive (rule->lives, self->odd);
  guint alive = 0;

  for (int i = 0; i < 9; i++)
    alive |= (guint) (is_among (around[i], live) != background) << i;
  return rule->lives[alive] != is_background_alive (rule->lives, !self->odd);
}

static gboolean
touches (const Board *self, const guint around[9], const char *states)
{
  for (int i = 0; i < 9; i++)
    if (self->world.rule->neighbours >> i & 1 && is_among (around[i], states))
      return TRUE;
  return FALSE;
}

static guint
get_newborn_in_super (const Board *self, const guint around[9])
{
  for (guint colour = 9; colour < 26; colour += 2) {
    char others[] = ODD_STATES;

    others[colour / 2] = others[colour < 13 ? 7 / 2 : 3 / 2] = 'A';
    if (touches (self, around, (char[]){ (char) ('@' + colour), '\0' }) &&
        !touches (self, around, others))
      return colour;
  }
  return touches (self, around, "GMOQSUWY") && !touches (self, around, "ACEIK") ? 13 : 1;
}

/* History is Super with only the first seven states. */
static guint
get_next_in_super (const Board *self, const guint around[9])
{
  static const char *const labels[][3] = { { "P", ODD_STATES "N", "N" },
                                           { "R", "V", "V" },
                                           { "T", "R", "R" },
                                           { "V", "T", "T" },
                                           { "X", ODD_STATES "NR", "R" } };
  guint state = around[4];
  gboolean at_boundary = touches (self, around, "F");
  gboolean lives = lets_live (self, around, ODD_STATES);

  if (at_boundary && (state == 7 || state == 8 || state >= 13))
    return 0;
  if (state % 2 == 1 && lives && !at_boundary)
    return state;
  if (state % 2 == 1)
    return state >= 13 ? 0 : (state == 5 ? 4 : state + 1);
  if (lives && state != 6)
    return is_among (state, "DH") ? state - 1 : get_newborn_in_super (self, around);
  for (gsize i = 0; i < G_N_ELEMENTS (labels); i++)
    if (is_among (state, labels[i][0]) && touches (self, around, labels[i][1]))
      return (guint) (*labels[i][2] - '@');
  return state == 14 ? 0 : state;
}

static guint
get_next_in_investigator (const Board *self, const guint around[9])
{
  guint state = around[4];

  if (state == 1)
    return !touches (self, around, "BCFGNP") && lets_live (self, around, "ABDFHJLOPRT");
  if (state == 0)
    return touches (self, around, "HILMN") ||
           (lets_live (self, around, "ABDFHJLOPQS") &&
            (touches (self, around, "A") || !touches (self, around, "OP")));
  return state + is_among (state, "FJLS") - is_among (state, "GKMT");
}

static guint
get_next_in_generations (const Board *self, const guint around[9])
{
  guint state = around[4];
  gboolean lives = lets_live (self, around, "A");

  if (state == 0 || (state == 1 && lives))
    return (guint) lives;
  return (state + 1) % self->world.rule->n_states;
}

void
board_step (Board *self, guint generations)
{
  const char *name = self->world.rule->name;
  guint (*get_next_state) (const Board *, const guint *) = get_next_in_generations;

  if (self->get_next_state)
    get_next_state = self->get_next_state;
  else if (g_str_has_suffix (name, "History") || g_str_has_suffix (name, "Super"))
    get_next_state = get_next_in_super;
  else if (g_str_has_suffix (name, "Investigator"))
    get_next_state = get_next_in_investigator;

  for (; generations > 0; generations--) {
    g_autoptr (Board) old = board_copy (self);

    FOR_EACH_CELL (x, y, self->rect) {
      guint around[9];

      for (int i = 0; i < 9; i++)
        around[i] = get_neighbour (old, x + i % 3 - 1, y + i / 3 - 1);
      board_set (self, x, y, get_next_state (self, around));
    }
    self->odd = !self->odd;
  }
}

void
assert_field_matches (const PetriField *field, const Board *board)
{
  g_autofree char *rule = petri_world_to_string (&board->world);
  gulong expected = 0;
  PETRI_NUMBER (population);

  FOR_EACH_CELL (x, y, board->rect) {
    guint state = petri_field_get_cell (field, (PetriPoint){ x, y });

    if (state != board_get (board, x, y))
      g_error ("Under %s, the cell %ld,%ld is %u and not %u", rule, (long) x, (long) y, state,
               board_get (board, x, y));
    expected += state != 0;
  }
  petri_field_get_population (field, population);
  g_assert_cmpuint (mpz_get_ui (population), ==, expected);
}

guint
board_get_next_in_wires (const Board *board, const guint around[9])
{
  static const guint otherwise[] = { 0, 2, 3, 3 };
  int heads = 0;

  for (int i = 0; i < 9; i++)
    heads += around[i] == 1;
  return around[4] == 3 && heads > 0 && heads < 3 ? 1 : otherwise[around[4]];
}
