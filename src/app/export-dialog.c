#include "app/forms.h"

#include "app/dialogs.h"
#include "app/form.h"
#include "app/ui.h"
#include "export/export.h"

#include <glib/gi18n-lib.h>

typedef struct {
  PetriDocument *document;
  PetriPicture picture;
} Export;

static PetriPicture
read_form (PetriWorkspace *workspace, GtkBuilder *form)
{
  PetriDocument *document = petri_workspace_get_document (workspace);
  const PetriViewport *viewport = petri_workspace_get_viewport (workspace);
  PetriPicture picture = {
    .format = petri_form_is_chosen (form, "gif")
                  ? PETRI_IMAGE_GIF
                  : (petri_form_is_chosen (form, "svg") ? PETRI_IMAGE_SVG : PETRI_IMAGE_PNG),
    .palette = petri_workspace_get_palette (workspace),
    .grid = petri_workspace_get_options (workspace)->show_grid,
    .cell_size = (guint) petri_form_get_number (form, "cell_size"),
    .frames = (guint) petri_form_get_number (form, "frames"),
    .step = mpz_get_ui (petri_document_get_playback (document)->step_size),
  };

  if (petri_form_is_chosen (form, "selection")) {
    picture.area = petri_document_get_state (document)->selection;
  } else if (petri_form_is_chosen (form, "view")) {
    picture.area = petri_viewport_get_visible (viewport);
    picture.max_side = (guint) MAX (viewport->width, viewport->height);
    if (picture.cell_size == 0)
      picture.cell_size = (guint) petri_viewport_get_cell_size (viewport);
  }
  return picture;
}

static void
on_file_chosen (GFile *file, gpointer data)
{
  g_autofree Export *export = data;
  PetriDocument *document = export->document;
  g_autofree char *name = file ? g_file_get_basename (file) : NULL;

  if (!file)
    return;
  /* An extension that the user typed outranks the form. */
  petri_image_format_for_name (&export->picture.format, name, NULL);
  if (export->picture.format == PETRI_IMAGE_GIF &&
      !mpz_fits_ulong_p (petri_document_get_playback (document)->step_size))
    petri_document_tell (document, _ ("The step size is too large for an animation"));
  else
    petri_document_export (document, &export->picture, file);
}

static void
choose_file (const PetriCall *call, GtkBuilder *form)
{
  Export export = { call->document, read_form (call->workspace, form) };
  g_autofree char *title = petri_experiment_get_title (call->experiment);
  g_autofree char *name = NULL;

  title[strcspn (title, "./")] = '\0';
  name = g_strconcat (title, petri_image_format_get_extension (export.picture.format), NULL);
  petri_dialog_choose_file (call->window,
                            &(PetriFileRequest){ .action = GTK_FILE_CHOOSER_ACTION_SAVE,
                                                 .title = _ ("Export a Picture"),
                                                 .name = name },
                            on_file_chosen, g_memdup2 (&export, sizeof export));
}

void
petri_export_dialog_show (const PetriCall *call)
{
  g_autoptr (GtkBuilder) form = gtk_builder_new_from_resource (PETRI_UI_PATH "export-dialog.ui");
  PetriDocument *document = call->document;
  gboolean has_selection = !petri_rect_is_empty (&petri_document_get_state (document)->selection);

  petri_document_set_running (document, FALSE);
  g_object_set (gtk_builder_get_object (form, "selection"), "sensitive", has_selection, "active",
                has_selection, NULL);
  petri_form_ask (call, form, _ ("Export a Picture"), _ ("_Export…"), NULL, choose_file);
}
