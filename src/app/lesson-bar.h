/* The words and the buttons of How Life Works, above the field. It is hidden outside the lessons.
 */
#pragma once

#include "view/workspace.h"

#include <adwaita.h>

#define PETRI_TYPE_LESSON_BAR (petri_lesson_bar_get_type ())
G_DECLARE_FINAL_TYPE (PetriLessonBar, petri_lesson_bar, PETRI, LESSON_BAR, AdwBin)

void petri_lesson_bar_bind (PetriLessonBar *self, PetriWorkspace *workspace);
