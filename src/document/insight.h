/* What is known about a document's pattern, or about its selection. A quick search runs by itself
 * after an edit, from the generation of that edit, and again from the screen after each stop until
 * all is known. All searches run in the background, on a copy. */
#pragma once

#include "document/document.h"
#include "document/findings.h"
#include "document/task.h"

typedef struct PetriInsight PetriInsight;

typedef enum {
  PETRI_SEARCH_QUICK,
  PETRI_SEARCH_LONG,
  PETRI_SEARCH_CENSUS,
} PetriSearch;

typedef enum {
  PETRI_SCOPE_WHOLE,
  PETRI_SCOPE_SELECTION, /* it knows nothing while there is none */
} PetriScope;

/* @changed is called when the findings change, and as a search begins, goes on and ends. */
PetriInsight *petri_insight_new (PetriDocument *document, PetriScope scope, PetriListenFunc changed,
                                 gpointer listener);
void petri_insight_free (PetriInsight *self);

const PetriFindings *petri_insight_get_findings (const PetriInsight *self);

/* It takes the place of a search that is under way. */
void petri_insight_search (PetriInsight *self, PetriSearch search);
void petri_insight_cancel (PetriInsight *self);

/* Whether a search that the user asked for is under way, and how far it has come, if @fraction is
 * set. */
gboolean petri_insight_is_searching (const PetriInsight *self, double *fraction);
