#include "core/store.h"

#include "core/error.h"
#include "core/pages.h"

#include <glib/gi18n-lib.h>
#include <unistd.h>

/* A node's share of its pool's table, averaged over the table's growth. */
#define SLOT_BYTES 10
/* Keeps the number of nodes inside their 30-bit indices. */
#define MAX_LIMIT ((gsize) 30 << 30)
/* For what comes in large pieces, however small the limit is: the pools' chunks, and stacks. */
#define SPARE_ADDRESSES (40 * PETRI_MEBIBYTE)
/* Less garbage than this is not worth a collection. */
#define TIDY_BYTES (32 * PETRI_MEBIBYTE)
/* The cache lines for this many joins fit in the first-level cache. */
#define JOIN_GROUP 128

typedef struct {
  PetriStore *store;
  guint64 *leaves, *branches;
  gboolean follow_memos;
  gsize bytes;
} Marks;

gsize
petri_store_default_limit (void)
{
  return (gsize) sysconf (_SC_PHYS_PAGES) * (gsize) sysconf (_SC_PAGESIZE) / 4;
}

static guint64
hash_leaf (gconstpointer leaf)
{
  return petri_leaf_hash (leaf);
}

static guint64
hash_branch (gconstpointer branch)
{
  return petri_quad_hash (((const PetriBranch *) branch)->quad);
}

PetriStore *
petri_store_new (gsize limit)
{
  PetriStore *self = g_new0 (PetriStore, 1);

  self->references = 1;
  petri_store_set_limit (self, limit);
  pthread_mutex_init (&self->pins_lock, NULL);
  petri_pool_init (&self->leaves, sizeof (PetriLeaf), hash_leaf);
  petri_pool_init (&self->branches, sizeof (PetriBranch), hash_branch);
  return self;
}

PetriStore *
petri_store_ref (PetriStore *self)
{
  g_atomic_int_inc (&self->references);
  return self;
}

void
petri_store_unref (PetriStore *self)
{
  if (!g_atomic_int_dec_and_test (&self->references))
    return;
  g_clear_pointer (&self->memo_rule, petri_rule_unref);
  petri_pool_clear (&self->leaves);
  petri_pool_clear (&self->branches);
  pthread_mutex_destroy (&self->pins_lock);
  g_free (self);
}

void
petri_store_pin (PetriStore *self, GList *pin)
{
  pthread_mutex_lock (&self->pins_lock);
  g_queue_push_tail_link (&self->pins, pin);
  pthread_mutex_unlock (&self->pins_lock);
}

void
petri_store_unpin (PetriStore *self, GList *pin)
{
  pthread_mutex_lock (&self->pins_lock);
  g_queue_unlink (&self->pins, pin);
  pthread_mutex_unlock (&self->pins_lock);
}

static inline PetriNode
join_hashed (PetriStore *self, PetriQuad quad, guint64 hash)
{
  PetriBranch branch = { quad, PETRI_NODE_UNKNOWN, 0 };

  if (petri_quad_is_empty (quad))
    return PETRI_NODE_EMPTY;
  return petri_pool_intern (&self->branches, &branch, sizeof quad, sizeof branch, hash);
}

PetriNode
petri_store_join (PetriStore *self, PetriQuad quad)
{
  return join_hashed (self, quad, petri_quad_hash (quad));
}

/* Each pass asks the memory for what the next will read: the slots, and then the branches. */
static void
join_group (PetriStore *self, const PetriQuad *quads, int count, PetriNode *nodes)
{
  guint64 hashes[JOIN_GROUP];
  int missing[JOIN_GROUP];
  int n_missing = 0;

  for (int i = 0; i < count; i++) {
    hashes[i] = petri_quad_hash (quads[i]);
    petri_pool_prefetch (&self->branches, hashes[i]);
  }
  for (int i = 0; i < count; i++) {
    nodes[i] = petri_pool_guess (&self->branches, hashes[i]);
    __builtin_prefetch (&petri_store_branch (self, nodes[i])->quad);
    __builtin_prefetch (&petri_store_branch (self, nodes[i])->memo);
  }
  for (int i = 0; i < count; i++) {
    missing[n_missing] = i;
    n_missing += !petri_quad_equal (petri_store_quad (self, nodes[i]), quads[i]);
  }
  for (int i = 0; i < n_missing; i++)
    nodes[missing[i]] = join_hashed (self, quads[missing[i]], hashes[missing[i]]);
}

