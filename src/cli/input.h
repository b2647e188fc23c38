/* The options of every command that reads a pattern. */
#pragma once

#include "formats/load.h"

/* The options' texts. It starts zeroed. */
typedef struct {
  char *rule, *memory, *member;
  GStrv rule_folders;
} PetriInput;

void petri_input_clear (PetriInput *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PetriInput, petri_input_clear)

void petri_input_add_options (PetriInput *self, GOptionContext *context);
/* Loads @path, or standard input for "-", into a store of its own, and prints any notices. With
 * no @path it gives an empty field. */
PetriPattern *petri_input_load (const PetriInput *self, const char *path, GError **error);
