/* Bit slicing: a vector holds several rows, and adders made of logic operations count the
 * neighbours of all their cells at once. This file is compiled once for each INSTRUCTION_SET. */
#include "engine/kernel.h"
#include "engine/cell-window.h"
#include "engine/kernel-rows.h"

/* The interpreter works on this many vectors at a time. */
#define STRIP 14
#define MAX_LANES 8
#define KERNEL G_PASTE (petri_kernel_, INSTRUCTION_SET)
#define SWEEPER G_PASTE (petri_sweeper_, INSTRUCTION_SET)
#define MANY_GATES 56

static inline void
step_conway (guint64 *rows, int first, int end)
{
  for (int y = first; y < end; y += LANES) {
    Three three = load_three (rows + y);
    Rows centre = three.rows[1];
    Sum above_below = add_two (three.rows[0], three.rows[2]);
    Sum column = add_one_more (above_below, centre);
    Sum low = add_three (column.ones << 1, column.ones >> 1, above_below.ones);
    Rows west = column.twos << 1;
    Rows east = column.twos >> 1;
    /* There are 2 or 3 neighbours where exactly one of the four twos is set. */
    Rows odd = (west ^ east) ^ (above_below.twos ^ low.twos);
    Rows one_side = (west | east) ^ (above_below.twos | low.twos);

    store (rows + y, odd & one_side & (low.ones | centre));
  }
}

static inline void
execute (guint op, Rows *restrict signal, Rows *restrict held)
{
#define EACH_VECTOR(statement)                                                                     \
  for (int i = 0; i < STRIP; i++)                                                                  \
    (statement);                                                                                   \
  break

  switch (op) {
  case PETRI_GATE_AND:
    EACH_VECTOR (held[i] &= signal[i]);
  case PETRI_GATE_OR:
    EACH_VECTOR (held[i] |= signal[i]);
  case PETRI_GATE_XOR:
    EACH_VECTOR (held[i] ^= signal[i]);
  case PETRI_GATE_AND_NOT:
    EACH_VECTOR (held[i] &= ~signal[i]);
  case PETRI_OP_NOT_AND:
    EACH_VECTOR (held[i] = ~held[i] & signal[i]);
  case PETRI_OP_LOAD:
    EACH_VECTOR (held[i] = signal[i]);
  case PETRI_OP_STORE:
  default:
    EACH_VECTOR (signal[i] = held[i]);
  }
#undef EACH_VECTOR
}

static inline void
find_inputs (const guint64 *rows, gboolean with_neighbours, Rows (*signals)[STRIP], int i)
{
  Three three = load_three (rows);
  Sum outer = add_two (three.rows[0], three.rows[2]);
  Sum column = add_one_more (outer, three.rows[1]);
  Sum low = add_three (column.ones << 1, column.ones >> 1, outer.ones);
  Sum high = add_three (column.twos << 1, column.twos >> 1, outer.twos);
  Sum middle = add_two (low.twos, high.ones);
  Sum top = add_two (middle.twos, high.twos);
  Rows (*digits)[STRIP] = signals + PETRI_NEIGHBOURHOOD_CELLS;

  signals[PETRI_NEIGHBOURHOOD_MIDDLE][i] = three.rows[1];
  digits[0][i] = low.ones;
  digits[1][i] = middle.ones;
  digits[2][i] = top.ones;
  digits[3][i] = top.twos;
  for (int row = 0; with_neighbours && row < 3; row++, signals += 3) {
    signals[0][i] = three.rows[row] << 1;
    signals[1][i] = three.rows[row];
    signals[2][i] = three.rows[row] >> 1;
  }
}

static void
interpret_strip (const PetriBytecode *bytecode, guint64 *rows, int n_vectors)
{
  Rows signals[PETRI_CIRCUIT_MAX_SIGNALS][STRIP];
  Rows held[STRIP] = { 0 };

  for (int i = 0; i < n_vectors; i++)
    find_inputs (rows + (gssize) i * LANES, bytecode->uses_neighbours, signals, i);
  for (guint i = 0; i < bytecode->length; i++)
    execute (bytecode->instructions[i].op, signals[bytecode->instructions[i].place], held);
#pragma GCC unroll 16
  for (int i = 0; i < STRIP; i++)
    if (i < n_vectors)
      store (rows + (gssize) i * LANES, held[i]);
}

static void
step_circuit (const PetriLogic *logic, guint64 *rows, int first, int end)
{
  PetriSpills spills;

  if (LANES >= PETRI_MACHINE_CODE_ROWS && logic->code.run && first < end)
    logic->code.run (rows + first, rows + end, &spills);
  else
    for (int y = first; y < end; y += STRIP * LANES)
      interpret_strip (logic->bytecode, rows + y, MIN ((end - y + LANES - 1) / LANES, STRIP));
}

