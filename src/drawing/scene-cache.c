/* The scenery, which holds still while a scene plays, and so is drawn once and then copied. */

#include <math.h>

#include "drawing/scene-layers.h"

#define NOTE(bytes, items, count)                                                                  \
  g_byte_array_append (bytes, (const guint8 *) (items), sizeof *(items) * (count))

static void
draw_scenery (MwPainter *painter, const MwFrame *frame, const MwSceneLook *look,
              const GPtrArray *solids)
{
  gboolean has_backdrop =
    look->overlays & MW_OVERLAY_BACKDROP && look->backdrop && look->backdrop->image;

  cairo_rectangle (painter->cr, 0, 0, ceil (painter->view->width), ceil (painter->view->height));
  mw_painter_fill (painter, look->palette->ground, 1);
  if (has_backdrop)
    mw_backdrop_draw (look->backdrop, painter->cr, painter->view);
  if (look->overlays & MW_OVERLAY_GRID)
    mw_scene_draw_grid (painter);
  mw_scene_draw_zones (painter, frame);
  mw_scene_draw_solids (painter, solids, has_backdrop ? 0.4 : 1);
  mw_scene_draw_walls (painter, frame);
  if (look->overlays & MW_OVERLAY_ROUTES)
    mw_scene_draw_routes (painter, frame, look->routes);
}

static void
note_number (GByteArray *bytes, gsize number)
{
  NOTE (bytes, &number, 1);
}

static void
note_look (GByteArray *bytes, const MwSceneLook *look)
{
  NOTE (bytes, &look->palette->ground, 1);
  note_number (bytes, look->overlays);
  if (look->routes)
    NOTE (bytes, (const guint32 *) look->routes->data, look->routes->len);
  if (look->backdrop) {
    note_number (bytes, look->backdrop->n_reads);
    NOTE (bytes, &look->backdrop->box, 1);
    NOTE (bytes, &look->backdrop->opacity, 1);
  }
}

/* All that the picture depends on. */
static GBytes *
describe (const MwSceneView *view, const MwFrame *frame, const MwSceneLook *look,
          const GPtrArray *solids)
{
  GByteArray *bytes = g_byte_array_new ();

  NOTE (bytes, view, 1);
  NOTE (bytes, &look->cache->density, 1);
  note_look (bytes, look);
  for (guint i = 0; i < solids->len; i++)
    note_number (bytes, (const MwFrameWall *) solids->pdata[i] - frame->walls);
  for (const MwFrameWall *wall = frame->walls; wall != frame->walls + frame->n_walls; wall++) {
    const guint32 traits[] = { wall->n_points, wall->closed, wall->blocks_sight,
                               wall->blocks_movement };

    NOTE (bytes, &traits, 1);
    NOTE (bytes, wall->points, wall->n_points);
  }
  for (const MwFrameZone *zone = frame->zones; zone != frame->zones + frame->n_zones; zone++) {
    const float traits[] = { (float) zone->n_points, zone->visibility, zone->step_noise != NULL };

    NOTE (bytes, &traits, 1);
    NOTE (bytes, zone->points, zone->n_points);
  }
  for (guint i = 0; i < frame->n_routes; i++) {
    const MwFrameRoute *route = &frame->routes[i];
    const guint32 traits[] = { route->n_waypoints, route->source, route->mode };

    NOTE (bytes, &traits, 1);
    NOTE (bytes, &route->color, 1);
    NOTE (bytes, route->waypoints, route->n_waypoints);
  }
  return g_byte_array_free_to_bytes (bytes);
}

static cairo_surface_t *
make_image (const MwSceneView *view, const MwFrame *frame, const MwSceneLook *look,
            const GPtrArray *solids)
{
  double density = look->cache->density;
  cairo_surface_t *image = cairo_image_surface_create (
    CAIRO_FORMAT_RGB24, ceil (view->width * density), ceil (view->height * density));
  MwPainter painter;

  cairo_surface_set_device_scale (image, density, density);
  mw_painter_init (&painter, cairo_create (image), view, look->palette);
  draw_scenery (&painter, frame, look, solids);
  mw_painter_clear (&painter);
  cairo_destroy (painter.cr);
  return image;
}

void
mw_scene_draw_scenery (MwPainter *painter, const MwFrame *frame, const MwSceneLook *look)
{
  g_autoptr (GPtrArray) solids = mw_scene_list_solids (frame);
  MwSceneCache *cache = look->cache;

  if (!cache) {
    draw_scenery (painter, frame, look, solids);
    return;
  }

  g_autoptr (GBytes) subject = describe (painter->view, frame, look, solids);

  if (!cache->subject || !g_bytes_equal (subject, cache->subject)) {
    mw_scene_cache_clear (cache);
    cache->subject = g_steal_pointer (&subject);
    cache->image = make_image (painter->view, frame, look, solids);
  }
  cairo_set_source_surface (painter->cr, cache->image, 0, 0);
  cairo_paint (painter->cr);
}

void
mw_scene_cache_clear (MwSceneCache *self)
{
  g_clear_pointer (&self->image, cairo_surface_destroy);
  g_clear_pointer (&self->subject, g_bytes_unref);
}
