/* What kind of growth keeps a soup from settling. */
#pragma once

#include "analysis/walk.h"
#include "search/results.h"

/* If @soup gains the same number of cells in each period, this makes the @record that of a gun or
 * a puffer. It fails only if it is cancelled or passes a limit. */
gboolean petri_growth_describe (PetriField *soup, const PetriBudget *budget, PetriRecord *record,
                                GError **error);
