#include "app/overlays.h"

#include "app/ui.h"

#include <glib/gi18n-lib.h>

struct _PetriOverlays {
  AdwBin parent_instance;

  PetriWorkspace *workspace;

  GtkWidget *work, *paste_bar, *lost, *hint;
  GtkLabel *activity;
  GtkMenuButton *mode;
  GtkProgressBar *progress;
};

G_DEFINE_FINAL_TYPE (PetriOverlays, petri_overlays, ADW_TYPE_BIN)

static gboolean
needs_hint (PetriOverlays *self)
{
  PetriDocument *document = petri_workspace_get_document (self->workspace);
  g_autoptr (GPtrArray) previews =
      petri_editor_get_previews (petri_workspace_get_editor (self->workspace));

  return petri_field_is_empty (petri_document_get_field (document)) && previews->len == 0 &&
         !petri_state_can_rewind (petri_document_get_state (document)) &&
         !petri_workspace_get_incoming (self->workspace);
}

static void
update (PetriOverlays *self)
{
  static const char *const modes[] = { N_ ("Add"), N_ ("Replace"), N_ ("Toggle") };
  const char *mode = _ (modes[petri_workspace_get_options (self->workspace)->paste_mode]);
  double fraction = 0;
  PetriDocument *busy = petri_workspace_get_busy_document (self->workspace);
  gboolean is_pasting = petri_editor_is_pasting (petri_workspace_get_editor (self->workspace));
  const char *activity = is_pasting && !petri_document_is_held_up (busy)
                             ? NULL
                             : petri_document_get_activity (busy, &fraction);
  gboolean is_lost = !activity && !is_pasting && petri_workspace_has_lost_sight (self->workspace);

  gtk_widget_set_visible (self->work, activity != NULL);
  gtk_widget_set_visible (self->lost, is_lost);
  gtk_widget_set_visible (self->paste_bar, !activity && is_pasting);
  gtk_widget_set_visible (self->hint, !activity && !is_pasting && needs_hint (self));
  /* The cells under the hint can be clicked. */
  gtk_widget_set_can_target (GTK_WIDGET (self), activity || is_pasting || is_lost);
  if (g_strcmp0 (mode, gtk_menu_button_get_label (self->mode)) != 0)
    gtk_menu_button_set_label (self->mode, mode);
  if (!activity)
    return;
  gtk_label_set_label (self->activity, activity);
  if (fraction > 0)
    gtk_progress_bar_set_fraction (self->progress, fraction);
  else
    gtk_progress_bar_pulse (self->progress);
}

static void
petri_overlays_class_init (PetriOverlaysClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, PETRI_UI_PATH "overlays.ui");
  gtk_widget_class_bind_template_child (widget_class, PetriOverlays, work);
  gtk_widget_class_bind_template_child (widget_class, PetriOverlays, paste_bar);
  gtk_widget_class_bind_template_child (widget_class, PetriOverlays, lost);
  gtk_widget_class_bind_template_child (widget_class, PetriOverlays, hint);
  gtk_widget_class_bind_template_child (widget_class, PetriOverlays, mode);
  gtk_widget_class_bind_template_child (widget_class, PetriOverlays, activity);
  gtk_widget_class_bind_template_child (widget_class, PetriOverlays, progress);
}

static void
petri_overlays_init (PetriOverlays *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
petri_overlays_bind (PetriOverlays *self, PetriWorkspace *workspace)
{
  self->workspace = workspace;
  petri_workspace_watch (workspace,
                         "field pending pasting can-rewind activity incoming editor view options",
                         G_CALLBACK (update), self);
}
