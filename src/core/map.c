#include "core/map.h"

#include "core/hash.h"

#define FIRST_CAPACITY 64

struct PetriMapSlot {
  guint64 a, b;
  guint32 value;
  gboolean used;
};

void
petri_map_clear (PetriMap *self)
{
  g_free (self->slots);
  *self = (PetriMap){ 0 };
}

/* The slot that holds the key, or else the free one where it belongs. */
static PetriMapSlot *
find_slot (const PetriMap *self, guint64 a, guint64 b)
{
  for (gsize position = petri_hash_pair (a, b);; position++) {
    PetriMapSlot *slot = &self->slots[position & (self->capacity - 1)];

    if (!slot->used || (slot->a == a && slot->b == b))
      return slot;
  }
}

gboolean
petri_map_lookup (const PetriMap *self, guint64 a, guint64 b, guint32 *value)
{
  const PetriMapSlot *slot = self->count > 0 ? find_slot (self, a, b) : NULL;

  if (!slot || !slot->used)
    return FALSE;
  *value = slot->value;
  return TRUE;
}

void
petri_map_prefetch (const PetriMap *self, guint64 a, guint64 b)
{
  if (self->count > 0)
    __builtin_prefetch (&self->slots[petri_hash_pair (a, b) & (self->capacity - 1)]);
}

static void
grow (PetriMap *self)
{
  g_autofree PetriMapSlot *old = self->slots;
  gsize old_capacity = self->capacity;

  self->capacity = MAX (FIRST_CAPACITY, 2 * old_capacity);
  self->slots = g_new0 (PetriMapSlot, self->capacity);
  for (gsize i = 0; i < old_capacity; i++)
    if (old[i].used)
      *find_slot (self, old[i].a, old[i].b) = old[i];
}

void
petri_map_insert (PetriMap *self, guint64 a, guint64 b, guint32 value)
{
  if (3 * self->count >= 2 * self->capacity)
    grow (self);
  *find_slot (self, a, b) = (PetriMapSlot){ a, b, value, TRUE };
  self->count++;
}

gsize
petri_map_get_bytes (const PetriMap *self)
{
  return self->capacity * sizeof (PetriMapSlot);
}
