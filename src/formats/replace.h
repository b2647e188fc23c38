/* Replaces a file's contents so that its name holds the old ones or the new, whole, whatever fails
 * and whenever the process is killed. Any thread may do it. */
#pragma once

#include <gio/gio.h>

typedef gboolean (*PetriContentsFunc) (GOutputStream *stream, gpointer data, GError **error);

/* Puts what @func writes in the file at @path, or behind it if it is a symbolic link. The file
 * keeps its permissions, owner, extended attributes and hard links. An error names no file. */
gboolean petri_replace_file (const char *path, PetriContentsFunc func, gpointer data,
                             GError **error);
gboolean petri_replace_file_with_bytes (const char *path, GBytes *bytes, GError **error);

/* Whether @name is one that a killed replacement of the file @target_name may have left behind. */
gboolean petri_replace_is_leftover (const char *name, const char *target_name);
