/* A pattern on offer in the library, and its thumbnail. */
#pragma once

#include "analysis/catalogue.h"
#include "document/task.h"
#include "experiment/source.h"
#include "render/palette.h"

#define PETRI_TYPE_LIBRARY_ITEM (petri_library_item_get_type ())
G_DECLARE_FINAL_TYPE (PetriLibraryItem, petri_library_item, PETRI, LIBRARY_ITEM, GObject)

/* It never changes, so any thread may read it. */
struct _PetriLibraryItem {
  GObject parent_instance;

  char *title, *subtitle, *details;
  char *search_key;
  PetriCategory category;
  PetriSource source;
};

PetriLibraryItem *petri_library_item_new_for_entry (const PetriEntry *entry);
/* A pattern in a zip has a @member's number and a @path in it. @place is where the user would look
 * for it. */
PetriLibraryItem *petri_library_item_new_for_file (GFile *file, guint member, const char *path,
                                                   const char *place);

/* Text as searching compares it. */
char *petri_library_fold (const char *text);

/* Takes @image, which is NULL for a file that is large or cannot be read. */
typedef void (*PetriThumbnailFunc) (gpointer owner, cairo_surface_t *image);

/* Draws in the background, behind all other work. */
PetriTask *petri_library_item_draw (PetriLibraryItem *self, const PetriPalette *palette, int side,
                                    PetriThumbnailFunc show, gpointer owner);
