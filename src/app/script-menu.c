#include "app/script-menu.h"

#include "app/menu.h"
#include "app/settings.h"
#include "core/error.h"
#include "library/script-index.h"

typedef struct {
  GSettings *settings;
  GMenu *recent, *own;
  PetriTask *listing;
} Sections;

static void
on_listed (gpointer data, const char *folder, GStrv names)
{
  Sections *self = data;

  self->listing = NULL;
  g_menu_remove_all (self->own);
  for (char **name = names; *name; name++) {
    g_autoptr (GFile) file = g_file_new_build_filename (folder, *name, NULL);
    g_autofree char *uri = g_file_get_uri (file);
    g_autofree char *label = petri_excerpt (*name, -1);

    petri_menu_add_item (self->own, label, "win.run-script-uri", uri);
  }
}

static void
on_opened (Sections *self)
{
  petri_settings_list_recent_scripts (self->settings, self->recent);
  if (!self->listing)
    self->listing = petri_script_index_start (on_listed, self);
}

static void
sections_free (gpointer data, GClosure *closure)
{
  Sections *self = data;

  g_clear_pointer (&self->listing, petri_task_abandon);
  g_free (self);
}

void
petri_script_menu_bind (GtkPopover *popover, GSettings *settings, GMenu *recent, GMenu *own)
{
  g_signal_connect_data (popover, "show", G_CALLBACK (on_opened),
                         g_memdup2 (&(Sections){ settings, recent, own }, sizeof (Sections)),
                         sections_free, G_CONNECT_SWAPPED);
}
