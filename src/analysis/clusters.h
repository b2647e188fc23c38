/* Sorts cells into clusters that have kept out of each other's reach. Its cost follows the number
 * of runs, however far apart they are. */
#pragma once

#include "core/runs.h"

/* What it takes for each run, together with the run itself. */
#define PETRI_CLUSTERS_BYTES_PER_RUN (4 * sizeof (PetriRun))

/* It keeps its memory from one use to the next. */
typedef struct PetriClusters PetriClusters;

PetriClusters *petri_clusters_new (void);
void petri_clusters_free (PetriClusters *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PetriClusters, petri_clusters_free)

/* @trail has all of @cells, and wherever they have been since. Two places of it that are within
 * @reach each way are in one cluster. Returns how many clusters there are. */
guint petri_clusters_find (PetriClusters *self, PetriRuns cells, PetriRuns trail, gint64 reach);
/* Its cells in reading order, until the next search. */
PetriRuns petri_clusters_get (const PetriClusters *self, guint index);
