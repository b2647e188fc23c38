/* GtkShortcutsWindow needs a large screen, and cannot be filled from a table. */
#include "app/forms.h"

#include "app/dialogs.h"
#include "app/keys.h"
#include "app/ui.h"
#include "library/library-item.h"

#include <glib/gi18n-lib.h>

#define CAP_SPACING 4

typedef struct {
  GtkWidget *row, *group;
  char *words; /* folded, for the search */
} Entry;

typedef struct {
  GArray *entries;
  GtkWidget *nothing;
} List;

static void
list_free (gpointer data, GClosure *closure)
{
  List *list = data;

  for (guint i = 0; i < list->entries->len; i++)
    g_free (g_array_index (list->entries, Entry, i).words);
  g_array_unref (list->entries);
  g_free (list);
}

static gboolean
has_all (const char *text, char **words)
{
  while (*words && strstr (text, *words))
    words++;
  return *words == NULL;
}

static void
filter (GtkEditable *search, const List *list)
{
  g_autofree char *query = petri_library_fold (gtk_editable_get_text (search));
  g_auto (GStrv) words = g_strsplit (query, " ", -1);

  gtk_widget_set_visible (list->nothing, TRUE);
  for (guint i = 0; i < list->entries->len; i++)
    gtk_widget_set_visible (g_array_index (list->entries, Entry, i).group, FALSE);
  for (guint i = 0; i < list->entries->len; i++) {
    const Entry *entry = &g_array_index (list->entries, Entry, i);
    gboolean matches = has_all (entry->words, words);

    gtk_widget_set_visible (entry->row, matches);
    if (matches) {
      gtk_widget_set_visible (entry->group, TRUE);
      gtk_widget_set_visible (list->nothing, FALSE);
    }
  }
}

/* What is printed on the keys of the first accelerator. The left arrow stands for all four. */
static GStrv
name_caps (const char *accelerators)
{
  static const GdkModifierType order[] = { GDK_CONTROL_MASK, GDK_SHIFT_MASK, GDK_ALT_MASK };
  g_autofree char *first = g_strndup (accelerators, strcspn (accelerators, " "));
  g_autoptr (GStrvBuilder) caps = g_strv_builder_new ();
  g_autofree char *last = NULL;
  GdkModifierType modifiers = 0;
  guint value = 0;

  gtk_accelerator_parse (first, &value, &modifiers);
  for (gsize i = 0; i < G_N_ELEMENTS (order); i++) {
    g_autofree char *name = gtk_accelerator_get_label (0, order[i]);

    if (modifiers & order[i])
      g_strv_builder_add (caps, name);
  }
  last = value == GDK_KEY_Return ? g_strdup (_ ("Enter")) : gtk_accelerator_get_label (value, 0);
  if (value == GDK_KEY_Left)
    g_strv_builder_add_many (caps, "←", "↑", "↓", "→", NULL);
  else
    g_strv_builder_add (caps, last);
  return g_strv_builder_end (caps);
}

static GtkWidget *
new_caps (char **names)
{
  GtkWidget *caps =
      g_object_new (GTK_TYPE_BOX, "spacing", CAP_SPACING, "valign", GTK_ALIGN_CENTER, NULL);

  for (; *names; names++) {
    GtkWidget *cap = gtk_label_new (*names);

    gtk_widget_add_css_class (cap, "key-cap");
    gtk_box_append (GTK_BOX (caps), cap);
  }
  return caps;
}

static Entry
add_entry (AdwPreferencesGroup *group, const PetriKey *key)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (key->title), NULL);
  g_auto (GStrv) caps = key->action ? name_caps (key->keys) : NULL;
  g_autofree char *keys = caps ? g_strjoinv ("+", caps) : g_strdup (_ (key->keys));
  g_autofree char *words =
      g_strjoin ("\n", adw_preferences_group_get_title (group), _ (key->title), keys, NULL);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row), caps ? new_caps (caps) : gtk_label_new (keys));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, keys,
                                  -1);
  adw_preferences_group_add (group, row);
  return (Entry){ row, GTK_WIDGET (group), petri_library_fold (words) };
}

void
petri_shortcuts_window_show (const PetriCall *call)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (PETRI_UI_PATH "shortcuts-window.ui");
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (gtk_builder_get_object (builder, "page"));
  AdwPreferencesGroup *group = NULL;
  List list = { g_array_new (FALSE, FALSE, sizeof (Entry)),
                GTK_WIDGET (gtk_builder_get_object (builder, "nothing")) };

  for (const PetriKey *key = petri_keys_list (); key->title || key->keys; key++) {
    if (!key->keys) {
      group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (key->title), NULL);
      adw_preferences_page_add (page, group);
    } else if (key->title) {
      Entry entry = add_entry (group, key);

      g_array_append_val (list.entries, entry);
    }
  }
  g_signal_connect_data (gtk_builder_get_object (builder, "search"), "changed", G_CALLBACK (filter),
                         g_memdup2 (&list, sizeof list), list_free, G_CONNECT_DEFAULT);
  petri_dialog_show_page (call->window, GTK_WINDOW (gtk_builder_get_object (builder, "window")));
}
