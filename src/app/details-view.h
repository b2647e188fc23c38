/* The sidebar's page of what the pattern is, and of its census. */
#pragma once

#include "view/workspace.h"

#include <adwaita.h>

#define PETRI_TYPE_DETAILS_VIEW (petri_details_view_get_type ())
G_DECLARE_FINAL_TYPE (PetriDetailsView, petri_details_view, PETRI, DETAILS_VIEW, AdwBin)

void petri_details_view_bind (PetriDetailsView *self, PetriWorkspace *workspace);
