/* What a script needs of the program that runs it. */
#pragma once

#include "script/snapshot.h"

typedef enum {
  PETRI_PROMPT_NOTE,   /* any answer lets the script go on */
  PETRI_PROMPT_TEXT,   /* with no answer, the script stops */
  PETRI_PROMPT_CHOICE, /* the answer is one of the choices */
  PETRI_PROMPT_OPEN,   /* for these three it is a path */
  PETRI_PROMPT_SAVE,
  PETRI_PROMPT_FOLDER,
} PetriPromptKind;

#define PETRI_PROMPT_CHOICES 2

/* Its texts are the script's own bytes, and may be empty. */
typedef struct {
  PetriPromptKind kind;
  const char *title, *text;
  const char *suggestion; /* the default answer; a path ends in a slash if it names no file */
  const char *choices[PETRI_PROMPT_CHOICES];
  const char *refusal; /* the label for giving no answer, or NULL if that stops the script */
} PetriPrompt;

/* All of these are called on the script's thread. */
typedef struct {
  /* Takes how the current layer stands. The last one before the script ends is its result. */
  void (*show) (gpointer data, PetriSnapshot *snapshot);
  /* A line for the user, in place of the one before. */
  void (*tell) (gpointer data, const char *text);
  /* Waits for the answer, or gives NULL. */
  char *(*ask) (gpointer data, const PetriPrompt *prompt);
  GBytes *(*get_clipboard) (gpointer data);
  void (*set_clipboard) (gpointer data, GBytes *text);
  /* Optional: the oldest event that waits, in Golly's words, or NULL. Events are kept for the
   * script from the first call on, until one that is not @wanted. */
  char *(*take_event) (gpointer data, gboolean wanted);
  /* Optional: gets the text of each other layer in which the script leaves cells of its own. */
  void (*keep_layer) (gpointer data, GBytes *text);
  /* Optional: before and after the results are gathered. That may be slow, but runs no Lua. */
  void (*set_wrapping_up) (gpointer data, gboolean is_wrapping_up);
} PetriHost;

typedef struct {
  const char *path;
  const PetriSnapshot *start;      /* the script becomes the writer of its store */
  const char *const *rule_folders; /* optional */
  const PetriHost *host;
  gpointer host_data;
  /* Both or neither. The first raises an error in the script, which may catch it to tidy up. The
   * second ends it. Neither reaches a finalizer, or one long call of Lua's own library. */
  GCancellable *stop, *last_stop;
} PetriScript;
