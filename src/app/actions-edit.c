#include "app/actions.h"
#include "app/system-clipboard.h"

static const char *const paste_modes[] = { "add", "replace", "toggle", NULL };

static gboolean
has_selection (const PetriCall *call)
{
  return !petri_rect_is_empty (&petri_document_get_state (call->document)->selection);
}

static gboolean
is_pasting (const PetriCall *call)
{
  return petri_editor_is_pasting (call->editor);
}

static gboolean
can_transform (const PetriCall *call)
{
  return has_selection (call) || is_pasting (call);
}

static gboolean
can_undo (const PetriCall *call)
{
  return petri_document_can_undo (call->document);
}

static gboolean
can_redo (const PetriCall *call)
{
  return petri_document_can_redo (call->document);
}

static void
undo (const PetriCall *call)
{
  petri_document_undo (call->document);
}

static void
redo (const PetriCall *call)
{
  petri_document_redo (call->document);
}

static gboolean
has_history (const PetriCall *call)
{
  return petri_document_has_history (call->document);
}

static void
release_history (const PetriCall *call)
{
  petri_document_release_history (call->document);
}

static void
change (const PetriCall *call)
{
  PetriChange change = {
    .kind = call->argument,
    .random = { petri_workspace_get_options (call->workspace)->density_percent / 100.0,
                g_random_int (),
                petri_viewport_get_visible (petri_workspace_get_viewport (call->workspace)) },
  };

  petri_document_change (call->document, &change);
}

static PetriPoint
get_distance (const PetriCall *call)
{
  int dx = 0;
  int dy = 0;

  g_variant_get (call->parameter, "(ii)", &dx, &dy);
  return (PetriPoint){ dx, dy };
}

static void
move_cursor (const PetriCall *call)
{
  petri_editor_move_cursor (call->editor, get_distance (call), call->argument);
  petri_workspace_reveal_cursor (call->workspace);
}

static void
move_selection (const PetriCall *call)
{
  petri_document_change (call->document,
                         &(PetriChange){ .kind = PETRI_CHANGE_MOVE, .move = get_distance (call) });
}

static void
toggle (const PetriCall *call)
{
  petri_editor_toggle (call->editor);
}

static void
turn (const PetriCall *call)
{
  petri_editor_transform (call->editor,
                          &(PetriChange){ .kind = PETRI_CHANGE_TURN, .turn = call->argument });
}

static void
advance (const PetriCall *call)
{
  petri_editor_transform (call->editor, &(PetriChange){ .kind = PETRI_CHANGE_ADVANCE });
}

static void
copy (const PetriCall *call)
{
  petri_system_clipboard_copy (call->window, call->argument);
}

static void
paste (const PetriCall *call)
{
  petri_workspace_fetch_cursor (call->workspace);
  petri_system_clipboard_paste (call->window);
}

static void
place (const PetriCall *call)
{
  petri_editor_place (call->editor, petri_workspace_get_options (call->workspace)->paste_mode,
                      call->argument);
}

static void
set_paste_mode (const PetriCall *call)
{
  PetriOptions options = *petri_workspace_get_options (call->workspace);

  options.paste_mode = call->parameter
                           ? (guint) petri_call_find_parameter (call, paste_modes)
                           : (options.paste_mode + 1) % (G_N_ELEMENTS (paste_modes) - 1);
  petri_workspace_set_options (call->workspace, &options);
}

static GVariant *
get_paste_mode (const PetriCall *call)
{
  return g_variant_new_string (
      paste_modes[petri_workspace_get_options (call->workspace)->paste_mode]);
}

static void
escape (const PetriCall *call)
{
  petri_workspace_escape (call->workspace);
}

static void
show_context_menu (const PetriCall *call)
{
  petri_workspace_reveal_cursor (call->workspace);
  petri_window_show_context_menu (call->window);
}

const PetriAction petri_edit_actions[] = {
  { "undo", undo, 0, can_undo },
  { "redo", redo, 0, can_redo },
  { "release-history", release_history, 0, has_history },
  { "toggle-cell", toggle },
  { "move-cursor", move_cursor, FALSE, .parameter_type = "(ii)" },
  { "extend-selection", move_cursor, TRUE, .parameter_type = "(ii)" },
  { "move-selection", move_selection, 0, has_selection, "(ii)" },
  { "random", change, PETRI_CHANGE_RANDOM },
  { "clear", change, PETRI_CHANGE_CLEAR },
  { "select-all", change, PETRI_CHANGE_SELECT_ALL },
  { "shrink-selection", change, PETRI_CHANGE_SHRINK, has_selection },
  { "clear-inside", change, PETRI_CHANGE_CLEAR_INSIDE, has_selection },
  { "clear-outside", change, PETRI_CHANGE_CLEAR_OUTSIDE, has_selection },
  { "invert", change, PETRI_CHANGE_INVERT, has_selection },
  { "fill", change, PETRI_CHANGE_FILL, has_selection },
  { "rotate", turn, PETRI_TURN_CLOCKWISE, can_transform },
  { "flip-left-right", turn, PETRI_TURN_LEFT_RIGHT, can_transform },
  { "flip-top-bottom", turn, PETRI_TURN_TOP_BOTTOM, can_transform },
  { "advance", advance, 0, can_transform },
  { "cut", copy, TRUE, has_selection },
  { "copy", copy, FALSE, has_selection },
  { "paste", paste },
  { "place", place, FALSE, is_pasting },
  { "stamp", place, TRUE, is_pasting },
  { "paste-mode", set_paste_mode, .parameter_type = "s", .get_state = get_paste_mode },
  { "next-paste-mode", set_paste_mode, 0, is_pasting },

  { "escape", escape },
  { "context-menu", show_context_menu },
  { NULL },
};
