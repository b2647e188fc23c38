/* The inside of PetriDocument, for the files of this layer alone. */
#pragma once

#include "document/checkpoints.h"
#include "document/clipboard.h"
#include "document/document.h"
#include "document/pace.h"
#include "document/queue.h"
#include "document/saved.h"
#include "document/storage.h"

typedef struct {
  gboolean running;
  gboolean held;
  guint speed;
  mpz_t step_size;
  PetriPace pace;
  PetriGesture gesture;
  guint tick_source;
  gboolean tick_missed;

  /* The speed really reached, in generations a second, and where its next measurement began. */
  mpz_t reached, measured_from;
  gint64 measured_since;
} PetriPlayback;

struct _PetriDocument {
  GObject parent_instance;

  PetriStore *store;
  PetriQueue *queue;
  PetriQueue *exports; /* apart, so that a long one keeps no edit waiting */
  PetriHistory history;
  PetriCheckpoints *checkpoints;
  PetriPlayback playback;
  GQueue pending_changes;
  PetriGhost ghost;
  PetriGesture scrub_gesture;
  guint64 serial; /* the source of revisions and gestures */

  PetriField *counted;
  mpz_t population; /* of @counted */

  PetriOrigin origin;
  PetriSaved saved;
};

static inline guint64
petri_document_next_serial (PetriDocument *self)
{
  return ++self->serial;
}

void petri_document_emit_changed (PetriDocument *self);

/* Makes @field the whole of its history. */
void petri_document_begin (PetriDocument *self, PetriField *field, PetriInfo *info);
/* Saves the main thread from counting a population that the worker already has. */
void petri_document_remember_population (PetriDocument *self, PetriField *field,
                                         mpz_srcptr population);
/* Like petri_document_report(), for a job on the document's own store. */
gboolean petri_document_report_job (PetriDocument *self, const GError *error);
/* Puts a generation of the timeline on screen. */
void petri_document_show (PetriDocument *self, PetriField *field, PetriGesture gesture);
/* Runs @func when its turn comes. It interrupts a step that is under way. */
void petri_document_enqueue (PetriDocument *self, void (*func) (PetriDocument *self));

/* Advances as part of playback. @done is called with the time that it took, or with the error. */
void petri_document_play (PetriDocument *self, mpz_srcptr generations,
                          void (*done) (PetriDocument *self, gint64 duration, const GError *error));
