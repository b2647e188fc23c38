/* The line before an RLE file's cells, such as "x = 3, y = 3, rule = B3/S23". */
#pragma once

#include "formats/info.h"

typedef struct {
  gint64 width, height;
  gboolean has_position; /* GtkLife's x and y are one, and its size follows them */
  PetriPoint position;
  PetriSlice rule;
  PetriSlice cells; /* a chat may have joined all the lines into one */
} PetriRleHeader;

/* Returns whether @line is a header. Fields that say nothing about the cells go to @info, if set.
 */
gboolean petri_rle_header_parse (PetriRleHeader *self, PetriSlice line, PetriInfo *info);
/* Where the header starts: at the start of a line, or failing that after some words on it. */
const char *petri_rle_header_find (PetriSlice text);

gboolean petri_rle_has_cell_marks (PetriSlice text);
