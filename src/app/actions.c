#include "app/actions.h"

#include "app/action.h"

extern const PetriAction petri_file_actions[], petri_edit_actions[], petri_run_actions[],
    petri_rule_actions[], petri_view_actions[], petri_discover_actions[], petri_search_actions[],
    petri_script_actions[], petri_teach_actions[];

static const PetriAction *const tables[] = { petri_file_actions,   petri_edit_actions,
                                             petri_run_actions,    petri_rule_actions,
                                             petri_view_actions,   petri_discover_actions,
                                             petri_search_actions, petri_script_actions,
                                             petri_teach_actions };

static PetriCall
prepare_call (PetriWindow *window, const PetriAction *action, GVariant *parameter)
{
  PetriWorkspace *workspace = petri_window_get_workspace (window);
  PetriDocument *document = petri_workspace_get_document (workspace);

  return (PetriCall){ .window = GTK_WINDOW (window),
                      petri_window_get_shared (window)->settings,
                      workspace,
                      document,
                      petri_document_get_experiment (document),
                      petri_workspace_get_editor (workspace),
                      action->argument,
                      parameter };
}

static void
on_activate (GSimpleAction *simple, GVariant *parameter, PetriWindow *window)
{
  const PetriAction *action = g_object_get_data (G_OBJECT (simple), "action");
  PetriWorkspace *workspace = petri_window_get_workspace (window);
  PetriCall call;

  if (action->leaves_lessons && petri_workspace_get_lesson (workspace)) {
    if (petri_window_is_engaged (window))
      return;
    petri_workspace_teach (workspace, NULL);
  }
  call = prepare_call (window, action, parameter);
  if (action->command)
    action->command (call.document);
  else
    action->run (&call);
}

static void
update_states (PetriWindow *window)
{
  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++) {
    for (const PetriAction *action = tables[i]; action->name; action++) {
      PetriCall call = prepare_call (window, action, NULL);

      if (action->get_state)
        g_action_group_change_action_state (G_ACTION_GROUP (window), action->name,
                                            action->get_state (&call));
    }
  }
}

void
petri_actions_install (PetriWindow *window)
{
  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++) {
    for (const PetriAction *action = tables[i]; action->name; action++) {
      PetriCall call = prepare_call (window, action, NULL);
      const GVariantType *type =
          action->parameter_type ? G_VARIANT_TYPE (action->parameter_type) : NULL;
      g_autoptr (GSimpleAction) simple =
          action->get_state
              ? g_simple_action_new_stateful (action->name, type, action->get_state (&call))
              : g_simple_action_new (action->name, type);

      g_object_set_data (G_OBJECT (simple), "action", (gpointer) action);
      g_signal_connect (simple, "activate", G_CALLBACK (on_activate), window);
      if (action->needs)
        petri_workspace_bind (call.workspace, action->needs, simple, "enabled");
      g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (simple));
    }
  }
  petri_workspace_watch (petri_window_get_workspace (window), "options rule editor",
                         G_CALLBACK (update_states), window);
}
