/* Searches soups on several threads. The results are always those of all the soups up to some
 * number, and never depend on the threads. */
#pragma once

#include "search/results.h"

/* On the thread that runs the search. */
typedef void (*PetriSearchWatcher) (const PetriResults *results, gpointer data);

/* All are optional. */
typedef struct {
  guint64 soups; /* that the results should have in the end */
  guint threads;
  gsize memory_limit; /* of each thread */
  gboolean is_meek;   /* its threads give way to all other work */
  const char *path;   /* the results are saved there at the start, now and then, and at the end */
  PetriSearchWatcher watcher;
  gpointer watcher_data;
  gint64 interval; /* between calls of the watcher, and at least between saves, in microseconds */
} PetriSearchOptions;

/* Carries on from the soups that @results has. Being cancelled is no failure. It fails if the rule
 * explodes, a limit is passed or a save fails, and @results is then still right. */
gboolean petri_search_run (PetriResults *results, const PetriSearchOptions *options,
                           GCancellable *cancellable, GError **error);
