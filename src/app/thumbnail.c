#include "app/thumbnail.h"

GdkPaintable *
petri_thumbnail_new (cairo_surface_t *surface)
{
  g_autoptr (GBytes) pixels = NULL;
  GdkTexture *texture = NULL;

  if (surface) {
    gsize stride = (gsize) cairo_image_surface_get_stride (surface);
    int height = cairo_image_surface_get_height (surface);

    pixels = g_bytes_new (cairo_image_surface_get_data (surface), stride * (gsize) height);
    texture = gdk_memory_texture_new (cairo_image_surface_get_width (surface), height,
                                      GDK_MEMORY_DEFAULT, pixels, stride);
    cairo_surface_destroy (surface);
  }
  return GDK_PAINTABLE (texture);
}

void
petri_thumbnail_show (GtkImage *image, cairo_surface_t *surface)
{
  g_autoptr (GdkPaintable) paintable = petri_thumbnail_new (surface);

  gtk_image_set_from_paintable (image, paintable);
}
