#include "support/support.h"

static void
test_parsing (void)
{
  static const char *const wrong[] = { "",   "-1", "1.5", "2^",    "1,00",   "ten",
                                       "2₄", "①0", "⁴0",  "2^4^2", "2^4097", "10^99999999999" };
  PETRI_NUMBER (number);

  g_assert_true (petri_number_parse (number, "2^70", NULL));
  assert_number (number, "1180591620717411303424");
  g_assert_true (petri_number_parse (number, " 1,000,000 ", NULL));
  assert_number (number, "1000000");
  g_assert_true (petri_number_parse (number, "2^4096", NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (wrong); i++)
    g_assert_false (petri_number_parse (number, wrong[i], NULL));
}

static void
test_labels (void)
{
  static const char *const labels[][2] = { { "999", "999" },
                                           { "1234567", "1,234,567" },
                                           { "2^100", "1.267×10³⁰" } };
  PETRI_NUMBER (number);

  for (gsize i = 0; i < G_N_ELEMENTS (labels); i++) {
    g_autofree char *label = NULL;

    petri_number_parse (number, labels[i][0], NULL);
    label = petri_number_to_label (number, 10);
    g_assert_cmpstr (label, ==, labels[i][1]);
  }
}

static void
test_dead_keys_and_input_methods (void)
{
  static const char *const spellings[] = { "2⁴0", "2⁴⁰", "2^⁴0", "２＾４０", "２\u3000^ 40" };
  PETRI_NUMBER (number);

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++) {
    g_assert_true (petri_number_parse (number, spellings[i], NULL));
    assert_number (number, "1099511627776");
  }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/number/parsing", test_parsing);
  g_test_add_func ("/number/labels", test_labels);
  g_test_add_func ("/number/dead-keys-and-input-methods", test_dead_keys_and_input_methods);
  return g_test_run ();
}
