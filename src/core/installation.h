/* Where the running program finds its data: in the build folder that it runs from, or else where it
 * was installed. */
#pragma once

#include <glib.h>

/* For the folders that Petri makes for its user. */
#define PETRI_FOLDER_MODE 0700

/* Sets the locale and finds the translations. */
void petri_installation_init_locale (void);
char *petri_installation_get_schema_folder (void);
/* The folder of the example scripts. */
char *petri_installation_get_script_folder (void);
/* A folder of the user's data, such as "rules". It may not exist. */
char *petri_installation_get_user_folder (const char *name);
char *petri_installation_get_user_script_folder (void);
/* The folder of an installed Golly that has @part in it, such as "Patterns", or NULL. */
char *petri_installation_find_golly (const char *part);
