/* Vectors of rows, and the adders that count with them. For kernel.c alone. */
#pragma once

#include "core/rule.h"

#include <string.h>

#if defined(__AVX512F__)
#define LANES 8
#define LANES_FROM(n) (n), (n) + 1, (n) + 2, (n) + 3, (n) + 4, (n) + 5, (n) + 6, (n) + 7
#elif defined(__AVX2__)
#define LANES 4
#else
#define LANES 2
#endif

typedef guint64 Rows __attribute__ ((vector_size (LANES * sizeof (guint64))));

typedef guint8 Bytes __attribute__ ((vector_size (sizeof (Rows))));

/* A number from 0 to 3 for each cell. */
typedef struct {
  Rows ones, twos;
} Sum;

typedef struct {
  Rows rows[3];
} Three;

static inline Rows
load (const guint64 *rows)
{
  Rows vector;

  memcpy (&vector, rows, sizeof vector);
  return vector;
}

/* The rows from @rows + 0, 1 and 2 on. A load that straddles two recent stores waits for both, and
 * with the widest vectors a whole window is recent. */
static inline Three
load_three (const guint64 *rows)
{
#ifdef LANES_FROM
  Rows own = load (rows);
  Rows next = load (rows + LANES);

  return (Three){ { own, __builtin_shufflevector (own, next, LANES_FROM (1)),
                    __builtin_shufflevector (own, next, LANES_FROM (2)) } };
#else
  return (Three){ { load (rows), load (rows + 1), load (rows + 2) } };
#endif
}

static inline void
store (guint64 *rows, Rows vector)
{
  memcpy (rows, &vector, sizeof vector);
}

static inline guint64
merge_lanes (Rows vector)
{
  guint64 merged = 0;

  for (int lane = 0; lane < LANES; lane++)
    merged |= vector[lane];
  return merged;
}

static inline Sum
add_two (Rows a, Rows b)
{
  return (Sum){ a ^ b, a & b };
}

static inline Sum
add_one_more (Sum two, Rows third)
{
  return (Sum){ two.ones ^ third, two.twos | (two.ones & third) };
}

static inline Sum
add_three (Rows a, Rows b, Rows c)
{
  return add_one_more (add_two (a, b), c);
}
