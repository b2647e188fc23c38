/* HashLife's smallest squares, whose cells are stepped directly. */
#pragma once

#include "core/cowriter.h"
#include "engine/kernel.h"

#define PETRI_DIRECT_MAX_STEPS 64

typedef struct {
  PetriQuad quad;
  int generations;
} PetriDirectStep;

/* For squares of 64×64 cells: gives the four leaves in the middle of each. */
void petri_direct_step_windows (PetriCowriter *cowriter, const PetriKernel *kernel,
                                const PetriProgram *program, gboolean odd,
                                const PetriDirectStep *steps, gsize count, PetriNode *leaves);
/* For the smallest branches of a fine tree: gives the leaf in the middle of each. */
void petri_direct_step_fine (PetriCowriter *cowriter, const PetriProgram *program,
                             const PetriDirectStep *steps, gsize count, PetriNode *leaves);
