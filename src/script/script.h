/* Runs a Lua script that was written for Golly. */
#pragma once

#include "script/host.h"

typedef struct {
  const char *path;
  const PetriSnapshot *start;      /* the script becomes the writer of its store */
  const char *const *rule_folders; /* optional */
  const PetriHost *host;
  gpointer host_data;
  /* Both or neither. The first raises an error in the script, which may catch it to tidy up. The
   * second ends it. Neither reaches a finalizer, or one long call of Lua's own library. */
  GCancellable *stop, *last_stop;
} PetriScript;

/* A script that exits or is stopped has succeeded. An error names its file and line. */
gboolean petri_script_run (const PetriScript *self, GError **error);
