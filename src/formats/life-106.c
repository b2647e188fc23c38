/* Life 1.06: a line with x and y for each live cell. */
#include "core/measure.h"
#include "formats/reading.h"
#include "formats/writing.h"

#include <glib/gi18n-lib.h>

/* Without the first line, fewer pairs of numbers than this could be anything. */
#define MIN_UNDECLARED_CELLS 3

static gboolean
read_cell (PetriSlice line, PetriPoint *cell)
{
  return petri_slice_read_point (&line, cell) && petri_slice_is_empty (line);
}

/* Some files of pairs call themselves 1.05, and some of dots and stars 1.06. */
static gboolean
recognise (PetriSlice text)
{
  gboolean declared = FALSE;
  guint cells = 0;
  PetriSlice line;
  PetriPoint cell;

  for (PetriLines lines = petri_lines_new (text); petri_lines_next_content (&lines, &line);) {
    if (petri_slice_starts_with (line, '#'))
      declared |= petri_slice_skip (&line, "#Life") && petri_slice_skip (&line, "1.06");
    else if (declared)
      return g_ascii_isdigit (*line.start) || !strchr (".*xX", *line.start);
    else if (read_cell (line, &cell))
      cells++;
    else
      return FALSE;
  }
  return declared || cells >= MIN_UNDECLARED_CELLS;
}

static gboolean
read_life_106 (PetriReading *reading, GError **error)
{
  PetriSlice raw;

  reading->has_position = TRUE;
  while (petri_reading_next_line (reading, &raw)) {
    PetriSlice line = petri_slice_unwrap (raw);
    PetriPoint cell;

    if (petri_slice_starts_with (line, '#')) {
      if (!petri_reading_add_life_line (reading, (PetriSlice){ line.start, raw.end }, error))
        return FALSE;
    } else if (read_cell (line, &cell)) {
      if (!petri_builder_add_bits (reading->builder, cell.x, cell.y, 1, error))
        return FALSE;
    } else if (!petri_slice_is_empty (line)) {
      return petri_reading_fail_at (line, error);
    }
  }
  return TRUE;
}

static void
add_run (const PetriRun *run, gpointer data)
{
  PetriWriting *writing = data;

  for (gint64 x = run->x; x < run->x + run->length && petri_writing_send (writing); x++) {
    petri_writing_add_integer (writing, x);
    g_string_append_c (writing->text, ' ');
    petri_writing_add_integer (writing, run->y);
    g_string_append_c (writing->text, '\n');
  }
}

static double
count_digits (gint64 start, gint64 length)
{
  return g_snprintf (NULL, 0, "%" G_GINT64_FORMAT, MAX (ABS (start), ABS (start + length)));
}

static void
write_life_106 (PetriWriting *writing)
{
  PetriRect rect;
  PETRI_NUMBER (population);

  petri_field_get_population (writing->field, population);
  if (!petri_writing_get_rect (writing, &rect) ||
      !petri_writing_check_size (writing, petri_number_to_double (population) *
                                              (count_digits (rect.x, rect.width) +
                                               count_digits (rect.y, rect.height) + 2)))
    return;
  g_string_append (writing->text, "#Life 1.06\n");
  petri_info_write (writing->info, &petri_life_style, writing->text);
  petri_writing_add_runs (writing, &rect, add_run, writing);
}

const PetriFormat petri_format_life_106 = {
  .name = N_ ("Life 1.06"),
  .extensions = { ".lif", ".life" },
  .lacks = PETRI_PART_RULE | PETRI_PART_EDGES | PETRI_PART_GENERATION | PETRI_PART_STATES,
  .recognise = recognise,
  .read = read_life_106,
  .write = write_life_106,
};
