/* Pictures for widgets. These take their @surface, which is an RGB24 image or NULL. */
#pragma once

#include <gtk/gtk.h>

GdkPaintable *petri_thumbnail_new (cairo_surface_t *surface);
void petri_thumbnail_show (GtkImage *image, cairo_surface_t *surface);
