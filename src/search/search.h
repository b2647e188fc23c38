/* Searches soups on several threads. The results are always those of all the soups up to some
 * number, and never depend on the threads. */
#pragma once

#include "search/results.h"

/* On the thread that runs the search. If it fails, so does the search. */
typedef gboolean (*PetriSearchWatcher) (const PetriResults *results, gpointer data, GError **error);

/* All are optional. */
typedef struct {
  guint64 soups; /* that the results should have in the end */
  guint threads;
  gsize memory_limit; /* of each thread */
  PetriSearchWatcher watcher;
  gpointer watcher_data;
  gint64 interval; /* between calls of the watcher, in microseconds */
} PetriSearchOptions;

/* Fails, with the reason, if soups cannot be searched in @world. */
gboolean petri_search_check_world (const PetriWorld *world, GError **error);
/* Carries on from the soups that @results has. Being cancelled is no failure. It fails if the rule
 * explodes or a limit is passed, and @results is then still right. */
gboolean petri_search_run (PetriResults *results, const PetriSearchOptions *options,
                           GCancellable *cancellable, GError **error);
