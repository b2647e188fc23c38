/* Work that Ctrl+C ends in good order. */
#pragma once

#include <gio/gio.h>

typedef gboolean (*PetriInterruptibleFunc) (gpointer data, GCancellable *cancellable,
                                            GError **error);

/* Calls @func on another thread, and cancels it at SIGINT, SIGTERM or SIGHUP. A second signal does
 * no more, since timeout(1) sends each twice. */
gboolean petri_run_interruptibly (PetriInterruptibleFunc func, gpointer data, GError **error);
