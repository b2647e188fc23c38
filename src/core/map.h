/* A hash map from two words to an index. It serves the hot paths that look up nodes and positions,
 * where GHashTable would need an allocation per key. The zeroed struct is an empty map. */
#pragma once

#include <glib.h>

typedef struct PetriMapSlot PetriMapSlot;

typedef struct {
  PetriMapSlot *slots;
  gsize capacity, count;
} PetriMap;

/* Empties the map and frees its memory. It can be used again. */
void petri_map_clear (PetriMap *self);
gboolean petri_map_lookup (const PetriMap *self, guint64 a, guint64 b, guint32 *value);
/* Starts to load what a look-up of the key will read. */
void petri_map_prefetch (const PetriMap *self, guint64 a, guint64 b);
/* The key must not be in the map. */
void petri_map_insert (PetriMap *self, guint64 a, guint64 b, guint32 value);
gsize petri_map_get_bytes (const PetriMap *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PetriMap, petri_map_clear)
