/* A pattern as it goes into a script or comes out of one. It shares nothing that can change, so it
 * may pass between threads. */
#pragma once

#include "experiment/experiment.h"
#include "render/palette.h"
#include "render/viewport.h"

/* Golly's names for the tools of the pointer. Petri has the first three. */
typedef enum {
  PETRI_CURSOR_DRAW,
  PETRI_CURSOR_SELECT,
  PETRI_CURSOR_MOVE,
  PETRI_CURSOR_PICK,
  PETRI_CURSOR_ZOOM_IN,
  PETRI_CURSOR_ZOOM_OUT,
} PetriCursor;

/* Scripts know this name, so it is not translated. No pattern takes it. */
#define PETRI_UNTITLED "untitled"
#define PETRI_MAX_BASE 2000000000

/* A step is base^exponent generations, or one where the exponent is negative. */
typedef struct {
  int base, exponent;
} PetriStride;

/* What a script may see and change of the window around the pattern. */
typedef struct {
  PetriViewport viewport;
  PetriStride stride; /* optional */
  PetriCursor cursor;
  int pen;
  gboolean show_grid, keep_fitted;
  PetriScheme scheme; /* the rest are only read */
  gboolean dark, as_squares;
} PetriControls;

typedef struct {
  /* The timeline in short: its first field, the one last edited, and what that has run to. */
  PetriField *beginning, *edited, *field;
  mpz_t population;
  PetriInfo *info;
  GBytes *colours; /* optional */
  char *name;      /* optional: what the script calls it */
  char *path;      /* optional */
  PetriRect selection;
  gboolean is_other_pattern; /* it is no version of the one that the script was given */
  PetriControls controls;
} PetriSnapshot;

/* Those of a new window. */
PetriControls petri_controls_new (void);
void petri_stride_get_size (PetriStride self, mpz_ptr generations);

PetriSnapshot *petri_snapshot_new (const PetriExperiment *experiment,
                                   const PetriControls *controls);
void petri_snapshot_free (PetriSnapshot *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PetriSnapshot, petri_snapshot_free)

/* Copies its fields into @store, whose writer the caller is. After a failure it can try again. */
gboolean petri_snapshot_move_to (PetriSnapshot *self, PetriStore *store, GCancellable *cancellable,
                                 GError **error);
/* Makes it the present state of @experiment, whose store it is in, as at most one step to undo. A
 * pattern that has only run is not edited by that. */
void petri_snapshot_apply (const PetriSnapshot *self, PetriExperiment *experiment);
