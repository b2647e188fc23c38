#include "rules/history.h"
#include "support/documents.h"

static void
test_fewer_states_gives_a_notice_and_can_be_undone (void)
{
  g_autoptr (PetriDocument) document =
      open_document ("a.rle", "x = 6, y = 1, rule = LifeHistory\nABCDEF!");
  g_autoptr (GString) notices = collect_notices (document);

  change_world (document, "Life");
  assert_contains (notices->str, "lacks some of the states");
  assert_population (petri_document_get_field (document), "3");
  petri_document_undo (document);
  g_assert_cmpuint (
      petri_field_get_cell (petri_document_get_field (document), (PetriPoint){ 5, 0 }), ==,
      PETRI_HISTORY_BOUNDARY);
}

static void
test_clear_and_random_begin_again (void)
{
  g_autoptr (PetriDocument) document =
      open_document ("a.rle", "x = 3, y = 3, rule = Life:P20,20\n" GLIDER);

  go_to_generation (document, "+8");
  change_document (document,
                   (PetriChange){ .kind = PETRI_CHANGE_RANDOM, .random.fill.density = 1 });
  assert_generation (document, "0");
  assert_population (petri_document_get_field (document), "400");
  go_to_generation (document, "+1");
  change_document (document, (PetriChange){ .kind = PETRI_CHANGE_CLEAR });
  assert_generation (document, "0");
  assert_population (petri_document_get_field (document), "0");
  for (int i = 0; i < 3; i++)
    petri_document_undo (document);
  assert_generation (document, "8");
  g_assert_false (petri_document_is_unsaved (document));
}

static void
assert_name (PetriDocument *document, const char *expected)
{
  g_autofree char *name =
      petri_info_get (petri_document_get_state (document)->info, PETRI_INFO_NAME);

  g_assert_cmpstr (name, ==, expected);
}

static void
test_name_goes_with_the_whole_pattern (void)
{
  static const struct {
    PetriChange change;
    const char *name;
  } cases[] = {
    { { .kind = PETRI_CHANGE_CLEAR }, "" },
    { { .kind = PETRI_CHANGE_RANDOM, .random = { { 1 }, .area = { -9, -9, 20, 20 } } }, "" },
    { { .kind = PETRI_CHANGE_RANDOM, .random = { { 1 }, .area = { 1, 1, 20, 20 } } }, "Glider" },
  };
  g_autoptr (PetriDocument) document = open_document ("a.rle", "#N Glider\nx = 3, y = 3\n" GLIDER);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    change_document (document, cases[i].change);
    assert_name (document, cases[i].name);
    petri_document_undo (document);
    assert_name (document, "Glider");
  }
}

static void
keep_offer (GString *offers, const char *text, PetriNoticeKind kind)
{
  if (kind == PETRI_NOTICE_HISTORY_FULL)
    g_string_append (offers, text);
}

static void
test_history_that_fills_the_memory_can_be_released (void)
{
  g_autoptr (PetriDocument) document =
      open_document ("a.rle", "x = 0, y = 0, rule = Life:T1024\n!");
  g_autoptr (GString) notices = collect_notices (document);
  g_autoptr (GString) offers = g_string_new (NULL);
  PetriChange soup = { .kind = PETRI_CHANGE_RANDOM, .random.fill.density = 0.5 };
  const PetriField *before = NULL;

  g_signal_connect_swapped (document, "notice", G_CALLBACK (keep_offer), offers);
  petri_document_set_memory_limit (document, 4 * PETRI_MEBIBYTE);
  for (; offers->len == 0 && soup.random.fill.seed < 40; soup.random.fill.seed++)
    change_document (document, soup);
  assert_contains (offers->str, "the undo history takes 3 MiB of the memory limit of 4 MiB");

  before = petri_document_get_field (document);
  petri_document_release_history (document);
  g_assert_true (petri_document_get_field (document) == before &&
                 petri_document_is_unsaved (document));
  g_assert_false (has_flag (document, "can-undo"));
  change_document (document, soup);
  g_assert_true (has_flag (document, "can-undo"));
  g_assert_cmpstr (notices->str, ==, "");

  /* The history is not to blame for what could never fit. */
  change_world (document, "Life:T9999");
  change_document (document, soup);
  assert_contains (notices->str, "does not fit in the memory limit of 4 MiB");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/history/fewer-states-gives-a-notice-and-can-be-undone",
                   test_fewer_states_gives_a_notice_and_can_be_undone);
  g_test_add_func ("/history/clear-and-random-begin-again", test_clear_and_random_begin_again);
  g_test_add_func ("/history/name-goes-with-the-whole-pattern",
                   test_name_goes_with_the_whole_pattern);
  g_test_add_func ("/history/history-that-fills-the-memory-can-be-released",
                   test_history_that_fills_the_memory_can_be_released);
  return g_test_run ();
}
