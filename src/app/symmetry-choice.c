#include "app/symmetry-choice.h"

#include "app/quirks.h"
#include "view/gallery.h"

static GListModel *
list_names (void)
{
  GtkStringList *list = gtk_string_list_new (NULL);

  for (const PetriSoupSymmetry *symmetry = petri_soup_symmetries; symmetry->name; symmetry++)
    gtk_string_list_take (list, petri_label_symmetry (symmetry));
  return G_LIST_MODEL (list);
}

static void
add_short_label (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", 1, "hexpand", TRUE, NULL);

  gtk_list_item_set_child (item, label);
}

static void
show_short_label (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label = gtk_list_item_get_child (item);
  const char *name = gtk_string_object_get_string (gtk_list_item_get_item (item));

  gtk_label_set_text (GTK_LABEL (label), name);
  gtk_widget_set_tooltip_text (label, name);
}

/* The list and a tooltip have the whole names, and the button as much of one as fits. */
void
petri_symmetry_choice_fill (GtkDropDown *choice)
{
  g_autoptr (GListModel) list = list_names ();
  g_autoptr (GtkListItemFactory) shortened = gtk_signal_list_item_factory_new ();

  g_signal_connect (shortened, "setup", G_CALLBACK (add_short_label), NULL);
  g_signal_connect (shortened, "bind", G_CALLBACK (show_short_label), NULL);
  gtk_drop_down_set_list_factory (choice, gtk_drop_down_get_factory (choice));
  gtk_drop_down_set_factory (choice, shortened);
  gtk_drop_down_set_model (choice, list);
  petri_quirks_name_drop_down (choice);
}

const PetriSoupSymmetry *
petri_symmetry_choice_get (GtkDropDown *choice)
{
  return &petri_soup_symmetries[gtk_drop_down_get_selected (choice)];
}

void
petri_symmetry_choice_set (GtkDropDown *choice, const PetriSoupSymmetry *symmetry)
{
  gtk_drop_down_set_selected (choice, (guint) (symmetry - petri_soup_symmetries));
}
