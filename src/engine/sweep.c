/* The window is the cells that are due, with the formula's reach around them. It is taken a band of
 * rows at a time, and the table keeps only the rows that are still within reach, in a ring.
 *
 * A running sum may start from anything, since a count takes only its differences. So nothing is
 * cleared between windows, and vectors run on past the ends of rows. */
#include "engine/sweep.h"

#include "engine/sweep-lanes.h"

#define BAND 32
#define CACHE_LINE 64
/* Counts are made so many at a time that they stay in the nearest cache. */
#define BATCH_BYTES 8192

/* Rows of sums have some more before their first, for the descents to look back at. */
typedef struct {
  guint8 *zeros;                           /* one row */
  guint8 *changed;                         /* for each column, not 0 if a cell in it did */
  guint8 *counts[2];                       /* of a batch of rows */
  guint8 *band;                            /* the weights of the states */
  guint8 *partial[PETRI_MAX_DESCENTS - 1]; /* the band's sums after each descent but the last */
  guint8 *ring;
} Scratch;

typedef struct {
  const PetriSweep *sweep;
  const PetriFormula *formula;
  Scratch scratch;
  PetriRect window;
  gssize band_stride; /* of the window's rows of cells */
  gssize stride;      /* of its rows of sums */
  gssize count_bytes; /* in a row of counts */
  int ring_rows;
  int built, stepped; /* the rows of the ring that come next, and that the next cells reach first */
} Pass;

static gssize
round_up (gint64 bytes, gssize unit)
{
  return (bytes + unit - 1) & -unit;
}

static int
count_ring_rows (const PetriFormula *formula)
{
  return (int) formula->reach.height + BAND;
}

/* Sets aside @rows, after @earlier ones, and a little to spare at each end. */
static gssize
take_rows (gssize *used, gssize row_bytes, int earlier, int rows)
{
  gssize start = *used + CACHE_LINE + earlier * row_bytes;

  *used = start + rows * row_bytes + 2 * (gssize) CACHE_LINE;
  return start;
}

/* Returns how many bytes it takes. Without @memory, that is all that it does. */
static gsize
lay_out (Scratch *scratch, guint8 *memory, const PetriFormula *formula, const PetriBlocks *blocks)
{
  gssize cells = round_up (blocks->width + formula->reach.width, CACHE_LINE);
  gssize sums = cells * formula->lane_bytes;
  const struct {
    guint8 **rows;
    gssize row_bytes;
    int earlier, count;
  } parts[] = {
    { &scratch->zeros, sums, 0, 1 },
    { &scratch->changed, cells, 0, 1 },
    { &scratch->counts[0], MAX (sums, BATCH_BYTES), 0, 1 },
    { &scratch->counts[1], MAX (sums, BATCH_BYTES), 0, 1 },
    { &scratch->band, cells, 0, BAND },
    { &scratch->ring, sums, PETRI_MAX_DESCENT_STEP, count_ring_rows (formula) },
    { &scratch->partial[0], sums, PETRI_MAX_DESCENT_STEP, BAND },
    { &scratch->partial[1], sums, PETRI_MAX_DESCENT_STEP, BAND },
  };
  gssize used = memory ? (gssize) (-(guintptr) memory % CACHE_LINE) : CACHE_LINE;

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++) {
    gssize start = take_rows (&used, parts[i].row_bytes, parts[i].earlier, parts[i].count);

    *parts[i].rows = memory ? memory + start : NULL;
  }
  return (gsize) used;
}

static gsize
count_scratch_bytes (const PetriFormula *formula, const PetriBlocks *blocks)
{
  return lay_out (&(Scratch){ 0 }, NULL, formula, blocks);
}

INLINE Vector
find_ones (const guint8 *cells)
{
  return (Vector) (load (cells) == 1) & 1;
}

