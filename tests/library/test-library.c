#include "library/library.h"
#include "support/documents.h"

#define FOLDERS 50
#define FILES_A_FOLDER 100

static void
test_collection_is_indexed_in_the_background (void)
{
  g_autofree char *root = temporary_path ("collection");
  g_autofree char *uri = g_filename_to_uri (root, NULL, NULL);
  g_autoptr (GListStore) library = petri_library_new ();
  guint built_in = g_list_model_get_n_items (G_LIST_MODEL (library));

  for (int i = 0; i < FOLDERS * FILES_A_FOLDER; i++) {
    g_autofree char *folder = g_strdup_printf ("%s/%d", root, i % FOLDERS);
    g_autofree char *path = g_strdup_printf ("%s/%d%s", folder, i, i % 100 ? ".rle" : "");

    g_mkdir_with_parents (folder, 0700);
    g_assert_true (
        g_file_set_contents_full (path, GLIDER, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  }
  petri_library_set_collections (library, (const char *[]){ uri, NULL });
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (library)), ==, built_in);
  WAIT_UNTIL (g_list_model_get_n_items (G_LIST_MODEL (library)) ==
              built_in + FOLDERS * FILES_A_FOLDER);
  petri_library_set_collections (library, (const char *[]){ NULL });
  WAIT_UNTIL (g_list_model_get_n_items (G_LIST_MODEL (library)) == built_in);
}

static void
test_source_survives_being_an_action_parameter (void)
{
  g_autoptr (GFile) zip = g_file_new_for_path ("/a b/\xe9.zip");
  g_autoptr (PetriLibraryItem) member = petri_library_item_new_for_file (zip, 3, "x.rle", "here");
  g_autoptr (PetriLibraryItem) entry = petri_library_item_new_for_entry (petri_catalogue);
  g_autoptr (GVariant) first = g_variant_ref_sink (petri_source_to_variant (&member->source));
  g_autoptr (GVariant) second = g_variant_ref_sink (petri_source_to_variant (&entry->source));
  g_auto (PetriSource) file = petri_source_from_variant (first);
  g_auto (PetriSource) text = petri_source_from_variant (second);

  g_assert_true (g_file_equal (file.file, zip) && file.member == 3 && file.is_reference);
  g_assert_true (!text.file && g_bytes_equal (text.text, entry->source.text));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/library/collection-is-indexed-in-the-background",
                   test_collection_is_indexed_in_the_background);
  g_test_add_func ("/library/source-survives-being-an-action-parameter",
                   test_source_survives_being_an_action_parameter);
  return g_test_run ();
}
