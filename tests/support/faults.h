/* Makes one of the points at which work can fail do so. The linker routes the product's questions
 * about memory and cancellation through here. It is for work on one thread. */

#pragma once

#include <gio/gio.h>

typedef enum {
  FAULT_MEMORY,
  FAULT_CANCEL,
  N_FAULTS,
} Fault;

/* Lets @points pass, and fails the next. The fault then lasts until fault_end(). The work must use
 * the cancellable that this returns. */
GCancellable *fault_begin (Fault fault, guint points);
/* Returns whether the work came as far as the fault. */
gboolean fault_end (void);
