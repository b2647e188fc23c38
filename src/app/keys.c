/* Application accelerators would take Space and the letters away from text entries. These are
 * shortcuts in the bubble phase, so they get only what the focused widget leaves. */
#include "app/keys.h"

#include "app/quirks.h"

#include <glib/gi18n-lib.h>

#define ARROWS(title, modifier, action)                                                            \
  { title, modifier "Left", action "((-1,0))" }, { NULL, modifier "Right", action "((1,0))" },     \
      { NULL, modifier "Up", action "((0,-1))" },                                                  \
  {                                                                                                \
    NULL, modifier "Down", action "((0,1))"                                                        \
  }

static const PetriKey keys[] = {
  { N_ ("Learning") },
  { N_ ("Explain why cells live and die"), "e", "win.explain" },
  { N_ ("How Life Works"), "F1", "win.lessons" },
  { N_ ("Next lesson"), "n", "win.advance-or-go-on" },
  { N_ ("Previous lesson"), "b", "win.previous-lesson" },
  { N_ ("Try the lesson again"), "t", "win.repeat-lesson" },
  { N_ ("Leave the lessons"), "Escape", "win.escape" },

  { N_ ("Running") },
  { N_ ("Start or stop"), "Return KP_Enter", "win.place-or-run" },
  { N_ ("Step forward"), "space", "win.step" },
  { N_ ("Step back"), "BackSpace", "win.step-back" },
  { N_ ("Reset to the latest edit, then to the beginning"), "<Control>r", "win.reset" },
  { N_ ("Slower"), "bracketleft", "win.slower" },
  { N_ ("Faster"), "bracketright", "win.faster" },
  { N_ ("Go to a generation"), "<Control>g", "win.go-to" },
  { N_ ("Set the step size"), "<Control><Shift>g", "win.step-size" },
  { N_ ("Rule and field"), "<Control>u", "win.rule" },
  { N_ ("Convert to History and back"), "<Control>h", "win.history" },

  { N_ ("Drawing") },
  { N_ ("Toggle a cell"), N_ ("Click") },
  { N_ ("Paint"), N_ ("Drag") },
  { N_ ("Erase"), N_ ("Right drag") },
  ARROWS (N_ ("Move the cursor"), "", "win.move-cursor"),
  { N_ ("Toggle the cell under the cursor"), "q", "win.toggle-cell" },
  { N_ ("Draw with the previous state"), "comma", "win.previous-state" },
  { N_ ("Draw with the next state"), "period", "win.next-state" },
  { N_ ("Random cells"), "<Control>d", "win.random" },
  { N_ ("Clear the field"), "<Control>l", "win.clear" },
  { N_ ("Undo"), "<Control>z", "win.undo" },
  { N_ ("Redo"), "<Control><Shift>z <Control>y", "win.redo" },
  { N_ ("Draw tool"), "d", "win.tool::draw" },
  { N_ ("Select tool"), "s", "win.tool::select" },
  { N_ ("Pan tool"), "p", "win.tool::pan" },

  { N_ ("Selecting and Pasting") },
  { N_ ("Select"), N_ ("Shift+drag") },
  ARROWS (N_ ("Select"), "<Shift>", "win.extend-selection"),
  ARROWS (N_ ("Move the selection"), "<Alt>", "win.move-selection"),
  { N_ ("Select all"), "<Control>a", "win.select-all" },
  { N_ ("Select the object under the cursor"), "o", "win.select-object" },
  { N_ ("Cut"), "<Control>x", "win.cut" },
  { N_ ("Copy"), "<Control>c", "win.copy" },
  { N_ ("Copy as RLE, with the name and comments"), "<Control><Shift>c", "win.copy-rle" },
  { N_ ("Paste"), "<Control>v", "win.paste" },
  { N_ ("Place what is being pasted"), "Return", "win.place-or-run" },
  { N_ ("Place it, and keep it for another"), "<Shift>Return <Shift>KP_Enter", "win.stamp" },
  { N_ ("Next paste mode"), "m", "win.next-paste-mode" },
  { N_ ("Clear the selection"), "Delete KP_Delete", "win.clear-inside" },
  { N_ ("Clear outside the selection"), "<Shift>Delete", "win.clear-outside" },
  { N_ ("Rotate clockwise"), "r", "win.rotate" },
  { N_ ("Rotate anticlockwise"), "<Shift>r", "win.rotate-anticlockwise" },
  { N_ ("Flip left to right"), "x", "win.flip-left-right" },
  { N_ ("Flip top to bottom"), "y", "win.flip-top-bottom" },
  { N_ ("Advance by one generation"), "n", "win.advance-or-go-on" },
  { N_ ("Go back by one generation, if it repeats"), "<Shift>n", "win.retreat" },
  { N_ ("Context menu"), "Menu <Shift>F10", "win.context-menu" },
  { N_ ("Cancel a paste, a selection or long work"), "Escape", "win.escape" },

  { N_ ("View") },
  { N_ ("Zoom about the pointer"), N_ ("Wheel or pinch") },
  { N_ ("Zoom in"), "plus equal KP_Add <Control>plus <Control>equal", "win.zoom-in" },
  { N_ ("Zoom out"), "minus KP_Subtract <Control>minus", "win.zoom-out" },
  { N_ ("Fit the pattern"), "f", "win.fit" },
  { N_ ("Pan"), N_ ("Middle drag or two fingers") },
  ARROWS (N_ ("Pan"), "<Control>", "win.pan"),

  { N_ ("Discovering") },
  { N_ ("Library"), "F9", "win.library" },
  { N_ ("Search the library"), "<Control>f", "win.search-library" },
  { N_ ("Paste the pattern chosen in the library"), N_ ("Insert key") },
  { N_ ("Details of the pattern"), "<Control>i", "win.details" },
  { N_ ("Comments of the pattern"), "<Control>m", "win.comments" },
  { N_ ("Take a census"), "<Control>k", "win.census" },
  { N_ ("Search soups"), "<Control><Shift>k", "win.search-soups" },

  { N_ ("General") },
  { N_ ("New"), "<Control>n", "win.new" },
  { N_ ("Open"), "<Control>o", "win.open" },
  { N_ ("Open the clipboard"), "<Control><Shift>o", "win.open-clipboard" },
  { N_ ("Save"), "<Control>s", "win.save" },
  { N_ ("Save as"), "<Control><Shift>s", "win.save-as" },
  { N_ ("Run a script"), "<Control><Shift>r", "win.run-script" },
  { N_ ("Export a picture"), "<Control>e", "win.export" },
  { N_ ("Properties"), "<Alt>Return", "win.properties" },
  { N_ ("Preferences"), "<Control>comma", "win.preferences" },
  { N_ ("Keyboard shortcuts"), "<Control>question", "win.shortcuts" },
  { N_ ("Close the window"), "<Control>w", "win.close" },
  { N_ ("Quit"), "<Control>q", "app.quit" },
  { NULL },
};

