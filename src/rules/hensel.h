/* Hensel's letters, which name the arrangements of a number of neighbours. */
#pragma once

#include "core/rule.h"

#define PETRI_MAX_NEIGHBOURS 8
/* In alphabetical order. */
#define PETRI_HENSEL_LETTERS "aceijknqrtwyz"

/* Fills @letters with the letter of each neighbourhood, as a bit at its place in the list above.
 * With no neighbours or all eight there is one arrangement, which has the first bit. */
void petri_hensel_classify (guint16 letters[PETRI_NEIGHBOURHOODS]);
/* The bits of the letters that @count has. */
guint petri_hensel_get_letters (guint count);
