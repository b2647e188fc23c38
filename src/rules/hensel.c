#include "rules/hensel.h"

#include <string.h>

#define N_LETTERS (sizeof PETRI_HENSEL_LETTERS - 1)
#define HALF (PETRI_MAX_NEIGHBOURS / 2)

enum {
  NW = 1,
  N = 2,
  NE = 4,
  W = 8,
  E = 32,
  SW = 64,
  S = 128,
  SE = 256
};

/* One arrangement for each letter of the counts up to 4. Higher counts are their opposites. */
static const guint16 examples[HALF + 1][N_LETTERS] = {
  [1] = { 0, NW, N },
  [2] = { NW | N, NW | NE, N | W, N | S, 0, NW | E, NW | SE },
  [3] = { NW | N | W, NW | NE | SW, N | W | E, NW | N | NE, NW | N | E, NW | E | S, NW | NE | W,
          NW | N | SE, NW | N | S, 0, 0, NW | NE | S },
  [4] = { NW | N | NE | W, NW | NE | SW | SE, N | W | E | S, NW | NE | W | E, NW | W | E | S,
          NW | NE | W | S, NW | N | NE | SW, NW | N | W | SE, NW | N | W | E, NW | N | NE | S,
          NW | N | E | SE, NW | NE | SW | E, NW | N | S | SE },
};

/* Mirrors the cells, about the diagonal or else left to right. By turns, these give all symmetries.
 */
static guint
mirror (guint cells, gboolean diagonally)
{
  guint mirrored = 0;

  for (int i = 0; i < 9; i++)
    mirrored |= (cells >> i & 1) << (diagonally ? i % 3 * 3 + i / 3 : i / 3 * 3 + 2 - i % 3);
  return mirrored;
}

void
petri_hensel_classify (guint16 letters[PETRI_NEIGHBOURHOODS])
{
  letters[0] = letters[PETRI_NEIGHBOURS_MOORE] = 1;
  for (guint count = 1; count <= HALF; count++) {
    for (guint letter = 0; letter < N_LETTERS; letter++) {
      for (guint turn = 0, cells = examples[count][letter]; cells != 0 && turn < 8;
           cells = mirror (cells, turn++ % 2)) {
        letters[cells] = 1U << letter;
        if (count < HALF)
          letters[cells ^ PETRI_NEIGHBOURS_MOORE] = 1U << letter;
      }
    }
  }
  for (guint cells = 0; cells < PETRI_NEIGHBOURHOODS; cells++)
    letters[cells] = letters[cells & PETRI_NEIGHBOURS_MOORE];
}

guint
petri_hensel_get_letters (guint count)
{
  guint letters = 0;

  for (guint letter = 0; letter < N_LETTERS; letter++)
    letters |= (guint) (examples[MIN (count, PETRI_MAX_NEIGHBOURS - count)][letter] != 0) << letter;
  return MAX (letters, 1);
}
