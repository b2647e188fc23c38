#include "analysis/census.h"
#include "analysis/object.h"
#include "analysis/rewind.h"
#include "core/edit.h"
#include "core/runs.h"
#include "support/support.h"

static gboolean
take_first (const PetriRun *run, gpointer cell)
{
  *(PetriPoint *) cell = (PetriPoint){ run->x, run->y };
  return FALSE;
}

static void
assert_object (const PetriField *field, PetriPoint cell, const char *name, const char *bounds)
{
  g_autoptr (PetriObject) object = petri_object_find (field, cell, NULL, NULL);

  g_assert_cmpstr (object && object->portrait.now ? object->portrait.now->name : NULL, ==, name);
  if (object)
    assert_bounds (object->cells, bounds);
}

static void
test_object_is_told_from_its_neighbours (void)
{
  static const struct {
    const char *text;
    PetriPoint cell;
    const char *name, *bounds;
  } cases[] = {
    { "2ob2o$2ob2o!", { 4, 1 }, "block", "3 0 2 2" },
    { "b2o$o2bo$o2bo$b2o!", { 1, 1 }, "pond", "0 0 4 4" },
    { "2o$2o!", { 9, 9 } },
    /* A few generations before it hits. */
    { "bo$2bo$3o2$4b2o$4b2o!", { 1, 0 }, "glider", "0 0 3 3" },
    { "bo$2bo$3o2$4b2o$4b2o!", { 4, 4 }, "block", "4 4 2 2" },
    { GLIDER_GUN, { 0, 4 }, "Gosper glider gun", "0 0 36 9" },
    { "x = 13, y = 13, rule = "
      "B3/"
      "S23:T20,20\n2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$"
      "o4bobo4bo2$2b3o3b3o!",
      { -4, -6 },
      "pulsar",
      "-6 -6 13 13" },
    { R_PENTOMINO, { 1, 1 }, "R-pentomino", "0 0 3 3" },
    { "#CXRLE Pos=-10,0\nx = 20, y = 2, rule = B3/S23:T20,20\no18bo$o18bo!",
      { 9, 0 },
      "block",
      "-10 0 20 2" },
    { "x = 3, y = 2, rule = LifeHistory\n2AB$AEB!", { 2, 0 }, "block", "0 0 2 2" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (PetriField) field = load_field (NULL, cases[i].text);

    assert_object (field, cases[i].cell, cases[i].name, cases[i].bounds);
  }
}

static gboolean
take_last (const PetriRun *run, gpointer cell)
{
  *(PetriPoint *) cell = (PetriPoint){ run->x + run->length - 1, run->y };
  return TRUE;
}

/* The first and the last cell are the likeliest to be sparks. */
static void
test_catalogue_objects_are_whole_in_every_phase (void)
{
  /* In a phase or two, their exhaust is too far behind to be taken for theirs. */
  static const char *const smoky[] = { "Schick engine", "Coe ship", NULL };

  for (const PetriEntry *entry = petri_catalogue; entry->name; entry++) {
    g_autoptr (PetriStore) store = new_store ();
    g_autoptr (PetriField) field = entry->apgcode && !g_strv_contains (smoky, entry->name)
                                       ? petri_entry_load (entry, store)
                                       : NULL;

    for (guint phase = 0; field && entry->period <= 46 && phase < MIN (entry->period, 15);
         phase++) {
      g_autoptr (PetriObject) object = NULL;
      PetriPoint cell;

      petri_field_foreach_run (field, phase % 2 ? take_first : take_last, &cell);
      object = petri_object_find (field, cell, NULL, NULL);
      g_assert_cmpstr (object->portrait.now ? object->portrait.now->name : NULL, ==, entry->name);
      petri_field_take (&field, advance_by (field, 1, (PetriEngineOptions){ 0 }));
    }
  }
}

static void
test_object_is_found_among_countless (void)
{
  g_autoptr (PetriField) blocks = new_tiling (NULL, "**$**$", 40);
  g_autoptr (PetriField) soup =
      new_soup (NULL, "Life", (PetriRect){ -300, -300, 600, 600 }, 0.5, 1);
  g_autoptr (GError) error = NULL;

  assert_object (blocks, (PetriPoint){ 80000, 80001 }, "block", "80000 80001 2 2");
  g_assert_null (petri_object_find (soup, (PetriPoint){ 0, 0 }, NULL, &error));
  g_assert_no_error (error);
}

static void
test_rewinding_undoes_a_step (void)
{
  static const char *const texts[] = { GLIDER, "2o$2o!", "xp15_4r4z4r4", "xq7_3nw17862z6952",
                                       "xp46_66w33y133w66zzzx3547x7453zzy033",
                                       "x = 2, y = 2, rule = /2/3\nAB$AB!",
                                       /* No period fits these as a whole. */
                                       "bo$2bo$3o5$8b3o$8bo$9bo!", "bo2bo$o$o3bo$4o9$2o$2o!",
                                       "bo$2bo$3o5$7b2o$7b2o4$3o!" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (PetriField) before = load_field (NULL, texts[i]);

    for (int step = 0; step < 3; step++) {
      PetriField *after = advance_by (before, 1, (PetriEngineOptions){ 0 });
      g_autoptr (PetriField) rewound = petri_field_rewind (after, NULL, NULL);

      assert_same_cells (rewound, before);
      petri_field_take (&before, after);
    }
  }
}

static void
test_what_does_not_repeat_has_no_past (void)
{
  static const char *const texts[] = { "2o$o!", "o!", "2o$2o5$3o$bo!" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (PetriField) field = load_field (NULL, texts[i]);
    g_autoptr (GError) error = NULL;

    g_assert_null (petri_field_rewind (field, NULL, &error));
    assert_contains (error->message, "Only what repeats");
  }
}

static void
test_census_knows_where_its_objects_are (void)
{
  static const guint times[] = { 1103, 1106, 5001 };
  g_autoptr (PetriField) start = load_field (NULL, R_PENTOMINO);
  g_autoptr (PetriCensus) census =
      petri_census_take (start, &(PetriBudget){ PETRI_CENSUS_GENERATIONS }, NULL);

  g_assert_cmpuint (petri_census_count_objects (census), ==, 25);
  for (gsize i = 0; i < G_N_ELEMENTS (times); i++) {
    g_autoptr (PetriField) left = advance_by (start, times[i], (PetriEngineOptions){ 0 });

    for (guint kind = 0; kind < census->tallies->len; kind++) {
      const GArray *courses = g_array_index (census->tallies, PetriTally, kind).courses;

      for (guint index = 0; index < courses->len; index++) {
        PetriRect box =
            petri_course_find_envelope (&g_array_index (courses, PetriCourse, index), times[i]);

        g_assert_cmpint (box.width * box.height, <=, 16);
        petri_field_take (&left, petri_field_clear_inside (left, &box, NULL, NULL));
      }
    }
    assert_population (left, "0");
  }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/objects/object-is-told-from-its-neighbours",
                   test_object_is_told_from_its_neighbours);
  g_test_add_func ("/objects/catalogue-objects-are-whole-in-every-phase",
                   test_catalogue_objects_are_whole_in_every_phase);
  g_test_add_func ("/objects/object-is-found-among-countless",
                   test_object_is_found_among_countless);
  g_test_add_func ("/objects/rewinding-undoes-a-step", test_rewinding_undoes_a_step);
  g_test_add_func ("/objects/what-does-not-repeat-has-no-past",
                   test_what_does_not_repeat_has_no_past);
  g_test_add_func ("/objects/census-knows-where-its-objects-are",
                   test_census_knows_where_its_objects_are);
  return g_test_run ();
}
