/* A drop-down of the symmetries of soups. */
#pragma once

#include "core/soup.h"

#include <gtk/gtk.h>

void petri_symmetry_choice_fill (GtkDropDown *choice);
const PetriSoupSymmetry *petri_symmetry_choice_get (GtkDropDown *choice);
void petri_symmetry_choice_set (GtkDropDown *choice, const PetriSoupSymmetry *symmetry);
