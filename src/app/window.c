#include "app/window.h"

#include "app/actions.h"
#include "app/canvas.h"
#include "app/details-view.h"
#include "app/dialogs.h"
#include "app/keys.h"
#include "app/library-view.h"
#include "app/opening.h"
#include "app/overlays.h"
#include "app/quirks.h"
#include "app/saving.h"
#include "app/settings.h"
#include "app/state-picker.h"
#include "app/status-line.h"
#include "app/timeline.h"
#include "app/toasts.h"
#include "app/toolbar.h"
#include "app/ui.h"
#include "document/clipboard.h"
#include "document/library.h"
#include "document/storage.h"

#include <glib/gi18n-lib.h>

#define PRESENT_MILLISECONDS 300
/* A stored size may be anything, and a display refuses a window that is far too large. */
#define MAX_WINDOW_PIXELS 8192

struct _PetriWindow {
  AdwApplicationWindow parent_instance;

  GSettings *settings;
  PetriWorkspace *workspace;
  guint present_source;
  guint n_savings;
  gboolean closes_after_saving;

  AdwWindowTitle *title;
  GMenu *recent_files;
  GMenuModel *context_menu;
  PetriToolbar *toolbar;
  GtkWidget *sidebar;
  GtkStack *pages;
  PetriLibraryView *library;
  PetriDetailsView *details;
  AdwToastOverlay *toasts;
  PetriCanvas *canvas;
  PetriOverlays *overlays;
  PetriTimeline *timeline;
  PetriStatePicker *state_picker;
  PetriStatusLine *status_line;
};

G_DEFINE_FINAL_TYPE (PetriWindow, petri_window, ADW_TYPE_APPLICATION_WINDOW)

static void
update_title (PetriWindow *self)
{
  PetriDocument *document = petri_window_get_document (self);
  g_autofree char *name = petri_document_get_title (document);
  g_autofree char *marked =
      g_strconcat (petri_document_is_unsaved (document) ? "• " : "", name, NULL);
  g_autofree char *title = g_strconcat (marked, " – ", _ ("Petri"), NULL);

  if (g_strcmp0 (title, gtk_window_get_title (GTK_WINDOW (self))) == 0)
    return;
  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->title, marked);
}

static void
update_options (PetriWindow *self)
{
  PetriOptions options = *petri_workspace_get_options (self->workspace);

  petri_settings_read_options (self->settings, &options);
  options.dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  petri_workspace_set_options (self->workspace, &options);
}

static void
update_recent_files (PetriWindow *self)
{
  petri_settings_list_recent_files (self->settings, self->recent_files);
}

static void
on_rule_offered (PetriWindow *self, const char *rule)
{
  g_autofree char *text = g_strdup_printf (_ ("The pasted pattern is for the rule %s"), rule);
  g_autofree char *action =
      g_action_print_detailed_name ("win.use-rule", g_variant_new_string (rule));

  petri_toasts_show (self->toasts, text, _ ("_Use Rule"), action);
}

static void
on_history_full (PetriWindow *self, const char *text)
{
  petri_toasts_show (self->toasts, text, _ ("_Release It"), "win.release-history");
}

/* Keys belong to the canvas again after a click on a bar or a slider, and after a menu. */
static void
focus_canvas (PetriWindow *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
on_menu_toggled (PetriWindow *self, GParamSpec *property, GtkWidget *popover)
{
  if (!gtk_widget_get_visible (popover))
    focus_canvas (self);
}

static void
keep_keys_with_canvas (PetriWindow *self, GtkWidget *widget)
{
  if (GTK_IS_POPOVER (widget)) {
    g_signal_connect_object (widget, "notify::visible", G_CALLBACK (on_menu_toggled), self,
                             G_CONNECT_SWAPPED);
    return;
  }
  if (GTK_IS_SCALE (widget) || GTK_IS_STACK_SWITCHER (widget))
    petri_quirks_pass_on_click_focus (widget, GTK_WIDGET (self->canvas));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    keep_keys_with_canvas (self, child);
}

static gboolean
on_drop (PetriWindow *self, const GValue *value, double x, double y)
{
  if (G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST)) {
    g_autoptr (GSList) files = gdk_file_list_get_files (g_value_get_boxed (value));

    for (GSList *link = files; link; link = link->next) {
      if (link == files)
        petri_open_file (self, link->data);
      else
        g_application_open (G_APPLICATION (petri_window_get_application (self)),
                            (GFile **) &link->data, 1, "");
    }
    return TRUE;
  }
  gtk_widget_translate_coordinates (GTK_WIDGET (self), GTK_WIDGET (self->canvas), x, y, &x, &y);
  if (x < 0 || y < 0)
    return FALSE;
  petri_editor_set_cursor (
      petri_workspace_get_editor (self->workspace),
      petri_viewport_get_cell_at (petri_workspace_get_viewport (self->workspace), x, y));
  if (G_VALUE_HOLDS_STRING (value)) {
    g_autoptr (GBytes) text =
        g_bytes_new (g_value_get_string (value), strlen (g_value_get_string (value)));

    petri_window_paste (self, &(PetriSource){ .text = text });
  } else {
    petri_window_paste (self, &PETRI_LIBRARY_ITEM (g_value_get_object (value))->source);
  }
  return TRUE;
}

