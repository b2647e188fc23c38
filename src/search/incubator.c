#include "search/incubator.h"

#include "analysis/census.h"
#include "analysis/isolate.h"
#include "engine/dish.h"
#include "search/culture.h"
#include "search/growth.h"

/* An empty field in a store of its own, and a budget with an engine for that. */
typedef struct {
  PetriField *blank;
  PetriBudget budget;
} Bench;

struct PetriIncubator {
  PetriRule *rule;
  gsize memory_limit;
  GCancellable *cancellable;
  GArray *runs;

  Bench bench;
  PetriWalk walk;        /* on the bench, for the culture */
  PetriCulture *culture; /* optional */
};

static Bench
make_bench (const PetriIncubator *self)
{
  g_autoptr (PetriStore) store = petri_store_new (self->memory_limit);

  return (Bench){ petri_field_new_empty (store, &(PetriWorld){ self->rule }),
                  { PETRI_CENSUS_GENERATIONS, .cancellable = self->cancellable,
                    .engine = petri_engine_new (store, &(PetriEngineOptions){ .threads = 1 }),
                    .cells = PETRI_ANALYSIS_CELLS, .population = PETRI_EXPLOSION_CELLS } };
}

static void
bench_clear (Bench *self)
{
  petri_engine_free (self->budget.engine);
  petri_field_unref (self->blank);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Bench, bench_clear)

PetriIncubator *
petri_incubator_new (const PetriResults *subject, gsize memory_limit, GCancellable *cancellable)
{
  PetriIncubator *self = g_new (PetriIncubator, 1);
  g_autoptr (PetriStore) store = petri_store_new (memory_limit);
  g_autoptr (PetriField) given = petri_field_new_empty (store, &(PetriWorld){ subject->rule });

  *self = (PetriIncubator){ petri_field_simplify_rule (given), memory_limit, cancellable,
                            petri_runs_new () };
  self->bench = make_bench (self);
  self->walk = petri_walk_begin (self->bench.blank, &self->bench.budget);
  self->culture = petri_dish_supports (self->bench.blank) ? petri_culture_new (&self->walk) : NULL;
  return self;
}

void
petri_incubator_free (PetriIncubator *self)
{
  g_clear_pointer (&self->culture, petri_culture_free);
  petri_walk_clear (&self->walk);
  bench_clear (&self->bench);
  g_array_unref (self->runs);
  petri_rule_unref (self->rule);
  g_free (self);
}

static PetriRuns
make_soup (PetriIncubator *self, const PetriResults *results, guint64 soup)
{
  g_autofree char *id = petri_results_get_id (results, soup);

  petri_soup_list_runs (id, results->symmetry, results->rule, self->runs);
  return petri_runs_get_all (self->runs);
}

/* A store never shrinks, so each census has a new one. */
static PetriCensus *
take_census (PetriIncubator *self, PetriRuns runs, PetriRecord *record, GError **error)
{
  g_auto (Bench) bench = make_bench (self);
  g_autoptr (PetriField) soup = petri_field_with_runs (bench.blank, runs, (PetriPoint){ 0 }, error);
  g_autoptr (PetriCensus) census = soup ? petri_census_take (soup, &bench.budget, error) : NULL;

  if (!census)
    return NULL;
  record->generation = census->delay;
  if (!census->has_settled)
    record->ending =
        census->delay < PETRI_CENSUS_GENERATIONS ? PETRI_ENDING_EXPLODES : PETRI_ENDING_UNKNOWN;
  return !census->is_steady || petri_growth_describe (soup, &bench.budget, record, error)
             ? g_steal_pointer (&census)
             : NULL;
}

static gboolean
search_slowly (PetriIncubator *self, PetriRuns runs, guint64 soup, PetriResults *results,
               GError **error)
{
  PetriRecord record = { soup };
  g_autoptr (PetriCensus) census = take_census (self, runs, &record, error);

  if (!census)
    return FALSE;
  for (guint i = 0; i < census->tallies->len; i++) {
    const PetriTally *tally = &g_array_index (census->tallies, PetriTally, i);

    petri_results_add_objects (results, tally->apgcode, tally->courses->len, soup);
  }
  petri_results_add_record (results, &record);
  results->soups++;
  results->unsettled += !census->has_settled;
  results->exploded += record.ending == PETRI_ENDING_EXPLODES;
  return TRUE;
}

gboolean
petri_incubator_search (PetriIncubator *self, guint64 soup, PetriResults *results, guint64 *latest,
                        GError **error)
{
  PetriRuns runs = make_soup (self, results, soup);
  const GArray *survey = NULL;

  *latest = 0;
  survey = self->culture ? petri_culture_grow (self->culture, runs, latest) : NULL;
  if (!petri_walk_succeeded (&self->walk, error))
    return FALSE;
  if (!survey)
    return search_slowly (self, runs, soup, results, error);
  for (guint i = 0; i < survey->len; i++)
    petri_results_add_objects (
        results, petri_species_get_apgcode (g_array_index (survey, PetriSighting, i).species), 1,
        soup);
  results->soups++;
  return TRUE;
}

gboolean
petri_incubator_measure (PetriIncubator *self, guint64 soup, PetriResults *results, GError **error)
{
  PetriRecord record = { soup };
  g_autoptr (PetriCensus) census =
      take_census (self, make_soup (self, results, soup), &record, error);

  if (census && census->has_settled)
    petri_results_add_record (results, &record);
  return census != NULL;
}
