/* What to tell someone who has just saved a pattern. */
#pragma once

#include "formats/format.h"
#include "formats/info.h"

/* Sentences about what the file leaves out, and about what Golly cannot read in it. */
GPtrArray *petri_format_list_caveats (const PetriFormat *self, const PetriField *field,
                                      const PetriInfo *info);
