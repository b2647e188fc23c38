/* The toolkit's dialogs. Newer libraries replace them all, so no other file names them. No text
 * here is markup. */
#pragma once

#include <adwaita.h>

#define PETRI_ANSWER_CANCEL "cancel"

typedef struct {
  const char *id, *label;
  gboolean is_default, is_destructive;
} PetriAnswer;

typedef struct {
  const char *heading, *body;
  const PetriAnswer *answers; /* those besides Cancel, and then one with no id */
  GtkWidget *form;            /* optional */
  GtkWidget *focus;           /* optional, inside @form */
  const char *cancel_label;   /* optional */
} PetriQuestion;

typedef void (*PetriAnswerFunc) (const char *answer, gpointer data);

/* Calls @func once, unless the process ends first. */
void petri_dialog_ask (GtkWindow *parent, const PetriQuestion *question, PetriAnswerFunc func,
                       gpointer data);

/* Allows or forbids the default answer of the question that @widget is in. */
void petri_dialog_set_valid (GtkWidget *widget, gboolean valid);

/* Gives the default answer to the question that @widget is in. */
void petri_dialog_accept (GtkWidget *widget);

void petri_dialog_tell (GtkWindow *parent, const char *heading, const char *body);

typedef enum {
  PETRI_FILES_PATTERNS,
  PETRI_FILES_SCRIPTS,
  PETRI_FILES_ANY,
} PetriFiles;

typedef struct {
  GtkFileChooserAction action;
  const char *title;
  GFile *beside;    /* optional: start in this file's folder */
  const char *name; /* the suggestion, for saving */
  PetriFiles files; /* those that are listed at first, for opening */
} PetriFileRequest;

/* @file is NULL if the user cancels. */
typedef void (*PetriFileFunc) (GFile *file, gpointer data);

void petri_dialog_choose_file (GtkWindow *parent, const PetriFileRequest *request,
                               PetriFileFunc func, gpointer data);

/* Whether a question or a choice of file awaits its answer. Until then @parent must stay open. */
gboolean petri_dialog_is_asking (GtkWindow *parent);

/* Shows a @window that scrolls, no higher than @parent. */
void petri_dialog_show_page (GtkWindow *parent, GtkWindow *window);
void petri_dialog_show_about (GtkWindow *parent);
