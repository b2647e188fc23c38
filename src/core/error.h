/* Petri's error domain, and the limits that its errors name. */
#pragma once

#include <gio/gio.h>

#define PETRI_MAX_COORDINATE_BITS 60
#define PETRI_MAX_COORDINATE ((gint64) 1 << PETRI_MAX_COORDINATE_BITS)
#define PETRI_MAX_SIDE ((gint64) 1 << 30)
#define PETRI_MAX_FILL_CELLS ((gint64) 1 << 32)
#define PETRI_MAX_NUMBER_BITS 4096
#define PETRI_MEBIBYTE ((gsize) 1 << 20)

#define PETRI_ERROR (petri_error_quark ())

typedef enum {
  PETRI_ERROR_INVALID,     /* the input is malformed */
  PETRI_ERROR_UNSUPPORTED, /* the input is sound, but asks for what Petri lacks */
  PETRI_ERROR_LIMIT,       /* past one of the fixed limits above */
  PETRI_ERROR_MEMORY,      /* past the memory limit, which the user can raise */
  PETRI_ERROR_SEVERAL,     /* an archive holds several patterns, and none was named */
} PetriError;

GQuark petri_error_quark (void);

/* Sets @error and returns FALSE, so that a failing path is one statement. */
gboolean petri_fail (GError **error, PetriError code, const char *format, ...) G_GNUC_PRINTF (3, 4);
gboolean petri_fail_coordinates (GError **error);
gboolean petri_fail_extent (GError **error);
gboolean petri_fail_over_edge (GError **error);
gboolean petri_fail_text_size (GError **error);

gboolean petri_error_is_cancelled (const GError *error);

/* Returns the start of @text, which may be any bytes, in a form that is fit to quote in a message.
 * A negative @length stands for all of a string. */
char *petri_excerpt (const char *text, gssize length);
