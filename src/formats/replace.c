/* The new contents go to a file of their own, which is synced and then renamed over the old one.
 * GLib's functions do less: g_file_replace() commits a partial file when a write fails, and
 * g_file_set_contents() keeps nothing of the old file and needs all of the new one in memory. */
#include "formats/replace.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixoutputstream.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <sys/sendfile.h>
#include <unistd.h>

#define MAX_LINKS 40
#define NEW_FILE_MODE 0666
#define PRIVATE_MODE 0600
#define SUFFIX_LENGTH 6
/* With its suffix, a longer name might pass the file system's limit. */
#define MAX_STEM_BYTES 128
#define DESCRIPTORS "/proc/self/fd"

typedef struct {
  char *target, *folder;
  gboolean exists;
  GStatBuf old;
  int descriptor;  /* of the new file */
  char *temporary; /* its name, while it has one that is not the target's */
} Replacement;

static void
replacement_clear (Replacement *self)
{
  if (self->temporary)
    g_unlink (self->temporary);
  if (self->descriptor >= 0)
    close (self->descriptor);
  g_free (self->temporary);
  g_free (self->folder);
  g_free (self->target);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Replacement, replacement_clear)

static gboolean
fail_with_errno (GError **error)
{
  int cause = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (cause), g_strerror (cause));
  return FALSE;
}

/* realpath() would fail on a link whose target is yet to be made. */
static char *
follow_links (const char *path)
{
  char *current = g_strdup (path);

  for (int i = 0; i < MAX_LINKS; i++) {
    g_autofree char *target = g_file_read_link (current, NULL);
    g_autofree char *folder = g_path_get_dirname (current);

    if (!target)
      break;
    g_free (current);
    current =
        g_path_is_absolute (target) ? g_strdup (target) : g_build_filename (folder, target, NULL);
  }
  return current;
}

static char *
make_temporary_name (const Replacement *self)
{
  g_autofree char *name = g_path_get_basename (self->target);

  return g_strdup_printf ("%s/%s.%0*x", self->folder,
                          strlen (name) <= MAX_STEM_BYTES ? name : "petri", SUFFIX_LENGTH,
                          g_random_int () >> (32 - 4 * SUFFIX_LENGTH));
}

gboolean
petri_replace_is_leftover (const char *name, const char *target_name)
{
  return g_str_has_prefix (name, target_name) && name[strlen (target_name)] == '.' &&
         strlen (name) == strlen (target_name) + 1 + SUFFIX_LENGTH;
}

/* The new file is renamed over the old, which the old one's permissions would not prevent. */
static gboolean
check_target (Replacement *self, GError **error)
{
  self->exists = g_stat (self->target, &self->old) == 0;
  if (!self->exists || (S_ISREG (self->old.st_mode) && g_access (self->target, W_OK) == 0))
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
                       S_ISREG (self->old.st_mode) ? _ ("The file is read-only")
                                                   : _ ("That is not a regular file"));
  return FALSE;
}

/* Where the file system allows it the new file has no name until it is whole, so that a kill leaves
 * nothing behind. */
static gboolean
create (Replacement *self, GError **error)
{
  int mode = self->exists ? PRIVATE_MODE : NEW_FILE_MODE;

  if (g_access (DESCRIPTORS, X_OK) == 0)
    self->descriptor = g_open (self->folder, O_TMPFILE | O_RDWR | O_CLOEXEC, mode);
  if (self->descriptor < 0) {
    g_autofree char *name = make_temporary_name (self);

    self->descriptor = g_open (name, O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, mode);
    if (self->descriptor < 0) {
      fail_with_errno (error);
      g_prefix_error (error, "%s", _ ("Cannot write in its folder: "));
      return FALSE;
    }
    self->temporary = g_steal_pointer (&name);
  }
  return TRUE;
}

