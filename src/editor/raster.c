#include "editor/raster.h"

cairo_t *
mw_raster_begin (GtkWidget *widget, cairo_t *cr)
{
  if (!GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget))))
    return cairo_reference (cr);

  int scale = gtk_widget_get_scale_factor (widget);
  cairo_surface_t *image =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, gtk_widget_get_width (widget) * scale,
                                gtk_widget_get_height (widget) * scale);

  cairo_surface_set_device_scale (image, scale, scale);

  cairo_t *raster = cairo_create (image);

  cairo_surface_destroy (image);
  return raster;
}

void
mw_raster_end (cairo_t *raster, cairo_t *cr)
{
  if (raster != cr) {
    cairo_set_source_surface (cr, cairo_get_target (raster), 0, 0);
    cairo_paint (cr);
  }
  cairo_destroy (raster);
}
