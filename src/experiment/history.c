#include "experiment/history.h"

#define MAX_UNDO_STEPS 10000

mpz_srcptr
petri_state_get_generation (const PetriState *self)
{
  return petri_field_get_generation (self->field);
}

mpz_srcptr
petri_state_get_beginning (const PetriState *self)
{
  return petri_field_get_generation (petri_era_get_beginning (self->timeline));
}

gboolean
petri_state_can_rewind (const PetriState *self)
{
  return mpz_cmp (petri_state_get_generation (self), petri_state_get_beginning (self)) > 0;
}

PetriEra *
petri_state_get_era (const PetriState *self)
{
  return petri_era_find (self->timeline, petri_state_get_generation (self));
}

const PetriPiece *
petri_state_get_piece (const PetriState *self)
{
  return self->piece.cells && petri_field_equal (self->piece.whole, self->field) ? &self->piece
                                                                                 : NULL;
}

PetriClip
petri_state_peek_selection (const PetriState *self)
{
  return (PetriClip){ petri_state_get_piece (self) ? self->piece.cells : self->field,
                      self->selection };
}

static PetriState *
state_copy (const PetriState *state)
{
  PetriState *copy = g_memdup2 (state, sizeof *state);

  petri_field_ref (copy->field);
  petri_era_ref (copy->timeline);
  petri_info_ref (copy->info);
  if (copy->colours)
    g_bytes_ref (copy->colours);
  copy->piece = petri_piece_copy (&state->piece);
  mpz_init_set (copy->furthest, state->furthest);
  mpz_init_set (copy->population, state->population);
  return copy;
}

static void
state_free (gpointer data)
{
  PetriState *state = data;

  petri_field_unref (state->field);
  petri_era_unref (state->timeline);
  petri_info_unref (state->info);
  petri_piece_clear (&state->piece);
  g_bytes_unref (state->colours);
  mpz_clears (state->furthest, state->population, NULL);
  g_free (state);
}

void
petri_history_begin (PetriHistory *self, PetriField *field, mpz_srcptr population, PetriInfo *info)
{
  petri_history_clear (self);
  self->present = g_new0 (PetriState, 1);
  self->present->field = petri_field_ref (field);
  self->present->timeline = petri_era_new (NULL, field);
  self->present->info = petri_info_ref (info);
  mpz_init_set (self->present->furthest, petri_field_get_generation (field));
  mpz_init_set (self->present->population, population);
}

void
petri_history_clear (PetriHistory *self)
{
  g_clear_pointer (&self->present, state_free);
  g_queue_clear_full (&self->undo, state_free);
  g_queue_clear_full (&self->redo, state_free);
  self->gesture = 0;
}

void
petri_history_record (PetriHistory *self, PetriGesture gesture)
{
  if (gesture == self->gesture)
    return;
  self->gesture = gesture;
  g_queue_clear_full (&self->redo, state_free);
  g_queue_push_tail (&self->undo, state_copy (self->present));
  if (self->undo.length > MAX_UNDO_STEPS)
    state_free (g_queue_pop_head (&self->undo));
}

static void
travel (PetriHistory *self, GQueue *from, GQueue *to)
{
  if (from->length == 0)
    return;
  g_queue_push_tail (to, self->present);
  self->present = g_queue_pop_tail (from);
  self->gesture = 0;
}

void
petri_history_undo (PetriHistory *self)
{
  travel (self, &self->undo, &self->redo);
}

void
petri_history_redo (PetriHistory *self)
{
  travel (self, &self->redo, &self->undo);
}

void
petri_history_forget_past (PetriHistory *self)
{
  g_queue_clear_full (&self->undo, state_free);
  g_queue_clear_full (&self->redo, state_free);
  self->gesture = 0;
  petri_era_make_first (petri_state_get_era (self->present));
}

gboolean
petri_history_forget_runs (PetriHistory *self)
{
  guint length = self->undo.length;
  GList *link = self->undo.head;

  while (link && link->next) {
    PetriState *later = link->next->data;

    if (later->revision == ((PetriState *) link->data)->revision) {
      g_queue_delete_link (&self->undo, link->next);
      state_free (later);
    } else {
      link = link->next;
    }
  }
  return self->undo.length < length;
}
