#include "document/export.h"

#include "core/error.h"
#include "document/document-private.h"
#include "export/export.h"
#include "formats/replace.h"

#include <glib/gi18n-lib.h>

typedef struct {
  PetriJob base;
  PetriPicture picture;
  PetriField *field;
  char *title;
  GFile *file;
} ExportJob;

static gboolean
work (PetriJob *base, PetriEngine *engine, GError **error)
{
  ExportJob *job = (ExportJob *) base;
  const char *path = petri_file_get_local_path (job->file, error);
  g_autoptr (GBytes) bytes = path ? petri_picture_export (&job->picture, job->field,
                                                          &base->progress, base->cancellable, error)
                                  : NULL;

  return bytes && petri_replace_file_with_bytes (path, bytes, error);
}

static void
finish (PetriJob *base, const GError *error)
{
  ExportJob *job = (ExportJob *) base;
  g_autofree char *name = petri_file_get_display_name (job->file);
  g_autofree char *text = error
                              ? g_strdup_printf (_ ("Cannot export “%s”: %s"), name, error->message)
                              : g_strdup_printf (_ ("Exported “%s”"), name);

  if (!petri_error_is_cancelled (error))
    petri_document_emit_notice (base->owner, text);
  petri_field_unref (job->field);
  g_object_unref (job->file);
  g_free (job->title);
}

void
petri_document_export (PetriDocument *self, const PetriPicture *picture, GFile *file)
{
  static const PetriJobClass class = { .activity = N_ ("Exporting…"),
                                       .work = work,
                                       .finish = finish };
  ExportJob job = { .picture = *picture,
                    .field = petri_field_ref (petri_document_get_field (self)),
                    .title = petri_document_get_title (self),
                    .file = g_object_ref (file) };

  job.picture.title = job.title;
  petri_queue_push (self->exports, &class, g_memdup2 (&job, sizeof job));
}
