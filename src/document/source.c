#include "document/source.h"

PetriSource
petri_source_copy (const PetriSource *self)
{
  return (PetriSource){ self->file ? g_object_ref (self->file) : NULL, self->member,
                        self->text ? g_bytes_ref (self->text) : NULL, self->is_reference };
}

void
petri_source_clear (PetriSource *self)
{
  g_clear_object (&self->file);
  g_clear_pointer (&self->text, g_bytes_unref);
}

PetriPattern *
petri_source_load (const PetriSource *self, PetriLoadOptions options, GCancellable *cancellable,
                   GError **error)
{
  options.member = self->member;
  return self->file ? petri_load_file (self->file, &options, cancellable, error)
                    : petri_load_bytes (self->text, &options, cancellable, error);
}
