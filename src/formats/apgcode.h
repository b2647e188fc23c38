/* The facts of an apgcode that reading one and making one share. */
#pragma once

#define PETRI_APGCODE_DIGITS "0123456789abcdefghijklmnopqrstuvwxyz"
#define PETRI_APGCODE_STRIP 5
/* "y" and a digit stand for this many empty columns, and that digit's value more. */
#define PETRI_APGCODE_MIN_LONG_GAP 4
#define PETRI_APGCODE_MAX_PLANES 10
