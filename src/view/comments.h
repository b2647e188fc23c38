/* A pattern's comments, made easy to read in a narrow column. */
#pragma once

#include <glib.h>

/* Markup in which @prose is only text, and its web addresses are links. */
char *petri_comments_to_markup (const char *prose);
