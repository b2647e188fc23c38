/* The cells of an apgcode: what follows its first underscore. */
#pragma once

#include "core/field.h"

/* The canonical code of @field among the symmetries of its rule, or NULL if it is too large to have
 * one. With more than two states it has several planes, joined by "_". */
char *petri_code_of_shape (const PetriField *field);

/* Keeps in @best the more canonical of itself and @code, and takes @code. Either may be NULL. */
void petri_code_keep_best (char **best, char *code);
