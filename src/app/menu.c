#include "app/menu.h"

char *
petri_menu_escape (const char *text)
{
  GString *label = g_string_new (text);

  g_string_replace (label, "_", "__", 0);
  return g_string_free (label, FALSE);
}

void
petri_menu_add_item (GMenu *menu, const char *text, const char *action, const char *target)
{
  g_autofree char *label = petri_menu_escape (text);
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, action, "s", target);
  g_menu_append_item (menu, item);
}