/* A bit for each vector of the window that has cells. */
static inline guint32
find_occupied (const PetriPlane *window, int height)
{
  Rows found = { 0 };
  Rows bit = found + 1;

  for (int y = 0; y < height; y += LANES, bit += bit)
    found |= bit & ~(Rows) (load (&window->rows[y]) == 0);
  return (guint32) merge_lanes (found);
}

static inline void
step_rows (gconstpointer data, guint64 *rows, int first, int end)
{
  const PetriLogic *logic = data;

  if (logic->circuit)
    step_circuit (logic, rows, first, end);
  else
    step_conway (rows, first, end);
}

static inline const PetriLogic *
get_logic (const PetriProgram *program, gboolean odd)
{
  return &program->logic[odd && program->rule->alternates];
}

/* A long circuit is worth a look, before each generation, for the vectors that have cells near. */
static void
step_sparsely (const PetriProgram *program, PetriPlane *window, int height, int generations,
               gboolean odd)
{
  for (; generations > 0; generations--, odd = !odd, height -= 2) {
    guint64 due = find_occupied (window, height);

    for (due |= due >> 1; due != 0; due &= due + (due & -due)) {
      int end = __builtin_ctzll (due + (due & -due)) * LANES;

      step_rows (get_logic (program, odd), window->rows, __builtin_ctzll (due) * LANES,
                 MIN (end, height - 2));
    }
  }
}

static void
step (const PetriProgram *program, PetriPlane *planes, int height, int generations, gboolean odd)
{
  guint32 occupied = 0;
  int first = 0;
  int end = 0;

  if (program->goes_by_cells) {
    petri_cell_window_step (&program->cache, planes, height, generations);
    return;
  }
  if (program->n_planes == 1 && petri_logic_count_gates (program->logic) > MANY_GATES) {
    step_sparsely (program, planes, height, generations, odd);
    return;
  }
  for (guint plane = 0; plane < program->n_planes; plane++)
    occupied |= find_occupied (&planes[plane], height);
  if (occupied == 0)
    return;
  /* Only rows that cells can have reached are stepped. Since the cells move up as they spread, that
   * range grows by two rows at the top and none at the bottom. */
  first = __builtin_ctz (occupied) * LANES;
  end = (32 - __builtin_clz (occupied)) * LANES;
  for (; generations > 0; generations--, odd = !odd) {
    height -= 2;
    first = MAX (first - 2, 0);
    end = MIN (end, height);
    if (program->n_planes == 1)
      step_rows (get_logic (program, odd), planes->rows, first & -LANES, end);
    else if (first < end)
      program->rule->class->step_rows (program->rule, planes, first & -MAX_LANES, end,
                                       (PetriBaseKernel){ step_rows, program->logic });
  }
}

static void
step_densely (const PetriProgram *program, PetriPlane *planes, int height, int generations)
{
  if (program->n_planes > 1 || petri_logic_count_gates (program->logic) > MANY_GATES)
    step (program, planes, height, generations, FALSE);
  else
    for (int done = 1; done <= generations; done++)
      step_rows (get_logic (program, done % 2 == 0), planes->rows, 0, height - 2 * done);
}

/* Joins one band of three tiles that lie side by side. */
static inline void
gather_band (guint64 *rows, const PetriTileCells *const tiles[3], int band)
{
  for (int y = 0; y < PETRI_TILE_HALO; y += LANES) {
    int row = band * PETRI_TILE_HALO + y;

    store (rows + y, load (tiles[0]->rows + row) >> PETRI_TILE_SIDE | load (tiles[1]->rows + row) |
                         load (tiles[2]->rows + row) << PETRI_TILE_SIDE);
  }
}

static void
gather (PetriPlane *window, const PetriTileCells *const around[PETRI_TILE_AROUND], PetriBands bands)
{
  const PetriTileCells *const beside[] = { around[3], around[4], around[5] };
  guint64 *rows = window->rows;

  if (bands.first == 0) {
    gather_band (rows, around, PETRI_TILE_BANDS - 1);
    rows += PETRI_TILE_HALO;
  }
  for (int band = MAX (bands.first - 1, 0); band < MIN (bands.end + 1, PETRI_TILE_BANDS); band++) {
    gather_band (rows, beside, band);
    rows += PETRI_TILE_HALO;
  }
  if (bands.end == PETRI_TILE_BANDS)
    gather_band (rows, around + 6, 0);
}

