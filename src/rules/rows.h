/* For a family's step_rows(): logic on several rows of a plane at once. */
#pragma once

#include "core/rule.h"

#define PETRI_ROWS_AT_ONCE 8

typedef guint64 PetriRows
    __attribute__ ((vector_size (PETRI_ROWS_AT_ONCE * sizeof (guint64)), aligned (8), may_alias));

/* The rows of @plane from @y on, to read or to assign to. */
#define PETRI_ROWS(plane, y) (*(PetriRows *) ((plane).rows + (y)))

/* Compiles a function for each instruction set, of which the loader picks the best. It does so
 * before ThreadSanitizer is ready. Clang exports the choice, so no two may share a name. */
#if defined(__x86_64__) && !defined(__SANITIZE_THREAD__)
#define PETRI_VECTORISED __attribute__ ((target_clones ("avx512f", "avx2", "default")))
#else
#define PETRI_VECTORISED
#endif
