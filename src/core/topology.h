/* The shape of a field: its size, and what lies past its edges. */
#pragma once

#include "core/geometry.h"

typedef enum {
  PETRI_EDGES_DEAD,
  PETRI_EDGES_WRAP,
  PETRI_EDGES_TWIST_WIDTH,  /* a Klein bottle whose top and bottom join in reverse */
  PETRI_EDGES_TWIST_HEIGHT, /* one whose sides do */
  PETRI_EDGES_TWIST_BOTH,   /* a cross-surface */
  PETRI_EDGES_SPHERE,       /* the top joins the left side, and the bottom the right */
} PetriEdges;

/* A side of 0 is infinite, so the zeroed struct is the infinite plane. */
typedef struct {
  PetriEdges edges;
  gint64 width, height;
  gint64 shift_x, shift_y; /* how far a cell moves along the edge that it crosses */
} PetriTopology;

/* Reads what follows the colon of a rule, such as "T30,20", "p80" or "K30*+1,20". */
gboolean petri_topology_parse (PetriTopology *self, const char *text, GError **error);
/* Appends ":T30,20", or nothing for the infinite plane. */
void petri_topology_append (const PetriTopology *self, GString *text);
gboolean petri_topology_equal (const PetriTopology *a, const PetriTopology *b);

/* Whether there is any edge. */
gboolean petri_topology_is_bounded (const PetriTopology *self);
/* Whether there are edges all round. */
gboolean petri_topology_is_finite (const PetriTopology *self);
/* The cells of the field. An infinite side reaches to the coordinate limit. */
PetriRect petri_topology_get_area (const PetriTopology *self);
/* Where the top-left corner of a box of this size goes when it states no position. */
PetriPoint petri_topology_place (const PetriTopology *self, gint64 width, gint64 height);

/* Whether edges join in another way than straight across. */
gboolean petri_topology_is_contorted (const PetriTopology *self);

/* The cell of a field with joined edges that appears at @outside, one cell past an edge. */
PetriPoint petri_topology_resolve (const PetriTopology *self, PetriPoint outside);
/* Moves a @cell that is one past a joined edge to the cell that appears there. Returns FALSE for
 * one that is past a dead edge. */
gboolean petri_topology_locate (const PetriTopology *self, PetriPoint *cell);
