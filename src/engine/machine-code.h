/* A circuit as AVX2 instructions, one for each gate, with its signals in registers. */
#pragma once

#include "engine/circuit.h"

#define PETRI_MACHINE_CODE_ROWS 4

/* For the signals that the registers have no room for. */
typedef struct {
  _Alignas(32) guint64 signals[PETRI_CIRCUIT_MAX_SIGNALS][PETRI_MACHINE_CODE_ROWS];
} PetriSpills;

typedef struct {
  /* Overwrites each row from @first with the next generation of the row below it. It goes on,
   * four rows at a time, until it has passed @end, which is after @first. */
  void (*run) (guint64 *first, const guint64 *end, PetriSpills *spills);
  gsize size;
} PetriMachineCode;

/* Its run() is NULL if the processor lacks AVX2, or the system lets no new code run. */
PetriMachineCode petri_machine_code_new (const PetriCircuit *circuit);
void petri_machine_code_clear (PetriMachineCode *self);
