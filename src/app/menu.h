/* Labels whose text comes from elsewhere, such as the name of a file. */
#pragma once

#include <gio/gio.h>

/* @text as a label that has no mnemonic. */
char *petri_menu_escape (const char *text);
/* An item that activates @action with the string @target. */
void petri_menu_add_item (GMenu *menu, const char *text, const char *action, const char *target);
