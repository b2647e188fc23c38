/* The colours of a field. Each is 0xAARRGGBB, premultiplied, as cairo stores pixels. */
#pragma once

#include "core/rule.h"

#include <cairo.h>

typedef enum {
  PETRI_SCHEME_PETRI,
  PETRI_SCHEME_INK,
  PETRI_SCHEME_EMBER,
  PETRI_SCHEME_CONTRAST,
} PetriScheme;

typedef struct {
  guint32 dead, live;
  guint32 born;  /* a cell that has just come alive, where trails are shown */
  guint32 dying; /* the start of a trail, and of states with no colour of their own */
  guint32 grid;
  guint32 outside, edge; /* of a bounded field */
  guint32 cursor, selection, ghost;
  guint32 newborn, alone, crowded; /* the fates that Explain marks */
  guint32 neighbour;               /* of the cell that it explains */
  gboolean dark;
} PetriPalette;

PetriPalette petri_palette_get (PetriScheme scheme, gboolean dark);

guint32 petri_palette_get_state_colour (const PetriPalette *self, const PetriRule *rule,
                                        guint state);

/* @from, moved a share of @amount from 0 to 1 towards @to. */
guint32 petri_colour_mix (guint32 from, guint32 to, double amount);

/* Draws with an opaque @colour, at @alpha. */
void petri_colour_use (cairo_t *cr, guint32 colour, double alpha);
