#include "core/store.h"

#include "core/error.h"
#include "core/pages.h"

#include <glib/gi18n-lib.h>
#include <unistd.h>

#define LEAF_BYTES (sizeof (PetriLeaf) + PETRI_STORE_SLOT_BYTES)
#define BRANCH_BYTES (sizeof (PetriBranch) + sizeof (guint32) + PETRI_STORE_SLOT_BYTES)
#define WEIGHT_CHUNK_BYTES (PETRI_STORE_WEIGHT_CHUNK * sizeof (guint32))
/* Keeps the number of nodes inside their 30-bit indices. */
#define MAX_LIMIT ((gsize) 30 << 30)
/* For what comes in large pieces, however small the limit is: the pools' chunks, and stacks. */
#define SPARE_ADDRESSES (48 * PETRI_MEBIBYTE)
/* Less garbage than this is not worth a collection. */
#define TIDY_BYTES (32 * PETRI_MEBIBYTE)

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

PetriStore *
petri_store_new (gsize limit)
{
  PetriStore *self = g_new0 (PetriStore, 1);

  self->references = 1;
  petri_store_set_limit (self, limit);
  pthread_mutex_init (&self->pins_lock, NULL);
  petri_pool_init (&self->leaves, &petri_leaf_kind);
  petri_pool_init (&self->branches, &petri_branch_kind);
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
  for (gsize chunk = 0; chunk < G_N_ELEMENTS (self->weights); chunk++)
    petri_pages_free (self->weights[chunk], WEIGHT_CHUNK_BYTES);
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

PetriNode
petri_store_join (PetriStore *self, PetriQuad quad)
{
  if (petri_quad_is_empty (quad))
    return PETRI_NODE_EMPTY;
  return petri_pool_intern (&self->branches, &petri_branch_kind, &quad);
}

static guint32 *
find_weight (PetriStore *self, PetriNode node)
{
  guint32 **chunk = &self->weights[node / PETRI_STORE_WEIGHT_CHUNK];

  if (!*chunk)
    *chunk = petri_pages_new (WEIGHT_CHUNK_BYTES);
  return &(*chunk)[node % PETRI_STORE_WEIGHT_CHUNK];
}

void
petri_store_weigh (PetriStore *self, PetriNode node, guint level)
{
  PetriQuad quad;
  guint64 sum = 0;

  if (node == PETRI_NODE_EMPTY || level == PETRI_LEAF_LEVEL || *find_weight (self, node) != 0)
    return;
  quad = petri_store_quad (self, node);
  for (int q = 0; q < PETRI_QUADRANTS; q++) {
    petri_store_weigh (self, quad.child[q], level - 1);
    sum += petri_store_weight (self, quad.child[q]);
  }
  *find_weight (self, node) = (guint32) (level <= PETRI_WEIGHT_LEVEL ? sum : (sum + 3) / 4);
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
  return self->charged + petri_pool_count (&self->leaves) * LEAF_BYTES +
         petri_pool_count (&self->branches) * BRANCH_BYTES;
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

static gboolean
is_plain_leaf (PetriNode node)
{
  return (node & PETRI_NODE_FLAGS) == PETRI_NODE_LEAF_FLAG;
}

static guint64 *
bitmap_for (const Marks *marks, PetriNode node)
{
  return is_plain_leaf (node) ? marks->leaves : marks->branches;
}

static gboolean
is_kept (const Marks *marks, PetriNode node)
{
  guint32 index = node & ~PETRI_NODE_FLAGS;

  return index == 0 || petri_pool_is_marked (bitmap_for (marks, node), index);
}

static void
mark (Marks *marks, PetriNode node)
{
  guint32 index = node & ~PETRI_NODE_FLAGS;
  const PetriBranch *branch = NULL;

  if (is_kept (marks, node))
    return;
  petri_pool_mark (bitmap_for (marks, node), index);
  if (is_plain_leaf (node)) {
    marks->bytes += LEAF_BYTES;
    return;
  }

  marks->bytes += BRANCH_BYTES;
  branch = petri_store_branch (marks->store, index);
  for (int q = 0; q < PETRI_QUADRANTS; q++)
    mark (marks, branch->quad.child[q]);
  if (marks->follow_memos && petri_memo_is_known (branch->memo))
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
    .leaves = petri_pool_new_marks (&self->leaves),
    .branches = petri_pool_new_marks (&self->branches),
    .follow_memos = follow_memos,
  };

  for (guint i = 0; i < roots->len; i++)
    mark (&marks, g_array_index (roots, PetriNode, i));
  return marks;
}

static void
forget_lost_memos (PetriStore *self, const Marks *marks)
{
  for (PetriNode node = 1; node < self->branches.end; node++) {
    PetriNode *memo = &petri_store_branch (self, node)->memo;

    if (is_kept (marks, node) && petri_memo_is_known (*memo) && !is_kept (marks, *memo))
      *memo = PETRI_NODE_UNKNOWN;
  }
}

static void
forget_lost_weights (PetriStore *self, const Marks *marks)
{
  for (PetriNode first = 0; first < self->branches.end; first += PETRI_STORE_WEIGHT_CHUNK) {
    guint32 **chunk = &self->weights[first / PETRI_STORE_WEIGHT_CHUNK];
    guint32 count = MIN (self->branches.end - first, PETRI_STORE_WEIGHT_CHUNK);
    gboolean has_kept = FALSE;

    for (guint32 i = 0; *chunk && i < count; i++) {
      if ((*chunk)[i] == 0)
        continue;
      if (is_kept (marks, first + i))
        has_kept = TRUE;
      else
        (*chunk)[i] = 0;
    }
    if (!has_kept)
      petri_pages_free (g_steal_pointer (chunk), WEIGHT_CHUNK_BYTES);
  }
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
    forget_lost_memos (self, &marks);
  }
  forget_lost_weights (self, &marks);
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
    if (petri_pool_is_marked (self->branches.used, node))
      petri_store_branch (self, node)->memo = PETRI_NODE_UNKNOWN;
}