/* Copies the weights of the states of a rectangle in one block, which is empty if NULL. */
static void
weigh_cells (const Pass *pass, guint8 *weights, const guint8 *cells, gssize width, gssize height)
{
  gssize stride = cells ? pass->sweep->blocks->width : 0;
  gssize band_stride = pass->band_stride;
  const gint8 *table = pass->formula->state_weights;

  cells = cells ? cells : pass->scratch.zeros;
  if (pass->formula->weighs_states) {
    for (gssize y = 0; y < height; y++, cells += stride, weights += band_stride)
      for (gssize x = 0; x < width; x++)
        weights[x] = (guint8) table[cells[x]];
  } else if (width <= VECTOR_BYTES) {
    Vector own = get_first_lanes (width);

    for (gssize y = 0; y < height; y++, cells += stride, weights += band_stride)
      store (weights, choose (own, find_ones (cells), load (weights)));
  } else {
    for (gssize y = 0; y < height; y++, cells += stride, weights += band_stride) {
      for (gssize x = 0; x < width - VECTOR_BYTES; x += VECTOR_BYTES)
        store (weights + x, find_ones (cells + x));
      store (weights + width - VECTOR_BYTES, find_ones (cells + width - VECTOR_BYTES));
    }
  }
}

static void
gather_band (const Pass *pass, const PetriSpan *rows)
{
  const PetriBlocks *blocks = pass->sweep->blocks;

  for (PetriSpan columns = { 0 }; petri_blocks_next_columns (blocks, &pass->window, &columns);) {
    PetriPoint cell = { columns.source, rows->source };
    const PetriBlock *block = petri_blocks_find (blocks, cell);

    weigh_cells (pass, pass->scratch.band + (columns.start - pass->window.x),
                 block ? block->phases[pass->sweep->phase] + petri_blocks_get_offset (blocks, cell)
                       : NULL,
                 columns.length, rows->length);
  }
}

/* The band is summed as if it were one long row. */
INLINE void
sum_band (const Pass *pass, guint8 *sums, gssize bytes, gssize back, int size)
{
  const guint8 *weights = pass->scratch.band;
  Vector total = { 0 };

  if (pass->formula->sums_rows) {
    for (gssize x = 0; x < bytes; x += VECTOR_BYTES, weights += VECTOR_BYTES / size) {
      Vector own = sum_lanes (widen (weights, size), size);

      store (sums + x, add (add (own, total, size), load (sums + x - back), size));
      total = add (total, repeat_last (own, size), size);
    }
  } else if (pass->formula->n_descents > 0) {
    for (gssize x = 0; x < bytes; x += VECTOR_BYTES, weights += VECTOR_BYTES / size)
      store (sums + x, add (widen (weights, size), load (sums + x - back), size));
  } else {
    for (gssize x = 0; x < bytes; x += VECTOR_BYTES, weights += VECTOR_BYTES / size)
      store (sums + x, widen (weights, size));
  }
}

/* Puts the last of some @rows before the first, so that their sums can go on from the top. */
static void
go_back_to_top (const Pass *pass, guint8 *sums, int rows)
{
  gssize earlier = PETRI_MAX_DESCENT_STEP * pass->stride;

  memmove (sums - earlier, sums + rows * pass->stride - earlier, (gsize) earlier);
}

/* Adds @rows of the band to the ring, in which they must fit before its end. */
INLINE void
build_rows (Pass *pass, int rows, int size)
{
  const PetriFormula *formula = pass->formula;
  gssize bytes = rows * pass->stride;
  const guint8 *before = NULL;

  for (int i = 0; i == 0 || i < formula->n_descents; i++) {
    gboolean is_last = i + 1 >= formula->n_descents;
    guint8 *sums =
        is_last ? pass->scratch.ring + pass->built * pass->stride : pass->scratch.partial[i];
    gssize back = formula->descents[i].y * pass->stride + (gssize) formula->descents[i].x * size;

    if (i == 0)
      sum_band (pass, sums, bytes, back, size);
    for (gssize x = 0; before && x < bytes; x += VECTOR_BYTES)
      store (sums + x, add (load (before + x), load (sums + x - back), size));
    if (!is_last)
      go_back_to_top (pass, sums, rows);
    before = sums;
  }
  pass->built += rows;
  if (pass->built == pass->ring_rows) {
    go_back_to_top (pass, pass->scratch.ring, pass->ring_rows);
    pass->built = 0;
  }
}

typedef struct {
  const guint8 *entries;
  gssize stride;
} Source;

/* The entries at @tap for the row @y of a batch. It cuts @rows down to those before the ring ends.
 */
