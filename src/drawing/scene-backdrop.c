#include "drawing/scene-backdrop.h"

#include <glib/gstdio.h>

#include "document/files.h"

/* Pixels of the picture to one of the image, from which tiles look better sharp than smooth. */
#define SHARP_ZOOM 2.0

cairo_surface_t *
mw_image_read_png (const char *path)
{
  cairo_surface_t *image = cairo_image_surface_create_from_png (path);

  if (cairo_surface_status (image) != CAIRO_STATUS_SUCCESS)
    g_clear_pointer (&image, cairo_surface_destroy);
  return image;
}

static void
follow_file (MwBackdrop *self, const char *path, MwImageReader read)
{
  GStatBuf status;
  gint64 modified_at = path && g_stat (path, &status) == 0 ? status.st_mtime : 0;

  if (g_strcmp0 (path, self->path) == 0 && modified_at == self->modified_at)
    return;
  mw_backdrop_clear (self);
  self->path = g_strdup (path);
  self->modified_at = modified_at;
  self->image = path ? read (path) : NULL;
  self->n_reads++;
}

void
mw_backdrop_update (MwBackdrop *self, MwDocument *document, const MwRow *scene, MwImageReader read)
{
  const MwRow *row = scene && mw_row_applies (scene, mw_row_get_field (scene, "backdrop"))
                       ? mw_row_get_part (scene, "backdrop")
                       : NULL;
  g_autofree char *path =
    row ? mw_document_locate_file (document, mw_row_get_text (row, "image")) : NULL;

  follow_file (self, path, read);
  if (!self->image)
    return;

  const MwField *range = mw_row_get_field (row, "scale");
  double scale = CLAMP (mw_row_get_number (row, "scale"), range->min, range->max);
  double x = mw_row_get_number (row, "x"), y = mw_row_get_number (row, "y");

  self->box = (MwBox){ x, y, x + cairo_image_surface_get_width (self->image) / scale,
                       y + cairo_image_surface_get_height (self->image) / scale };
  self->opacity = mw_row_get_number (row, "opacity");
}

void
mw_backdrop_clear (MwBackdrop *self)
{
  g_clear_pointer (&self->image, cairo_surface_destroy);
  g_clear_pointer (&self->path, g_free);
}

MwBox
mw_backdrop_widen (const MwBackdrop *self, MwBox meters)
{
  if (self->image) {
    mw_box_add (&meters, (MwSpot){ self->box.left, self->box.top }, 0);
    mw_box_add (&meters, (MwSpot){ self->box.right, self->box.bottom }, 0);
  }
  return meters;
}

void
mw_backdrop_draw (const MwBackdrop *self, cairo_t *cr, const MwSceneView *view)
{
  if (!self->image)
    return;

  MwSpot from = mw_scene_view_to_pixels (view, (MwSpot){ self->box.left, self->box.top });
  MwSpot to = mw_scene_view_to_pixels (view, (MwSpot){ self->box.right, self->box.bottom });
  double zoom = (to.x - from.x) / cairo_image_surface_get_width (self->image);

  if (to.x - from.x < 1
      || !mw_box_overlaps (&(MwBox){ from.x, from.y, to.x, to.y },
                           &(MwBox){ 0, 0, view->width, view->height }))
    return;
  cairo_save (cr);
  cairo_translate (cr, from.x, from.y);
  cairo_scale (cr, zoom, zoom);
  cairo_set_source_surface (cr, self->image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr),
                            zoom >= SHARP_ZOOM ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR);
  cairo_paint_with_alpha (cr, self->opacity);
  cairo_restore (cr);
}
