/* Live cells as runs along the rows, in reading order. */
#pragma once

#include "core/field.h"

/* Cells in one state other than 0, from x,y rightwards, with another state at each end. */
typedef struct {
  gint64 x, y, length;
  guint state;
} PetriRun;

static inline gboolean
petri_run_is_continued (const PetriRun *self, const PetriRun *next)
{
  return self->y == next->y && self->x + self->length == next->x && self->state == next->state;
}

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

#define PETRI_RUNS_IN_WORD 32

/* Refills an array with runs in state 1, far faster than appending each. */
typedef struct {
  GArray *runs;
  guint count;
} PetriRunWriter;

/* Adds the cell @start + n for each bit n of @cells. They come after all that it has. */
static inline void
petri_run_writer_add (PetriRunWriter *self, PetriPoint start, guint64 cells)
{
  PetriRun *runs = NULL;

  if (self->count + PETRI_RUNS_IN_WORD > self->runs->len)
    g_array_set_size (self->runs, 2 * self->count + 4 * PETRI_RUNS_IN_WORD);
  runs = (PetriRun *) (gpointer) self->runs->data;
  while (cells != 0) {
    guint64 rest = cells & (cells + (cells & -cells));
    int first = __builtin_ctzll (cells);
    PetriRun run = { start.x + first, start.y, g_bit_storage (cells ^ rest) - first, 1 };

    if (first == 0 && self->count > 0 && petri_run_is_continued (&runs[self->count - 1], &run))
      runs[self->count - 1].length += run.length;
    else
      runs[self->count++] = run;
    cells = rest;
  }
}

static inline void
petri_run_writer_finish (const PetriRunWriter *self)
{
  g_array_set_size (self->runs, self->count);
}

static inline PetriRuns
petri_runs_get_all (const GArray *runs)
{
  return (PetriRuns){ (const PetriRun *) (gconstpointer) runs->data, runs->len };
}

PetriRect petri_runs_get_box (PetriRuns self);
void petri_runs_move (PetriRun *runs, guint count, PetriPoint shift);

/* An array of all its runs, for a field within the coordinate limit. */
GArray *petri_field_list_runs (const PetriField *self);
/* The cells of @runs, moved by @shift, with the world and generation of @self. */
PetriField *petri_field_with_runs (const PetriField *self, PetriRuns runs, PetriPoint shift,
                                   GError **error);
