#include "view/stage.h"

static void
report (PetriStage *self, const char *topic)
{
  if (self->listener)
    self->announce (self->listener, topic);
}

static void
report_editor (gpointer self)
{
  report (self, "editor");
}

static void
report_findings (gpointer self)
{
  report (self, "findings");
}

static void
on_document_changed (PetriStage *self, GParamSpec *property)
{
  PetriField *field = petri_document_get_field (self->document);
  const PetriIdentity *identity = petri_insight_get_findings (self->insight)->identity;
  gboolean is_spaceship = identity && identity->kind == PETRI_KIND_SPACESHIP;

  if (field != self->camera.field) {
    petri_camera_show (&self->camera, field, self->follows && is_spaceship ? identity : NULL,
                       self->keeps_fitted);
    if (self->follows || self->keeps_fitted)
      report (self, "view");
  }
  report (self, property->name);
}

PetriStage *
petri_stage_new (PetriDocument *document, PetriDraftSlot *slot, const PetriViewport *viewport)
{
  PetriStage *self = g_new0 (PetriStage, 1);

  self->document = g_object_ref (document);
  self->editor = petri_editor_new (document, report_editor, self);
  self->insight = petri_insight_new (document, report_findings, self);
  self->autosave = slot ? petri_autosave_new (document, slot) : NULL;
  self->camera = petri_camera_new (viewport, petri_document_get_field (document));
  g_signal_connect_swapped (document, "notify", G_CALLBACK (on_document_changed), self);
  return self;
}

void
petri_stage_report_to (PetriStage *self, PetriAnnounceFunc announce, gpointer listener)
{
  self->announce = announce;
  self->listener = listener;
}

void
petri_stage_close (PetriStage *self, gboolean discard)
{
  self->listener = NULL;
  if (discard && self->autosave)
    petri_autosave_discard (self->autosave);
  g_clear_pointer (&self->autosave, petri_autosave_free);
  petri_document_close (self->document);
  petri_insight_cancel (self->insight);
}

void
petri_stage_free (PetriStage *self)
{
  petri_stage_close (self, FALSE);
  g_signal_handlers_disconnect_by_data (self->document, self);
  petri_editor_free (self->editor);
  petri_insight_free (self->insight);
  petri_camera_clear (&self->camera);
  g_object_unref (self->document);
  g_free (self);
}
