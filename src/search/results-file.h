/* Results as a text file, which docs/searching.md describes. Any thread may call these. */
#pragma once

#include "search/results.h"

GBytes *petri_results_to_text (const PetriResults *self);
char *petri_results_suggest_name (const PetriResults *self);
/* Replaces the file whole. An error names the file, here and in loading. */
gboolean petri_results_save (const PetriResults *self, const char *path, GError **error);
/* An error in the text names its line. */
PetriResults *petri_results_parse (GBytes *text, GError **error);
PetriResults *petri_results_load (GFile *file, GCancellable *cancellable, GError **error);

/* The lines that a report shares with the file: the rule, symmetry and seed; a record; and all the
 * records. */
void petri_results_append_subject (const PetriResults *self, GString *text);
void petri_results_append_record (const PetriResults *self, const PetriRecord *record,
                                  GString *text);
void petri_results_append_records (const PetriResults *self, GString *text);
