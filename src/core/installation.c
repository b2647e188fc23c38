#include "core/installation.h"

#include "config.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

/* In a build folder, a program is at src/LAYER/NAME. */
static char *
find_folder (const char *in_build_folder, const char *installed)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *root = g_canonicalize_filename ("../../..", program ? program : "/");
  g_autofree char *marker = g_build_filename (root, "meson-info", NULL);

  if (g_file_test (marker, G_FILE_TEST_IS_DIR))
    return g_build_filename (root, in_build_folder, NULL);
  return g_strdup (installed);
}

void
petri_installation_init_locale (void)
{
  g_autofree char *folder = find_folder ("po", PETRI_LOCALE_FOLDER);

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

char *
petri_installation_get_schema_folder (void)
{
  return find_folder ("data", PETRI_SCHEMA_FOLDER);
}

char *
petri_installation_get_script_folder (void)
{
  return find_folder ("data/scripts", PETRI_SCRIPT_FOLDER);
}

char *
petri_installation_get_user_folder (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "petri", name, NULL);
}

char *
petri_installation_get_user_script_folder (void)
{
  return petri_installation_get_user_folder ("scripts");
}

char *
petri_installation_find_golly (const char *part)
{
  for (const char *const *folder = g_get_system_data_dirs (); *folder; folder++) {
    g_autofree char *path = g_build_filename (*folder, "golly", part, NULL);

    if (g_file_test (path, G_FILE_TEST_IS_DIR))
      return g_build_filename (*folder, "golly", NULL);
  }
  return NULL;
}
