/* A rule and a topology as one text, such as "B3/S23:T30,20". */
#pragma once

#include "core/rule.h"

/* Reads any usual spelling or well-known name. @self is zeroed or holds a reference, and stays as
 * it is on failure. The error quotes the text and says what is wrong with it. */
gboolean petri_world_parse (PetriWorld *self, const char *text, GError **error);
char *petri_world_to_string (const PetriWorld *self);