INLINE Source
find_source (const Pass *pass, PetriTap tap, int y, int *rows, int size)
{
  int row = pass->stepped + y + tap.y;

  if (tap.y < 0)
    return (Source){ pass->scratch.zeros, 0 };
  row -= row >= pass->ring_rows ? pass->ring_rows : 0;
  *rows = MIN (*rows, pass->ring_rows - row);
  return (Source){ pass->scratch.ring + row * pass->stride + (gssize) tap.x * size, pass->stride };
}

INLINE void
add_sources (Source from[4], int factor, gboolean is_first, guint8 *counts, gssize bytes, int rows,
             int size)
{
  for (int y = 0; y < rows; y++, counts += bytes) {
    for (gssize x = 0; x < bytes; x += VECTOR_BYTES) {
      Vector sum =
          subtract (add (load (from[0].entries + x), load (from[1].entries + x), size),
                    add (load (from[2].entries + x), load (from[3].entries + x), size), size);

      if (factor != 1)
        sum = multiply (sum, repeat ((guint32) factor, size), size);
      store (counts + x, is_first ? sum : add (sum, load (counts + x), size));
    }
    for (int i = 0; i < 4; i++)
      from[i].entries += from[i].stride;
  }
}

/* The sums lack the formula's bias. */
INLINE void
add_terms (const Pass *pass, const GArray *terms, guint8 *counts, int batch, int size)
{
  gssize bytes = pass->count_bytes;

  for (guint i = 0; i < terms->len; i++) {
    const PetriTerm *term = &g_array_index (terms, PetriTerm, i);

    for (int y = 0, rows = 0; y < batch; y += rows) {
      Source from[4];

      rows = batch - y;
      for (int tap = 0; tap < 4; tap++)
        from[tap] = find_source (pass, term->taps[tap], y, &rows, size);
      /* Each call is compiled for what it knows. */
      if (term->factor != 1)
        add_sources (from, term->factor, i == 0, counts + y * bytes, bytes, rows, size);
      else if (i == 0)
        add_sources (from, 1, TRUE, counts + y * bytes, bytes, rows, size);
      else
        add_sources (from, 1, FALSE, counts + y * bytes, bytes, rows, size);
    }
  }
}

/* Leaves in the first of the scratch's counts those of the @rows that start at @cell. */
INLINE void
count_rows (const Pass *pass, PetriPoint cell, int rows, int size)
{
  guint8 *const *counts = pass->scratch.counts;
  const GArray *const *terms = (const GArray *const *) pass->formula->terms;
  Vector even_lanes =
      size == 4 ? (Vector) ((Words){ 0 } + G_MAXUINT32) : repeat ((1U << 8 * size) - 1, 2 * size);

  for (int set = 0; set < 2 && terms[set]; set++)
    add_terms (pass, terms[set], counts[set], rows, size);
  for (gssize y = 0; terms[1] && y < rows; y++) {
    int first = (int) ((cell.x ^ (cell.y + y) ^ pass->sweep->flips_origin) & 1);

    for (gssize x = y * pass->count_bytes; x < (y + 1) * pass->count_bytes; x += VECTOR_BYTES)
      store (counts[0] + x,
             choose (even_lanes, load (counts[first] + x), load (counts[!first] + x)));
  }
}

/* A count is outside an interval if, once @shift has moved the interval's start to the lowest
 * signed number, it is greater than @limit. */
typedef struct {
  Vector shift, limit;
} Test;

INLINE Test
make_test (const PetriFormula *formula, PetriInterval interval, int size)
{
  guint32 lowest = 1U << (8 * size - 1);

  return (Test){ repeat (lowest + formula->bias - (guint32) interval.first, size),
                 repeat (lowest + (guint32) (interval.last - interval.first), size) };
}

/* Which of a vector of cells have @counts that fail a @test. */
INLINE Vector
find_outside (const guint8 *counts, Test test, int size)
{
  Vector masks[4];

  for (gssize i = 0; i < size; i++)
    masks[i] =
        is_greater (add (load (counts + i * VECTOR_BYTES), test.shift, size), test.limit, size);
  return narrow (masks, size);
}

INLINE Vector
find_outside_all (const PetriFormula *formula, const guint8 *counts, const GArray *intervals,
                  int size)
{
  Vector outside = repeat (G_MAXUINT8, 1);

  for (guint i = 0; i < intervals->len; i++)
    outside &= find_outside (
        counts, make_test (formula, g_array_index (intervals, PetriInterval, i), size), size);
  return outside;
}

