#include "formats/notes.h"
#include "support/support.h"

static PetriNotes *
read_notes (const char *comments)
{
  g_autoptr (PetriInfo) info = petri_info_new ();

  petri_info_add (info, PETRI_INFO_COMMENT, petri_slice_of (comments));
  return petri_notes_new (info);
}

static void
test_scripts_are_told_from_prose (void)
{
  static const struct {
    const char *comments, *prose, *labels, *skipped;
  } cases[] = {
    { "one\n[[ ZOOM 4\nTHEME 2 ]]\ntwo", "one\ntwo", "" },
    { "one [[ GPS 4 ]] two [[ T 5 ]]", "one two", "" },
    { "see [[Glider]] and PASTE it", "see [[Glider]] and PASTE it", "" },
    { "[[ PASTE, never closed", "[[ PASTE, never closed", "" },
    { "[[ LABEL 1 -2 8 \"a b\" LABEL 3.6 4 -2.5 FIXED \"c\" ]]", "", "1,-2 a b;4,4 c;" },
    { "[[ LABEL 0 0 8 \"one\\ntwo \\\"3\\\"\nfour ]] PASTE\" ]]", "",
      "0,0 one\ntwo \"3\" four ]] PASTE;" },
    { "[[\u00a0LABEL\u00a05 5 8 \"<b>日本語\"\u00a0]]", "", "5,5 <b>日本語;" },
    { "[[ LABEL x 0 8 \"a\" LABEL 1e99 0 8 \"b\" LABEL nan 0 8 \"c\" LABEL 1 1 8 \"\" LABEL ]]", "",
      "" },
    { "[[ COLOR PASTE 1 2 3 COLOUR LABEL 1 2 3 \"title\" PASTEMODE XOR PASTET 4 ]]", "", "" },
    { "[[ RLE g bo$2bo$3o! ]]\n[[ PASTE g 1 1 KILLGLIDERS ]]", "", "", "PASTE" },
    { "CODE: Select all\nTry: [code]\n[[ RANDOMIZE ]][/code] nice", "Try: \nnice", "",
      "RANDOMIZE" },
    { "[[ RANDOMIZE ]]", "", "", "RANDOMIZE" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (PetriNotes) notes = read_notes (cases[i].comments);
    g_autoptr (GString) labels = g_string_new (NULL);

    for (guint index = 0; index < notes->captions->len; index++) {
      const PetriCaption *label = &g_array_index (notes->captions, PetriCaption, index);

      g_string_append_printf (labels, "%ld,%ld %s;", (long) label->cell.x, (long) label->cell.y,
                              label->text);
    }
    g_assert_cmpstr (notes->prose, ==, cases[i].prose);
    g_assert_cmpstr (labels->str, ==, cases[i].labels);
    g_assert_cmpstr (notes->skipped, ==, cases[i].skipped);
  }
}

static void
test_any_words_give_valid_text (void)
{
  static const char *const words[] = { "[[ ", " ]] ", "LABEL ", "1 ",   "-2 ",    "\"",    "\\",
                                       "n",   "\n",   "é",      "\xff", "FIXED ", "COLOR " };
  g_autoptr (GRand) random = new_random ();
  guint labels = 0;

  for (int round = 0; round < 3000; round++) {
    g_autoptr (GString) text = g_string_new ("[[ LABEL 1 1 1 \"");
    g_autoptr (PetriNotes) notes = NULL;

    for (int i = 0; i < 30; i++)
      g_string_append (text, words[g_rand_int_range (random, 0, G_N_ELEMENTS (words))]);
    notes = read_notes (text->str);
    g_assert_true (g_utf8_validate (notes->prose, -1, NULL));
    for (guint i = 0; i < notes->captions->len; i++, labels++)
      g_assert_true (
          g_utf8_validate (g_array_index (notes->captions, PetriCaption, i).text, -1, NULL));
  }
  g_assert_cmpuint (labels, >, 100);
}

/* It would take most of an hour if each quote were scanned to the end of its word. */
static void
test_long_run_of_quotes_is_read (void)
{
  g_autofree char *quotes = g_strnfill (1000000, '"');
  g_autofree char *comments = g_strconcat ("a [[ ", quotes, " PASTE ]]", NULL);
  g_autoptr (PetriNotes) notes = read_notes (comments);

  g_assert_cmpstr (notes->prose, ==, "a");
  g_assert_cmpstr (notes->skipped, ==, "PASTE");
}

static void
test_commands_give_a_notice_and_are_saved (void)
{
  static const char text[] =
      "#C [[ THEME 2 ]]\nx = 3, y = 1, rule = B3/S23\n3o!\n[[ PASTE 2o$2o! 9 9 ]]\n";
  g_autoptr (PetriPattern) pattern = try_load (NULL, text, NULL);
  g_autoptr (PetriPattern) quiet = try_load (NULL, "#C [[ THEME 2 ]]\n3o!", NULL);
  g_autofree char *saved = write_field (pattern->field, pattern->info, "a.rle");

  g_assert_cmpuint (pattern->notices->len, ==, 1);
  assert_contains (pattern->notices->pdata[0], "PASTE command was not carried out");
  g_assert_false (pattern->is_partial);
  g_assert_cmpstr (saved, ==, text);
  g_assert_cmpuint (quiet->notices->len, ==, 0);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/notes/scripts-are-told-from-prose", test_scripts_are_told_from_prose);
  g_test_add_func ("/notes/any-words-give-valid-text", test_any_words_give_valid_text);
  g_test_add_func ("/notes/commands-give-a-notice-and-are-saved",
                   test_commands_give_a_notice_and_are_saved);
  g_test_add_func ("/notes/long-run-of-quotes-is-read", test_long_run_of_quotes_is_read);
  return g_test_run ();
}
