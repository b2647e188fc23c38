#include "search/results.h"

#include "analysis/census.h"
#include "core/error.h"
#include "formats/text.h"
#include "rules/notation.h"

#include <glib/gi18n-lib.h>

#define MAX_SEED_BYTES 200
#define RANDOM_SEED_LETTERS 12

gboolean
petri_results_check_world (const PetriWorld *world, GError **error)
{
  g_autofree char *name = petri_world_to_string (world);

  if (petri_topology_is_bounded (&world->topology))
    petri_fail (error, PETRI_ERROR_UNSUPPORTED, _ ("Soups are searched on a field with no edges"));
  else if (petri_census_check_rule (world->rule, error))
    return TRUE;
  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

gboolean
petri_results_check_seed (const char *seed, GError **error)
{
  gboolean is_line = g_utf8_validate (seed, -1, NULL) && strlen (seed) <= MAX_SEED_BYTES &&
                     petri_slice_length (petri_slice_trim (petri_slice_of (seed))) == strlen (seed);

  for (const char *next = seed; is_line && *next; next = g_utf8_next_char (next))
    is_line = !g_unichar_iscntrl (g_utf8_get_char (next));
  return is_line ||
         petri_fail (error, PETRI_ERROR_INVALID,
                     _ ("A seed is one line of up to %d bytes, with no space at either end"),
                     MAX_SEED_BYTES);
}

/* It has no digits, so an ID shows where the soup's number begins. */
static char *
make_seed (void)
{
  GString *seed = g_string_new ("petri_");

  for (int i = 0; i < RANDOM_SEED_LETTERS; i++)
    g_string_append_c (seed, (char) g_random_int_range ('a', 'z' + 1));
  return g_string_free (seed, FALSE);
}

static void
find_free (gpointer data)
{
  g_free (((PetriFind *) data)->apgcode);
  g_free (data);
}

PetriResults *
petri_results_new (const PetriRule *rule, const PetriSoupSymmetry *symmetry, const char *seed)
{
  PetriResults self = { petri_rule_ref (rule),
                        symmetry,
                        seed ? g_strdup (seed) : make_seed (),
                        .finds = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, find_free),
                        .prizes = g_array_new (FALSE, FALSE, sizeof (PetriRecord)),
                        .longest = g_array_new (FALSE, FALSE, sizeof (PetriRecord)) };

  return g_memdup2 (&self, sizeof self);
}

PetriResults *
petri_results_copy (const PetriResults *self)
{
  PetriResults *copy = petri_results_new (self->rule, self->symmetry, self->seed);

  petri_results_append (copy, self);
  return copy;
}

void
petri_results_free (PetriResults *self)
{
  petri_rule_unref (self->rule);
  g_free (self->seed);
  g_hash_table_unref (self->finds);
  g_array_unref (self->prizes);
  g_array_unref (self->longest);
  g_free (self);
}

void
petri_results_add_objects (PetriResults *self, const char *apgcode, guint64 count, guint64 soup)
{
  PetriFind *find = g_hash_table_lookup (self->finds, apgcode);

  if (!find) {
    find = g_new0 (PetriFind, 1);
    find->apgcode = g_strdup (apgcode);
    g_hash_table_insert (self->finds, find->apgcode, find);
  }
  find->count += count;
  if (find->n_soups == 0 ||
      (find->n_soups < PETRI_FIND_SOUPS && find->soups[find->n_soups - 1] != soup))
    find->soups[find->n_soups++] = soup;
}

static void
add_to_longest (GArray *longest, const PetriRecord *record)
{
  guint place = 0;

  for (; place < longest->len; place++) {
    const PetriRecord *other = &g_array_index (longest, PetriRecord, place);

    if (other->generation < record->generation ||
        (other->generation == record->generation && other->soup > record->soup))
      break;
  }
  g_array_insert_vals (longest, place, record, 1);
  g_array_set_size (longest, MIN (longest->len, PETRI_LONGEST_SOUPS));
}

static void
add_to_prizes (GArray *prizes, const PetriRecord *record)
{
  guint alike = 0;

  for (guint i = 0; i < prizes->len; i++)
    alike += petri_record_is_like (&g_array_index (prizes, PetriRecord, i), record);
  if (alike < PETRI_UNSETTLED_SOUPS)
    g_array_append_vals (prizes, record, 1);
}

void
petri_results_add_record (PetriResults *self, const PetriRecord *record)
{
  if (record->ending == PETRI_ENDING_SETTLES)
    add_to_longest (self->longest, record);
  else
    add_to_prizes (self->prizes, record);
}

void
petri_results_append (PetriResults *self, const PetriResults *later)
{
  GHashTableIter iterator;
  const PetriFind *find = NULL;

  self->soups += later->soups;
  self->unsettled += later->unsettled;
  self->exploded += later->exploded;
  g_hash_table_iter_init (&iterator, later->finds);
  while (g_hash_table_iter_next (&iterator, NULL, (gpointer *) &find))
    for (guint i = 0; i < find->n_soups; i++)
      petri_results_add_objects (self, find->apgcode, i == 0 ? find->count : 0, find->soups[i]);
  for (guint i = 0; i < later->prizes->len; i++)
    add_to_prizes (self->prizes, &g_array_index (later->prizes, PetriRecord, i));
  for (guint i = 0; i < later->longest->len; i++)
    add_to_longest (self->longest, &g_array_index (later->longest, PetriRecord, i));
}

guint64
petri_results_get_shortest_record (const PetriResults *self)
{
  return self->longest->len == PETRI_LONGEST_SOUPS
             ? g_array_index (self->longest, PetriRecord, PETRI_LONGEST_SOUPS - 1).generation
             : 0;
}

guint64
petri_results_count_objects (const PetriResults *self)
{
  GHashTableIter iterator;
  const PetriFind *find = NULL;
  guint64 count = 0;

  g_hash_table_iter_init (&iterator, self->finds);
  while (g_hash_table_iter_next (&iterator, NULL, (gpointer *) &find))
    count += find->count;
  return count;
}

static int
compare_finds (gconstpointer first, gconstpointer second)
{
  const PetriFind *a = *(const PetriFind *const *) first;
  const PetriFind *b = *(const PetriFind *const *) second;

  if (a->count != b->count)
    return a->count > b->count ? -1 : 1;
  return strcmp (a->apgcode, b->apgcode);
}

GPtrArray *
petri_results_list_finds (const PetriResults *self)
{
  GPtrArray *finds = g_ptr_array_sized_new (g_hash_table_size (self->finds));
  GHashTableIter iterator;
  gpointer find = NULL;

  g_hash_table_iter_init (&iterator, self->finds);
  while (g_hash_table_iter_next (&iterator, NULL, &find))
    g_ptr_array_add (finds, find);
  g_ptr_array_sort (finds, compare_finds);
  return finds;
}

char *
petri_results_get_id (const PetriResults *self, guint64 soup)
{
  return g_strdup_printf ("%s%" G_GUINT64_FORMAT, self->seed, soup);
}
