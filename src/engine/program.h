/* A rule, in the form that the kernel runs. The zeroed struct is the program of no rule. */
#pragma once

#include "core/field.h"
#include "engine/circuit.h"

typedef struct {
  PetriRule *rule;
  guint n_planes;
  PetriCircuit circuits[2]; /* of a two-state rule or base, for even and odd generations */
  /* With more than one plane: the rule's own step_rows(), or one that goes cell by cell. */
  void (*step_states) (const PetriRule *rule, PetriPlane *planes, int first, int end,
                       PetriBaseKernel base);
} PetriProgram;

/* Fails if the kernel cannot run the rule of @field. */
gboolean petri_program_supports (const PetriField *field, GError **error);
/* It does nothing if it has that rule already. */
void petri_program_compile (PetriProgram *self, const PetriRule *rule);
void petri_program_clear (PetriProgram *self);