void
petri_store_join_all (PetriStore *self, const PetriQuad *quads, int count, PetriNode *nodes)
{
  for (int first = 0; first < count; first += JOIN_GROUP)
    join_group (self, quads + first, MIN (count - first, JOIN_GROUP), nodes + first);
}

void
petri_store_weigh (PetriStore *self, PetriNode node, guint level)
{
  PetriBranch *branch = NULL;
  guint64 sum = 0;

  if (node == PETRI_NODE_EMPTY || level == PETRI_LEAF_LEVEL)
    return;
  branch = petri_store_branch (self, node);
  if (branch->weight != 0)
    return;

  for (int q = 0; q < PETRI_QUADRANTS; q++) {
    petri_store_weigh (self, branch->quad.child[q], level - 1);
    sum += petri_store_weight (self, branch->quad.child[q]);
  }
  branch->weight = (guint32) (level <= PETRI_WEIGHT_LEVEL ? sum : (sum + 3) / 4);
}

/* Growing arrays reserve more addresses than they use, and an allocation that fails is fatal. So a
 * store gets well under half of the addresses that `ulimit -v` leaves it. */
void
petri_store_set_limit (PetriStore *self, gsize limit)
{
  gsize addresses = CLAMP (petri_pages_count_free_bytes (), SPARE_ADDRESSES, 4 * MAX_LIMIT);
  gsize share = (addresses - SPARE_ADDRESSES + petri_store_get_usage (self)) / 5 * 2;

  limit = MIN (limit, MAX (share, PETRI_MEBIBYTE));
  __atomic_store_n (&self->limit, MIN (limit, MAX_LIMIT), __ATOMIC_RELAXED);
}

gsize
petri_store_get_limit (const PetriStore *self)
{
  return __atomic_load_n (&self->limit, __ATOMIC_RELAXED);
}

gsize
petri_store_get_room (const PetriStore *self)
{
  return self->limit - MIN (self->limit, petri_store_get_usage (self));
}

gsize
petri_store_get_usage (const PetriStore *self)
{
  return self->charged + self->leaves.count * (sizeof (PetriLeaf) + SLOT_BYTES) +
         self->branches.count * (sizeof (PetriBranch) + SLOT_BYTES);
}

void
petri_store_charge (PetriStore *self, gsize *account, gsize bytes)
{
  self->charged += bytes - *account;
  *account = bytes;
}

gboolean
petri_store_is_full (const PetriStore *self)
{
  return petri_store_get_usage (self) > self->limit;
}

/* With less room than an eighth of the limit, work would do little but collect. */
static gboolean
has_room (const PetriStore *self)
{
  return petri_store_get_usage (self) <= self->limit / 8 * 7;
}

gboolean
petri_store_fail_full (const PetriStore *self, GError **error)
{
  return petri_fail (error, PETRI_ERROR_MEMORY,
                     _ ("The pattern does not fit in the memory limit of %zu MiB"),
                     petri_store_get_limit (self) / PETRI_MEBIBYTE);
}

gboolean
petri_store_check (const PetriStore *self, GCancellable *cancellable, GError **error)
{
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  return !petri_store_is_full (self) || petri_store_fail_full (self, error);
}

static guint64 *
bitmap_for (const Marks *marks, PetriNode node)
{
  return node & PETRI_NODE_LEAF_FLAG ? marks->leaves : marks->branches;
}

static gboolean
is_kept (const Marks *marks, PetriNode node)
{
  guint32 index = node & ~PETRI_NODE_LEAF_FLAG;

  return index == 0 || petri_pool_is_marked (bitmap_for (marks, node), index);
}

