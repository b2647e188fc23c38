/* Runs the real window at top speed. It times each turn of the main loop, and how long a click and
 * Stop take from the call to the painted frame that shows them. */
#include "app/application.h"
#include "app/window.h"
#include "support/documents.h"
#include "view/pointer.h"

#include <stdio.h>

#define ROUNDS 8
#define RUN_MICROSECONDS 1200000

typedef struct {
  PetriWindow *window;
  guint frames;
  gint64 longest_hold, slowest_stop, slowest_click;
} Trial;

static void
turn_main_loop (Trial *trial)
{
  gint64 start = g_get_monotonic_time ();

  if (g_main_context_iteration (NULL, FALSE))
    trial->longest_hold = MAX (trial->longest_hold, g_get_monotonic_time () - start);
  else
    g_usleep (200);
}

static void
run_for_a_while (Trial *trial)
{
  for (gint64 end = g_get_monotonic_time () + RUN_MICROSECONDS; g_get_monotonic_time () < end;)
    turn_main_loop (trial);
}

static void
count_frame (Trial *trial)
{
  trial->frames++;
}

static gint64
time_to_next_frame (Trial *trial, gint64 start)
{
  for (guint frames = trial->frames; trial->frames == frames;)
    turn_main_loop (trial);
  return g_get_monotonic_time () - start;
}

static void
click (Trial *trial)
{
  PetriWorkspace *workspace = petri_window_get_workspace (trial->window);
  PetriDocument *document = petri_workspace_get_document (workspace);
  guint64 revision = petri_document_get_state (document)->revision;
  gint64 start = g_get_monotonic_time ();
  gint64 time = 0;

  petri_editor_begin_drag (petri_workspace_get_editor (workspace), PETRI_DRAG_PAINT,
                           (PetriPoint){ -5, trial->frames });
  petri_editor_end_drag (petri_workspace_get_editor (workspace), TRUE);
  while (petri_document_get_state (document)->revision == revision)
    turn_main_loop (trial);
  time = time_to_next_frame (trial, start);
  trial->slowest_click = MAX (trial->slowest_click, time);
}

static void
stop (Trial *trial)
{
  gint64 start = g_get_monotonic_time ();
  gint64 time = 0;

  gtk_widget_activate_action (GTK_WIDGET (trial->window), "win.run", NULL);
  time = time_to_next_frame (trial, start);
  trial->slowest_stop = MAX (trial->slowest_stop, time);
}

int
main (int argc, char **argv)
{
  g_autoptr (PetriApplication) application = petri_application_new ();
  g_autoptr (GFile) file = g_file_new_for_path (argv[2]);
  Trial trial = { 0 };

  g_application_register (G_APPLICATION (application), NULL, NULL);
  g_application_open (G_APPLICATION (application), &file, 1, "");
  trial.window = gtk_application_get_windows (GTK_APPLICATION (application))->data;
  WAIT_UNTIL (
      petri_document_get_experiment (petri_window_get_own_document (trial.window))->origin.file);
  g_signal_connect_swapped (gtk_widget_get_frame_clock (GTK_WIDGET (trial.window)), "after-paint",
                            G_CALLBACK (count_frame), &trial);
  gtk_widget_activate_action (GTK_WIDGET (trial.window), "win.speed", "u", 0);
  run_for_a_while (&trial);
  trial.longest_hold = 0;
  for (int round = 0; round < ROUNDS; round++) {
    gtk_widget_activate_action (GTK_WIDGET (trial.window), "win.run", NULL);
    run_for_a_while (&trial);
    click (&trial);
    run_for_a_while (&trial);
    stop (&trial);
  }
  printf ("| %s | %ld ms | %ld ms | %ld ms |\n", argv[1], (long) trial.longest_hold / 1000,
          (long) trial.slowest_stop / 1000, (long) trial.slowest_click / 1000);
  petri_window_destroy (trial.window, TRUE);
  return EXIT_SUCCESS;
}
