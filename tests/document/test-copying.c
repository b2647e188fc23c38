#include "support/documents.h"

#define POST                                                                                       \
  "#N Pair\n#C Two \xe9 things\n#CXRLE Pos=10,10 Gen=5\nx = 8, y = 3, rule = "                     \
  "B36/S23\nbo4b2o$2bo3b2o$3o!"

static void
assert_copies (PetriDocument *document, PetriCopyStyle style, const char *expected)
{
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *text = NULL;

  petri_document_copy (document, style, &bytes, NULL, NULL);
  settle (document);
  text = bytes ? g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)) : NULL;
  g_assert_cmpstr (text, ==, expected);
}

static void
test_styles_take_the_selection_or_else_all (void)
{
  g_autoptr (PetriDocument) document = open_document ("a.rle", POST);
  g_autoptr (GString) notices = collect_notices (document);

  assert_copies (
      document, PETRI_COPY_RLE,
      "#N Pair\n#C Two \ufffd things\nx = 8, y = 3, rule = B36/S23\nbo4b2o$2bo3b2o$3o!\n");
  assert_copies (document, PETRI_COPY_APGCODE, NULL);
  change_document (document, (PetriChange){ .kind = PETRI_CHANGE_SELECT_OBJECT,
                                            .select_object.cell = { 11, 10 } });
  assert_copies (document, PETRI_COPY_CELLS, "x = 3, y = 3, rule = B36/S23\n" GLIDER "\n");
  assert_copies (document, PETRI_COPY_APGCODE, "xq4_153");
  assert_copies (document, PETRI_COPY_PLAINTEXT,
                 "!Name: Pair\n!Two \ufffd things\n.O.\n..O\nOOO\n");
  g_assert_cmpstr (notices->str, ==,
                   "Copied the whole pattern\n"
                   "Only a still life, an oscillator or a spaceship has an apgcode\n"
                   "Copied the selection\n"
                   "Copied only the live cells: plaintext has no rule, edges or further states\n");
}

static void
test_labels_and_edges_keep_the_place (void)
{
  static const char *const texts[] = {
    "#CXRLE Pos=7,-3\n#C [[ LABEL 8 -5 8 \"here\" ]]\nx = 3, y = 1, rule = B3/S23\n3o!\n",
    "#CXRLE Pos=7,-3\nx = 3, y = 1, rule = B3/S23:P20,20\n3o!\n",
    "#CXRLE Pos=0,0 Gen=1\nx = 3, y = 1, rule = B03/S23\n3o!\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (PetriDocument) document = open_document ("a.rle", texts[i]);

    assert_copies (document, PETRI_COPY_RLE, texts[i]);
  }
}

static void
test_keeping_makes_a_new_file_each_time (void)
{
  static const struct {
    const char *name, *file;
  } cases[] = { { "部品", "部品.rle" }, { "部品", "部品 (2).rle" }, { "../c/4", "_.／c／4.rle" } };
  g_autoptr (PetriDocument) document = open_document ("a.rle", POST);
  g_autofree char *folder = temporary_path ("data/library");
  g_autofree char *whole_path = temporary_path ("data/library/whole.rle");
  g_autofree char *whole = NULL;

  petri_document_select (document, &(PetriRect){ 16, 10, 2, 2 });
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_build_filename (folder, cases[i].file, NULL);
    g_autofree char *expected =
        g_strdup_printf ("#N %s\nx = 2, y = 2, rule = B36/S23\n2o$2o!\n", cases[i].name);
    g_autofree char *text = NULL;

    petri_document_keep (document, folder, cases[i].name, NULL, NULL);
    settle (document);
    text = read_file (path);
    g_assert_cmpstr (text, ==, expected);
  }
  petri_document_select (document, &(PetriRect){ 0 });
  petri_document_keep (document, folder, "whole", NULL, NULL);
  settle (document);
  whole = read_file (whole_path);
  assert_contains (whole, "#N whole\n#C Two \xe9 things\nx = 8");
  g_assert_false (has_flag (document, "unsaved"));
}

static void
test_keeping_says_why_it_fails (void)
{
  g_autoptr (PetriDocument) document = open_document ("a.rle", POST);
  g_autoptr (GString) notices = collect_notices (document);
  g_autofree char *folder = temporary_path ("a.rle/library");

  petri_document_keep (document, folder, "a", NULL, NULL);
  settle (document);
  assert_contains (notices->str, g_strerror (ENOTDIR));
  petri_document_select (document, &(PetriRect){ 0, 0, 2, 2 });
  petri_document_keep (document, folder, "a", NULL, NULL);
  settle (document);
  assert_contains (notices->str, "no cells");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/copying/styles-take-the-selection-or-else-all",
                   test_styles_take_the_selection_or_else_all);
  g_test_add_func ("/copying/labels-and-edges-keep-the-place",
                   test_labels_and_edges_keep_the_place);
  g_test_add_func ("/copying/keeping-makes-a-new-file-each-time",
                   test_keeping_makes_a_new_file_each_time);
  g_test_add_func ("/copying/keeping-says-why-it-fails", test_keeping_says_why_it_fails);
  return g_test_run ();
}
