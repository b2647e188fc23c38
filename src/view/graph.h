/* The graph of the population over the timeline, and the words that go with it. */
#pragma once

#include "experiment/history.h"
#include "render/palette.h"

typedef struct {
  GArray *points;                 /* of PetriGraphPoint, from the latest to the earliest */
  const PetriGraphPoint *highest; /* NULL with no points */
  const PetriGraphPoint *pointed; /* NULL until one is pointed at */
} PetriGraph;

/* It is valid for as long as petri_document_get_state() is. */
PetriGraph petri_graph_new (const PetriState *state);
void petri_graph_clear (PetriGraph *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PetriGraph, petri_graph_clear)

/* Points at the generation nearest to @position of those whose population is known. */
void petri_graph_point_at (PetriGraph *self, double position);

/* Two lines: the generation and the population that are pointed at, or else the graph's scale. */
char *petri_graph_describe (const PetriGraph *self);
void petri_graph_draw (const PetriGraph *self, cairo_t *cr, int width, int height,
                       const PetriPalette *palette);
