#include "script/snapshot.h"

#define VIEW_WIDTH 800
#define VIEW_HEIGHT 600

PetriControls
petri_controls_new (void)
{
  return (PetriControls){ petri_viewport_new (VIEW_WIDTH, VIEW_HEIGHT), .pen = 1,
                          .show_grid = TRUE };
}

void
petri_stride_get_size (PetriStride self, mpz_ptr generations)
{
  mpz_ui_pow_ui (generations, (gulong) self.base, (gulong) MAX (self.exponent, 0));
}

PetriSnapshot *
petri_snapshot_new (const PetriExperiment *experiment, const PetriControls *controls)
{
  const PetriState *state = experiment->history.present;
  GFile *file = petri_experiment_get_home (experiment)->file;
  PetriSnapshot *self = g_new0 (PetriSnapshot, 1);

  self->beginning = petri_field_ref (petri_era_get_beginning (state->timeline));
  self->edited = petri_field_ref (petri_era_get_start (petri_state_get_era (state)));
  self->field = petri_field_ref (state->field);
  mpz_init_set (self->population, state->population);
  self->info = petri_info_ref (state->info);
  self->colours = state->colours ? g_bytes_ref (state->colours) : NULL;
  self->path = file ? g_file_get_path (file) : NULL;
  self->selection = state->selection;
  self->controls = *controls;
  return self;
}

void
petri_snapshot_free (PetriSnapshot *self)
{
  petri_field_unref (self->beginning);
  petri_field_unref (self->edited);
  petri_field_unref (self->field);
  mpz_clear (self->population);
  petri_info_unref (self->info);
  g_bytes_unref (self->colours);
  g_free (self->name);
  g_free (self->path);
  g_free (self);
}

gboolean
petri_snapshot_move_to (PetriSnapshot *self, PetriStore *store, GCancellable *cancellable,
                        GError **error)
{
  PetriField **slots[] = { &self->beginning, &self->edited, &self->field };

  for (gsize i = 0; i < G_N_ELEMENTS (slots); i++) {
    g_autoptr (PetriField) original = petri_field_ref (*slots[i]);
    g_autoptr (PetriField) copy = NULL;

    if (petri_field_get_store (original) == store)
      continue;
    copy = petri_field_copy_to (original, NULL, store, cancellable, error);
    if (!copy)
      return FALSE;
    for (gsize j = i; j < G_N_ELEMENTS (slots); j++)
      if (*slots[j] == original)
        petri_field_take (slots[j], petri_field_ref (copy));
  }
  return TRUE;
}

static void
apply_timeline (const PetriSnapshot *self, PetriExperiment *experiment)
{
  const PetriState *state = experiment->history.present;
  mpz_srcptr generation = petri_field_get_generation (self->field);

  if (!petri_field_equal (self->beginning, petri_era_get_beginning (state->timeline)))
    petri_experiment_edit (experiment, self->beginning, NULL, TRUE);
  if (!petri_field_equal (self->edited,
                          petri_era_get_start (petri_era_find (state->timeline, generation))))
    petri_experiment_edit (experiment, self->edited, NULL, FALSE);
  if (petri_field_equal (self->field, state->field))
    return;
  petri_experiment_show (experiment, self->field, self->population, 0);
  petri_era_note_population (petri_state_get_era (state), generation, self->population);
}

void
petri_snapshot_apply (const PetriSnapshot *self, PetriExperiment *experiment)
{
  const PetriState *state = experiment->history.present;

  experiment->group = petri_experiment_new_gesture (experiment);
  apply_timeline (self, experiment);
  if (self->info != state->info && !petri_info_equal (self->info, state->info))
    petri_experiment_set_info (experiment, self->info);
  petri_experiment_set_colours (experiment, self->colours);
  if (self->is_other_pattern)
    petri_experiment_leave_file (experiment);
  if (!petri_rect_equal (&self->selection, &state->selection))
    petri_experiment_select (experiment, &self->selection);
  experiment->group = 0;
}
