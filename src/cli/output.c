#include "cli/output.h"

#include "cli/command.h"
#include "export/export.h"
#include "formats/caveats.h"
#include "formats/replace.h"
#include "formats/save.h"

#include <gio/gunixoutputstream.h>
#include <glib/gi18n-lib.h>
#include <unistd.h>

#define FORMAT_NAMES "rle|mc|cells|lif|png|svg|gif"

void
petri_output_clear (PetriOutput *self)
{
  g_free (self->path);
  g_free (self->format_name);
}

void
petri_output_add_options (PetriOutput *self, GOptionContext *context, gboolean with_path)
{
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &self->path,
      N_ ("Write the result to OUT (- for standard output); the extension picks the format"),
      "OUT" },
    { "format", 0, 0, G_OPTION_ARG_STRING, &self->format_name,
      N_ ("The format to write, whatever the extension"), FORMAT_NAMES },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, with_path ? entries : entries + 1, GETTEXT_PACKAGE);
}

gboolean
petri_output_is_standard (const PetriOutput *self)
{
  return g_strcmp0 (self->path, "-") == 0;
}

static gboolean
use_format_name (PetriOutput *self, const char *name, GError **error)
{
  g_autofree char *extension =
      g_strconcat (".", name, g_str_has_suffix (self->path, ".gz") ? ".gz" : "", NULL);
  g_autofree char *plain = g_strconcat (".", name, NULL);

  self->is_picture = petri_image_format_for_name (&self->picture.format, plain, NULL);
  return self->is_picture || petri_file_type_for_name (&self->type, extension, NULL) ||
         petri_command_fail_usage (error, _ ("--format must be one of %s"), FORMAT_NAMES);
}

gboolean
petri_output_settle (PetriOutput *self, gboolean is_required, GError **error)
{
  g_autofree char *name = NULL;

  if (!self->path)
    return (!is_required && !self->format_name) ||
           petri_command_fail_usage (error, _ ("-o is missing: it names the file to write"));
  if (self->format_name)
    return use_format_name (self, self->format_name, error);
  if (petri_output_is_standard (self))
    return use_format_name (self, self->is_picture ? "png" : "rle", error);
  name = g_filename_display_name (self->path);
  return (self->is_picture ? petri_image_format_for_name (&self->picture.format, self->path, error)
                           : petri_file_type_for_name (&self->type, self->path, error)) ||
         petri_command_blame_option (name, error);
}

/* @stream is NULL for a file. */
static gboolean
write_picture (const PetriOutput *self, GOutputStream *stream, const PetriField *field,
               const PetriInfo *info, GError **error)
{
  g_autofree char *title = petri_info_get (info, PETRI_INFO_NAME);
  PetriPicture picture = self->picture;
  g_autoptr (GBytes) bytes = NULL;

  picture.title = title;
  picture.palette = petri_palette_get (PETRI_SCHEME_PETRI, FALSE);
  bytes = petri_picture_export (&picture, field, NULL, NULL, error);
  if (!bytes)
    return FALSE;
  return stream ? g_output_stream_write_all (stream, g_bytes_get_data (bytes, NULL),
                                             g_bytes_get_size (bytes), NULL, NULL, error)
                : petri_replace_file_with_bytes (self->path, bytes, error);
}

gboolean
petri_output_write (const PetriOutput *self, const PetriField *field, const PetriInfo *info,
                    GError **error)
{
  g_autoptr (GOutputStream) stream =
      petri_output_is_standard (self) ? g_unix_output_stream_new (STDOUT_FILENO, FALSE) : NULL;
  g_autofree char *name = NULL;
  gboolean is_written = FALSE;

  if (!self->path)
    return TRUE;
  name = stream ? g_strdup (_ ("standard output")) : g_filename_display_name (self->path);
  if (self->is_picture)
    is_written = write_picture (self, stream, field, info, error);
  else if (stream)
    is_written = petri_save_to_stream (stream, field, info, self->type, NULL, NULL, error);
  else
    is_written = petri_save_file (self->path, field, info, self->type, NULL, NULL, error);

  if (!is_written) {
    g_prefix_error (error, "%s: ", name);
  } else if (!self->is_picture) {
    g_autoptr (GPtrArray) caveats = petri_format_list_caveats (self->type.format, field, info);

    petri_command_print_notices (name, caveats);
  }
  return is_written;
}
