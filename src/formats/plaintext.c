/* Plaintext: a picture in dots and letters, with comments that start with "!". */
#include "formats/reading.h"
#include "formats/writing.h"

#include <glib/gi18n-lib.h>

#define WORD_BITS 64
#define MAX_CELLS_AT_ONCE 65536
#define LIVE_SYMBOLS "O*oXx"

static const PetriInfoStyle style = { { "!Name: ", "!Author: ", "!" }, FALSE };

static gboolean
is_comment (PetriSlice line)
{
  return petri_slice_starts_with (line, '!') || petri_slice_starts_with (line, '#');
}

static gboolean
is_row (PetriSlice line)
{
  return petri_slice_consists_of (line, "." LIVE_SYMBOLS);
}

/* A file that opens with "!" says what it is, so a flaw in it is an error and not another format.
 * Any other must be all rows, in a way that a word such as "xoxo" or a row of dots is not. */
static gboolean
recognise (PetriSlice text)
{
  gboolean declared = FALSE;
  gboolean has_live = FALSE;
  guint rows = 0;
  PetriSlice line;

  for (PetriLines lines = petri_lines_new (text); petri_lines_next_content (&lines, &line);) {
    if (is_comment (line)) {
      declared |= rows == 0 && *line.start == '!';
      continue;
    }
    if (!is_row (line))
      return declared && (rows > 0 || *line.start == '.');
    has_live |= !petri_slice_consists_of (line, rows++ == 0 ? ".oXx" : ".");
  }
  return declared || has_live;
}

static void
read_comment (PetriReading *reading, PetriSlice line)
{
  PetriInfoKind kind = PETRI_INFO_COMMENT;
  PetriSlice text = { line.start + 1, line.end };

  if (*line.start == '#') {
    petri_reading_add_hash_line (reading, NULL, line);
    return;
  }
  if (petri_slice_skip (&text, "Name:"))
    kind = PETRI_INFO_NAME;
  else if (petri_slice_skip (&text, "Author:"))
    kind = PETRI_INFO_AUTHOR;
  text.start += petri_slice_starts_with (text, ' ');
  petri_info_add_marked (reading->info, kind, &style, line, text.start);
}

static gboolean
read_row (PetriReading *reading, PetriSlice line, gint64 y, GError **error)
{
  gint64 length = (gint64) petri_slice_length (line);

  if (!is_row (line)) {
    while (is_row ((PetriSlice){ line.start, line.start + 1 }))
      line.start++;
    return petri_reading_fail_at (line, error);
  }
  for (gint64 x = 0; x < length; x += WORD_BITS) {
    guint64 cells = 0;

    for (gint64 bit = 0; bit < MIN (length - x, WORD_BITS); bit++)
      cells |= (guint64) (line.start[x + bit] != '.') << bit;
    if (!petri_builder_add_bits (reading->builder, x, y, cells, error))
      return FALSE;
  }
  reading->box.width = MAX (reading->box.width, length);
  reading->box.height = y + 1;
  return TRUE;
}

static gboolean
read_plaintext (PetriReading *reading, GError **error)
{
  gint64 y = 0;
  PetriSlice raw;

  while (petri_reading_next_line (reading, &raw)) {
    PetriSlice line = petri_slice_unwrap (raw);

    if (is_comment (line))
      read_comment (reading, (PetriSlice){ line.start, raw.end });
    else if (petri_slice_is_empty (line))
      y += y > 0;
    else if (!read_row (reading, line, y++, error))
      return FALSE;
  }
  return TRUE;
}

typedef struct {
  PetriWriting *writing;
  PetriRect rect;
  PetriPoint next;
} Canvas;

/* Draws @symbol up to just before the cell @end. */
static void
draw_to (Canvas *canvas, PetriPoint end, char symbol)
{
  GString *text = canvas->writing->text;

  while (!petri_point_equal (canvas->next, end) && petri_writing_send (canvas->writing)) {
    gint64 stop = canvas->next.y < end.y ? canvas->rect.x + canvas->rect.width : end.x;
    gsize start = text->len;
    gsize count = (gsize) MIN (stop - canvas->next.x, MAX_CELLS_AT_ONCE);

    memset (g_string_set_size (text, start + count)->str + start, symbol, count);
    canvas->next.x += (gint64) count;
    if (canvas->next.x == stop && canvas->next.y < end.y) {
      g_string_append_c (text, '\n');
      canvas->next = (PetriPoint){ canvas->rect.x, canvas->next.y + 1 };
    }
  }
}

static void
draw_run (const PetriRun *run, gpointer canvas)
{
  draw_to (canvas, (PetriPoint){ run->x, run->y }, '.');
  draw_to (canvas, (PetriPoint){ run->x + run->length, run->y }, 'O');
}

static void
write_plaintext (PetriWriting *writing)
{
  Canvas canvas = { writing };

  if (!petri_writing_get_rect (writing, &canvas.rect) ||
      !petri_writing_check_size (writing,
                                 (double) (canvas.rect.width + 1) * (double) canvas.rect.height))
    return;
  /* Other programs tell the format by its first comment. */
  petri_info_write (writing->info, &style, writing->text);
  if (writing->text->len == 0)
    g_string_append (writing->text, "!\n");

  canvas.next = (PetriPoint){ canvas.rect.x, canvas.rect.y };
  petri_writing_add_runs (writing, &canvas.rect, draw_run, &canvas);
  draw_to (&canvas, (PetriPoint){ canvas.rect.x, canvas.rect.y + canvas.rect.height }, '.');
}

const PetriFormat petri_format_plaintext = {
  .name = N_ ("plaintext"),
  .extensions = { ".cells" },
  .lacks = PETRI_PART_RULE | PETRI_PART_EDGES | PETRI_PART_POSITION | PETRI_PART_GENERATION |
           PETRI_PART_STATES,
  .recognise = recognise,
  .read = read_plaintext,
  .write = write_plaintext,
};
