/* Where the rule of a name is found. In order:
 *
 * 1. a table that is at hand, or in the pattern's zip;
 * 2. the notations and the names that Petri knows;
 * 3. NAME.rule beside the pattern, in the given folders, in the user's, and in an installed Golly;
 * 4. a table that is the last resort.
 *
 * A shelf borrows all that it has, and the zeroed struct has only what is there for everyone. Its
 * functions may read and compile files, so they are not for the main thread, unless it has no zip
 * and reads no folders. */
#pragma once

#include "formats/rule-file.h"

typedef struct {
  const PetriRule *at_hand; /* that of the pattern's own file, or of the field on screen */
  GBytes *zip;
  GFile *pattern;
  const char *const *folders;
  const PetriRule *last_resort;
  gboolean reads_no_folders;
} PetriShelf;

/* Like petri_world_parse(). If no rule has the name, the error says which file is wanted. */
gboolean petri_shelf_parse_world (const PetriShelf *self, PetriWorld *world, const char *text,
                                  GCancellable *cancellable, GError **error);
/* Whether @text, which gave @rule, is a well-known name that hides a table beside the pattern. */
gboolean petri_shelf_hides_table (const PetriShelf *self, const char *text, const PetriRule *rule);
/* The sorted names of the tables that are at hand or in a folder. */
GStrv petri_shelf_list (const PetriShelf *self);

char *petri_shelf_get_user_folder (void);

/* What the user's folder has under the name of a table. */
typedef enum {
  PETRI_KEPT_NOTHING,
  PETRI_KEPT_OTHER,
  PETRI_KEPT_SAME,
  PETRI_KEPT_UNUSED, /* the name is one that Petri knows, so no file would be looked for */
} PetriKept;

PetriKept petri_shelf_get_kept (const PetriRule *rule);
/* Writes the definition of @rule there. */
gboolean petri_shelf_keep (const PetriRule *rule, GError **error);
