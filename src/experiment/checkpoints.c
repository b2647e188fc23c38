#include "experiment/checkpoints.h"

#define MAX_CHECKPOINTS 64

typedef struct {
  PetriEra *era;
  PetriField *field;
  gsize bytes;
} Checkpoint;

static void
checkpoint_clear (gpointer data)
{
  Checkpoint *checkpoint = data;

  petri_era_unref (checkpoint->era);
  petri_field_unref (checkpoint->field);
}

PetriCheckpoints *
petri_checkpoints_new (void)
{
  GArray *self = g_array_new (FALSE, FALSE, sizeof (Checkpoint));

  g_array_set_clear_func (self, checkpoint_clear);
  return self;
}

static const Checkpoint *
checkpoint_at (const PetriCheckpoints *self, guint index)
{
  return &g_array_index (self, Checkpoint, index);
}

static mpz_srcptr
generation_at (const PetriCheckpoints *self, guint index)
{
  return petri_field_get_generation (checkpoint_at (self, index)->field);
}

static guint
count_up_to (const PetriCheckpoints *self, mpz_srcptr generation)
{
  guint count = self->len;

  while (count > 0 && mpz_cmp (generation_at (self, count - 1), generation) > 0)
    count--;
  return count;
}

/* The one whose loss leaves the smallest gap for its distance from @focus. The last one stays for
 * as long as there are others, since nothing after it could stand in for it. */
static guint
find_least_useful (const PetriCheckpoints *self, mpz_srcptr beginning, mpz_srcptr focus)
{
  double least = G_MAXDOUBLE;
  guint found = 0;
  PETRI_NUMBER (gap);
  PETRI_NUMBER (distance);

  for (guint i = 0; i + 1 < self->len; i++) {
    mpz_sub (gap, generation_at (self, i + 1), i > 0 ? generation_at (self, i - 1) : beginning);
    mpz_sub (distance, generation_at (self, i), focus);
    mpz_abs (distance, distance);
    mpz_add_ui (distance, distance, 1);
    if (petri_number_ratio (gap, distance) < least) {
      least = petri_number_ratio (gap, distance);
      found = i;
    }
  }
  return found;
}

static gsize
total_bytes (const PetriCheckpoints *self)
{
  gsize total = 0;

  for (guint i = 0; i < self->len; i++)
    total += checkpoint_at (self, i)->bytes;
  return total;
}

void
petri_checkpoints_add (PetriCheckpoints *self, PetriEra *timeline, PetriField *field, gsize bytes,
                       gsize budget)
{
  mpz_srcptr generation = petri_field_get_generation (field);
  mpz_srcptr beginning = petri_field_get_generation (petri_era_get_beginning (timeline));
  guint index = count_up_to (self, generation);

  if (index == 0 || mpz_cmp (generation_at (self, index - 1), generation) != 0) {
    Checkpoint checkpoint = { petri_era_ref (petri_era_find (timeline, generation)),
                              petri_field_ref (field), bytes };

    g_array_insert_val (self, index, checkpoint);
  }
  while (self->len > MAX_CHECKPOINTS || total_bytes (self) > budget)
    g_array_remove_index (self, find_least_useful (self, beginning, generation));
}

void
petri_checkpoints_follow (PetriCheckpoints *self, PetriEra *timeline)
{
  for (guint i = self->len; i > 0; i--)
    if (petri_era_find (timeline, generation_at (self, i - 1)) != checkpoint_at (self, i - 1)->era)
      g_array_remove_index (self, i - 1);
}

gboolean
petri_checkpoints_clear (PetriCheckpoints *self)
{
  gboolean had_any = self->len > 0;

  g_array_set_size (self, 0);
  return had_any;
}

PetriField *
petri_checkpoints_find (const PetriCheckpoints *self, PetriEra *timeline, mpz_srcptr generation)
{
  const PetriEra *era = petri_era_find (timeline, generation);
  guint count = count_up_to (self, generation);

  if (count > 0 && checkpoint_at (self, count - 1)->era == era)
    return checkpoint_at (self, count - 1)->field;
  return petri_era_get_start (era);
}
