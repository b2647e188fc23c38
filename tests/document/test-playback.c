#include "support/documents.h"
#include "view/speed.h"

static mpz_srcptr
get_generation (PetriDocument *document)
{
  return petri_field_get_generation (petri_document_get_field (document));
}

static void
test_late_ticks_cause_no_drift (void)
{
  static const guint speeds[] = { 1, 10, 70, 5000 };
  g_autoptr (GRand) random = new_random ();

  for (gsize i = 0; i < G_N_ELEMENTS (speeds); i++) {
    PetriPace pace;
    gint64 now = 0;
    double total = 0;
    PETRI_NUMBER (steps);

    petri_pace_start (&pace, speeds[i], now);
    while (now < 600L * G_USEC_PER_SEC) {
      now += petri_pace_get_delay (&pace) + g_rand_int_range (random, 0, 9000);
      if (petri_pace_take (&pace, now, steps))
        petri_pace_record (&pace, 100);
      total += mpz_get_d (steps);
    }
    g_assert_cmpfloat_with_epsilon (total, (double) now * speeds[i] / G_USEC_PER_SEC, 1.001);
  }
}

/* A batch costs the same at any size, except for one hiccup that makes it look as if it did not. */
static void
test_batches_grow_past_a_hiccup (void)
{
  PetriPace pace;
  PETRI_NUMBER (steps);

  petri_pace_start (&pace, PETRI_SPEED_MAX, 0);
  for (int batch = 0; batch < 30; batch++) {
    petri_pace_take (&pace, 0, steps);
    petri_pace_record (&pace, batch == 1 ? 330000 : 150000);
  }
  g_assert_cmpuint (mpz_get_ui (steps), >, 100000);
}

static void
test_slider_scale (void)
{
  g_assert_cmpuint (petri_speed_from_position (0), ==, 1);
  g_assert_cmpuint (petri_speed_from_position (2), ==, 100);
  g_assert_cmpuint (petri_speed_from_position (PETRI_SPEED_LAST_POSITION), ==, PETRI_SPEED_MAX);
  g_assert_cmpuint (petri_speed_nudge (1, -1), ==, 1);
  for (guint speed = 1; speed != PETRI_SPEED_MAX; speed = petri_speed_nudge (speed, 1)) {
    g_assert_cmpuint (petri_speed_from_position (petri_speed_to_position (speed)), ==, speed);
    g_assert_cmpuint (petri_speed_nudge (petri_speed_nudge (speed, 1), -1), ==, speed);
  }
}

static void
test_end_of_the_timeline_is_announced_when_it_moves (void)
{
  g_autoptr (PetriDocument) document = open_document ("a.rle", GLIDER);
  guint announcements = 0;

  g_signal_connect_swapped (document, "notify::furthest", G_CALLBACK (count_call), &announcements);
  go_to_generation (document, "100");
  g_assert_cmpuint (announcements, ==, 1);
  go_to_generation (document, "50");
  g_assert_cmpuint (announcements, ==, 1);
  toggle_cell (document, 90, 90);
  settle (document);
  g_assert_cmpuint (announcements, ==, 2);
}

static void
test_run_is_one_undo_step_and_no_edit (void)
{
  g_autoptr (PetriDocument) document = open_document ("a.rle", GLIDER);
  g_autofree char *stopped_at = NULL;

  petri_playback_set_speed (petri_document_get_playback (document), 200);
  petri_document_set_running (document, TRUE);
  WAIT_UNTIL (mpz_cmp_ui (get_generation (document), 20) > 0);
  petri_document_set_running (document, FALSE);
  stopped_at = petri_number_to_string (get_generation (document));
  settle (document);
  assert_generation (document, stopped_at);
  g_assert_false (petri_document_is_unsaved (document));
  petri_document_undo (document);
  assert_generation (document, "0");
  petri_document_redo (document);
  assert_generation (document, stopped_at);
}

static void
test_top_speed_accelerates (void)
{
  g_autoptr (PetriDocument) document = open_document ("a.rle", GLIDER_GUN);

  petri_playback_set_speed (petri_document_get_playback (document), PETRI_SPEED_MAX);
  petri_document_set_running (document, TRUE);
  WAIT_UNTIL (mpz_sizeinbase (petri_document_get_playback (document)->reached, 10) > 12);
  petri_document_set_running (document, FALSE);
  settle (document);
  g_assert_cmpuint (mpz_sizeinbase (get_generation (document), 10), >, 12);
}

