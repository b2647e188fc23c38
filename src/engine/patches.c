#include "engine/patches.h"

/* What a window costs beyond the rows of its patch, in rows: its halo, and moving it about. */
#define WINDOW_COST (PETRI_DISH_STRIDE + 20)

static inline int
count_pieces (int length)
{
  return (int) ((guint) (length + PETRI_PATCH_SIDE - 1) / PETRI_PATCH_SIDE);
}

static inline int
get_cost (PetriPatch patch)
{
  int height = patch.bottom - patch.top;

  return count_pieces (patch.right - patch.left) * (height + count_pieces (height) * WINDOW_COST);
}

static inline gboolean
is_cheaper_with (PetriPatch a, PetriPatch b)
{
  return get_cost (petri_patch_unite (a, b)) <= get_cost (a) + get_cost (b);
}

/* Each joins an earlier one, if the two are cheaper together. */
static void
merge (PetriPatches *self, int margin)
{
  guint kept = 0;

  for (guint i = 0; i < self->count; i++) {
    PetriPatch patch = petri_patch_grow (self->list[i], margin);

    for (guint j = 0; j < kept; j++) {
      if (is_cheaper_with (patch, self->list[j])) {
        patch = petri_patch_unite (patch, self->list[j]);
        self->list[j--] = self->list[--kept];
      }
    }
    self->list[kept++] = patch;
  }
  self->count = kept;
}

/* Even pieces leave each the most room to grow before it must be cut again. */
static inline int
get_piece_length (int length)
{
  return length <= PETRI_PATCH_SIDE ? length : (length - 1) / count_pieces (length) + 1;
}

static gboolean
cut (PetriPatch patch, PetriPatches *pieces)
{
  int width = get_piece_length (patch.right - patch.left);
  int height = get_piece_length (patch.bottom - patch.top);

  for (int x = patch.left; x < patch.right; x += width)
    for (int y = patch.top; y < patch.bottom; y += height)
      if (!petri_patches_add (pieces, (PetriPatch){ x, y, MIN (x + width, patch.right),
                                                    MIN (y + height, patch.bottom) }))
        return FALSE;
  return TRUE;
}

gboolean
petri_patches_cover (PetriPatches *changes, int margin, PetriPatches *cover)
{
  merge (changes, margin);
  cover->count = 0;
  while (changes->count > 0)
    if (!cut (changes->list[--changes->count], cover))
      return FALSE;
  return TRUE;
}
