/* Something that may take long to do to an experiment. It comes in stages, so that its work can go
 * to another thread while the experiment's owner carries on. */
#pragma once

#include "experiment/experiment.h"

typedef struct PetriOperation PetriOperation;

/* The functions are optional if there is nothing for them to do. All but work() run on the owner's
 * thread. */
typedef struct {
  gsize size;
  gboolean steps; /* it keeps the engine's working set, and collects for itself */

  /* Takes what the work needs from the experiment. FALSE means that there is no work to do. */
  gboolean (*prepare) (PetriOperation *self, PetriExperiment *experiment);
  /* Its thread is the store's writer, and uses no other part of the experiment but the engine.
   * After a memory error it may be called again, with more room. */
  gboolean (*work) (PetriOperation *self, GError **error);
  /* After work that succeeded. TRUE means that there is more. */
  gboolean (*proceed) (PetriOperation *self, PetriExperiment *experiment);
  /* Exactly once, whatever happened: records the result, and frees what the operation holds. */
  void (*finish) (PetriOperation *self, PetriExperiment *experiment, const GError *error);
} PetriOperationClass;

/* The first member of each kind of operation. */
struct PetriOperation {
  const PetriOperationClass *class;
  GCancellable *cancellable; /* any thread may cancel it, and read @progress */
  PetriProgress progress;
  PetriStore *store; /* these two are set once it has begun */
  PetriEngine *engine;
  gboolean is_retry;
};

/* Copies @contents, a struct of the size that @class gives. */
gpointer petri_operation_new (const PetriOperationClass *class, gconstpointer contents);

/* Takes @operation, and does all of it on this thread. */
gboolean petri_experiment_perform (PetriExperiment *self, PetriOperation *operation,
                                   GError **error);

/* The stages of that, for a caller that sends the work elsewhere. The first and the third return
 * whether there is work to do next. The last frees the operation. */
gboolean petri_operation_begin (PetriOperation *self, PetriExperiment *experiment, GError **error);
gboolean petri_operation_work (PetriOperation *self, GError **error);
gboolean petri_operation_go_on (PetriOperation *self, PetriExperiment *experiment,
                                const GError *error);
void petri_operation_finish (PetriOperation *self, PetriExperiment *experiment,
                             const GError *error);
