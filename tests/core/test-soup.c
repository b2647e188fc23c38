/* Fills with a symmetry. Soups with an ID are tested against Catagolue's in cli/test_search.py. */
#include "core/edit.h"
#include "support/board.h"
#include "support/support.h"

static PetriField *
fill (const char *name, PetriRect area)
{
  g_autoptr (PetriField) blank = load_field (NULL, "x = 0, y = 0\n!");

  return petri_field_fill_random (
      blank, &area, &(PetriFill){ 0.5, 7, petri_soup_symmetry_find (name, NULL) }, NULL, NULL);
}

/* A letter for each map that keeps the cells: the mirrors x, y and the diagonals d and e, the half
 * turn h and the quarter turn q. */
static char *
list_maps (const PetriField *field, PetriRect area)
{
  static const char letters[] = "xydehq";
  GString *kept = g_string_new (NULL);

  for (int map = 0; letters[map]; map++) {
    gboolean keeps = TRUE;

    FOR_EACH_CELL (column, row, area) {
      gint64 x = column - area.x;
      gint64 y = row - area.y;
      gint64 back = area.width - 1 - x;
      gint64 up = area.height - 1 - y;
      const PetriPoint images[] = { { back, y },  { x, up },    { y, x },
                                    { up, back }, { back, up }, { y, back } };
      PetriPoint image = images[map];

      keeps &= petri_field_get_cell (field, (PetriPoint){ column, row }) ==
               petri_field_get_cell (field, (PetriPoint){ area.x + image.x, area.y + image.y });
    }
    if (keeps)
      g_string_append_c (kept, letters[map]);
  }
  return g_string_free (kept, FALSE);
}

static void
test_fill_has_just_its_symmetry (void)
{
  static const struct {
    const char *name;
    gint64 width, height;
    const char *maps;
  } cases[] = {
    { "C1", 21, 21, "" },       { "C2_1", 21, 75, "h" },      { "C2_2", 21, 20, "h" },
    { "C2_2", 20, 21, "h" },    { "C2_4", 20, 20, "h" },      { "C4_1", 21, 21, "hq" },
    { "C4_4", 70, 70, "hq" },   { "D2_+1", 20, 21, "y" },     { "D2_+1", 21, 20, "x" },
    { "D2_+2", 20, 20, "y" },   { "D2_x", 20, 20, "d" },      { "D4_+1", 21, 21, "xyh" },
    { "D4_+2", 20, 21, "xyh" }, { "D4_+4", 20, 20, "xyh" },   { "D4_x1", 21, 21, "deh" },
    { "D4_x4", 20, 20, "deh" }, { "D8_1", 21, 21, "xydehq" }, { "D8_4", 20, 20, "xydehq" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    PetriRect area = { -7, 3, cases[i].width, cases[i].height };
    g_autoptr (PetriField) field = fill (cases[i].name, area);
    g_autofree char *maps = list_maps (field, area);
    PETRI_NUMBER (population);

    g_assert_cmpstr (maps, ==, cases[i].maps);
    petri_field_get_population (field, population);
    g_assert_cmpfloat_with_epsilon (mpz_get_d (population) / (double) (area.width * area.height),
                                    0.5, 0.2);
  }
}

static void
test_fill_shrinks_to_fit (void)
{
  g_autoptr (PetriField) square = fill ("D8_1", (PetriRect){ 0, 0, 60, 40 });
  g_autoptr (PetriField) nothing = fill ("C4_4", (PetriRect){ 0, 0, 1, 9 });

  assert_bounds (square, "10 0 39 39");
  assert_bounds (nothing, "none");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/soup/fill-has-just-its-symmetry", test_fill_has_just_its_symmetry);
  g_test_add_func ("/soup/fill-shrinks-to-fit", test_fill_shrinks_to_fit);
  return g_test_run ();
}
