#include "core/pool.h"

#include "core/pages.h"

#define MIN_SLOTS 1024
/* Storage is provided this many items ahead of those in use. */
#define LEAD (1U << 15)

static gsize
count_slots (const PetriPool *self)
{
  return (gsize) self->table.mask + 1;
}

static gsize
chunk_bytes (const PetriPool *self)
{
  return self->kind->item_size << self->kind->chunk_bits;
}

static gsize
capacity_of (gsize slots)
{
  return slots / 4 * 3;
}

/* The items of a group arrive in the cache together, and then their buckets. */
static void
enter_all (PetriPool *self, const guint32 *indices, gsize count)
{
  PetriPoolTable table = self->table;
  PetriPoolHome homes[PETRI_POOL_GROUP];

  for (gsize first = 0; first < count; first += PETRI_POOL_GROUP) {
    gsize size = MIN (count - first, PETRI_POOL_GROUP);

    for (gsize i = 0; i < size; i++)
      __builtin_prefetch (petri_pool_item (self, self->kind, indices[first + i]));
    for (gsize i = 0; i < size; i++)
      homes[i] = petri_pool_find_home (
          table, self->kind->hash (petri_pool_item (self, self->kind, indices[first + i])));
    for (gsize i = 0; i < size; i++) {
      guint32 position = homes[i].position;

      position +=
          petri_pool_first_match (petri_pool_match (&table.slots[position], G_MAXUINT32, 0));
      while (table.slots[position] != 0)
        position = (position + 1) & table.mask;
      table.slots[position] = petri_pool_tag_at (table, homes[i], position) | indices[first + i];
    }
  }
}

static void
set_size (PetriPool *self, gsize slots)
{
  self->table.slots = petri_pages_grow (self->table.slots, count_slots (self) * sizeof (guint32),
                                        slots * sizeof (guint32));
  self->table.mask = (guint32) (slots - 1);
  self->used = g_renew (guint64, self->used, capacity_of (slots) / 64);
}

/* The items hold all that a table needs, so the old one goes first, and the two never take memory
 * together. */
static void
rebuild_table (PetriPool *self)
{
  gsize slots = MIN_SLOTS;

  while (capacity_of (slots) < self->end)
    slots *= 2;
  petri_pages_free (g_steal_pointer (&self->table.slots), count_slots (self) * sizeof (guint32));
  set_size (self, slots);
  for (guint32 word = 0; word < self->end / 64; word++) {
    guint32 indices[64];
    gsize count = 0;

    for (guint64 left = self->used[word] ^ (word == 0); left != 0; left &= left - 1)
      indices[count++] = word * 64 + (guint32) __builtin_ctzll (left);
    enter_all (self, indices, count);
  }
}

/* Each bucket splits in two by the first bit of its tags. It goes from the end, so that it
 * overwrites only what it has read. */
static void
double_table (PetriPool *self)
{
  guint32 mask = self->table.mask;
  g_autoptr (GArray) spilled = g_array_new (FALSE, FALSE, sizeof (guint32));

  set_size (self, 2 * count_slots (self));
  for (gsize end = (gsize) mask + 1; end > 0; end -= PETRI_POOL_BUCKET) {
    gsize first = end - PETRI_POOL_BUCKET;
    guint32 *halves = &self->table.slots[2 * first];
    guint32 bucket[PETRI_POOL_BUCKET];
    guint filled[2] = { 0, PETRI_POOL_BUCKET };
    guint32 strays[PETRI_POOL_BUCKET];
    guint n_strays = 0;

    memcpy (bucket, &self->table.slots[first], sizeof bucket);
    memset (halves, 0, 2 * sizeof bucket);
    for (guint i = 0; i < PETRI_POOL_BUCKET; i++) {
      guint32 slot = bucket[i];
      guint has_spilled = (slot & (mask + 1)) != 0;
      guint32 moved = ((slot & ~mask) << 1 | (slot & mask)) & (has_spilled - 1);
      guint half = slot >> 31;
      guint place = half ? filled[1] : filled[0];

      halves[place] = moved;
      filled[0] += (moved != 0) & !half;
      filled[1] += (moved != 0) & half;
      strays[n_strays] = slot & mask;
      n_strays += has_spilled;
    }
    if (n_strays > 0)
      g_array_append_vals (spilled, strays, n_strays);
  }
  enter_all (self, (guint32 *) (gpointer) spilled->data, spilled->len);
}

