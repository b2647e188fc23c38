/* GtkShortcutsWindow needs a large screen, and cannot be filled from a table. */
#include "app/forms.h"

#include "app/keys.h"
#include "app/quirks.h"
#include "app/ui.h"

#include <glib/gi18n-lib.h>

#define WIDTH 560
#define HEIGHT 600

static char *
describe_keys (const PetriKey *key)
{
  g_autofree char *first = g_strndup (key->keys, strcspn (key->keys, " "));
  g_autofree char *left = NULL;
  GdkModifierType modifiers = 0;
  guint value = 0;

  if (!key->action)
    return g_strdup (_ (key->keys));
  gtk_accelerator_parse (first, &value, &modifiers);
  if (value != GDK_KEY_Left)
    return gtk_accelerator_get_label (value, modifiers);
  left = gtk_accelerator_get_label (GDK_KEY_leftarrow, modifiers);
  return g_strconcat (left, " ↑ ↓ →", NULL);
}

void
petri_shortcuts_window_show (const PetriCall *call)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (PETRI_UI_PATH "shortcuts-window.ui");
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (gtk_builder_get_object (builder, "page"));
  AdwPreferencesGroup *group = NULL;

  for (const PetriKey *key = petri_keys_list (); key->title || key->keys; key++) {
    if (!key->keys) {
      group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (key->title), NULL);
      adw_preferences_page_add (page, group);
    } else if (key->title) {
      AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (key->title), NULL);
      g_autofree char *keys = describe_keys (key);

      adw_action_row_add_suffix (row, gtk_label_new (keys));
      adw_preferences_group_add (group, GTK_WIDGET (row));
    }
  }
  gtk_window_set_transient_for (window, call->window);
  gtk_window_set_default_size (window, WIDTH,
                               MIN (HEIGHT, gtk_widget_get_height (GTK_WIDGET (call->window))));
  petri_quirks_close_menus_with (window);
  gtk_window_present (window);
}