static gboolean
close_request (GtkWindow *window)
{
  petri_window_close (PETRI_WINDOW (window));
  return GDK_EVENT_STOP;
}

static void
petri_window_finalize (GObject *object)
{
  PetriWindow *self = PETRI_WINDOW (object);

  g_object_unref (self->workspace);
  g_object_unref (self->settings);
  G_OBJECT_CLASS (petri_window_parent_class)->finalize (object);
}

static void
petri_window_class_init (PetriWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = petri_window_finalize;
  GTK_WINDOW_CLASS (class)->close_request = close_request;
  g_type_ensure (PETRI_TYPE_CANVAS);
  g_type_ensure (PETRI_TYPE_DETAILS_VIEW);
  g_type_ensure (PETRI_TYPE_LIBRARY_VIEW);
  g_type_ensure (PETRI_TYPE_OVERLAYS);
  g_type_ensure (PETRI_TYPE_STATE_PICKER);
  g_type_ensure (PETRI_TYPE_STATUS_LINE);
  g_type_ensure (PETRI_TYPE_TIMELINE);
  g_type_ensure (PETRI_TYPE_TOOLBAR);
  gtk_widget_class_set_template_from_resource (widget_class, PETRI_UI_PATH "window.ui");
  gtk_widget_class_bind_template_child (widget_class, PetriWindow, title);
  gtk_widget_class_bind_template_child (widget_class, PetriWindow, recent_files);
  gtk_widget_class_bind_template_child (widget_class, PetriWindow, context_menu);
  gtk_widget_class_bind_template_child (widget_class, PetriWindow, toolbar);
  gtk_widget_class_bind_template_child (widget_class, PetriWindow, sidebar);
  gtk_widget_class_bind_template_child (widget_class, PetriWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, PetriWindow, library);
  gtk_widget_class_bind_template_child (widget_class, PetriWindow, details);
  gtk_widget_class_bind_template_child (widget_class, PetriWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, PetriWindow, canvas);
  gtk_widget_class_bind_template_child (widget_class, PetriWindow, overlays);
  gtk_widget_class_bind_template_child (widget_class, PetriWindow, timeline);
  gtk_widget_class_bind_template_child (widget_class, PetriWindow, state_picker);
  gtk_widget_class_bind_template_child (widget_class, PetriWindow, status_line);
  gtk_widget_class_bind_template_callback (widget_class, focus_canvas);
}

static void
petri_window_init (PetriWindow *self)
{
  g_autofree char *drafts_folder = petri_draft_get_default_folder ();
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  self->workspace = petri_workspace_new (drafts_folder);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drop_target_set_gtypes (
      drop, (GType[]){ PETRI_TYPE_LIBRARY_ITEM, GDK_TYPE_FILE_LIST, G_TYPE_STRING }, 3);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
}

static int
get_stored_length (PetriWindow *self, const char *key)
{
  return CLAMP (g_settings_get_int (self->settings, key), 1, MAX_WINDOW_PIXELS);
}

static void
follow_settings (PetriWindow *self)
{
  PetriOptions options = *petri_workspace_get_options (self->workspace);

  /* Each window has its own speed, and a new one starts with the latest. */
  options.speed = g_settings_get_uint (self->settings, "speed");
  petri_workspace_set_options (self->workspace, &options);
  g_signal_connect_object (self->settings, "changed", G_CALLBACK (update_options), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::recent-files",
                           G_CALLBACK (update_recent_files), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (update_options), self, G_CONNECT_SWAPPED);
  update_options (self);
  update_recent_files (self);
  gtk_widget_set_visible (self->sidebar, g_settings_get_boolean (self->settings, "show-sidebar"));
  gtk_window_set_default_size (GTK_WINDOW (self), get_stored_length (self, "window-width"),
                               get_stored_length (self, "window-height"));
  if (g_settings_get_boolean (self->settings, "window-maximized"))
    petri_quirks_maximize_once_shown (GTK_WINDOW (self));
}

static void
on_present_due (gpointer data)
{
  PetriWindow *self = data;

  self->present_source = 0;
  petri_window_present (self);
}

