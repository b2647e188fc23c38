/* Live cells as runs along the rows, in reading order. */
#pragma once

#include "core/field.h"

/* Cells in one state other than 0, from x,y rightwards, with another state at each end. */
typedef struct {
  gint64 x, y, length;
  guint state;
} PetriRun;

/* FALSE ends the walk. */
typedef gboolean (*PetriRunFunc) (const PetriRun *run, gpointer data);

/* For a field within the coordinate limit. Returns whether the walk reached its end. */
gboolean petri_field_foreach_run (const PetriField *self, PetriRunFunc func, gpointer data);

/* Runs that someone else holds. */
typedef struct {
  const PetriRun *first;
  guint count;
} PetriRuns;

/* An empty array of PetriRun. */
GArray *petri_runs_new (void);
/* A @run that continues the last one becomes part of it. */
void petri_runs_append (GArray *runs, PetriRun run);
/* The same for the cell @start + n for each bit n of @cells, in state 1. */
void petri_runs_append_bits (GArray *runs, PetriPoint start, guint64 cells);

static inline PetriRuns
petri_runs_get_all (const GArray *runs)
{
  return (PetriRuns){ (const PetriRun *) (gconstpointer) runs->data, runs->len };
}

PetriRect petri_runs_get_box (PetriRuns self);

/* An array of all its runs, for a field within the coordinate limit. */
GArray *petri_field_list_runs (const PetriField *self);
/* The cells of @runs, moved by @shift, with the world and generation of @self. */
PetriField *petri_field_with_runs (const PetriField *self, PetriRuns runs, PetriPoint shift,
                                   GError **error);
