#include "experiment/era.h"

#define MAX_SAMPLES 1024

typedef struct {
  mpz_t generation, population;
} Sample;

struct PetriEra {
  grefcount references;
  PetriEra *previous;
  PetriField *start;
  GArray *samples; /* in order of generation */
};

static mpz_srcptr
get_first_generation (const PetriEra *self)
{
  return petri_field_get_generation (self->start);
}

static void
sample_clear (gpointer sample)
{
  mpz_clears (((Sample *) sample)->generation, ((Sample *) sample)->population, NULL);
}

PetriEra *
petri_era_new (PetriEra *timeline, PetriField *start)
{
  PetriEra *self = g_new0 (PetriEra, 1);

  while (timeline &&
         mpz_cmp (get_first_generation (timeline), petri_field_get_generation (start)) >= 0)
    timeline = timeline->previous;
  g_ref_count_init (&self->references);
  self->previous = timeline ? petri_era_ref (timeline) : NULL;
  self->start = petri_field_ref (start);
  self->samples = g_array_new (FALSE, FALSE, sizeof (Sample));
  g_array_set_clear_func (self->samples, sample_clear);
  return self;
}

PetriEra *
petri_era_ref (PetriEra *self)
{
  g_ref_count_inc (&self->references);
  return self;
}

void
petri_era_unref (PetriEra *self)
{
  while (self && g_ref_count_dec (&self->references)) {
    PetriEra *previous = self->previous;

    petri_field_unref (self->start);
    g_array_unref (self->samples);
    g_free (self);
    self = previous;
  }
}

PetriField *
petri_era_get_start (const PetriEra *self)
{
  return self->start;
}

PetriEra *
petri_era_get_previous (const PetriEra *self)
{
  return self->previous;
}

void
petri_era_make_first (PetriEra *self)
{
  petri_era_unref (g_steal_pointer (&self->previous));
}

PetriEra *
petri_era_find (PetriEra *timeline, mpz_srcptr generation)
{
  while (timeline->previous && mpz_cmp (get_first_generation (timeline), generation) > 0)
    timeline = timeline->previous;
  return timeline;
}

PetriField *
petri_era_get_beginning (PetriEra *timeline)
{
  while (timeline->previous)
    timeline = timeline->previous;
  return timeline->start;
}

static Sample *
sample_at (const PetriEra *self, guint index)
{
  return &g_array_index (self->samples, Sample, index);
}

/* Keeps both ends, and at most half as many samples as there may be. */
static void
thin_samples (PetriEra *self)
{
  PETRI_NUMBER (spacing);
  PETRI_NUMBER (gap);

  mpz_sub (spacing, sample_at (self, self->samples->len - 1)->generation,
           get_first_generation (self));
  mpz_cdiv_q_ui (spacing, spacing, MAX_SAMPLES / 2);
  for (guint i = self->samples->len - 2; i > 0; i--) {
    mpz_sub (gap, sample_at (self, i + 1)->generation, sample_at (self, i)->generation);
    if (mpz_cmp (gap, spacing) < 0)
      g_array_remove_index (self->samples, i);
  }
}

void
petri_era_note_population (PetriEra *self, mpz_srcptr generation, mpz_srcptr population)
{
  Sample sample;
  guint index = self->samples->len;

  while (index > 0 && mpz_cmp (sample_at (self, index - 1)->generation, generation) > 0)
    index--;
  if (index > 0 && mpz_cmp (sample_at (self, index - 1)->generation, generation) == 0)
    return;
  mpz_init_set (sample.generation, generation);
  mpz_init_set (sample.population, population);
  g_array_insert_val (self->samples, index, sample);
  if (self->samples->len > MAX_SAMPLES)
    thin_samples (self);
}

mpz_srcptr
petri_era_get_first_population (const PetriEra *self)
{
  return sample_at (self, 0)->population;
}

static double
find_position (mpz_srcptr first, mpz_srcptr span, mpz_srcptr generation, mpz_ptr scratch)
{
  mpz_sub (scratch, generation, first);
  return mpz_sgn (span) > 0 ? petri_number_ratio (scratch, span) : 0;
}

double
petri_era_get_position (PetriEra *timeline, mpz_srcptr furthest, mpz_srcptr generation)
{
  mpz_srcptr beginning = petri_field_get_generation (petri_era_get_beginning (timeline));
  PETRI_NUMBER (span);
  PETRI_NUMBER (scratch);

  mpz_sub (span, furthest, beginning);
  return find_position (beginning, span, generation, scratch);
}

GArray *
petri_era_get_graph (PetriEra *timeline, mpz_srcptr furthest)
{
  GArray *graph = g_array_new (FALSE, FALSE, sizeof (PetriGraphPoint));
  mpz_srcptr beginning = petri_field_get_generation (petri_era_get_beginning (timeline));
  mpz_srcptr last = furthest;
  PETRI_NUMBER (span);
  PETRI_NUMBER (scratch);

  mpz_sub (span, furthest, beginning);
  for (const PetriEra *era = timeline; era;
       last = get_first_generation (era), era = era->previous) {
    for (guint i = era->samples->len; i > 0; i--) {
      const Sample *sample = sample_at (era, i - 1);
      PetriGraphPoint point = { find_position (beginning, span, sample->generation, scratch),
                                sample->generation, sample->population };

      if (mpz_cmp (sample->generation, last) <= 0)
        g_array_append_val (graph, point);
    }
  }
  return graph;
}
