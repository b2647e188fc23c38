/* All that one thread needs to search soups. What it finds is what a census of each would. */
#pragma once

#include "search/results.h"

typedef struct PetriIncubator PetriIncubator;

/* For the soups of @subject, whose rule a census must accept. */
PetriIncubator *petri_incubator_new (const PetriResults *subject, gsize memory_limit,
                                     GCancellable *cancellable);
void petri_incubator_free (PetriIncubator *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PetriIncubator, petri_incubator_free)

/* Adds one @soup to @results, or fails and adds nothing. The quick way does not learn just when a
 * soup settles: it adds no record, and sets @latest to a time by which it has. Otherwise that is 0.
 */
gboolean petri_incubator_search (PetriIncubator *self, guint64 soup, PetriResults *results,
                                 guint64 *latest, GError **error);
/* Adds the record that was left out. */
gboolean petri_incubator_measure (PetriIncubator *self, guint64 soup, PetriResults *results,
                                  GError **error);
