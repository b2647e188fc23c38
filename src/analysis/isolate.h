#pragma once

#include "core/field.h"

/* The simplest rule under which the cells of @field do what they do under its own. */
PetriRule *petri_field_simplify_rule (const PetriField *field);
/* What analysis looks at: a copy, in a store of its own, with no states that are only marks, and
 * under the base rule if that does the same. With @area, it is the cells there, alone on the
 * infinite plane unless they are triangles. Any thread may call it. */
PetriField *petri_field_isolate (const PetriField *field, const PetriRect *area, gsize memory_limit,
                                 GCancellable *cancellable, GError **error);

/* One object alone on the infinite plane, in one piece even if it lay across the edge of a torus.
 * Its corner, which was at @rect, is at the origin. It stays in its store. */
PetriField *petri_field_lift (const PetriField *part, PetriRect *rect, GError **error);
/* Isolates a @selection, or the whole field if that is empty. What lies across the edge of a torus
 * is put back together. */
PetriField *petri_field_isolate_selection (const PetriField *field, const PetriRect *selection,
                                           gsize memory_limit, GCancellable *cancellable,
                                           GError **error);