typedef struct {
  PetriWorkspace *workspace;
  const PetriKey *key;
} Binding;

const PetriKey *
petri_keys_list (void)
{
  return keys;
}

static void
carry_out (gpointer window, gconstpointer action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_action_parse_detailed_name (action, &name, &target, NULL);
  gtk_widget_activate_action_variant (window, name, target);
}

/* The window presses a focused control on Space and Enter, but only after these shortcuts. */
static gboolean
belongs_to_focus (GtkRoot *window, const PetriKey *key)
{
  GtkWidget *focus = gtk_root_get_focus (window);

  return focus && (gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) ||
                   ((g_str_equal (key->keys, "space") || g_str_has_prefix (key->keys, "Return")) &&
                    gtk_widget_class_get_activate_signal (GTK_WIDGET_GET_CLASS (focus)) != 0));
}

/* What these keys mean depends on the selection or the paste that earlier work is to give. */
static PetriWait
choose_wait (const PetriKey *key)
{
  static const char *const dependent[] = {
    "win.place-or-run",
    "win.stamp",
    "win.next-paste-mode",
    "win.rotate",
    "win.rotate-anticlockwise",
    "win.retreat",
    "win.flip-left-right",
    "win.flip-top-bottom",
    "win.advance-or-go-on",
    "win.cut",
    "win.copy",
    "win.clear-inside",
    "win.clear-outside",
    NULL,
  };

  if (g_str_equal (key->action, "win.escape"))
    return PETRI_WAIT_TO_CANCEL;
  return g_strv_contains (dependent, key->action) ||
                 g_str_has_prefix (key->action, "win.move-selection")
             ? PETRI_WAIT_FOR_RESULTS
             : PETRI_WAIT_BRIEFLY;
}

static gboolean
on_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  const Binding *binding = data;
  GtkRoot *window = gtk_widget_get_root (widget);

  if (belongs_to_focus (window, binding->key))
    return GDK_EVENT_PROPAGATE;
  petri_sequencer_add (
      petri_document_get_sequencer (petri_workspace_get_document (binding->workspace)),
      choose_wait (binding->key), carry_out, window, binding->key->action);
  return GDK_EVENT_STOP;
}

static GtkShortcutController *
add_controller (gpointer widget, GtkPropagationPhase phase)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (controller, phase);
  gtk_widget_add_controller (widget, controller);
  return GTK_SHORTCUT_CONTROLLER (controller);
}

static void
add_key (GtkShortcutController *controller, const char *accelerator, Binding binding)
{
  gtk_shortcut_controller_add_shortcut (
      controller, gtk_shortcut_new (gtk_shortcut_trigger_parse_string (accelerator),
                                    gtk_callback_action_new (
                                        on_key, g_memdup2 (&binding, sizeof binding), g_free)));
}

/* Menus learn the key of an action from a shortcut that names it, even one that never fires. */
static void
add_menu_label (GtkShortcutController *labels, const char *accelerator, const char *detailed_action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;
  GtkShortcut *shortcut = NULL;

  g_action_parse_detailed_name (detailed_action, &name, &target, NULL);
  shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (accelerator),
                               gtk_named_action_new (name));
  gtk_shortcut_set_arguments (shortcut, target);
  gtk_shortcut_controller_add_shortcut (labels, shortcut);
}

void
petri_keys_install (GtkWindow *window, GtkWidget *canvas, PetriWorkspace *workspace)
{
  GtkShortcutController *everywhere = add_controller (window, GTK_PHASE_BUBBLE);
  GtkShortcutController *on_canvas = add_controller (canvas, GTK_PHASE_BUBBLE);
  GtkShortcutController *labels = add_controller (window, GTK_PHASE_NONE);

  for (const PetriKey *key = keys; key->title || key->keys; key++) {
    g_auto (GStrv) accelerators = key->action ? g_strsplit (key->keys, " ", -1) : NULL;

    if (!key->action)
      continue;
    /* Elsewhere, the arrows move the focus. */
    for (char **accelerator = accelerators; *accelerator; accelerator++)
      add_key (strchr (key->action, '(') ? on_canvas : everywhere, *accelerator,
               (Binding){ workspace, key });
    /* On its way up from the canvas, a toast would take it. */
    if (g_str_equal (key->action, "win.escape"))
      add_key (on_canvas, key->keys, (Binding){ workspace, key });
    add_menu_label (labels, accelerators[0], key->action);
  }
  petri_quirks_match_shifted_letters (everywhere);
}
