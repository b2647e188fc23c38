#include "formats/rle-header.h"

#include "formats/reading.h"

#define MAX_WORDS_IN_RULE 5
#define MAX_KEY_LENGTH 16

static gboolean
skip_separators (PetriSlice *line)
{
  const char *start = line->start;

  while (petri_slice_skip_space (line) || petri_slice_skip (line, ",") ||
         petri_slice_skip (line, ";"))
    continue;
  return line->start > start;
}

static gboolean
read_setting (PetriSlice *line, const char *key, gint64 *value)
{
  PetriSlice rest = *line;

  if (!petri_slice_skip (&rest, key) || !petri_slice_skip (&rest, "=") ||
      !petri_slice_read_integer (&rest, value))
    return FALSE;
  skip_separators (&rest);
  *line = rest;
  return TRUE;
}

/* Moves past a word and "=". A MAP rule may end in "==". */
static gboolean
skip_key (PetriSlice *line)
{
  PetriSlice rest = *line;

  while (rest.start < MIN (rest.end, line->start + MAX_KEY_LENGTH) && g_ascii_isalpha (*rest.start))
    rest.start++;
  if (rest.start == line->start || !petri_slice_skip (&rest, "=") ||
      petri_slice_starts_with (rest, '='))
    return FALSE;
  *line = rest;
  return TRUE;
}

gboolean
petri_rle_has_cell_marks (PetriSlice text)
{
  return petri_slice_contains (text, '$') || petri_slice_contains (text, '!');
}

/* Before cells on the same line, a value is one word, or the longest run of words that is a rule.
 */
static const char *
find_last_value_end (PetriSlice text)
{
  const char *end = petri_slice_find_word_end (text);
  const char *word_end = end;

  for (int words = 1; words < MAX_WORDS_IN_RULE && word_end < text.end; words++) {
    word_end = petri_slice_find_word_end ((PetriSlice){ word_end, text.end });
    if (petri_reading_is_rule ((PetriSlice){ text.start, word_end }))
      end = word_end;
  }
  return end;
}

/* A value may have commas and spaces, so it lasts until the next key. */
static PetriSlice
read_value (PetriSlice *line)
{
  PetriSlice value;

  petri_slice_skip_space (line);
  for (value = (PetriSlice){ line->start, line->start }; value.end < line->end;) {
    PetriSlice rest = { value.end, line->end };

    if (*value.end == '$' || *value.end == '!') {
      value.end = find_last_value_end (*line);
      break;
    }
    if (!skip_separators (&rest))
      rest.start++;
    else if (petri_slice_is_empty (rest) || skip_key (&rest))
      break;
    value.end = rest.start;
  }
  line->start = value.end;
  skip_separators (line);
  while (value.end > value.start && strchr (",;", value.end[-1]))
    value.end--;
  return value;
}

static void
keep_field (PetriInfo *info, PetriSlice field, PetriSlice value)
{
  if (petri_slice_skip (&field, "name"))
    petri_info_add (info, PETRI_INFO_NAME, value);
  else if (petri_slice_skip (&field, "author"))
    petri_info_add (info, PETRI_INFO_AUTHOR, value);
  else
    petri_info_add (info, PETRI_INFO_COMMENT, field);
}

/* Returns FALSE where the fields end. */
static gboolean
read_field (PetriRleHeader *self, PetriSlice *line, PetriInfo *info)
{
  const char *start = line->start;
  gint64 view_offset = 0;

  if (read_setting (line, "width", &self->width) || read_setting (line, "height", &self->height)) {
    self->has_position = TRUE;
  } else if (petri_slice_skip (line, "rule")) {
    if (!petri_slice_skip (line, "="))
      petri_slice_skip (line, ":");
    self->rule = read_value (line);
  } else if (!read_setting (line, "h", &view_offset) && !read_setting (line, "v", &view_offset)) {
    PetriSlice value;

    if (!skip_key (line))
      return FALSE;
    value = read_value (line);
    if (info)
      keep_field (info, (PetriSlice){ start, value.end }, value);
  }
  return TRUE;
}

gboolean
petri_rle_header_parse (PetriRleHeader *self, PetriSlice line, PetriInfo *info)
{
  PetriPoint first = { 0, 0 };
  gboolean has_x = read_setting (&line, "x", &first.x);

  if (!read_setting (&line, "y", &first.y) || (!has_x && !read_setting (&line, "x", &first.x)))
    return FALSE;
  *self = (PetriRleHeader){ first.x, first.y, .position = first, .rule = petri_slice_of ("") };
  while (read_field (self, &line, info))
    continue;
  self->cells = petri_slice_trim (line);
  return petri_slice_is_empty (self->cells) || petri_rle_has_cell_marks (self->cells);
}

const char *
petri_rle_header_find (PetriSlice text)
{
  const char *after_words = NULL;
  PetriSlice line;
  PetriRleHeader header;

  for (PetriLines lines = petri_lines_new (text); petri_lines_next_content (&lines, &line);) {
    const char *equals = memchr (line.start, '=', petri_slice_length (line));

    if (!equals || *line.start == '#')
      continue;
    if (petri_rle_header_parse (&header, line, NULL))
      return line.start;
    line.start = petri_slice_trim ((PetriSlice){ line.start, equals }).end - (equals > line.start);
    if (!after_words && petri_rle_header_parse (&header, line, NULL) &&
        !petri_slice_is_empty (header.rule))
      after_words = line.start;
  }
  return after_words;
}
