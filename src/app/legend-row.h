/* The key to the marks of Explain, or to the colours of the trails. With neither, it is hidden. */
#pragma once

#include "view/workspace.h"

#include <adwaita.h>

#define PETRI_TYPE_LEGEND_ROW (petri_legend_row_get_type ())
G_DECLARE_FINAL_TYPE (PetriLegendRow, petri_legend_row, PETRI, LEGEND_ROW, AdwBin)

void petri_legend_row_bind (PetriLegendRow *self, PetriWorkspace *workspace);
