#include "analysis/bestiary.h"

#include "analysis/isolate.h"
#include "analysis/separate.h"
#include "core/hash.h"

/* For an entry, with its field, identity and arrays. */
#define BYTES_PER_ENTRY 1000

typedef struct {
  PetriSpecies species; /* it has an identity if it repeats */
  gboolean odd;
  guint64 searched; /* generations */
} Entry;

struct PetriBestiary {
  GHashTable *entries; /* each is its own key, and has its first cell at the origin */
  GPtrArray *bounded;  /* those that need the edges of their field, and so fit only one place */
  gsize bytes;
};

/* Neither this nor the comparison depends on where the runs are. */
static guint
hash_entry (gconstpointer key)
{
  PetriRuns runs = ((const Entry *) key)->species.runs;
  guint64 hash = 0;

  for (const PetriRun *run = runs.first; run < runs.first + runs.count; run++)
    hash = petri_hash_fold (hash + (guint64) (run->x - runs.first->x),
                            (guint64) (run->y - runs.first->y) << 32 ^
                                (guint64) run->length << CHAR_BIT ^ run->state);
  return (guint) hash;
}

static gboolean
are_entries_equal (gconstpointer first, gconstpointer second)
{
  PetriRuns a = ((const Entry *) first)->species.runs;
  PetriRuns b = ((const Entry *) second)->species.runs;

  if (a.count != b.count || ((const Entry *) first)->odd != ((const Entry *) second)->odd)
    return FALSE;
  for (guint i = 0; i < a.count; i++)
    if (a.first[i].x - a.first->x != b.first[i].x - b.first->x ||
        a.first[i].y - a.first->y != b.first[i].y - b.first->y ||
        a.first[i].length != b.first[i].length || a.first[i].state != b.first[i].state)
      return FALSE;
  return TRUE;
}

static void
entry_free (gpointer data)
{
  PetriSpecies *species = data;

  g_free ((gpointer) species->runs.first);
  petri_field_take (&species->field, NULL);
  g_clear_pointer (&species->identity, petri_identity_free);
  g_clear_pointer (&species->objects, g_array_unref);
  g_free (species);
}

PetriBestiary *
petri_bestiary_new (void)
{
  PetriBestiary self = { g_hash_table_new_full (hash_entry, are_entries_equal, entry_free, NULL),
                         g_ptr_array_new_with_free_func (entry_free) };

  return g_memdup2 (&self, sizeof self);
}

void
petri_bestiary_free (PetriBestiary *self)
{
  g_hash_table_unref (self->entries);
  g_ptr_array_unref (self->bounded);
  g_free (self);
}

gsize
petri_bestiary_get_bytes (const PetriBestiary *self)
{
  return self->bytes;
}

/* NULL if the walk fails. */
static GArray *
find_objects (PetriBestiary *self, PetriWalk *walk, const PetriSpecies *species,
              const PetriIdentity *identity)
{
  g_autoptr (GPtrArray) parts = petri_separate_cycle (walk, species->field, identity);
  g_autoptr (GArray) objects = g_array_new (FALSE, FALSE, sizeof (PetriSpecimen));

  if (parts && parts->len == 1)
    return g_array_append_vals (g_steal_pointer (&objects), &(PetriSpecimen){ species }, 1);
  for (guint i = 0; parts && i < parts->len; i++) {
    PetriSpecimen part = petri_bestiary_study_field (self, walk, parts->pdata[i], identity->period);

    if (!part.species)
      return NULL;
    for (guint j = 0; j < part.species->objects->len; j++) {
      PetriSpecimen object = g_array_index (part.species->objects, PetriSpecimen, j);

      object.offset.x += part.offset.x;
      object.offset.y += part.offset.y;
      g_array_append_val (objects, object);
    }
  }
  return parts ? g_steal_pointer (&objects) : NULL;
}

static void
examine (PetriBestiary *self, PetriWalk *walk, Entry *entry, guint64 generations)
{
  PetriBudget budget = { generations, walk->budget.deadline, walk->budget.cancellable,
                         .engine = walk->budget.engine };
  g_autoptr (PetriIdentity) identity =
      walk->error ? NULL : petri_identify_cycle (entry->species.field, &budget, &walk->error);

  if (petri_identity_is_in_cycle (identity))
    entry->species.objects = find_objects (self, walk, &entry->species, identity);
  if (entry->species.objects) {
    self->bytes +=
        entry->species.objects->len * sizeof (PetriSpecimen) + identity->period * sizeof (guint64);
    entry->species.identity = g_steal_pointer (&identity);
  } else if (petri_walk_may_go_on (walk)) {
    entry->searched = generations;
  }
}

