/* The key to the marks of Explain, or to the colours of the trails. With neither, it is hidden. */
#pragma once

#include "view/workspace.h"

#include <adwaita.h>

#define PETRI_TYPE_LEGEND (petri_legend_get_type ())
G_DECLARE_FINAL_TYPE (PetriLegend, petri_legend, PETRI, LEGEND, AdwBin)

void petri_legend_bind (PetriLegend *self, PetriWorkspace *workspace);
