/* Opens a pattern in the real window, and goes to a generation. It prints the microseconds that the
 * two take up to their painted frames, the KiB that the journey's peak adds to the empty window,
 * and the population. Given a script alone, it runs that instead. */
#include "app/application.h"
#include "app/script-running.h"
#include "core/measure.h"
#include "support/documents.h"

#include <stdio.h>

/* As long as it takes to ask for the next thing. */
#define PAUSE_MICROSECONDS 1000000

static long
read_kibibytes (const char *key)
{
  g_autofree char *status = NULL;

  g_file_get_contents ("/proc/self/status", &status, NULL, NULL);
  return strtol (strstr (status, key) + strlen (key), NULL, 10);
}

static void
reset_peak_memory (void)
{
  FILE *file = fopen ("/proc/self/clear_refs", "we");

  g_assert_nonnull (file);
  g_assert_cmpint (fputs ("5", file), >=, 0);
  g_assert_cmpint (fclose (file), ==, 0);
}

static void
pause_for_a_moment (void)
{
  for (gint64 end = g_get_monotonic_time () + PAUSE_MICROSECONDS; g_get_monotonic_time () < end;)
    if (!g_main_context_iteration (NULL, FALSE))
      g_usleep (1000);
}

static gint64
time_to_next_frame (PetriWindow *window, gint64 start)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  guint frames = 0;
  gulong handler =
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (count_call), &frames);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  while (frames == 0)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (clock, handler);
  return g_get_monotonic_time () - start;
}

static gint64
time_opening (GApplication *application, PetriWindow *window, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  gint64 start = g_get_monotonic_time ();

  g_application_open (application, &file, 1, "");
  while (!petri_document_get_experiment (petri_window_get_own_document (window))->origin.file)
    g_main_context_iteration (NULL, TRUE);
  return time_to_next_frame (window, start);
}

static gint64
time_journey (PetriWindow *window, const char *distance)
{
  PetriDocument *document = petri_window_get_own_document (window);
  gint64 start = g_get_monotonic_time ();
  PETRI_NUMBER (target);

  petri_number_parse (target, distance, NULL);
  mpz_add (target, target, petri_state_get_generation (petri_document_get_state (document)));
  petri_document_go_to (document, target);
  while (mpz_cmp (petri_state_get_generation (petri_document_get_state (document)), target) != 0)
    g_main_context_iteration (NULL, TRUE);
  return time_to_next_frame (window, start);
}

static gint64
time_script (PetriWindow *window, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  gint64 start = g_get_monotonic_time ();

  petri_run_script (window, file);
  while (!petri_document_is_idle (petri_window_get_own_document (window)))
    g_main_context_iteration (NULL, TRUE);
  return time_to_next_frame (window, start);
}

int
main (int argc, char **argv)
{
  g_autoptr (PetriApplication) application = petri_application_new ();
  PetriWindow *window = NULL;
  long empty = 0;
  gint64 time = 0;
  PETRI_NUMBER (population);

  g_application_register (G_APPLICATION (application), NULL, NULL);
  g_application_activate (G_APPLICATION (application));
  pause_for_a_moment ();
  window = gtk_application_get_windows (GTK_APPLICATION (application))->data;
  empty = read_kibibytes ("VmRSS:");
  if (argv[2]) {
    time = time_opening (G_APPLICATION (application), window, argv[1]);
    pause_for_a_moment ();
    reset_peak_memory ();
    time += time_journey (window, argv[2]);
  } else {
    time = time_script (window, argv[1]);
  }
  petri_field_get_population (
      petri_document_get_state (petri_window_get_own_document (window))->field, population);
  gmp_printf ("%ld %ld %Zd\n", (long) time, read_kibibytes ("VmHWM:") - empty, population);
  petri_window_destroy (window, TRUE);
  return EXIT_SUCCESS;
}
