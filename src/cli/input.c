#include "cli/input.h"

#include "cli/command.h"
#include "core/error.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n-lib.h>
#include <unistd.h>

#define BLANK "x = 0, y = 0\n!\n"

void
petri_input_clear (PetriInput *self)
{
  g_free (self->rule);
  g_free (self->memory);
  g_free (self->member);
  g_strfreev (self->rule_folders);
}

void
petri_input_add_options (PetriInput *self, GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "rule", 0, 0, G_OPTION_ARG_STRING, &self->rule, N_ ("Act as if the file had named this rule"),
      "RULE" },
    petri_command_get_rule_folders_option (&self->rule_folders),
    { "member", 0, 0, G_OPTION_ARG_STRING, &self->member,
      N_ ("Which of a zip’s patterns to read, counting from 1"), "N" },
    { "memory", 0, 0, G_OPTION_ARG_STRING, &self->memory,
      N_ ("The memory limit (default: a quarter of the machine’s)"), "MIB" },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

static PetriPattern *
load (const char *path, const PetriLoadOptions *options, GError **error)
{
  gboolean is_stdin = g_strcmp0 (path, "-") == 0;
  g_autofree char *name =
      is_stdin ? g_strdup (_ ("standard input")) : g_filename_display_name (path ? path : "");
  PetriPattern *pattern = NULL;

  if (!path) {
    g_autoptr (GBytes) blank = g_bytes_new_static (BLANK, strlen (BLANK));

    pattern = petri_load_bytes (blank, options, NULL, error);
  } else if (is_stdin) {
    g_autoptr (GInputStream) stream = g_unix_input_stream_new (STDIN_FILENO, FALSE);

    pattern = petri_load_stream (stream, options, NULL, error);
  } else {
    g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);

    pattern = petri_load_file (file, options, NULL, error);
  }
  if (pattern)
    petri_command_print_notices (name, pattern->notices);
  else if ((*error)->domain == G_OPTION_ERROR)
    petri_command_blame_option ("--rule", error);
  else
    g_prefix_error (error, "%s: ", name);
  return pattern;
}

PetriPattern *
petri_input_load (const PetriInput *self, const char *path, GError **error)
{
  guint64 mebibytes = petri_store_default_limit () / PETRI_MEBIBYTE;
  guint64 member = 0;
  g_autoptr (PetriStore) store = NULL;

  if (!petri_command_parse_integer ("--member", self->member, 1, G_MAXINT, &member, error) ||
      !petri_command_parse_integer ("--memory", self->memory, 1, G_MAXUINT32, &mebibytes, error))
    return NULL;
  store = petri_store_new (mebibytes * PETRI_MEBIBYTE);
  return load (path,
               &(PetriLoadOptions){ .store = store,
                                    .rule = self->rule,
                                    .rule_folders = (const char *const *) self->rule_folders,
                                    .member = (guint) member },
               error);
}