static void
mark (Marks *marks, PetriNode node)
{
  guint32 index = node & ~PETRI_NODE_FLAGS;
  const PetriBranch *branch = NULL;

  if (node & PETRI_NODE_STACK_FLAG)
    node = index;

  if (is_kept (marks, node))
    return;
  bitmap_for (marks, node)[index / 64] |= (guint64) 1 << index % 64;
  if (node & PETRI_NODE_LEAF_FLAG) {
    marks->bytes += sizeof (PetriLeaf) + SLOT_BYTES;
    return;
  }

  marks->bytes += sizeof (PetriBranch) + SLOT_BYTES;
  branch = petri_store_branch (marks->store, node);
  for (int q = 0; q < PETRI_QUADRANTS; q++)
    mark (marks, branch->quad.child[q]);
  if (marks->follow_memos)
    mark (marks, branch->memo);
}

static void
marks_clear (Marks *marks)
{
  g_free (marks->leaves);
  g_free (marks->branches);
}

static Marks
mark_all (PetriStore *self, const GArray *roots, gboolean follow_memos)
{
  Marks marks = {
    .store = self,
    .leaves = g_new0 (guint64, self->leaves.end / 64 + 1),
    .branches = g_new0 (guint64, self->branches.end / 64 + 1),
    .follow_memos = follow_memos,
  };

  for (guint i = 0; i < roots->len; i++)
    mark (&marks, g_array_index (roots, PetriNode, i));
  return marks;
}

gboolean
petri_store_collect (PetriStore *self, const PetriNode *roots, gsize n_roots)
{
  g_autoptr (GArray) all_roots = g_array_new (FALSE, FALSE, sizeof (PetriNode));
  Marks marks;

  /* Only the writer pins new roots, so the lock need not be held while marking. */
  g_array_append_vals (all_roots, roots, (guint) n_roots);
  pthread_mutex_lock (&self->pins_lock);
  for (const GList *pin = self->pins.head; pin; pin = pin->next)
    g_array_append_vals (all_roots, pin->data, 1);
  pthread_mutex_unlock (&self->pins_lock);

  marks = mark_all (self, all_roots, TRUE);
  if (self->charged + marks.bytes > self->limit / 2) {
    marks_clear (&marks);
    marks = mark_all (self, all_roots, FALSE);
    for (PetriNode node = 1; node < self->branches.end; node++)
      if (is_kept (&marks, node) && !is_kept (&marks, petri_store_branch (self, node)->memo))
        petri_store_branch (self, node)->memo = PETRI_NODE_UNKNOWN;
  }
  petri_pool_sweep (&self->leaves, marks.leaves);
  petri_pool_sweep (&self->branches, marks.branches);
  marks_clear (&marks);

  self->collections++;
  self->usage_after_collection = petri_store_get_usage (self);
  return has_room (self);
}

gsize
petri_store_measure (PetriStore *self, const GArray *roots)
{
  Marks marks = mark_all (self, roots, FALSE);

  marks_clear (&marks);
  return marks.bytes;
}

void
petri_store_tidy (PetriStore *self)
{
  if (!has_room (self) ||
      petri_store_get_usage (self) > 2 * self->usage_after_collection + TIDY_BYTES)
    petri_store_collect (self, NULL, 0);
}

guint64
petri_store_get_collections (const PetriStore *self)
{
  return self->collections;
}

void
petri_store_claim_memos (PetriStore *self, const PetriRule *rule)
{
  if (petri_rule_equal (rule, self->memo_rule))
    return;
  if (self->memo_rule) {
    petri_store_forget_memos (self);
    petri_rule_unref (self->memo_rule);
  }
  self->memo_rule = petri_rule_ref (rule);
}

void
petri_store_forget_memos (PetriStore *self)
{
  for (PetriNode node = 1; node < self->branches.end; node++)
    petri_store_branch (self, node)->memo = PETRI_NODE_UNKNOWN;
}
