/* Small rectangles of a dish, and the choice of those that a round steps. */
#pragma once

#include "engine/kernel.h"

/* Generations in a round. What has a period that divides this sleeps. */
#define PETRI_DISH_STRIDE 4
/* What is left of a window after a round. */
#define PETRI_PATCH_SIDE (PETRI_WINDOW_SIDE - 2 * PETRI_DISH_STRIDE)
#define PETRI_MAX_PATCHES 256

/* The right and the bottom are just past its cells. */
typedef struct {
  int left, top, right, bottom;
} PetriPatch;

/* An empty patch, which adds nothing when it is united with another. */
#define PETRI_NOWHERE ((PetriPatch){ G_MAXINT16, G_MAXINT16, G_MININT16, G_MININT16 })

typedef struct {
  guint count;
  PetriPatch list[PETRI_MAX_PATCHES];
} PetriPatches;

static inline gboolean
petri_patch_is_empty (PetriPatch self)
{
  return self.left >= self.right || self.top >= self.bottom;
}

static inline PetriPatch
petri_patch_grow (PetriPatch self, int margin)
{
  return (PetriPatch){ self.left - margin, self.top - margin, self.right + margin,
                       self.bottom + margin };
}

static inline PetriPatch
petri_patch_unite (PetriPatch a, PetriPatch b)
{
  return (PetriPatch){ MIN (a.left, b.left), MIN (a.top, b.top), MAX (a.right, b.right),
                       MAX (a.bottom, b.bottom) };
}

static inline PetriPatch
petri_patch_intersect (PetriPatch a, PetriPatch b)
{
  return (PetriPatch){ MAX (a.left, b.left), MAX (a.top, b.top), MIN (a.right, b.right),
                       MIN (a.bottom, b.bottom) };
}

static inline gboolean
petri_patch_encloses (PetriPatch self, PetriPatch other)
{
  return self.left <= other.left && self.top <= other.top && self.right >= other.right &&
         self.bottom >= other.bottom;
}

/* Returns FALSE if there is no room. */
static inline gboolean
petri_patches_add (PetriPatches *self, PetriPatch patch)
{
  if (self->count == PETRI_MAX_PATCHES)
    return FALSE;
  self->list[self->count++] = patch;
  return TRUE;
}

/* Fills @cover with patches that have all the cells within @margin of @changes, which it uses up.
 * None is larger than PETRI_PATCH_SIDE, and they may overlap. Returns FALSE if there is no room. */
gboolean petri_patches_cover (PetriPatches *changes, int margin, PetriPatches *cover);
