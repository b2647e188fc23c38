/* HashLife's recursion, turned into data so that it can be done in any order and on any thread.
 *
 * A question asks what the middle of one square becomes. It goes through a few stages, and between
 * them it waits for the answers about smaller squares. A memo that is being worked out holds the
 * list of the places that wait for it, so no square is worked on twice. */
#pragma once

#include "core/joins.h"
#include "engine/kernel.h"

#define PETRI_NINE 9
/* How many questions a thread takes on at a time. */
#define PETRI_QUESTION_BATCH 48

typedef enum {
  PETRI_STAGE_UNUSED,
  PETRI_STAGE_DIRECT,      /* step the cells themselves */
  PETRI_STAGE_NINE,        /* ask for the full steps of the nine overlapping squares */
  PETRI_STAGE_NINE_SHORT,  /* or for their short steps */
  PETRI_STAGE_FOUR,        /* ask for the full steps of the four squares that the answers make */
  PETRI_STAGE_FOUR_CENTRE, /* or take their centres, where no more time is to pass */
  PETRI_STAGE_JOIN,        /* make the answer of the four */
  PETRI_N_STAGES,
} PetriStage;

/* It fills a cache line, so that threads do not get in each other's way. */
typedef struct {
  /* Its places for answers. One that waits has the rest of the list that it is in. */
  _Alignas(64) PetriNode squares[PETRI_NINE];
  guint32 unanswered;
  PetriBranch *subject; /* whose memo gets the answer: a branch, or a short step */
  guint32 subject_index;
  guint32 next; /* in the list of those that are ready, or unused */
  guint32 level;
  guint8 stage; /* the next one */
  guint8 second_stage;
  guint8 is_short;
} PetriQuestion;

/* Questions are known by their index, and 0 ends a list. */
typedef struct {
  guint32 first, length;
} PetriQuestionList;

/* A short step is kept like a branch, under its distance as well as its quad. */
typedef struct {
  guint32 distance;
  PetriBranch branch;
} PetriShortStep;

/* How the step under way treats the squares of one level that take a short step. */
typedef struct {
  guint32 distance; /* a number that stands for it */
  guint8 stage, second_stage;
} PetriShortPlan;

/* What the threads share. Only memos, short steps and questions change while they work. */
typedef struct {
  PetriStore *store;
  const PetriKernel *kernel;
  const PetriProgram *program;
  guint lowest_level;
  int lowest_distance;   /* of a short step at that level */
  gboolean odd;          /* the step is one generation of an alternating rule, from an odd one */
  PetriShortPlan *plans; /* by level */
  PetriQuestion *questions;

  PetriPool short_steps;
} PetriInquiry;

typedef struct PetriWorker PetriWorker;

/* The questions that a thread has taken on. */
typedef struct {
  PetriWorker *worker;
  const PetriStore *store;
  PetriQuestion *questions;
  gsize counts[PETRI_N_STAGES];
  guint32 by_stage[PETRI_N_STAGES][PETRI_QUESTION_BATCH];
  PetriJoins joins;
} PetriBatch;

/* What one thread has to itself. */
struct PetriWorker {
  _Alignas(64) PetriInquiry *inquiry;
  PetriCowriter cowriter;
  PetriAllotment short_steps;
  PetriQuestionList ready, unused;
  gboolean has_answered_root;
  PetriBatch batch;
};

static inline void
petri_question_list_push (PetriQuestionList *self, PetriQuestion *questions, guint32 index)
{
  questions[index].next = self->first;
  self->first = index;
  self->length++;
}

static inline guint32
petri_question_list_pop (PetriQuestionList *self, const PetriQuestion *questions)
{
  guint32 index = self->first;

  self->first = questions[index].next;
  self->length--;
  return index;
}

/* The most that a batch uses up of any of a worker's supplies. */
guint petri_inquiry_get_batch_need (const PetriInquiry *self);
void petri_inquiry_init_short_steps (PetriInquiry *self);

/* Returns the short step of @quad at @level, and asks for its memo if it has none. */
const PetriBranch *petri_worker_ask_root (PetriWorker *self, PetriQuad quad, guint level);
/* Takes a batch of the ready questions through their next stage. */
void petri_worker_do_batch (PetriWorker *self);
