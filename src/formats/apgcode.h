/* The facts of an apgcode that reading one and making one share. */

#pragma once

#include "core/rule.h"

#define PETRI_APGCODE_DIGITS "0123456789abcdefghijklmnopqrstuvwxyz"
#define PETRI_APGCODE_STRIP 5
/* "y" and a digit stand for this many empty columns, and that digit's value more. */
#define PETRI_APGCODE_MIN_LONG_GAP 4
#define PETRI_APGCODE_MAX_PLANES 10

/* The number whose binary digits the planes of a code hold, for a cell in @state. */
guint petri_apgcode_get_value (const PetriRule *rule, guint state);
