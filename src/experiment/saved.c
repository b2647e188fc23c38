#include "experiment/saved.h"

static PetriField *
find_source (PetriEra *timeline, const PetriField *field)
{
  return petri_era_get_start (petri_era_find (timeline, petri_field_get_generation (field)));
}

void
petri_saved_set (PetriSaved *self, PetriField *field, PetriInfo *info, PetriEra *timeline)
{
  PetriSaved saved = { petri_field_ref (field), petri_info_ref (info),
                       petri_field_ref (find_source (timeline, field)),
                       petri_field_ref (petri_era_get_start (timeline)) };

  petri_saved_clear (self);
  *self = saved;
}

void
petri_saved_clear (PetriSaved *self)
{
  petri_field_take (&self->field, NULL);
  petri_field_take (&self->source, NULL);
  petri_field_take (&self->latest, NULL);
  g_clear_pointer (&self->info, petri_info_unref);
}

static gboolean
leads_to_file (const PetriSaved *self, const PetriField *edit)
{
  return petri_field_equal (edit, self->field) || petri_field_equal (edit, self->source);
}

static gboolean
has_all_edits (const PetriSaved *self, const PetriState *state)
{
  const PetriField *latest = petri_era_get_start (state->timeline);

  return self->field && (leads_to_file (self, latest) || petri_field_equal (latest, self->latest));
}

static gboolean
leads_to_screen (const PetriSaved *self, const PetriState *state)
{
  return petri_field_equal (state->field, self->field) ||
         (mpz_cmp (petri_field_get_generation (state->field),
                   petri_field_get_generation (self->field)) > 0 &&
          leads_to_file (self, find_source (state->timeline, state->field)));
}

gboolean
petri_saved_matches (const PetriSaved *self, const PetriState *state)
{
  return has_all_edits (self, state) && leads_to_screen (self, state) &&
         petri_info_equal (self->info, state->info);
}

PetriField *
petri_saved_find_edited (const PetriSaved *self, const PetriState *state)
{
  if (!has_all_edits (self, state))
    return petri_era_get_start (state->timeline);
  return leads_to_screen (self, state) ? self->field : find_source (state->timeline, state->field);
}
