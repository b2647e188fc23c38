#include "document/library.h"

#include "document/origin.h"
#include "formats/unpack.h"
#include "formats/zip.h"

#define MAX_DEPTH 12

GListStore *
petri_library_new (void)
{
  GListStore *library = g_list_store_new (PETRI_TYPE_LIBRARY_ITEM);

  for (const PetriEntry *entry = petri_catalogue; entry->name; entry++) {
    g_autoptr (PetriLibraryItem) item = petri_library_item_new_for_entry (entry);

    g_list_store_append (library, item);
  }
  return library;
}

static void
index_zip (GPtrArray *items, GFile *file, const char *place, GCancellable *cancellable)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, NULL);
  g_autoptr (PetriStore) limit = petri_store_new (petri_store_default_limit ());
  g_autoptr (GBytes) zip =
      stream ? petri_unpack_read_all (G_INPUT_STREAM (stream), limit, cancellable, NULL) : NULL;
  g_autoptr (GPtrArray) members = zip ? petri_zip_list_patterns (zip, cancellable, NULL) : NULL;

  for (guint i = 0; members && i < members->len; i++)
    g_ptr_array_add (items,
                     petri_library_item_new_for_file (file, i + 1, members->pdata[i], place));
}

/* Petri saves under whatever name it is given, which may have no extension. */
static gboolean
is_pattern (GFile *file, const char *name, GCancellable *cancellable)
{
  g_autoptr (GFileInputStream) stream =
      strchr (name, '.') ? NULL : g_file_read (file, cancellable, NULL);
  char head[PETRI_HEAD_BYTES];
  gssize length =
      stream ? g_input_stream_read (G_INPUT_STREAM (stream), head, sizeof head, cancellable, NULL)
             : 0;

  return length > 0 ? petri_format_recognise ((PetriSlice){ head, head + length }, NULL) != NULL
                    : petri_format_knows_name (name);
}

/* A link to a folder is not followed, since it may lead round in a circle. */
static void
index_folder (GPtrArray *items, GFile *folder, const char *place, int depth,
              GCancellable *cancellable)
{
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      folder, "standard::name,standard::display-name,standard::type,standard::is-symlink", 0,
      cancellable, NULL);
  GFileInfo *info = NULL;
  GFile *child = NULL;

  while (children && g_file_enumerator_iterate (children, &info, &child, cancellable, NULL) &&
         info) {
    const char *name = g_file_info_get_display_name (info);
    g_autofree char *inner = g_strconcat (place, "/", name, NULL);
    GFileType type = name[0] == '.' ? G_FILE_TYPE_UNKNOWN : g_file_info_get_file_type (info);

    if (type == G_FILE_TYPE_DIRECTORY && depth < MAX_DEPTH &&
        !g_file_info_get_attribute_boolean (info, G_FILE_ATTRIBUTE_STANDARD_IS_SYMLINK))
      index_folder (items, child, inner, depth + 1, cancellable);
    else if (type == G_FILE_TYPE_REGULAR && g_str_has_suffix (name, ".zip"))
      index_zip (items, child, inner, cancellable);
    else if (type == G_FILE_TYPE_REGULAR && is_pattern (child, name, cancellable))
      g_ptr_array_add (items, petri_library_item_new_for_file (child, 0, NULL, place));
  }
}

static int
compare_items (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(PetriLibraryItem *const *) a)->search_key,
                 (*(PetriLibraryItem *const *) b)->search_key);
}

static void
index_in_thread (GTask *task, gpointer source, gpointer uris, GCancellable *cancellable)
{
  GPtrArray *items = g_ptr_array_new_with_free_func (g_object_unref);

  for (char **uri = uris; *uri; uri++) {
    g_autoptr (GFile) file = g_file_new_for_uri (*uri);
    g_autofree char *name = petri_file_get_display_name (file);

    if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, cancellable) == G_FILE_TYPE_REGULAR)
      index_zip (items, file, name, cancellable);
    else
      index_folder (items, file, name, 0, cancellable);
  }
  g_ptr_array_sort (items, compare_items);
  g_task_return_pointer (task, items, (GDestroyNotify) g_ptr_array_unref);
}

static void
on_indexed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GListStore) library = data;
  g_autoptr (GPtrArray) items = g_task_propagate_pointer (G_TASK (result), NULL);
  guint built_in = 0;

  while (petri_catalogue[built_in].name)
    built_in++;
  if (items)
    g_list_store_splice (library, built_in,
                         g_list_model_get_n_items (G_LIST_MODEL (library)) - built_in, items->pdata,
                         items->len);
}

void
petri_library_set_collections (GListStore *library, const char *const *uris)
{
  GCancellable *cancellable = g_cancellable_new ();
  /* The callback holds the list, since the task may end its life on the worker. */
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, on_indexed, g_object_ref (library));

  g_cancellable_cancel (g_object_get_data (G_OBJECT (library), "indexing"));
  g_object_set_data_full (G_OBJECT (library), "indexing", cancellable, g_object_unref);
  g_task_set_task_data (task, g_strdupv ((char **) uris), (GDestroyNotify) g_strfreev);
  g_task_run_in_thread (task, index_in_thread);
}

char *
petri_library_find_golly (void)
{
  for (const char *const *folder = g_get_system_data_dirs (); *folder; folder++) {
    g_autofree char *path = g_build_filename (*folder, "golly", "Patterns", NULL);

    if (g_file_test (path, G_FILE_TEST_IS_DIR))
      return g_filename_to_uri (path, NULL, NULL);
  }
  return NULL;
}
