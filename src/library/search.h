/* Finds the library's patterns by name, kind, period, speed, apgcode or any other of their words.
 */
#pragma once

#include "library/library-item.h"

/* The best comes first. */
typedef enum {
  PETRI_MATCH_NAME,  /* the query is one of its names, or its apgcode */
  PETRI_MATCH_START, /* the query begins a name, or is its kind or only its figures */
  PETRI_MATCH_WORDS, /* each word is in a name or a kind */
  PETRI_MATCH_TEXT,  /* some word is only in its details, or in the name of a file's folder */
  PETRI_MATCH_NONE,
} PetriMatch;

typedef struct PetriQuery PetriQuery;

/* Every word of @text has to match. A period such as "p46" and a speed such as "c/4" match
 * exactly. An empty query matches everything equally. */
PetriQuery *petri_query_new (const char *text);
void petri_query_free (PetriQuery *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PetriQuery, petri_query_free)

/* It allocates nothing, so a sort may call it for each comparison. */
PetriMatch petri_query_match (const PetriQuery *self, const PetriLibraryItem *item);
