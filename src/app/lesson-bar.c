#include "app/lesson-bar.h"

#include "app/ui.h"

#include <glib/gi18n-lib.h>

struct _PetriLessonBar {
  AdwBin parent_instance;

  PetriWorkspace *workspace;
  /* The bar is as high as the longest of these, so the field holds still during a lesson. */
  GtkLabel *words[PETRI_PHASES];

  GtkLabel *heading;
  GtkWidget *back, *next;
  GtkStack *phases;
};

G_DEFINE_FINAL_TYPE (PetriLessonBar, petri_lesson_bar, ADW_TYPE_BIN)

static void
update_phase (PetriLessonBar *self)
{
  PetriPhase phase = PETRI_PHASE_DRAW;

  if (!petri_workspace_get_lesson (self->workspace))
    return;
  phase = petri_workspace_get_phase (self->workspace);
  gtk_stack_set_visible_child (self->phases, GTK_WIDGET (self->words[phase]));
  if (phase == PETRI_PHASE_DONE)
    gtk_widget_add_css_class (self->next, "suggested-action");
  else
    gtk_widget_remove_css_class (self->next, "suggested-action");
}

static void
update_lesson (PetriLessonBar *self)
{
  const PetriLesson *lesson = petri_workspace_get_lesson (self->workspace);
  g_autofree char *heading = lesson ? petri_lesson_get_heading (lesson) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), lesson != NULL);
  if (!lesson)
    return;
  gtk_label_set_label (self->heading, heading);
  for (PetriPhase phase = 0; phase < PETRI_PHASES; phase++)
    gtk_label_set_label (self->words[phase], petri_lesson_get_words (lesson, phase));
  gtk_widget_set_visible (self->back, petri_lesson_skip (lesson, -1) != NULL);
  gtk_button_set_label (GTK_BUTTON (self->next),
                        petri_lesson_skip (lesson, 1) ? _ ("Next") : _ ("Finish"));
}

static void
petri_lesson_bar_class_init (PetriLessonBarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, PETRI_UI_PATH "lesson-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, PetriLessonBar, heading);
  gtk_widget_class_bind_template_child (widget_class, PetriLessonBar, back);
  gtk_widget_class_bind_template_child (widget_class, PetriLessonBar, next);
  gtk_widget_class_bind_template_child (widget_class, PetriLessonBar, phases);
}

static void
petri_lesson_bar_init (PetriLessonBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (PetriPhase phase = 0; phase < PETRI_PHASES; phase++) {
    self->words[phase] =
        g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, "yalign", 0.0, NULL);
    gtk_stack_add_child (self->phases, GTK_WIDGET (self->words[phase]));
  }
}

void
petri_lesson_bar_bind (PetriLessonBar *self, PetriWorkspace *workspace)
{
  self->workspace = workspace;
  petri_workspace_watch (workspace, "lesson", G_CALLBACK (update_lesson), self);
  petri_workspace_watch (workspace, "lesson field", G_CALLBACK (update_phase), self);
}
