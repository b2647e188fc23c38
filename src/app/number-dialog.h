/* Asks for a whole number, and checks it as the user types. */
#pragma once

#include "app/action.h"

/* The texts are marked for translation. */
typedef struct {
  const char *heading, *body, *verb;
  gboolean (*parse) (const PetriCall *call, const char *text, mpz_ptr number, GError **error);
  void (*apply) (const PetriCall *call, mpz_srcptr number);
} PetriNumberQuestion;

/* @question must outlive the dialog. */
void petri_number_dialog_show (const PetriCall *call, const PetriNumberQuestion *question,
                               const char *text);
