/* The process: its settings, its windows, and the files that it is asked to open. */
#pragma once

#include <adwaita.h>

#define PETRI_TYPE_APPLICATION (petri_application_get_type ())
G_DECLARE_FINAL_TYPE (PetriApplication, petri_application, PETRI, APPLICATION, AdwApplication)

PetriApplication *petri_application_new (void);
