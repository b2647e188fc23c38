#include "script/notation.h"

#include "core/error.h"
#include "formats/text.h"

#define LETTERS 24

static gboolean
is_letter (char symbol)
{
  return symbol >= 'A' && symbol <= 'X';
}

static gboolean
is_prefix (char symbol)
{
  return symbol >= 'p' && symbol <= 'y';
}

static gboolean
is_header (PetriSlice line)
{
  return petri_slice_starts_with (line, '#') ||
         (petri_slice_skip (&line, "x") && petri_slice_skip (&line, "="));
}

/* Golly would read the letters of comments and of a header as cells. */
static const char *
skip_header (const char *text)
{
  PetriLines lines = petri_lines_new (petri_slice_of (text));
  PetriSlice line;

  while (petri_lines_next_content (&lines, &line))
    if (!is_header (line))
      return line.start;
  return "";
}

static void
read_picture (PetriCellWriter *writer, const char *text, const PetriAffine *affine)
{
  PetriPoint cell = { 0, 0 };

  for (; *text; text++) {
    if (*text == '*')
      petri_cell_writer_add (writer, petri_affine_apply (affine, writer->lua, cell), 1);
    if (*text == '*' || *text == '.')
      cell.x++;
    else if ((*text == '\n' || *text == '\r') && cell.x > 0)
      cell = (PetriPoint){ 0, cell.y + 1 };
  }
}

/* Leaves @text on the last character of the symbol. It is 0 for one that makes no cell. */
static guint
read_state (const char **text)
{
  char symbol = **text;

  if (is_prefix (symbol) && is_letter ((*text)[1]))
    return (guint) ((symbol - 'p' + 1) * LETTERS + *++*text - 'A' + 1);
  if (is_letter (symbol))
    return (guint) (symbol - 'A' + 1);
  return symbol == 'o' || is_prefix (symbol);
}

static void
read_runs (PetriCellWriter *writer, const char *text, const PetriAffine *affine)
{
  PetriPoint cell = { 0, 0 };

  for (; *text && *text != '!'; text++) {
    gint64 count = 0;
    guint state = 0;

    for (; g_ascii_isdigit (*text); text++)
      count = petri_append_digit (count, *text);
    petri_lua_check (writer->lua, MAX (count, MAX (cell.x, cell.y)) <= PETRI_MAX_COORDINATE ||
                                      petri_fail_coordinates (&writer->lua->error));
    if (!*text || *text == '!')
      return;
    count = MAX (count, 1);
    state = read_state (&text);
    if (*text == '$')
      cell = (PetriPoint){ 0, cell.y + count };
    else if (*text == 'b' || *text == '.')
      cell.x += count;
    for (; state != 0 && count > 0; count--, cell.x++)
      petri_cell_writer_add (writer, petri_affine_apply (affine, writer->lua, cell), state);
  }
}

void
petri_lua_push_notation (PetriLua *lua, const char *text, const PetriAffine *affine)
{
  const char *cells = skip_header (text);
  gboolean is_picture = strchr (cells, '*') != NULL;
  gboolean has_states = FALSE;
  PetriCellWriter writer;

  for (const char *next = cells; *next && *next != '!' && !is_picture; next++)
    has_states |= *next == '.' || is_letter (*next) || is_prefix (*next);
  writer = petri_cell_writer_new (lua, has_states, 0);
  if (is_picture)
    read_picture (&writer, cells, affine);
  else
    read_runs (&writer, cells, affine);
  petri_cell_writer_finish (&writer);
}
