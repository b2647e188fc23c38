#include "view/comments.h"

#include "formats/text.h"

/* A label takes long to lay out more. */
#define MAX_BYTES 16000
/* Files wrap their comments at about 70 columns. A line that long, which ends no sentence, goes on
 * in the next if that begins with a word and is no address or heading. */
#define WRAPPED_LINE "^(.{45,}[\\w,;)])\\h*\\n(?=[\\p{L}(])(?!https?:|www\\.|\\w+:)"
/* It ends before Japanese or the punctuation of its sentence, and has brackets only in pairs. */
#define ADDRESS_CHARACTER "[A-Za-z0-9_~/#@$&*+=%-]|\\([A-Za-z0-9_~.,%-]*\\)"
#define ADDRESS "(?<![A-Za-z0-9])(https?://|www\\.)(?:[.,:;?!']*+(?:" ADDRESS_CHARACTER "))++"

static void
append_text (GString *markup, const char *start, const char *end)
{
  g_autofree char *escaped = g_markup_escape_text (start, end - start);

  g_string_append (markup, escaped);
}

char *
petri_comments_to_markup (const char *prose)
{
  g_autoptr (GRegex) wrapped = g_regex_new (WRAPPED_LINE, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GRegex) address = g_regex_new (ADDRESS, 0, 0, NULL);
  g_autofree char *shown = petri_slice_to_label (petri_slice_of (prose), MAX_BYTES);
  g_autofree char *text = g_regex_replace (wrapped, shown, -1, 0, "\\1 ", 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GString *markup = g_string_new (NULL);
  int start = 0;
  int end = 0;

  for (g_regex_match (address, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL)) {
    int done = end;

    g_match_info_fetch_pos (match, 0, &start, &end);
    append_text (markup, text + done, text + start);
    g_string_append (markup, text[start] == 'w' ? "<a href=\"https://" : "<a href=\"");
    append_text (markup, text + start, text + end);
    g_string_append (markup, "\">");
    append_text (markup, text + start, text + end);
    g_string_append (markup, "</a>");
  }
  append_text (markup, text + end, text + strlen (text));
  return g_string_free (markup, FALSE);
}