/* @changed has a byte for each eight columns of the window, with a bit for each of its bands. */
static inline PetriReach
find_reach (guint64 changed)
{
  guint64 anywhere = changed | changed >> 32;
  PetriReach reach = 0;

  anywhere |= anywhere >> 16;
  anywhere |= anywhere >> 8;
  reach = (guint8) (changed >> PETRI_TILE_HALO) | (guint8) anywhere << 8 |
          (guint8) (changed >> PETRI_TILE_SIDE) << 16;
  return reach | reach << 1 | reach >> 1;
}

static PetriReach
commit (PetriTileCells *tile, const guint64 *rows, PetriBands bands)
{
  const guint64 each_byte = 0x0101010101010101;
  Rows changed = { 0 };

  for (int band = bands.first; band < bands.end; band++) {
    guint64 *cells = tile->rows + (gssize) band * PETRI_TILE_HALO;
    Rows difference = { 0 };

    for (int y = 0; y < PETRI_TILE_HALO; y += LANES, rows += LANES) {
      Rows next = load (rows) & PETRI_TILE_COLUMNS;

      difference |= next ^ load (cells + y);
      store (cells + y, next);
    }
    changed |= (Rows) ((Bytes) difference != 0) & each_byte << (band + 1);
  }
  return find_reach (merge_lanes (changed));
}

static inline void
count_in_planes (const PetriPlane *planes, guint n_planes, int row, int n_bands, guint64 *counts)
{
  for (int y = 0; y < n_bands * PETRI_TILE_HALO; y += PETRI_TILE_HALO) {
    guint64 cells = 0;

    for (int i = 0; i < PETRI_TILE_HALO; i++) {
      guint64 occupied = 0;

      for (guint plane = 0; plane < n_planes; plane++)
        occupied |= planes[plane].rows[row + y + i];
      cells += (guint64) __builtin_popcountll (occupied & PETRI_TILE_COLUMNS);
    }
    counts[y] = cells;
  }
}

/* The common case gets code of its own. */
static void
count (const PetriPlane *planes, guint n_planes, int row, int n_bands, guint64 *counts)
{
  if (n_planes == 1)
    count_in_planes (planes, 1, row, n_bands, counts);
  else
    count_in_planes (planes, n_planes, row, n_bands, counts);
}

/* Eight rows of a leaf, and four of two leaves side by side. */
typedef guint16 LeafRows __attribute__ ((vector_size (16)));
typedef guint32 PairRows __attribute__ ((vector_size (16)));

static inline void
pair_up (const PetriLeaf *const leaves[2], int first, PairRows pairs[2])
{
  LeafRows west;
  LeafRows east;

  memcpy (&west, leaves[0]->rows + first, sizeof west);
  memcpy (&east, leaves[1]->rows + first, sizeof east);
  pairs[0] = (PairRows) __builtin_shufflevector (west, east, 0, 8, 1, 9, 2, 10, 3, 11);
  pairs[1] = (PairRows) __builtin_shufflevector (west, east, 4, 12, 5, 13, 6, 14, 7, 15);
}

static void
spread_leaves (PetriPlane *window, const PetriLeaf *const leaves[16])
{
  for (gssize y = 0; y < PETRI_WINDOW_SIDE; y += PETRI_LEAF_SIDE / 2) {
    const PetriLeaf *const *four = leaves + y / PETRI_LEAF_SIDE * 4;
    PairRows west[2];
    PairRows east[2];

    pair_up (four, (int) y % PETRI_LEAF_SIDE, west);
    pair_up (four + 2, (int) y % PETRI_LEAF_SIDE, east);
    for (gssize i = 0; i < 2; i++) {
      __auto_type rows = __builtin_shufflevector (west[i], east[i], 0, 4, 1, 5, 2, 6, 3, 7);

      memcpy (window->rows + y + 4 * i, &rows, sizeof rows);
    }
  }
}

static void
cut_leaves (const PetriPlane *window, int generations, PetriLeaf middle[PETRI_QUADRANTS])
{
  const guint64 *rows = window->rows + PETRI_LEAF_SIDE - generations;
  PetriLeaf leaves[PETRI_QUADRANTS];

  for (int q = 0; q < PETRI_QUADRANTS; q++)
    for (int y = 0; y < PETRI_LEAF_SIDE; y++)
      leaves[q].rows[y] =
          (guint16) (rows[(q >> 1) * PETRI_LEAF_SIDE + y] >> (1 + (q & 1)) * PETRI_LEAF_SIDE);
  memcpy (middle, leaves, sizeof leaves);
}

extern const PetriSweeper SWEEPER;

const PetriKernel KERNEL = { G_STRINGIFY (INSTRUCTION_SET),
                             gather,
                             step,
                             step_densely,
                             commit,
                             count,
                             spread_leaves,
                             cut_leaves,
                             &SWEEPER };
