/* The results of a search, and their file. */
#include "search/results-file.h"
#include "support/support.h"

/* It is of version 1, which every later release must read. */
static char *
read_sample (void)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "fuzz", "seeds", "results.txt", NULL);

  return read_file (path);
}

static PetriResults *
parse (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return petri_results_parse (bytes, error);
}

static void
test_file_comes_back_whole (void)
{
  g_autofree char *sample = read_sample ();
  g_autoptr (GString) untidy = g_string_new (sample);
  g_autoptr (PetriResults) results = NULL;
  g_autoptr (GBytes) text = NULL;

  g_string_replace (untidy, "\n", " \r\n\r\n", 0);
  results = parse (g_string_prepend (untidy, "\xef\xbb\xbf")->str, NULL);
  g_assert_cmpuint (petri_results_count_objects (results), ==, 40103);
  text = petri_results_to_text (results);
  g_assert_cmpmem (g_bytes_get_data (text, NULL), g_bytes_get_size (text), sample, strlen (sample));
}

static void
test_faults_are_named (void)
{
  static const char *const cases[][3] = {
    { "petri-search: 1", "x = 3, y = 3", "Line 1: These are not the results" },
    { "petri-search: 1", "petri-search: 2", "Line 1: These results are from a later version" },
    { "B3/S23", "B3/S23:T9,9", "Line 2: B3/S23:T9,9: Soups are searched on a field with no" },
    { "B3/S23", "WireWorld", "Line 2: WireWorld: " },
    { "D2_+1", "D3", "Line 3: “D3” is not one of the symmetries C1, " },
    { "seed: my 1st\n", "", "Line 4: “soups: 5000” does not belong" },
    { "unsettled: 4", "unsettled: 5001", "Line 6: " },
    { "35998", "-3", "Line 8: " },
    { "35998", "99999999999999999999999", "Line 8: " },
    { "xq4_153", "xs4_33", "Line 9: " },
    { "xq4_153", "<b>", "Line 9: " },
    { "my 1st4999", "my 1st5000", "Line 10: " },
    { "my 1st7", "my 2nd7", "Line 11: " },
    { " gain 16", "", "Line 12: " },
    { "end\n", "", "Line 16: The file ends too early" },
    { "end\n", "end\nxs6_696: 1 my 1st5\n", "Line 18: " },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *sample = read_sample ();
    g_autoptr (GString) text = g_string_new (sample);
    g_autoptr (GError) error = NULL;

    g_assert_cmpuint (g_string_replace (text, cases[i][0], cases[i][1], 1), ==, 1);
    g_assert_null (parse (text->str, &error));
    assert_contains (error->message, cases[i][2]);
  }
}

static void
test_common_records_leave_room_for_a_rare_one (void)
{
  g_auto (PetriWorld) world = parse_world ("Life");
  g_autoptr (PetriResults) results = petri_results_new (world.rule, petri_soup_symmetries, NULL);

  for (guint64 soup = 0; soup < 1000; soup++) {
    petri_results_add_record (results, &(PetriRecord){ soup, PETRI_ENDING_PUFFER, 9, 144, 16 });
    petri_results_add_record (results, &(PetriRecord){ soup, .generation = soup % 500 });
  }
  petri_results_add_record (results, &(PetriRecord){ 1000, PETRI_ENDING_PUFFER, 9, 384, 59 });
  g_assert_cmpuint (results->prizes->len, ==, PETRI_UNSETTLED_SOUPS + 1);
  g_assert_cmpuint (g_array_index (results->longest, PetriRecord, 0).soup, ==, 499);
  g_assert_cmpuint (petri_results_get_shortest_record (results), ==, 495);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/results/file-comes-back-whole", test_file_comes_back_whole);
  g_test_add_func ("/results/faults-are-named", test_faults_are_named);
  g_test_add_func ("/results/room-for-a-rare-record",
                   test_common_records_leave_room_for_a_rare_one);
  return g_test_run ();
}