static gboolean
give_name (Replacement *self)
{
  g_autofree char *source = g_strdup_printf (DESCRIPTORS "/%d", self->descriptor);
  g_autofree char *name = make_temporary_name (self);

  if (!self->temporary && linkat (AT_FDCWD, source, AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0)
    self->temporary = g_steal_pointer (&name);
  return self->temporary != NULL;
}

/* Each of these may be refused without the others. The mode comes last, since a change of owner can
 * alter it. */
static void
copy_attributes (const Replacement *self)
{
  static const char *const groups[] = { "xattr::*,xattr-sys::*", G_FILE_ATTRIBUTE_UNIX_GID,
                                        G_FILE_ATTRIBUTE_UNIX_UID, G_FILE_ATTRIBUTE_UNIX_MODE };
  g_autoptr (GFile) from = g_vfs_get_file_for_path (g_vfs_get_local (), self->target);
  g_autoptr (GFile) to = g_vfs_get_file_for_path (g_vfs_get_local (), self->temporary);

  for (gsize i = 0; i < G_N_ELEMENTS (groups); i++) {
    g_autoptr (GFileInfo) info =
        g_file_query_info (from, groups[i], G_FILE_QUERY_INFO_NONE, NULL, NULL);

    if (info)
      g_file_set_attributes_from_info (to, info, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  }
}

/* The space is reserved first, so that a full disk leaves @to as it was. */
static gboolean
copy_contents (int from, int to, off_t size)
{
  off_t done = 0;

  if (fallocate (to, FALLOC_FL_KEEP_SIZE, 0, size) != 0)
    return FALSE;
  while (done < size)
    if (sendfile (to, from, &done, (size_t) (size - done)) <= 0)
      return FALSE;
  return ftruncate (to, size) == 0 && fsync (to) == 0;
}

/* Hard links, and an owner whom we cannot name, stay only with the old file itself. So that steps
 * aside for the new one, takes a copy of it, and returns. Once the two have changed places the name
 * has the new contents whatever follows. Returns FALSE if they cannot. */
static gboolean
commit_to_old_file (Replacement *self, off_t size)
{
  int old = g_open (self->target, O_WRONLY | O_CLOEXEC, 0);
  gboolean is_committed = old >= 0 && renameat2 (AT_FDCWD, self->temporary, AT_FDCWD, self->target,
                                                 RENAME_EXCHANGE) == 0;

  if (is_committed && fsync (self->descriptor) == 0 && copy_contents (self->descriptor, old, size))
    g_rename (self->temporary, self->target);
  if (old >= 0)
    close (old);
  return is_committed;
}

static gboolean
commit (Replacement *self, GError **error)
{
  GStatBuf new;

  if (fsync (self->descriptor) != 0 || !give_name (self))
    return fail_with_errno (error);
  if (self->exists)
    copy_attributes (self);
  if (self->exists && fstat (self->descriptor, &new) == 0 &&
      (self->old.st_nlink > 1 || new.st_uid != self->old.st_uid ||
       new.st_gid != self->old.st_gid) &&
      commit_to_old_file (self, new.st_size))
    return TRUE;
  if (g_rename (self->temporary, self->target) != 0)
    return fail_with_errno (error);
  g_clear_pointer (&self->temporary, g_free);
  return TRUE;
}

gboolean
petri_replace_file (const char *path, PetriContentsFunc func, gpointer data, GError **error)
{
  g_auto (Replacement) self = { follow_links (path), .descriptor = -1 };
  g_autoptr (GOutputStream) stream = NULL;

  self.folder = g_path_get_dirname (self.target);
  if (!check_target (&self, error) || !create (&self, error))
    return FALSE;
  stream = g_unix_output_stream_new (self.descriptor, FALSE);
  return func (stream, data, error) && commit (&self, error);
}

static gboolean
write_bytes (GOutputStream *stream, gpointer bytes, GError **error)
{
  return g_output_stream_write_all (stream, g_bytes_get_data (bytes, NULL),
                                    g_bytes_get_size (bytes), NULL, NULL, error);
}

gboolean
petri_replace_file_with_bytes (const char *path, GBytes *bytes, GError **error)
{
  return petri_replace_file (path, write_bytes, bytes, error);
}