/* Sets, for cells that are dead and alive, which of a vector of them would not live. */
INLINE void
judge (const PetriFormula *formula, const PetriVerdicts *verdicts, const guint8 *counts,
       Vector fails[2], int size)
{
  guint8 bits[VECTOR_BYTES];

  if (!verdicts->table) {
    fails[FALSE] = find_outside_all (formula, counts, verdicts->lives[FALSE], size);
    fails[TRUE] = find_outside_all (formula, counts, verdicts->lives[TRUE], size);
    return;
  }
  for (gssize i = 0; i < VECTOR_BYTES; i++) {
    guint32 count = 0;

    memcpy (&count, counts + i * size, (gsize) size);
    count = (count + formula->bias) & G_MAXUINT32 >> 8 * (4 - size);
    bits[i] = verdicts->table->data[MIN (count, verdicts->table->len - 1)];
  }
  fails[FALSE] = (Vector) ((load (bits) & 1) == 0);
  fails[TRUE] = (Vector) ((load (bits) & 2) == 0);
}

/* What is the same for all the rows of a block. */
typedef struct {
  const PetriVerdicts *verdicts;
  gboolean is_plain; /* there is one interval of births and one of survivals, with these tests */
  Test tests[2];
  Vector n_states;
  Vector last_cells; /* the mask of those that are due in the last vector of a row */
} Judging;

INLINE Judging
begin_judging (const Pass *pass, gint64 width, int size)
{
  const PetriFormula *formula = pass->formula;
  const PetriVerdicts *verdicts = &formula->verdicts[pass->sweep->odd];
  Judging self = { verdicts, verdicts->lives[FALSE]->len == 1 && verdicts->lives[TRUE]->len == 1,
                   .n_states = repeat (formula->rule->n_states, 1) };

  for (int alive = 0; self.is_plain && alive < 2; alive++)
    self.tests[alive] =
        make_test (formula, g_array_index (verdicts->lives[alive], PetriInterval, 0), size);
  self.last_cells = get_first_lanes ((width - 1) % VECTOR_BYTES + 1);
  return self;
}

/* Where a vector of cells at @cells differs in the next generation from those at @next. */
INLINE Vector
find_changes (const Pass *pass, const Judging *judging, const guint8 *counts, const guint8 *cells,
              const guint8 *next, gboolean is_plain, int size)
{
  Vector state = load (cells);
  Vector fails[2];
  Vector stays;

  if (is_plain) {
    fails[FALSE] = find_outside (counts, judging->tests[FALSE], size);
    fails[TRUE] = find_outside (counts, judging->tests[TRUE], size);
  } else {
    judge (pass->formula, judging->verdicts, counts, fails, size);
  }
  /* A cell goes on to the next state unless it stays empty or survives. A mask is −1. */
  stays = ((Vector) (state == 0) & fails[FALSE]) | ((Vector) (state == 1) & ~fails[TRUE]);
  state += stays + 1;
  return (state & ~(Vector) (state == judging->n_states)) ^ load (next);
}

/* Returns a bit for each of the @rows from @offset on in which a cell changed. */
INLINE guint64
step_rows (const Pass *pass, Judging judging, const PetriBlock *block, gsize offset, int rows,
           gboolean is_plain, int size)
{
  const guint8 *counts = pass->scratch.counts[0];
  const guint8 *cells = block->phases[pass->sweep->phase] + offset;
  guint8 *next = block->phases[!pass->sweep->phase] + offset;
  guint8 *columns = pass->scratch.changed;
  gssize stride = pass->sweep->blocks->width;
  gssize last = pass->count_bytes / size - VECTOR_BYTES;
  guint64 changed = 0;

  for (int y = 0; y < rows; y++, cells += stride, next += stride) {
    Vector any = { 0 };

    for (gssize x = 0; x <= last; x += VECTOR_BYTES, counts += (gssize) size * VECTOR_BYTES) {
      Vector changes = find_changes (pass, &judging, counts, cells + x, next + x, is_plain, size);

      if (x == last)
        changes &= judging.last_cells;
      store (next + x, load (next + x) ^ changes);
      store (columns + x, load (columns + x) | changes);
      any |= changes;
    }
    changed |= (guint64) !is_zero (any) << y;
  }
  return changed;
}

