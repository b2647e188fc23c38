/* What the command search prints. */
#pragma once

#include "cli/meter.h"
#include "search/results.h"

/* The rule, the symmetry and the seed, at once. */
void petri_report_subject (const PetriResults *results);
/* On the terminal of @meter: the rare finds from the soup @first on, and how far it has come. */
void petri_report_progress (const PetriResults *results, guint64 first, double soups_a_second,
                            PetriMeter *meter);
/* All that follows the subject. */
void petri_report_results (const PetriResults *results);
