/* An action of a window. Each menu has a file with a table of its own. */
#pragma once

#include "view/workspace.h"

#include <adwaita.h>

/* All that an action works with. A window keeps its document while it asks a question, so a dialog
 * may keep a copy of this, but not of what @parameter points to. */
typedef struct {
  GtkWindow *window;
  GSettings *settings;
  PetriWorkspace *workspace;
  PetriDocument *document;
  PetriExperiment *experiment;
  PetriEditor *editor;
  int argument;        /* from its table */
  GVariant *parameter; /* from its caller */
} PetriCall;

/* All but its name and what it does are optional. A table ends with an action that has no name. */
typedef struct {
  const char *name;
  void (*run) (const PetriCall *call);
  int argument;
  gboolean leaves_lessons; /* first, because it may replace or close the user's pattern */
  const char *needs;       /* the property of the document that enables it */
  const char *parameter_type;
  GVariant *(*get_state) (const PetriCall *call); /* from the options, the rule or the editor */
  void (*command) (PetriDocument *document); /* in place of @run, where that is all it would call */
} PetriAction;

/* The index in @names, which ends with NULL, of the call's string parameter, or else 0. */
static inline int
petri_call_find_parameter (const PetriCall *call, const char *const *names)
{
  for (int i = 0; names[i]; i++)
    if (g_str_equal (names[i], g_variant_get_string (call->parameter, NULL)))
      return i;
  return 0;
}
