/* Folders, and the user's choice of a file. A script gets each folder with a slash at its end. */
#include "core/installation.h"
#include "formats/shelf.h"
#include "script/api.h"

#include <ftw.h>
#include <glib/gi18n-lib.h>
#include <stdio.h>

#define OPEN_FOLDERS 16

typedef enum {
  FOLDER_RULES,
  FOLDER_FILES,
  FOLDER_DOWNLOAD,
  FOLDER_PATTERNS, /* these two are older names for the files */
  FOLDER_SCRIPTS,
  FOLDER_APP, /* from here on they cannot be changed */
  FOLDER_DATA,
  FOLDER_TEMP,
} Folder;

static const char *const names[] = { "rules", "files", "download", "patterns", "scripts",
                                     "app",   "data",  "temp",     NULL };

/* Takes @path. A script that cannot write there will say so. */
static char *
provide (char *path)
{
  g_mkdir_with_parents (path, PETRI_FOLDER_MODE);
  return path;
}

static char *
find_application (void)
{
  char *golly = petri_installation_find_golly ("Scripts");
  g_autofree char *examples = petri_installation_get_script_folder ();

  return golly ? golly : g_path_get_dirname (examples);
}

static char *
find_folder (PetriLua *lua, Folder folder)
{
  const char *downloads = NULL;

  if (g_hash_table_contains (lua->folders, names[folder]))
    return g_strdup (g_hash_table_lookup (lua->folders, names[folder]));
  switch (folder) {
  case FOLDER_RULES:
    return provide (petri_shelf_get_user_folder ());
  case FOLDER_DOWNLOAD:
    downloads = g_get_user_special_dir (G_USER_DIRECTORY_DOWNLOAD);
    return g_strdup (downloads ? downloads : g_get_home_dir ());
  case FOLDER_APP:
    return find_application ();
  case FOLDER_DATA:
    return provide (petri_installation_get_user_folder ("script-data"));
  case FOLDER_TEMP:
    if (!lua->scratch_folder)
      lua->scratch_folder = g_dir_make_tmp ("petri-XXXXXX", &lua->error);
    return g_strdup (lua->scratch_folder);
  default:
    return provide (petri_installation_get_user_script_folder ());
  }
}

static int
remove_entry (const char *path, const struct stat *status, int kind, struct FTW *place)
{
  (void) remove (path);
  return 0;
}

void
petri_lua_remove_scratch_folder (PetriLua *lua)
{
  if (lua->scratch_folder)
    nftw (lua->scratch_folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

static const char *
join (PetriLua *lua, const char *folder, const char *name)
{
  return petri_lua_hold_text (lua, g_build_filename (folder, *name ? name : "/", NULL));
}

static int
get_folder (PetriLua *lua)
{
  char *path = find_folder (lua, petri_lua_get_word (lua, 1, names));

  return petri_lua_return_text (lua, join (lua, petri_lua_hold_text (lua, path), ""));
}

static int
set_folder (PetriLua *lua)
{
  Folder folder = petri_lua_get_word (lua, 1, names);
  const char *path = petri_lua_get_path (lua, 2);

  if (folder >= FOLDER_APP)
    petri_lua_fail (lua, _ ("The folder “%s” cannot be changed"), names[folder]);
  if (!g_file_test (path, G_FILE_TEST_IS_DIR))
    petri_lua_fail (lua, _ ("There is no folder %s"),
                    petri_lua_hold_text (lua, g_filename_display_name (path)));
  g_hash_table_insert (lua->folders, (gpointer) names[folder], g_strdup (path));
  return 0;
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  const char *first = *(const char *const *) a;
  const char *second = *(const char *const *) b;
  int order = g_str_has_suffix (first, "/") - g_str_has_suffix (second, "/");

  return order != 0 ? order : strcmp (first, second);
}

/* The files, and then the folders. NULL if it cannot be read. */
static GPtrArray *
list_entries (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  GPtrArray *entries = folder ? g_ptr_array_new_with_free_func (g_free) : NULL;

  if (!folder)
    return NULL;
  for (const char *name = g_dir_read_name (folder); name; name = g_dir_read_name (folder)) {
    g_autofree char *entry = g_build_filename (path, name, NULL);

    g_ptr_array_add (entries,
                     g_strconcat (name, g_file_test (entry, G_FILE_TEST_IS_DIR) ? "/" : "", NULL));
  }
  g_ptr_array_sort (entries, compare_entries);
  return entries;
}

static int
get_files (PetriLua *lua)
{
  GPtrArray *entries = list_entries (petri_lua_get_path (lua, 1));

  if (!entries)
    return petri_lua_return_text (lua, NULL);
  petri_lua_hold (lua, entries, (GDestroyNotify) g_ptr_array_unref);
  lua_newtable (lua->state);
  for (guint i = 0; i < entries->len; i++) {
    lua_pushstring (lua->state, entries->pdata[i]);
    lua_rawseti (lua->state, -2, i + 1);
  }
  return 1;
}

static int
choose_file (PetriLua *lua, PetriPromptKind kind)
{
  const char *folder = petri_lua_hold_text (
      lua, g_canonicalize_filename (luaL_optstring (lua->state, 3, ""), lua->folder));
  const char *name = luaL_optstring (lua->state, 4, "");
  PetriPrompt prompt = { kind, luaL_optstring (lua->state, 1, ""), "",
                         g_path_is_absolute (name) ? name : join (lua, folder, name),
                         .refusal = "" };
  const char *path = NULL;

  if (g_str_equal (luaL_optstring (lua->state, 2, ""), "dir"))
    prompt.kind = PETRI_PROMPT_FOLDER;
  path = petri_lua_ask (lua, &prompt);
  return petri_lua_return_text (
      lua, *path && prompt.kind == PETRI_PROMPT_FOLDER ? join (lua, path, "") : path);
}

/* Only the dialog for saving takes the name of a file that is not there. */
static int
choose_file_to_open (PetriLua *lua)
{
  return choose_file (lua,
                      petri_lua_get_flag (lua, 5, TRUE) ? PETRI_PROMPT_OPEN : PETRI_PROMPT_SAVE);
}

static int
choose_file_to_save (PetriLua *lua)
{
  return choose_file (lua, PETRI_PROMPT_SAVE);
}

const PetriFunction petri_folder_functions[] = {
  { "getdir", get_folder },
  { "setdir", set_folder },
  { "getfiles", get_files },
  { "opendialog", choose_file_to_open },
  { "savedialog", choose_file_to_save },
  { NULL },
};
