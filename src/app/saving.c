#include "app/saving.h"

#include "app/dialogs.h"
#include "app/settings.h"
#include "core/error.h"
#include "document/playback.h"
#include "document/storage.h"

#include <glib/gi18n-lib.h>

/* The window counts as saving for as long as this exists, so its document stays. */
typedef struct {
  PetriWindow *window;
  PetriDocument *document;
  gboolean as_shown;
  GFile *file; /* NULL for the document's own */
  gboolean then_close;
} Saving;

static Saving *
saving_new (PetriWindow *window)
{
  Saving *self = g_new0 (Saving, 1);

  self->window = g_object_ref (window);
  self->document = g_object_ref (petri_window_get_document (window));
  self->as_shown = petri_document_has_run (self->document);
  petri_document_set_running (self->document, FALSE);
  petri_window_begin_saving (window);
  return self;
}

static const PetriField *
get_field (const Saving *self)
{
  return self->as_shown ? petri_document_get_field (self->document)
                        : petri_document_get_design (self->document);
}

static gboolean
file_can_hold_it (const Saving *self)
{
  return petri_origin_can_hold (petri_document_get_origin (self->document), get_field (self));
}

static void
finish (Saving *self, gboolean saved)
{
  /* If the format left out the rule or the states, the window stays, with its notice. */
  gboolean may_close = saved && file_can_hold_it (self);

  petri_window_end_saving (self->window, may_close);
  if (may_close && self->then_close)
    petri_window_close (self->window);
  g_clear_object (&self->file);
  g_object_unref (self->document);
  g_object_unref (self->window);
  g_free (self);
}

static void on_saved (GObject *document, GAsyncResult *result, gpointer data);

static void
write_file (Saving *self, gboolean overwrite)
{
  petri_document_save_async (self->document, self->as_shown, self->file, overwrite, on_saved, self);
}

static void
on_file_chosen (GFile *file, gpointer data)
{
  Saving *self = data;

  g_set_object (&self->file, file);
  if (file)
    write_file (self, TRUE);
  else
    finish (self, FALSE);
}

static void
choose_file (Saving *self)
{
  const PetriOrigin *origin = petri_document_get_origin (self->document);
  g_autofree char *title = petri_document_get_title (self->document);
  g_autofree char *name = petri_origin_suggest_name (origin, get_field (self), title);

  petri_dialog_choose_file (GTK_WINDOW (self->window),
                            &(PetriFileRequest){ .action = GTK_FILE_CHOOSER_ACTION_SAVE,
                                                 .title = _ ("Save As"),
                                                 .beside = origin->file,
                                                 .name = name },
                            on_file_chosen, self);
}

static void
on_conflict_answered (const char *answer, gpointer data)
{
  if (g_str_equal (answer, "replace"))
    write_file (data, TRUE);
  else if (g_str_equal (answer, "save-as"))
    choose_file (data);
  else
    finish (data, FALSE);
}

static void
on_saved (GObject *document, GAsyncResult *result, gpointer data)
{
  Saving *self = data;
  g_autoptr (GError) error = NULL;
  gboolean saved = petri_document_save_finish (self->document, result, &error);
  GFile *file = self->file ? self->file : petri_document_get_origin (self->document)->file;
  g_autofree char *name = petri_file_get_display_name (file);
  g_autofree char *heading = NULL;

  if (saved) {
    petri_settings_add_recent_file (petri_window_get_settings (self->window), file);
  } else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
    const PetriAnswer answers[] = {
      { "save-as", _ ("Save _As…"), .is_default = TRUE },
      { "replace", _ ("_Replace"), .is_destructive = TRUE },
      { NULL },
    };

    heading = g_strdup_printf (_ ("“%s” Has Changed on Disk"), name);
    petri_dialog_ask (
        GTK_WINDOW (self->window),
        &(PetriQuestion){
            heading, _ ("Another program has written to it. Replacing it loses those changes."),
            answers },
        on_conflict_answered, self);
    return;
  } else if (!petri_error_is_cancelled (error)) {
    heading = g_strdup_printf (_ ("Cannot Save “%s”"), name);
    petri_dialog_tell (GTK_WINDOW (self->window), heading, error->message);
  }
  finish (self, saved);
}

static void
choose_destination (Saving *self)
{
  if (file_can_hold_it (self))
    write_file (self, FALSE);
  else
    choose_file (self);
}

static void
on_generation_answered (const char *answer, gpointer data)
{
  Saving *self = data;

  if (g_str_equal (answer, PETRI_ANSWER_CANCEL)) {
    finish (self, FALSE);
    return;
  }
  self->as_shown = g_str_equal (answer, "shown");
  choose_destination (self);
}

static void
ask_for_generation (Saving *self)
{
  const PetriState *state = petri_document_get_state (self->document);
  g_autofree char *shown =
      petri_number_to_label (petri_field_get_generation (state->field), PETRI_SENTENCE_DIGITS);
  g_autofree char *designed = petri_number_to_label (
      petri_field_get_generation (petri_document_get_design (self->document)),
      PETRI_SENTENCE_DIGITS);
  g_autofree char *body = g_strdup_printf (_ ("Generation %s is on screen. The pattern was last "
                                              "edited, opened or saved at generation %s."),
                                           shown, designed);
  g_autofree char *keep_design = g_strdup_printf (_ ("_Generation %s"), designed);
  const PetriAnswer answers[] = {
    { "design", keep_design },
    { "shown", _ ("_This Generation"), .is_default = TRUE },
    { NULL },
  };

  petri_dialog_ask (GTK_WINDOW (self->window),
                    &(PetriQuestion){ _ ("Save Which Generation?"), body, answers },
                    on_generation_answered, self);
}

static void
choose_generation (Saving *self)
{
  if (petri_document_has_run (self->document))
    ask_for_generation (self);
  else
    choose_destination (self);
}

void
petri_save (PetriWindow *window)
{
  choose_generation (saving_new (window));
}

void
petri_save_as (PetriWindow *window)
{
  choose_file (saving_new (window));
}

static void
on_closing_answered (const char *answer, gpointer data)
{
  Saving *self = data;
  g_autoptr (PetriWindow) window = g_object_ref (self->window);

  if (g_str_equal (answer, "save")) {
    self->then_close = TRUE;
    choose_generation (self);
    return;
  }
  finish (self, FALSE);
  if (g_str_equal (answer, "discard"))
    petri_window_destroy (window, TRUE);
}

void
petri_save_before_closing (PetriWindow *window)
{
  const PetriAnswer answers[] = {
    { "discard", _ ("_Discard"), .is_destructive = TRUE },
    { "save", _ ("_Save"), .is_default = TRUE },
    { NULL },
  };
  g_autofree char *name = petri_document_get_title (petri_window_get_document (window));
  g_autofree char *body = g_strdup_printf (_ ("“%s” has edits that are not saved."), name);

  petri_dialog_ask (GTK_WINDOW (window), &(PetriQuestion){ _ ("Save Changes?"), body, answers },
                    on_closing_answered, saving_new (window));
}