static Entry *
add_entry (PetriBestiary *self, PetriWalk *walk, PetriRuns runs, gboolean odd)
{
  PetriRun *moved = g_memdup2 (runs.first, runs.count * sizeof *moved);
  Entry *entry = g_memdup2 (&(Entry){ { { moved, runs.count } }, odd }, sizeof *entry);
  g_autoptr (PetriField) blank = NULL;
  PETRI_NUMBER (generation);

  for (guint i = 0; i < runs.count; i++) {
    moved[i].x -= runs.first->x;
    moved[i].y -= runs.first->y;
  }
  mpz_set_ui (generation, (gulong) odd);
  blank = petri_field_new (petri_field_get_store (walk->field), PETRI_TREE_EMPTY,
                           &(PetriWorld){ petri_field_get_rule (walk->field) }, generation);
  entry->species.field = walk->error ? NULL
                                     : petri_field_with_runs (blank, entry->species.runs,
                                                              (PetriPoint){ 0 }, &walk->error);
  if (!entry->species.field) {
    entry_free (entry);
    return NULL;
  }
  self->bytes += BYTES_PER_ENTRY + runs.count * sizeof *moved;
  g_hash_table_add (self->entries, entry);
  return entry;
}

static PetriSpecimen
get_specimen (const Entry *entry, PetriRuns runs)
{
  return (PetriSpecimen){ entry && entry->species.identity ? &entry->species : NULL,
                          { runs.first->x, runs.first->y } };
}

PetriSpecimen
petri_bestiary_study (PetriBestiary *self, PetriWalk *walk, PetriRuns runs, gboolean odd,
                      guint64 generations)
{
  Entry key = { { runs }, odd && petri_field_get_rule (walk->field)->alternates };
  Entry *entry = g_hash_table_lookup (self->entries, &key);

  if (!entry)
    entry = add_entry (self, walk, runs, key.odd);
  if (entry && !entry->species.identity && entry->searched < generations)
    examine (self, walk, entry, generations);
  return get_specimen (entry, runs);
}

/* Whether a ship meets them is for its course to tell. */
static gboolean
ignores_edges (PetriWalk *walk, PetriField *field, const PetriSpecies *species)
{
  g_autoptr (PetriField) later = petri_walk_jump (walk, field, species->identity->period);

  return species->identity->kind == PETRI_KIND_SPACESHIP ||
         (later && petri_field_has_same_cells (later, field));
}

static PetriSpecimen
study_between_edges (PetriBestiary *self, PetriWalk *walk, PetriField *field, guint64 generations)
{
  Entry *entry = g_new0 (Entry, 1);

  entry->species.field = petri_field_ref (field);
  g_ptr_array_add (self->bounded, entry);
  self->bytes += BYTES_PER_ENTRY;
  examine (self, walk, entry, generations);
  return (PetriSpecimen){ entry->species.identity ? &entry->species : NULL };
}

PetriSpecimen
petri_bestiary_study_field (PetriBestiary *self, PetriWalk *walk, PetriField *field,
                            guint64 generations)
{
  PetriRect box = { 0 };
  g_autoptr (PetriField) flat = petri_field_is_bounded (field) && !walk->error
                                    ? petri_field_lift (field, &box, &walk->error)
                                    : petri_field_ref (field);
  g_autoptr (GArray) runs = flat ? petri_field_list_runs (flat) : NULL;
  PetriSpecimen found = { 0 };

  if (runs)
    found = petri_bestiary_study (self, walk, petri_runs_get_all (runs),
                                  mpz_odd_p (petri_field_get_generation (field)), generations);
  if (petri_field_is_bounded (field) &&
      !(found.species && ignores_edges (walk, field, found.species)))
    return study_between_edges (self, walk, field, generations);
  return (PetriSpecimen){ found.species, { found.offset.x + box.x, found.offset.y + box.y } };
}

PetriSpecimen
petri_bestiary_recognise (const PetriBestiary *self, PetriRuns runs)
{
  return get_specimen (g_hash_table_lookup (self->entries, &(Entry){ { runs } }), runs);
}

const char *
petri_species_get_apgcode (const PetriSpecies *self)
{
  return self->identity->apgcode ? self->identity->apgcode : PETRI_NO_APGCODE;
}

PetriCourse
petri_specimen_get_course (PetriSpecimen self, guint64 time)
{
  const PetriIdentity *identity = self.species->identity;
  PetriCourse course = { identity->envelope, identity->displacement, identity->period, time };

  course.envelope.x += self.offset.x;
  course.envelope.y += self.offset.y;
  return course;
}
