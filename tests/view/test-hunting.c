/* A soup search as the window has it: the hunt, the cards and their thumbnails. */
#include "document/hunt.h"
#include "search/results-file.h"
#include "support/documents.h"
#include "view/gallery.h"

typedef struct {
  PetriHunt *hunt;
  GError *error;
  guint openings;
} Hunter;

static void
note_event (gpointer owner, PetriHuntEvent event, const GError *error)
{
  Hunter *self = owner;

  self->openings += event == PETRI_HUNT_OPENED;
  if (error)
    self->error = g_error_copy (error);
}

static void
set_up (Hunter *self, gconstpointer data)
{
  g_autofree char *folder = temporary_path ("searches");

  self->hunt = petri_hunt_new (folder, note_event, self);
}

static void
tear_down (Hunter *self, gconstpointer data)
{
  g_assert_no_error (self->error);
  g_clear_pointer (&self->hunt, petri_hunt_free);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
start (Hunter *self, const char *rule)
{
  g_auto (PetriWorld) world = parse_world (rule);

  petri_hunt_start (self->hunt, world.rule, petri_soup_symmetries, 0);
}

static guint64
count_soups (const Hunter *self)
{
  return petri_hunt_get_results (self->hunt)->soups;
}

static guint64
count_saved_soups (GFile *file)
{
  g_autoptr (PetriResults) results = petri_results_load (file, NULL, NULL);

  return results->soups;
}

static guint64
stop (Hunter *self)
{
  petri_hunt_stop (self->hunt);
  WAIT_UNTIL (petri_hunt_get_speed (self->hunt) == 0);
  return count_soups (self);
}

static void
test_search_is_kept_and_carries_on (Hunter *self, gconstpointer data)
{
  g_autoptr (GFile) first = NULL;
  guint64 soups = 0;

  start (self, "B36/S125");
  WAIT_UNTIL (petri_hunt_get_speed (self->hunt) > 0);
  soups = stop (self);
  first = g_object_ref (petri_hunt_get_file (self->hunt));
  g_assert_cmpuint (count_saved_soups (first), ==, soups);

  start (self, "B36/S125");
  g_assert_cmpuint (count_soups (self), ==, soups);
  WAIT_UNTIL (count_soups (self) > soups);
  start (self, "B2/S34H");
  WAIT_UNTIL (!g_file_equal (petri_hunt_get_file (self->hunt), first));
  g_assert_true (petri_hunt_is_running (self->hunt));

  petri_hunt_open (self->hunt, first);
  WAIT_UNTIL (self->openings == 1);
  g_assert_false (petri_hunt_is_running (self->hunt));
  g_assert_cmpstr (petri_hunt_get_results (self->hunt)->rule->name, ==, "B36/S125");
  g_assert_cmpuint (count_soups (self), >, soups);

  start (self, "B36/S125");
  petri_hunt_forget (self->hunt);
  WAIT_UNTIL (!petri_hunt_get_results (self->hunt));
  g_assert_cmpuint (count_saved_soups (first), >, soups);
}

static void
test_saving_does_not_stop_it (Hunter *self, gconstpointer data)
{
  g_autofree char *path = temporary_path ("mine.txt");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  guint64 soups = 0;

  start (self, "B36/S125");
  petri_hunt_save_as (self->hunt, file);
  WAIT_UNTIL (g_file_equal (petri_hunt_get_file (self->hunt), file));
  soups = count_soups (self);
  WAIT_UNTIL (count_soups (self) > soups);
  soups = count_soups (self);
  g_clear_pointer (&self->hunt, petri_hunt_free);
  g_assert_cmpuint (count_saved_soups (file), >=, soups);
}

static void
expect_failure (Hunter *self, const char *text)
{
  WAIT_UNTIL (self->error);
  assert_contains (self->error->message, text);
  g_clear_error (&self->error);
  g_assert_false (petri_hunt_is_running (self->hunt));
}

static void
test_failures_lose_nothing (Hunter *self, gconstpointer data)
{
  g_autofree char *path = temporary_path ("missing/results.txt");
  g_autoptr (GFile) missing = g_file_new_for_path (path);

  start (self, "B1357/S1357");
  expect_failure (self, "explodes");
  start (self, "WireWorld");
  expect_failure (self, "WireWorld");
  petri_hunt_open (self->hunt, missing);
  expect_failure (self, "results.txt");
  petri_hunt_save_as (self->hunt, missing);
  expect_failure (self, "results.txt");
  g_assert_cmpuint (count_soups (self), ==, 5);
  g_assert_cmpuint (count_saved_soups (petri_hunt_get_file (self->hunt)), ==, 5);
}

static PetriResults *
make_results (void)
{
  g_auto (PetriWorld) world = parse_world ("Life");
  PetriResults *results = petri_results_new (world.rule, petri_soup_symmetries, "petri");

  petri_results_add_objects (results, "xs4_33", 3000, 0);
  petri_results_add_objects (results, "xq4_153", 900, 0);
  petri_results_add_objects (results, "xs9_25a84c", 1, 5);
  petri_results_add_objects (results, "xp15_4r4z4r4", 1, 6);
  petri_results_add_objects (results, "xp2_7", 2000, 0);
  petri_results_add_record (results, &(PetriRecord){ 1, .generation = 1200 });
  petri_results_add_record (results, &(PetriRecord){ 2, PETRI_ENDING_PUFFER, 9, 144, 16 });
  petri_results_add_record (results, &(PetriRecord){ 3, PETRI_ENDING_PUFFER, 70, 144, 16 });
  return results;
}

static void
assert_gallery (PetriGalleryOrder order, guint limit, const char *expected)
{
  g_autoptr (PetriResults) results = make_results ();
  g_auto (PetriGallery) gallery = petri_gallery_arrange (results, order, limit);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < PETRI_GALLERY_SECTIONS; i++) {
    const PetriGallerySection *section = &gallery.sections[i];

    for (guint j = 0; j < section->cards->len; j++)
      g_string_append_printf (text, "%s, ", ((const PetriCard *) section->cards->pdata[j])->title);
    if (section->cards->len > 0)
      g_string_append_printf (text, "+%u; ", section->n_left_out);
  }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_orders (void)
{
  assert_gallery (PETRI_GALLERY_RAREST, 3, "Puffer, +0; Pentadecathlon, xs9_25a84c, Glider, +2; ");
  assert_gallery (PETRI_GALLERY_BY_KIND, 9,
                  "Puffer, +0; Glider, +0; Pentadecathlon, Blinker, +0; xs9_25a84c, Block, +0; ");
  assert_gallery (PETRI_GALLERY_SOUPS, 9, "Puffer, Puffer, +0; 1,200 generations, +0; ");
}

static void
note_film (gpointer owner, GPtrArray *frames, const char *speed)
{
  g_string_printf (owner, "%u %s", frames->len, speed ? speed : "-");
}

static void
test_thumbnail_is_one_period (void)
{
  static const char *const cases[][2] = {
    { "xs4_33", "1 -" }, { "xp15_4r4z4r4", "15 -" }, { "xq4_6frc", "4 c/2" },
    { NULL, "40 -" },    { "xs4_!", "0 -" },
  };
  g_auto (PetriWorld) world = parse_world ("Life");
  PetriPalette palette = petri_palette_get (PETRI_SCHEME_PETRI, FALSE);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    PetriExhibit exhibit = { world.rule, petri_soup_symmetries, (char *) "petri0",
                             (char *) cases[i][0] };
    g_autoptr (GString) film = g_string_new (NULL);

    petri_exhibit_film (&exhibit, &palette, 40, note_film, film);
    WAIT_UNTIL (film->len > 0);
    g_assert_cmpstr (film->str, ==, cases[i][1]);
  }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add ("/hunting/kept-and-carries-on", Hunter, NULL, set_up,
              test_search_is_kept_and_carries_on, tear_down);
  g_test_add ("/hunting/saving-does-not-stop-it", Hunter, NULL, set_up,
              test_saving_does_not_stop_it, tear_down);
  g_test_add ("/hunting/failures-lose-nothing", Hunter, NULL, set_up, test_failures_lose_nothing,
              tear_down);
  g_test_add_func ("/hunting/orders", test_orders);
  g_test_add_func ("/hunting/thumbnail-is-one-period", test_thumbnail_is_one_period);
  return g_test_run ();
}
