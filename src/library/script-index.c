#include "library/script-index.h"

#include "core/installation.h"

/* A menu of more would be slow to open, and of no use. */
#define MAX_SCRIPTS 100

typedef struct {
  PetriTask base;
  PetriScriptIndexFunc func;
  char *folder;
  GPtrArray *names;
} Listing;

/* @within is "" for the folder itself. A folder with an init.lua is a module, and no script. */
static void
list_folder (Listing *self, const char *within)
{
  g_autofree char *path = g_build_filename (self->folder, within, NULL);
  g_autofree char *module = g_build_filename (path, "init.lua", NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  if (!folder || (*within && g_file_test (module, G_FILE_TEST_EXISTS)))
    return;
  for (const char *name = g_dir_read_name (folder); name; name = g_dir_read_name (folder)) {
    if (name[0] != '.' && g_str_has_suffix (name, ".lua"))
      g_ptr_array_add (self->names, g_build_filename (within, name, NULL));
    else if (name[0] != '.' && !*within)
      list_folder (self, name);
  }
}

/* Those in folders of their own come last. */
static int
compare_names (gconstpointer a, gconstpointer b)
{
  const char *first = *(const char *const *) a;
  const char *second = *(const char *const *) b;
  int order = (strchr (first, '/') != NULL) - (strchr (second, '/') != NULL);

  return order != 0 ? order : g_ascii_strcasecmp (first, second);
}

static gboolean
work (PetriTask *task, GError **error)
{
  Listing *self = (Listing *) task;

  list_folder (self, "");
  g_ptr_array_sort (self->names, compare_names);
  g_ptr_array_set_size (self->names, (int) MIN (self->names->len, MAX_SCRIPTS));
  return TRUE;
}

static void
finish (PetriTask *task, const GError *error)
{
  Listing *self = (Listing *) task;

  g_ptr_array_add (self->names, NULL);
  if (task->owner)
    self->func (task->owner, self->folder, (GStrv) self->names->pdata);
  g_ptr_array_unref (self->names);
  g_free (self->folder);
}

PetriTask *
petri_script_index_start (PetriScriptIndexFunc func, gpointer listener)
{
  static const PetriTaskClass class = { sizeof (Listing), work, finish,
                                        .priority = G_PRIORITY_HIGH };

  return petri_task_start (petri_task_new (&class, listener,
                                           &(Listing){ .func = func,
                                                       petri_installation_get_user_script_folder (),
                                                       g_ptr_array_new_with_free_func (g_free) }));
}
