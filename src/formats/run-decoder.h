/* Decodes run-length encoded cells, such as "bo$2bo$3o!", a line at a time. */
#pragma once

#include "formats/reading.h"

typedef struct {
  PetriReading *reading;
  PetriPoint origin;
  gboolean capitals;           /* "B" and "O" stand for "b" and "o" */
  gboolean is_mcell;           /* prefixes start at "a", and not at "p" */
  int (*renumber) (int state); /* optional */

  gint64 x, y;     /* of the first cell of @pending, from the origin */
  guint64 pending; /* cells not yet given to the builder */
  guint n_pending;
  gint64 count;         /* the digits so far, or 0 */
  char prefix;          /* the first letter of a state that may have two, or 0 */
  gint64 width, height; /* of the cells so far, live or dead */
  gboolean ended;       /* by "!" */
} PetriRunDecoder;

/* Places the cells that follow. */
gboolean petri_run_decoder_set_origin (PetriRunDecoder *self, PetriPoint origin, GError **error);

/* Consumes @line up to its end, or just past "!". */
gboolean petri_run_decoder_feed (PetriRunDecoder *self, PetriSlice *line, GError **error);
gboolean petri_run_decoder_finish (PetriRunDecoder *self, GError **error);
