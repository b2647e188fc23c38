/* The patterns on offer: the built-in ones, and those in the user's folders and zips. */
#pragma once

#include "library/library-item.h"

/* A list of the built-in items. */
GListStore *petri_library_new (void);

/* Replaces the user's items in @library by those of its own folder, and of the folders and zips at
 * @uris. They are found in the background, and a later call supersedes this one. */
void petri_library_set_collections (GListStore *library, const char *const *uris);

/* The path of the folder for the patterns that the user adds one by one. */
char *petri_library_get_own_folder (void);

/* The URI of Golly's collection, or NULL if it is not installed. */
char *petri_library_find_golly (void);