PetriWindow *
petri_window_new (PetriApplication *application)
{
  PetriWindow *self = g_object_new (PETRI_TYPE_WINDOW, "application", application, NULL);
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  /* So that a dialog blocks its own window alone. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  self->settings = g_object_ref (petri_application_get_settings (application));
  follow_settings (self);
  petri_actions_install (self);
  petri_keys_install (self, GTK_WIDGET (self->canvas));
  petri_canvas_bind (self->canvas, self->workspace, self->context_menu);
  petri_details_view_bind (self->details, self->workspace);
  petri_library_view_bind (self->library, self);
  petri_overlays_bind (self->overlays, self->workspace);
  petri_state_picker_bind (self->state_picker, self->workspace);
  petri_status_line_bind (self->status_line, self->workspace);
  petri_timeline_bind (self->timeline, self->workspace);
  petri_toolbar_bind (self->toolbar, self->workspace, self->settings);
  petri_workspace_watch (self->workspace, G_CALLBACK (update_title), self);
  g_signal_connect_swapped (self->workspace, "notice", G_CALLBACK (petri_window_notify), self);
  g_signal_connect_swapped (self->workspace, "rule-offered", G_CALLBACK (on_rule_offered), self);
  g_signal_connect_swapped (self->workspace, "history-full", G_CALLBACK (on_history_full), self);
  keep_keys_with_canvas (self, GTK_WIDGET (self));
  self->present_source = g_timeout_add_once (PRESENT_MILLISECONDS, on_present_due, self);
  return self;
}

void
petri_window_present (PetriWindow *self)
{
  g_clear_handle_id (&self->present_source, g_source_remove);
  gtk_window_present (GTK_WINDOW (self));
  focus_canvas (self);
}

void
petri_window_close (PetriWindow *self)
{
  if (self->n_savings > 0)
    self->closes_after_saving = TRUE;
  else if (petri_dialog_is_asking (GTK_WINDOW (self)))
    gtk_window_present (GTK_WINDOW (self));
  else if (petri_document_is_unsaved (petri_window_get_document (self)))
    petri_save_before_closing (self);
  else
    petri_window_destroy (self, FALSE);
}

void
petri_window_destroy (PetriWindow *self, gboolean discard)
{
  int width = 0;
  int height = 0;

  if (!petri_window_get_application (self))
    return;
  g_clear_handle_id (&self->present_source, g_source_remove);
  g_signal_handlers_disconnect_by_data (self->settings, self);
  g_signal_handlers_disconnect_by_data (adw_style_manager_get_default (), self);
  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set_int (self->settings, "window-width", width);
  g_settings_set_int (self->settings, "window-height", height);
  g_settings_set_boolean (self->settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
  petri_workspace_close (self->workspace, discard);
  gtk_window_destroy (GTK_WINDOW (self));
}

PetriWorkspace *
petri_window_get_workspace (PetriWindow *self)
{
  return self->workspace;
}

PetriDocument *
petri_window_get_document (PetriWindow *self)
{
  return petri_workspace_get_document (self->workspace);
}

GSettings *
petri_window_get_settings (PetriWindow *self)
{
  return self->settings;
}

PetriApplication *
petri_window_get_application (PetriWindow *self)
{
  return PETRI_APPLICATION (gtk_window_get_application (GTK_WINDOW (self)));
}

void
petri_window_notify (PetriWindow *self, const char *text)
{
  petri_toasts_show (self->toasts, text, NULL, NULL);
}

void
petri_window_show_context_menu (PetriWindow *self)
{
  petri_canvas_show_menu (self->canvas);
}

void
petri_window_paste (PetriWindow *self, const PetriSource *source)
{
  petri_workspace_fetch_cursor (self->workspace);
  petri_document_paste (petri_window_get_document (self), source);
  focus_canvas (self);
}

const char *
petri_window_get_page (PetriWindow *self)
{
  return gtk_widget_get_visible (self->sidebar) ? gtk_stack_get_visible_child_name (self->pages)
                                                : NULL;
}

void
petri_window_show_page (PetriWindow *self, const char *page)
{
  focus_canvas (self);
  if (page)
    gtk_stack_set_visible_child_name (self->pages, page);
  gtk_widget_set_visible (self->sidebar, page != NULL);
  g_settings_set_boolean (self->settings, "show-sidebar", page != NULL);
}

void
petri_window_search_library (PetriWindow *self)
{
  petri_window_show_page (self, "library");
  petri_library_view_focus_search (self->library);
}

void
petri_window_begin_saving (PetriWindow *self)
{
  self->n_savings++;
}

void
petri_window_end_saving (PetriWindow *self, gboolean may_close)
{
  gboolean closes = may_close && self->closes_after_saving;

  self->n_savings--;
  self->closes_after_saving = FALSE;
  if (closes)
    petri_window_close (self);
}

gboolean
petri_window_is_engaged (PetriWindow *self)
{
  return self->n_savings > 0 || petri_dialog_is_asking (GTK_WINDOW (self));
}
