/* Times select all, rotate and undo on a pattern, from the request to the result. */
#include "support/documents.h"

#include <stdio.h>

static void
print_time_since (gint64 start)
{
  printf (" %.1f ms |", (double) (g_get_monotonic_time () - start) / 1000);
}

int
main (int argc, char **argv)
{
  g_autoptr (PetriDocument) document = petri_document_new (NULL, 0);
  g_autoptr (GFile) file = g_file_new_for_path (argv[2]);
  gint64 start = 0;

  petri_document_load (document, &(PetriSource){ file }, NULL, NULL, NULL);
  settle (document);
  g_assert_false (petri_field_is_empty (petri_document_get_field (document)));
  printf ("| %s |", argv[1]);
  start = g_get_monotonic_time ();
  change_document (document, (PetriChange){ .kind = PETRI_CHANGE_SELECT_ALL });
  print_time_since (start);
  start = g_get_monotonic_time ();
  change_document (document,
                   (PetriChange){ .kind = PETRI_CHANGE_TURN, .turn = PETRI_TURN_CLOCKWISE });
  print_time_since (start);
  start = g_get_monotonic_time ();
  petri_document_undo (document);
  print_time_since (start);
  printf ("\n");
  return EXIT_SUCCESS;
}