/* Adds free indices up to @end, which is a whole number of words. */
static void
extend (PetriPool *self, guint32 end)
{
  while (end > capacity_of (count_slots (self)))
    double_table (self);
  memset (self->used + self->end / 64, 0, (end - self->end) / 8);
  for (guint32 chunk = self->end >> self->kind->chunk_bits;
       chunk <= (end + LEAD) >> self->kind->chunk_bits; chunk++)
    if (!self->chunks[chunk])
      self->chunks[chunk] = petri_pages_new (chunk_bytes (self));
  self->end = end;
}

static void
free_chunks_from (PetriPool *self, guint32 chunk)
{
  for (; chunk < PETRI_POOL_MAX_CHUNKS && self->chunks[chunk]; chunk++)
    petri_pages_free (g_steal_pointer (&self->chunks[chunk]), chunk_bytes (self));
}

void
petri_pool_init (PetriPool *self, const PetriPoolKind *kind)
{
  self->kind = kind;
  set_size (self, MIN_SLOTS);
  extend (self, 64);
  petri_pages_begin_small (self->chunks[0]);
  petri_pool_mark (self->used, 0);
}

void
petri_pool_clear (PetriPool *self)
{
  petri_pages_free (self->table.slots, count_slots (self) * sizeof (guint32));
  free_chunks_from (self, 0);
  g_free (self->used);
}

PetriAllotment
petri_pool_allot (PetriPool *self, guint count)
{
  PetriAllotment allotment = { 0 };

  petri_pool_take_back (self, &self->own);
  while (self->next_word < self->end / 64 && self->used[self->next_word] == G_MAXUINT64)
    self->next_word++;
  allotment.word = self->next_word;
  for (; allotment.spare < count && self->next_word < self->end / 64; self->next_word++) {
    guint64 used = self->used[self->next_word];

    allotment.spare += used == 0 ? 64 : (guint32) __builtin_popcountll (~used);
  }
  if (allotment.spare < count) {
    guint32 words = (count - allotment.spare + 63) / 64;

    self->next_word += words;
    allotment.spare += 64 * words;
    extend (self, 64 * self->next_word);
  }
  self->allotted += allotment.spare;
  return allotment;
}

void
petri_pool_take_back (PetriPool *self, PetriAllotment *allotment)
{
  if (allotment->spare > 0)
    self->next_word = MIN (self->next_word, allotment->word);
  self->allotted -= allotment->spare;
  *allotment = (PetriAllotment){ 0 };
}

void
petri_pool_populate (PetriPool *self)
{
  guint32 first = MAX (self->populated, self->end / LEAD * LEAD);

  for (; self->end > LEAD && first < self->end + LEAD / 2; first += LEAD) {
    petri_pages_populate (petri_pool_item (self, self->kind, first), LEAD * self->kind->item_size);
    self->populated = first + LEAD;
  }
}

guint64 *
petri_pool_new_marks (const PetriPool *self)
{
  return g_new0 (guint64, self->end / 64);
}

/* Low indices are handed out first, which lets later sweeps give more chunks back. */
void
petri_pool_sweep (PetriPool *self, const guint64 *marks)
{
  while (self->end > 64 && marks[self->end / 64 - 1] == 0)
    self->end -= 64;
  free_chunks_from (self, ((self->end + LEAD) >> self->kind->chunk_bits) + 1);
  self->populated = 0;

  memcpy (self->used, marks, self->end / 8);
  petri_pool_mark (self->used, 0);
  self->own = (PetriAllotment){ 0 };
  self->next_word = 0;
  self->allotted = 0;
  for (guint32 word = 0; word < self->end / 64; word++)
    self->allotted += (guint32) __builtin_popcountll (self->used[word]) - (word == 0);
  rebuild_table (self);
}
