/* A field's population and bounds, exact at any size. They cost time in distinct nodes, and any
 * thread may ask for them. */
#pragma once

#include "core/field.h"

typedef struct {
  mpz_t x, y, width, height;
} PetriBounds;

void petri_field_get_population (const PetriField *self, mpz_ptr population);
/* The same without the cells that only bear a mark, such as where a pattern has been. With marks it
 * has to look at every distinct leaf. */
void petri_field_count_occupied (const PetriField *self, mpz_ptr population);
/* Finds such a cell within @reach of @cell, and as near to it as can be. */
gboolean petri_field_find_occupied (const PetriField *self, PetriPoint *cell, int reach);

/* The smallest rectangle that holds the live cells, or NULL if there are none. */
PetriBounds *petri_field_get_bounds (const PetriField *self);
PetriBounds *petri_bounds_new (const PetriRect *rect);
void petri_bounds_free (PetriBounds *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PetriBounds, petri_bounds_free)

/* The bounds as a rectangle, which is 0×0 at 0,0 for an empty field. Fails if cells lie past the
 * coordinate limit. */
gboolean petri_field_get_rect (const PetriField *self, PetriRect *rect, GError **error);

/* Fails if the pattern is wider or taller than the limit. */
gboolean petri_field_check_extent (const PetriField *self, GError **error);

typedef guint32 (*PetriMeasureFunc) (const PetriStore *store, PetriNode node);

/* Adds up @measure over the squares of @level that hold cells. */
void petri_field_sum (const PetriField *self, guint level, PetriMeasureFunc measure, mpz_ptr total);
/* The memory that the field would take if it shared no node with another. Only the writer of its
 * store may ask this one. */
gsize petri_field_measure_bytes (const PetriField *self);
/* How many squares of @level hold cells: exactly up to 2^24, roughly beyond, and at most 2^120. */
double petri_field_count_squares (const PetriField *self, guint level);

/* Whether any cell is in a state above 1. */
gboolean petri_field_has_states (const PetriField *self);

/* Whether any cell is in a state that has @purpose. */
gboolean petri_field_has_purpose (const PetriField *self, PetriPurpose purpose);
/* Whether any is in a state that @rule lacks, and so would make the same as a lower one. */
gboolean petri_field_loses_states (const PetriField *self, const PetriRule *rule);
