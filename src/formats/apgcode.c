/* An apgcode, such as "xq4_153": strips five cells high, with a digit for each column. Catagolue's
 * addresses add "/" and the rule. With more states, each further bit of a cell's value has a plane
 * of its own, after a "_". */
#include "formats/apgcode.h"

#include "formats/reading.h"

#include <glib/gi18n-lib.h>

/* A place in the code of one plane. */
typedef struct {
  PetriSlice code;
  PetriPoint column; /* of @cells */
  int cells;         /* a bit for each row of the strip, or -1 past the end */
} Plane;

typedef struct {
  Plane planes[PETRI_APGCODE_MAX_PLANES];
  guint n_planes;
} Planes;

static gboolean
skip_prefix (PetriSlice *line)
{
  gint64 number = 0;

  return (petri_slice_skip (line, "xs") || petri_slice_skip (line, "xp") ||
          petri_slice_skip (line, "xq")) &&
         petri_slice_read_integer (line, &number) && petri_slice_skip (line, "_");
}

static gboolean
recognise (PetriSlice text)
{
  PetriLines lines = petri_lines_new (text);
  PetriSlice line;

  return petri_lines_next_content (&lines, &line) && skip_prefix (&line) &&
         !petri_slice_contains (line, ' ') && !petri_lines_next_content (&lines, &line);
}

/* Returns -1 at the end, or at anything that is not a digit. */
static int
take_digit (PetriSlice *code)
{
  const char *digit = petri_slice_is_empty (*code) || !*code->start
                          ? NULL
                          : strchr (PETRI_APGCODE_DIGITS, *code->start);

  code->start += digit != NULL;
  return digit ? (int) (digit - PETRI_APGCODE_DIGITS) : -1;
}

/* Moves on to the next column. Returns FALSE, with the code at the fault, if a "y" has no digit. */
static gboolean
next_column (Plane *plane)
{
  for (plane->column.x++; (plane->cells = take_digit (&plane->code)) >= 0;) {
    char symbol = PETRI_APGCODE_DIGITS[plane->cells];

    if (symbol == 'z') {
      plane->column = (PetriPoint){ 0, plane->column.y + PETRI_APGCODE_STRIP };
    } else if (symbol == 'y') {
      if ((plane->cells = take_digit (&plane->code)) < 0) {
        plane->code.start--;
        return FALSE;
      }
      plane->column.x += PETRI_APGCODE_MIN_LONG_GAP + plane->cells;
    } else if (symbol >= 'w') {
      plane->column.x += 2 + symbol - 'w';
    } else {
      break;
    }
  }
  return TRUE;
}

/* Puts each plane on its first column, and moves @code past them all. */
static gboolean
find_planes (Planes *self, PetriSlice *code, GError **error)
{
  do {
    Plane plane = { *code, { -1, 0 } };

    self->planes[self->n_planes] = plane;
    next_column (&self->planes[self->n_planes++]);
    while (plane.cells >= 0)
      if (!next_column (&plane))
        return petri_reading_fail_at (plane.code, error);
    *code = plane.code;
  } while (self->n_planes < PETRI_APGCODE_MAX_PLANES && petri_slice_skip (code, "_"));
  return TRUE;
}

/* Takes the next column that any plane has, and gives the values of its cells. */
static gboolean
take_column (Planes *self, PetriPoint *column, guint values[PETRI_APGCODE_STRIP])
{
  const Plane *first = NULL;

  for (const Plane *plane = self->planes; plane < self->planes + self->n_planes; plane++)
    if (plane->cells >= 0 &&
        (!first || plane->column.y < first->column.y ||
         (plane->column.y == first->column.y && plane->column.x < first->column.x)))
      first = plane;
  if (!first)
    return FALSE;
  *column = first->column;
  memset (values, 0, PETRI_APGCODE_STRIP * sizeof *values);
  for (guint i = 0; i < self->n_planes; i++) {
    if (self->planes[i].cells < 0 || !petri_point_equal (self->planes[i].column, *column))
      continue;
    for (int row = 0; row < PETRI_APGCODE_STRIP; row++)
      values[row] |= (guint) (self->planes[i].cells >> row & 1) << i;
    next_column (&self->planes[i]);
  }
  return TRUE;
}

/* Returns -1 if @value is no state of @rule. */
static gint64
find_state (const PetriRule *rule, guint value)
{
  for (guint state = 0; state < rule->n_states; state++)
    if (rule->states[state].code == value)
      return state;
  return -1;
}

/* Petri 0.1 printed codes whose values were the states themselves. */
static gboolean
holds_plain_states (Planes planes, const PetriRule *rule)
{
  guint values[PETRI_APGCODE_STRIP];
  gboolean has_no_other_reading = FALSE;

  for (PetriPoint column; take_column (&planes, &column, values);) {
    for (int row = 0; row < PETRI_APGCODE_STRIP; row++) {
      if (values[row] >= rule->n_states)
        return FALSE;
      has_no_other_reading |= find_state (rule, values[row]) < 0;
    }
  }
  return has_no_other_reading;
}

static gboolean
read_cells (PetriReading *reading, Planes planes, GError **error)
{
  gboolean is_plain = holds_plain_states (planes, reading->world.rule);
  guint values[PETRI_APGCODE_STRIP];

  if (is_plain)
    petri_reading_add_notice (reading,
                              _ ("The apgcode does not number the states as Catagolue does, so "
                                 "its numbers were taken as they are"));
  for (PetriPoint column; take_column (&planes, &column, values);) {
    reading->box.width = MAX (reading->box.width, column.x + 1);
    for (int row = 0; row < PETRI_APGCODE_STRIP; row++) {
      gint64 state = is_plain ? values[row] : find_state (reading->world.rule, values[row]);

      if (state == 0)
        continue;
      reading->box.height = MAX (reading->box.height, column.y + row + 1);
      if (!petri_builder_add_run (reading->builder, column.x, column.y + row, 1,
                                  petri_reading_get_state (reading, state), error))
        return FALSE;
    }
  }
  return TRUE;
}

static gboolean
read_apgcode (PetriReading *reading, GError **error)
{
  Planes planes = { 0 };
  PetriSlice code;

  petri_lines_next_content (&reading->lines, &code);
  skip_prefix (&code);
  if (!find_planes (&planes, &code, error))
    return FALSE;
  if (!petri_slice_skip (&code, "/") && !petri_slice_is_empty (code))
    return petri_reading_fail_at (code, error);
  return petri_reading_set_rule (reading, code, error) && read_cells (reading, planes, error);
}

const PetriFormat petri_format_apgcode = {
  .name = N_ ("apgcode"),
  .recognise = recognise,
  .read = read_apgcode,
};
