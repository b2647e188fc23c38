/* A slot is a number. Its draft is that number in hexadecimal with ".mc", and its claim is a lock
 * on the byte of that number in the folder itself. A lock on the draft would not survive the
 * draft's replacement, and a lock file would outlive a crash. */
#include "experiment/draft-slot.h"

#include "core/installation.h"
#include "formats/replace.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define EXTENSION ".mc"

struct PetriDraftSlot {
  char *folder, *path;
  off_t number;
  int descriptor;
};

char *
petri_draft_get_default_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "petri", "drafts", NULL);
}

static PetriDraftSlot *
slot_new (const char *folder, const char *name)
{
  PetriDraftSlot *self = g_new (PetriDraftSlot, 1);
  off_t number = (off_t) (g_ascii_strtoull (name, NULL, 16) & G_MAXINT64 >> 1);

  *self = (PetriDraftSlot){ g_strdup (folder), g_build_filename (folder, name, NULL), number, -1 };
  return self;
}

PetriDraftSlot *
petri_draft_slot_new (const char *folder)
{
  g_autofree char *name =
      g_strdup_printf ("%07x%08x" EXTENSION, g_random_int () >> 4, g_random_int ());

  return slot_new (folder, name);
}

void
petri_draft_slot_free (PetriDraftSlot *self)
{
  if (self->descriptor >= 0)
    close (self->descriptor);
  g_free (self->folder);
  g_free (self->path);
  g_free (self);
}

/* A folder takes only shared locks, so this locks first and then looks for a rival. */
static gboolean
claim (PetriDraftSlot *self)
{
  struct flock lock = {
    .l_type = F_RDLCK, .l_whence = SEEK_SET, .l_start = self->number, .l_len = 1
  };

  if (self->descriptor < 0)
    self->descriptor = g_open (self->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
  if (self->descriptor < 0)
    return FALSE;
  fcntl (self->descriptor, F_OFD_SETLK, &lock);
  lock.l_type = F_WRLCK;
  return fcntl (self->descriptor, F_OFD_GETLK, &lock) != 0 || lock.l_type == F_UNLCK;
}

GPtrArray *
petri_draft_slot_claim_abandoned (const char *folder)
{
  GPtrArray *slots = g_ptr_array_new_with_free_func ((GDestroyNotify) petri_draft_slot_free);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);

  for (const char *name = NULL; listing && (name = g_dir_read_name (listing));) {
    g_autoptr (PetriDraftSlot) slot = slot_new (folder, name);
    g_autofree char *draft_name =
        g_strdup_printf ("%.*s" EXTENSION, (int) strcspn (name, "."), name);

    if (g_str_has_suffix (name, EXTENSION) && claim (slot))
      g_ptr_array_add (slots, g_steal_pointer (&slot));
    else if (petri_replace_is_leftover (name, draft_name) && claim (slot))
      petri_draft_slot_remove (slot);
  }
  return slots;
}

const char *
petri_draft_slot_get_path (const PetriDraftSlot *self)
{
  return self->path;
}

void
petri_draft_slot_prepare (PetriDraftSlot *self)
{
  g_mkdir_with_parents (self->folder, PETRI_FOLDER_MODE);
  claim (self);
}

void
petri_draft_slot_remove (PetriDraftSlot *self)
{
  g_unlink (self->path);
}

char *
petri_draft_slot_set_aside (PetriDraftSlot *self)
{
  char *aside = g_strconcat (self->path, ".damaged", NULL);

  for (int copy = 2; g_file_test (aside, G_FILE_TEST_EXISTS); copy++) {
    g_free (aside);
    aside = g_strdup_printf ("%s.damaged-%d", self->path, copy);
  }
  if (g_rename (self->path, aside) == 0)
    return aside;
  g_free (aside);
  return g_strdup (self->path);
}
