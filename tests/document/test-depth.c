/* The deepest tree that a run can make. A recursion with large frames overflows the stack on it. */
#include "support/documents.h"

/* A block that stays at the origin, and a glider that has flown as far as numbers reach. */
static PetriDocument *
open_deep_document (void)
{
  PetriDocument *document = open_document ("a.rle", "#CXRLE Pos=0,0\n2o$2o9$" GLIDER);

  go_to_generation (document, "2^4095");
  g_assert_cmpuint (petri_field_get_tree (petri_document_get_field (document)).level, >, 4090);
  return document;
}

static void
test_edits (void)
{
  g_autoptr (PetriDocument) document = open_deep_document ();
  g_auto (PetriWorld) history = parse_world ("LifeHistory");
  g_auto (PetriWorld) life = parse_world ("Life");
  const struct {
    PetriChange change;
    const char *population;
  } steps[] = {
    { { .kind = PETRI_CHANGE_WORLD, .world = history }, "9" },
    { { .kind = PETRI_CHANGE_WORLD, .world = life }, "9" },
    { { .kind = PETRI_CHANGE_TOGGLE, .toggle = { { 1, 1 }, 1 } }, "8" },
    { { .kind = PETRI_CHANGE_TURN, .turn = PETRI_TURN_CLOCKWISE }, "8" },
    { { .kind = PETRI_CHANGE_MOVE, .move = { 33, 7 } }, "8" },
    { { .kind = PETRI_CHANGE_ADVANCE }, "9" },
    { { .kind = PETRI_CHANGE_INVERT }, "5" },
    { { .kind = PETRI_CHANGE_FILL, .random.fill.density = 1 }, "9" },
    { { .kind = PETRI_CHANGE_CLEAR_OUTSIDE }, "4" },
  };

  petri_document_select (document, &(PetriRect){ 0, 0, 2, 2 });
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++) {
    change_document (document, steps[i].change);
    assert_population (petri_document_get_field (document), steps[i].population);
  }
}

static void
test_saving_and_opening (void)
{
  g_autoptr (PetriDocument) document = open_deep_document ();
  g_autofree char *path = temporary_path ("a.mc");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *text = NULL;
  g_autoptr (PetriDocument) again = NULL;

  g_assert_true (save_document (document, file, TRUE, NULL));
  text = read_file (path);
  again = open_document ("b.mc", text);
  assert_same_cells (petri_document_get_field (document), petri_document_get_field (again));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/depth/edits", test_edits);
  g_test_add_func ("/depth/saving-and-opening", test_saving_and_opening);
  return g_test_run ();
}