static void
test_step_size_shows_every_nth (void)
{
  g_autoptr (PetriDocument) document = open_document ("a.rle", GLIDER_GUN);
  PETRI_NUMBER (size);

  mpz_set_ui (size, 30);
  petri_playback_set_step_size (petri_document_get_playback (document), size);
  petri_playback_set_speed (petri_document_get_playback (document), 500);
  petri_document_step (document);
  settle (document);
  assert_generation (document, "30");
  petri_document_set_running (document, TRUE);
  WAIT_UNTIL (!mpz_divisible_ui_p (get_generation (document), 30) ||
              mpz_cmp_ui (get_generation (document), 3000) > 0);
  petri_document_set_running (document, FALSE);
  settle (document);
  g_assert_true (mpz_divisible_ui_p (get_generation (document), 30));
}

static void
test_edit_while_running_lands_on_the_shown_field (void)
{
  g_autoptr (PetriDocument) document = open_document ("a.rle", R_PENTOMINO);
  g_autofree char *shown = NULL;

  petri_playback_set_speed (petri_document_get_playback (document), PETRI_SPEED_MAX);
  petri_document_set_running (document, TRUE);
  WAIT_UNTIL (mpz_cmp_ui (get_generation (document), 50) > 0);
  shown = petri_number_to_string (get_generation (document));
  petri_document_change (
      document, &(PetriChange){ .kind = PETRI_CHANGE_TOGGLE, .toggle = { { 9000, 7 }, 1 } });
  WAIT_UNTIL (petri_document_get_state (document)->revision != 0);
  g_assert_true (petri_document_get_playback (document)->running);
  assert_number (petri_field_get_generation (
                     petri_experiment_get_edited (petri_document_get_experiment (document))),
                 shown);
  petri_document_close (document);
  settle (document);
}

static void
test_long_jump_shows_progress_and_can_be_cancelled (void)
{
  g_autoptr (PetriField) soup =
      new_soup (NULL, "B3/S23:T900,900", petri_rect_everything (), 0.4, 1);
  g_autofree char *text = write_field (soup, NULL, ".rle");
  g_autoptr (PetriDocument) document = open_document ("a.rle", text);
  double fraction = 0;
  PETRI_NUMBER (far);

  change_world (document, "B2/S:T900,900");
  mpz_set_ui (far, 1000000000);
  petri_document_go_to (document, far);
  WAIT_UNTIL (petri_document_get_activity (document, &fraction));
  petri_document_cancel_work (document);
  settle (document);
  assert_generation (document, "0");
}

static void
test_step_back_after_a_trillion (void)
{
  g_autoptr (PetriDocument) document = open_document ("a.rle", GLIDER);

  petri_document_set_memory_limit (document, 8 * PETRI_MEBIBYTE);
  go_to_generation (document, "10^12");
  for (int i = 0; i < 40; i++)
    petri_document_step_back (document);
  settle (document);
  assert_generation (document, "999999999960");
  assert_bounds (petri_document_get_field (document), "249999999990 249999999990 3 3");
  petri_document_scrub (document, 0.5);
  settle (document);
  assert_generation (document, "500000000000");
}

/* Its timeouts belong to the main thread, so no worker may be the last to hold it. */
static void
test_idle_document_ends_with_its_last_user (void)
{
  for (int i = 0; i < 20; i++) {
    PetriDocument *document = petri_document_new (NULL, 0);
    gpointer survivor = document;

    g_object_add_weak_pointer (G_OBJECT (document), &survivor);
    toggle_cell (document, 0, 0);
    g_object_unref (document);
    g_assert_null (survivor);
  }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/playback/late-ticks-cause-no-drift", test_late_ticks_cause_no_drift);
  g_test_add_func ("/playback/batches-grow-past-a-hiccup", test_batches_grow_past_a_hiccup);
  g_test_add_func ("/playback/slider-scale", test_slider_scale);
  g_test_add_func ("/playback/run-is-one-undo-step-and-no-edit",
                   test_run_is_one_undo_step_and_no_edit);
  g_test_add_func ("/playback/end-of-the-timeline-is-announced-when-it-moves",
                   test_end_of_the_timeline_is_announced_when_it_moves);
  g_test_add_func ("/playback/top-speed-accelerates", test_top_speed_accelerates);
  g_test_add_func ("/playback/step-size-shows-every-nth", test_step_size_shows_every_nth);
  g_test_add_func ("/playback/edit-while-running-lands-on-the-shown-field",
                   test_edit_while_running_lands_on_the_shown_field);
  g_test_add_func ("/playback/long-jump-shows-progress-and-can-be-cancelled",
                   test_long_jump_shows_progress_and_can_be_cancelled);
  g_test_add_func ("/playback/step-back-after-a-trillion", test_step_back_after_a_trillion);
  g_test_add_func ("/playback/idle-document-ends-with-its-last-user",
                   test_idle_document_ends_with_its_last_user);
  return g_test_run ();
}