/* Steps the @rows from @cell on, whose entries are all in the ring, and adds to the rows that have
 * @changed. */
INLINE void
step_batch (Pass *pass, const Judging *judging, const PetriBlock *block, PetriPoint cell, int rows,
            PetriRect *changed, int size)
{
  gsize offset = petri_blocks_get_offset (pass->sweep->blocks, cell);
  guint64 marks = 0;

  count_rows (pass, cell, rows, size);
  marks = judging->is_plain ? step_rows (pass, *judging, block, offset, rows, TRUE, size)
                            : step_rows (pass, *judging, block, offset, rows, FALSE, size);
  if (marks != 0) {
    changed->y = changed->height > 0 ? changed->y : cell.y + __builtin_ctzll (marks);
    changed->height = cell.y + g_bit_storage (marks) - changed->y;
  }
  pass->stepped += rows;
  pass->stepped -= pass->stepped >= pass->ring_rows ? pass->ring_rows : 0;
}

static Pass
begin_pass (const PetriSweep *sweep, const PetriRect *due, guint8 *memory)
{
  const PetriFormula *formula = sweep->formula;
  Pass pass = { sweep, formula, .ring_rows = count_ring_rows (formula) };

  lay_out (&pass.scratch, memory, formula, sweep->blocks);
  pass.window =
      (PetriRect){ due->x + formula->reach.x, due->y + formula->reach.y,
                   due->width + formula->reach.width - 1, due->height + formula->reach.height - 1 };
  /* A descent must look back at least a whole vector. */
  pass.band_stride = round_up (MAX (pass.window.width, VECTOR_BYTES + 1), VECTOR_BYTES);
  pass.stride = pass.band_stride * formula->lane_bytes;
  pass.count_bytes = round_up (due->width, VECTOR_BYTES) * formula->lane_bytes;
  return pass;
}

/* Sets the columns of @changed from the marks in @columns, and clears those. */
static void
find_changed_columns (guint8 *columns, const PetriRect *due, PetriRect *changed)
{
  gint64 first = 0;
  gint64 end = due->width;

  while (columns[first] == 0)
    first++;
  while (columns[end - 1] == 0)
    end--;
  memset (columns + first, 0, (gsize) (end - first));
  changed->x = due->x + first;
  changed->width = end - first;
}

INLINE PetriRect
step_in_lanes (const PetriSweep *sweep, const PetriBlock *block, guint8 *scratch, int size)
{
  const PetriRect due = block->due;
  Pass pass = begin_pass (sweep, &due, scratch);
  Judging judging = begin_judging (&pass, due.width, size);
  int batch = (int) MAX (BATCH_BYTES / pass.count_bytes, 1);
  PetriPoint cell = { due.x, due.y };
  PetriRect changed = { 0 };

  for (PetriSpan rows = { 0 }; petri_blocks_next_rows (sweep->blocks, &pass.window, &rows);) {
    gint64 end = 0; /* of the rows whose entries are all there */

    rows.length = MIN (rows.length, MIN (BAND, pass.ring_rows - pass.built));
    gather_band (&pass, &rows);
    build_rows (&pass, (int) rows.length, size);
    end = rows.start + rows.length - (pass.formula->reach.y + pass.formula->reach.height - 1);
    for (; cell.y < end; cell.y = MIN (cell.y + batch, end)) {
      if (g_cancellable_is_cancelled (sweep->cancellable))
        return changed;
      step_batch (&pass, &judging, block, cell, (int) MIN (batch, end - cell.y), &changed, size);
    }
  }
  if (changed.height > 0)
    find_changed_columns (pass.scratch.changed, &due, &changed);
  return changed;
}

static PetriRect
step (const PetriSweep *sweep, const PetriBlock *block, guint8 *scratch)
{
  if (sweep->formula->lane_bytes == 1)
    return step_in_lanes (sweep, block, scratch, 1);
  return sweep->formula->lane_bytes == 2 ? step_in_lanes (sweep, block, scratch, 2)
                                         : step_in_lanes (sweep, block, scratch, 4);
}

const PetriSweeper G_PASTE (petri_sweeper_, INSTRUCTION_SET) = { count_scratch_bytes, step };
