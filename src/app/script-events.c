#include "app/script-events.h"

struct PetriScriptEvents {
  GtkWidget *canvas;
  PetriWorkspace *workspace;
  PetriScriptThread *thread;
  GtkEventController *keys, *clicks;
};

/* Golly's, or NULL for a key that it has no name for. Escape is one of those. */
static char *
name_key (guint key)
{
  static const struct {
    guint key;
    const char *name;
  } names[] = {
    { GDK_KEY_space, "space" },
    { GDK_KEY_Home, "home" },
    { GDK_KEY_End, "end" },
    { GDK_KEY_Page_Up, "pageup" },
    { GDK_KEY_Page_Down, "pagedown" },
    { GDK_KEY_Help, "help" },
    { GDK_KEY_Insert, "insert" },
    { GDK_KEY_Delete, "delete" },
    { GDK_KEY_BackSpace, "delete" },
    { GDK_KEY_Return, "return" },
    { GDK_KEY_KP_Enter, "return" },
    { GDK_KEY_Left, "left" },
    { GDK_KEY_Right, "right" },
    { GDK_KEY_Up, "up" },
    { GDK_KEY_Down, "down" },
    { GDK_KEY_Tab, "tab" },
    { GDK_KEY_ISO_Left_Tab, "tab" },
  };
  gunichar character = gdk_keyval_to_unicode (gdk_keyval_to_lower (key));

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (names[i].key == key)
      return g_strdup (names[i].name);
  if (key >= GDK_KEY_F1 && key <= GDK_KEY_F24)
    return g_strdup_printf ("f%u", key - GDK_KEY_F1 + 1);
  return character > ' ' && character <= '~' ? g_strdup_printf ("%c", (char) character) : NULL;
}

static gboolean
pass_on (PetriScriptEvents *self, const char *event)
{
  return !petri_workspace_get_lesson (self->workspace) &&
         petri_script_thread_send_event (self->thread, event);
}

/* With Ctrl, a key goes to the window too. */
static gboolean
on_pressed (PetriScriptEvents *self, guint key, guint code, GdkModifierType held)
{
  g_autofree char *name = name_key (key);
  /* A sign that needs Shift is a key of its own. */
  gboolean is_shifted = held & GDK_SHIFT_MASK && name && g_ascii_isalpha (name[0]);
  g_autofree char *modifiers =
      g_strconcat (held & GDK_ALT_MASK ? "alt" : "", held & GDK_CONTROL_MASK ? "ctrl" : "",
                   is_shifted ? "shift" : "", NULL);
  g_autofree char *event =
      name ? g_strdup_printf ("key %s %s", name, *modifiers ? modifiers : "none") : NULL;

  return event && pass_on (self, event) && !(held & GDK_CONTROL_MASK);
}

static void
on_released (PetriScriptEvents *self, guint key)
{
  g_autofree char *name = name_key (key);
  g_autofree char *event = name ? g_strconcat ("kup ", name, NULL) : NULL;

  if (event)
    pass_on (self, event);
}

static void
on_clicked (PetriScriptEvents *self)
{
  if (petri_workspace_get_options (self->workspace)->tool != PETRI_TOOL_PAN &&
      pass_on (self, "click"))
    gtk_gesture_set_state (GTK_GESTURE (self->clicks), GTK_EVENT_SEQUENCE_CLAIMED);
}

static GtkEventController *
attach (PetriScriptEvents *self, GtkEventController *controller)
{
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (self->canvas, controller);
  return controller;
}

PetriScriptEvents *
petri_script_events_new (GtkWidget *canvas, PetriWorkspace *workspace, PetriScriptThread *thread)
{
  PetriScriptEvents *self = g_new (PetriScriptEvents, 1);

  *self = (PetriScriptEvents){ g_object_ref (canvas), workspace, thread };
  self->keys = attach (self, gtk_event_controller_key_new ());
  self->clicks = attach (self, GTK_EVENT_CONTROLLER (gtk_gesture_click_new ()));
  g_signal_connect_swapped (self->keys, "key-pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect_swapped (self->keys, "key-released", G_CALLBACK (on_released), self);
  g_signal_connect_swapped (self->clicks, "pressed", G_CALLBACK (on_clicked), self);
  return self;
}

void
petri_script_events_free (PetriScriptEvents *self)
{
  gtk_widget_remove_controller (self->canvas, self->keys);
  gtk_widget_remove_controller (self->canvas, self->clicks);
  g_object_unref (self->canvas);
  g_free (self);
}
