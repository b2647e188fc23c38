/* Edits. Each returns a new field that shares its unchanged nodes with @self, and leaves out cells
 * beyond a bounded field's edges. Each fails if it is cancelled or passes the memory limit. */
#pragma once

#include "core/algebra.h"
#include "core/soup.h"

#define PETRI_DEFAULT_DENSITY_PERCENT 10

PetriField *petri_field_set_cells (const PetriField *self, const PetriPoint *cells, gsize count,
                                   guint state, GCancellable *cancellable, GError **error);

typedef struct {
  double density; /* the share of cells that is alive, from 0 to 1 */
  guint64 seed;
  const PetriSoupSymmetry *symmetry; /* optional */
  gboolean takes_any_state;
} PetriFill;

/* Replaces @area with random cells, and leaves empty what of it does not fit their symmetry. If
 * they take any state, or the rule has its own, live cells are in any state but 0. */
PetriField *petri_field_fill_random (const PetriField *self, const PetriRect *area,
                                     const PetriFill *fill, GCancellable *cancellable,
                                     GError **error);
/* States become what petri_rule_map_states() says, here and in a paste. */
PetriField *petri_field_set_world (const PetriField *self, const PetriWorld *world,
                                   GCancellable *cancellable, GError **error);

typedef enum {
  PETRI_PASTE_ADD,
  PETRI_PASTE_REPLACE,
  PETRI_PASTE_TOGGLE,
} PetriPasteMode;

PetriField *petri_field_clear_inside (const PetriField *self, const PetriRect *area,
                                      GCancellable *cancellable, GError **error);
PetriField *petri_field_clear_outside (const PetriField *self, const PetriRect *area,
                                       GCancellable *cancellable, GError **error);
PetriField *petri_field_invert (const PetriField *self, const PetriRect *area,
                                GCancellable *cancellable, GError **error);
/* Adds the cells of @other, which has the same store, with @box moved to @corner. They must all lie
 * in @box. */
PetriField *petri_field_paste (const PetriField *self, const PetriField *other,
                               const PetriRect *box, PetriPoint corner, PetriPasteMode mode,
                               GCancellable *cancellable, GError **error);

/* For a field with no edges, within the limits of petri_algebra_translate(). */
PetriField *petri_field_translate (const PetriField *self, gint64 dx, gint64 dy,
                                   GCancellable *cancellable, GError **error);
/* Without the marks on cells that are otherwise empty. */
PetriField *petri_field_keep_occupied (const PetriField *self, GCancellable *cancellable,
                                       GError **error);
/* @self and @other have one store and one world. */
PetriField *petri_field_combine (const PetriField *self, const PetriField *other, PetriCombine how,
                                 GCancellable *cancellable, GError **error);

/* These add the cells of @area to whatever is in their new place. They fail rather than push a
 * live cell over an edge. */
PetriField *petri_field_move (const PetriField *self, const PetriRect *area, PetriPoint corner,
                              GCancellable *cancellable, GError **error);
/* The new place is that of petri_rect_turn(). */
PetriField *petri_field_turn (const PetriField *self, const PetriRect *area, PetriTurn turn,
                              GCancellable *cancellable, GError **error);
/* The same for cells that are hexagons: a turn is by 60°, and a flip is the mirror image that shows
 * on them. The rectangle around the cells keeps its middle, so six turns give them back in place.
 * @area changes to hold them, with the margins that it had. */
PetriField *petri_field_turn_hexagons (const PetriField *self, PetriRect *area, PetriTurn turn,
                                       GCancellable *cancellable, GError **error);

/* The same field in @store, whose writer the caller is. With @area, it has only the cells there. */
PetriField *petri_field_copy_to (const PetriField *self, const PetriRect *area, PetriStore *store,
                                 GCancellable *cancellable, GError **error);
