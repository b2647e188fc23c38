#include "analysis/clusters.h"

#include "analysis/forest.h"

#define NONE G_MAXUINT32

struct PetriClusters {
  GArray *parents; /* for each run of the trail, an earlier one of its cluster, or itself */
  GArray *numbers; /* for each that is its own parent, the number of its cluster */
  GArray *owners;  /* for each run of the cells, the number of its cluster */
  GArray *ends;    /* for each cluster, in @sorted */
  GArray *sorted;
};

static GArray *
new_indices (void)
{
  return g_array_new (FALSE, FALSE, sizeof (guint32));
}

static guint32 *
resize (GArray *indices, guint length)
{
  return (guint32 *) (gpointer) g_array_set_size (indices, length)->data;
}

PetriClusters *
petri_clusters_new (void)
{
  PetriClusters self = { new_indices (), new_indices (), new_indices (), new_indices (),
                         petri_runs_new () };

  return g_memdup2 (&self, sizeof self);
}

void
petri_clusters_free (PetriClusters *self)
{
  g_array_unref (self->parents);
  g_array_unref (self->numbers);
  g_array_unref (self->owners);
  g_array_unref (self->ends);
  g_array_unref (self->sorted);
  g_free (self);
}

static gboolean
ends_before (const PetriRun *run, gint64 x, gint64 y)
{
  return run->y < y || (run->y == y && run->x + run->length <= x);
}

/* Joins each run to the earlier ones within @reach that lie @rise rows above it. */
static void
join_rows (guint32 *parents, PetriRuns trail, gint64 reach, gint64 rise)
{
  for (guint32 i = 0, first = 0; i < trail.count; i++) {
    const PetriRun *run = &trail.first[i];

    while (ends_before (&trail.first[first], run->x - reach, run->y - rise))
      first++;
    for (guint32 j = first; j < i && trail.first[j].y == run->y - rise &&
                            trail.first[j].x < run->x + run->length + reach;
         j++)
      petri_forest_join (parents, i, j);
  }
}

/* Numbers the clusters in the order of their first cells, and returns how many there are. */
static guint
find_owners (PetriClusters *self, guint32 *parents, PetriRuns cells, PetriRuns trail)
{
  guint32 *numbers = resize (self->numbers, trail.count);
  guint32 *owners = resize (self->owners, cells.count);
  guint count = 0;

  for (guint32 i = 0; i < trail.count; i++)
    numbers[i] = NONE;
  for (guint32 i = 0, under = 0; i < cells.count; i++) {
    guint32 *number = NULL;

    while (ends_before (&trail.first[under], cells.first[i].x, cells.first[i].y))
      under++;
    number = &numbers[petri_forest_find (parents, under)];
    if (*number == NONE)
      *number = count++;
    owners[i] = *number;
  }
  return count;
}

static void
sort_by_owner (PetriClusters *self, PetriRuns cells, guint count)
{
  const guint32 *owners = resize (self->owners, cells.count);
  guint32 *ends = resize (self->ends, count);

  g_array_set_size (self->sorted, cells.count);
  for (guint i = 0; i < count; i++)
    ends[i] = 0;
  for (guint i = 0; i < cells.count; i++)
    ends[owners[i]]++;
  for (guint32 i = 0, start = 0; i < count; i++) {
    guint32 size = ends[i];

    ends[i] = start;
    start += size;
  }
  for (guint i = 0; i < cells.count; i++)
    g_array_index (self->sorted, PetriRun, ends[owners[i]]++) = cells.first[i];
}

guint
petri_clusters_find (PetriClusters *self, PetriRuns cells, PetriRuns trail, gint64 reach)
{
  guint32 *parents = resize (self->parents, trail.count);
  guint count = 0;

  for (guint32 i = 0; i < trail.count; i++)
    parents[i] = i;
  for (gint64 rise = 0; rise <= reach; rise++)
    join_rows (parents, trail, reach, rise);
  count = find_owners (self, parents, cells, trail);
  sort_by_owner (self, cells, count);
  return count;
}

PetriRuns
petri_clusters_get (const PetriClusters *self, guint index)
{
  guint32 start = index > 0 ? g_array_index (self->ends, guint32, index - 1) : 0;

  return (PetriRuns){ &g_array_index (self->sorted, PetriRun, start),
                      g_array_index (self->ends, guint32, index) - start };
}
