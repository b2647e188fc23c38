#pragma once

#include "app/window.h"

void petri_actions_install (PetriWindow *window);
