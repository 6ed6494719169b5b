/* What lies on the ground of a scene: the grid, routes, objects and noises. */

#include <math.h>

#include "document/cell.h"
#include "drawing/scene-layers.h"

/* Pixels to a meter, below which these are too small to help. */
#define WAYPOINT_NUMBER_SCALE 14.0
#define WAYPOINT_SCALE 4.0
#define OBJECT_LABEL_SCALE 14.0

#define WAYPOINT_REACH 16.0 /* pixels */
#define LARGEST_THING 1.5f  /* meters of radius */
#define MOST_LABELS 64
/* With more than this in view, routes would hide the scene, and only those that stand out show. */
#define MOST_ROUTES 48

void
mw_scene_draw_grid (MwPainter *painter)
{
  const MwSceneView *view = painter->view;
  double cell = mw_scene_view_get_grid (view) * view->scale;
  MwSpot origin = mw_scene_view_to_pixels (view, (MwSpot){ 0, 0 });
  MwSpot first = { fmod (origin.x, cell), fmod (origin.y, cell) };

  for (int i = 0; first.x + i * cell < view->width; i++)
    cairo_rectangle (painter->cr, floor (first.x + i * cell), 0, 1, view->height);
  mw_painter_fill (painter, painter->palette->grid, 1);
  for (int i = 0; first.y + i * cell < view->height; i++)
    cairo_rectangle (painter->cr, 0, floor (first.y + i * cell), view->width, 1);
  mw_painter_fill (painter, painter->palette->grid, 1);
}

void
mw_scene_draw_scale_bar (MwPainter *painter)
{
  double meters = mw_scene_view_round_length (painter->view, 36);
  g_autofree char *text = mw_format_quantity (meters, 2, mw_unit_get_symbol (MW_UNIT_METERS));
  MwSpot size = mw_painter_set_text (painter, text, MW_TEXT_TINY, MW_LABEL_WIDTH);
  double left = 10.5;
  double right = left + round (meters * painter->view->scale);
  double y = floor (painter->view->height) - 8.5;

  mw_painter_add_line (painter, (MwSpot){ left, y - 4 }, (MwSpot){ left, y });
  mw_painter_line_to (painter, (MwSpot){ right, y });
  mw_painter_line_to (painter, (MwSpot){ right, y - 4 });
  mw_painter_stroke (painter, painter->palette->dim, 1, 1);
  mw_painter_show_text (painter, (MwSpot){ right + 6 + size.x / 2, y - 2 }, painter->palette->dim);
}

static void
draw_waypoint (MwPainter *painter, const MwWaypoint *waypoint, guint number, MwColor color)
{
  MwSpot spot = mw_painter_locate (painter, waypoint->position);
  gboolean numbered = painter->view->scale >= WAYPOINT_NUMBER_SCALE;
  double radius = numbered ? 8 : 3.5;
  char text[16];

  if (!mw_scene_view_shows (painter->view, spot, radius))
    return;
  if (numbered && (waypoint->facing.x != 0 || waypoint->facing.y != 0)) {
    double facing = atan2f (waypoint->facing.y, waypoint->facing.x);

    mw_painter_add_arrowhead (painter, mw_spot_step (spot, facing, radius + 6), facing, 7);
    mw_painter_fill (painter, color, 1);
  }
  mw_painter_add_circle (painter, spot, radius);
  mw_painter_fill_and_stroke (painter, painter->palette->ground, color, 1.5);
  if (numbered) {
    g_snprintf (text, sizeof text, "%u", number);
    mw_painter_set_text (painter, text, MW_TEXT_TINY, MW_LABEL_WIDTH);
    mw_painter_show_text (painter, spot, color);
  }
}

static gboolean
shows_route (const MwPainter *painter, const MwFrameRoute *route)
{
  MwBox box = MW_BOX_EMPTY;

  for (guint i = 0; i < route->n_waypoints; i++)
    mw_box_add (&box, mw_painter_locate (painter, route->waypoints[i].position), WAYPOINT_REACH);
  return mw_box_overlaps (&box, &(MwBox){ 0, 0, painter->view->width, painter->view->height });
}

static void
draw_route (MwPainter *painter, const MwFrameRoute *route, gboolean stands_out)
{
  MwColor color = mw_scene_palette_adapt (painter->palette, route->color);
  double least_scale = stands_out ? WAYPOINT_SCALE : WAYPOINT_NUMBER_SCALE;

  for (guint i = 0; i < route->n_waypoints; i++)
    mw_painter_line_to (painter, mw_painter_locate (painter, route->waypoints[i].position));
  if (route->mode == MW_ROUTE_LOOP && route->n_waypoints > 2)
    cairo_close_path (painter->cr);
  if (stands_out || painter->view->scale >= WAYPOINT_SCALE)
    mw_painter_dash (painter, color, stands_out ? 0.8 : 0.35, stands_out ? 1.5 : 1, 7);
  else
    mw_painter_stroke (painter, color, 0.25, 1);

  if (!stands_out)
    color = mw_color_mix (painter->palette->ground, color, 0.5);
  for (guint i = 0; i < route->n_waypoints && painter->view->scale >= least_scale; i++)
    draw_waypoint (painter, &route->waypoints[i], i + 1, color);
}

static gboolean
is_among (const GArray *sources, guint32 source)
{
  for (guint i = 0; i < sources->len; i++)
    if (g_array_index (sources, guint32, i) == source)
      return TRUE;
  return FALSE;
}

void
mw_scene_draw_routes (MwPainter *painter, const MwFrame *frame, const GArray *standing_out)
{
  g_autoptr (GPtrArray) shown = g_ptr_array_new ();
  gboolean all = !standing_out || !standing_out->len;

  for (guint i = 0; i < frame->n_routes; i++)
    if (shows_route (painter, &frame->routes[i]))
      g_ptr_array_add (shown, (gpointer) &frame->routes[i]);

  for (guint i = 0; shown->len <= MOST_ROUTES && i < shown->len; i++) {
    const MwFrameRoute *route = shown->pdata[i];

    if (all || !is_among (standing_out, route->source))
      draw_route (painter, route, all);
  }
  for (guint i = 0; !all && i < shown->len; i++) {
    const MwFrameRoute *route = shown->pdata[i];

    if (is_among (standing_out, route->source))
      draw_route (painter, route, TRUE);
  }
}

double
mw_scene_measure_object (const MwPainter *painter, const MwFrameObject *object)
{
  return MAX (object->radius * painter->view->scale, 3);
}

void
mw_scene_draw_objects (MwPainter *painter, const MwFrame *frame)
{
  for (guint i = 0; i < frame->n_objects; i++) {
    const MwFrameObject *object = &frame->objects[i];
    MwColor color = mw_scene_palette_adapt (painter->palette, object->color);
    gboolean blocks = object->blocks_sight || object->blocks_movement;

    mw_painter_add_circle (painter, mw_painter_locate (painter, object->position),
                           mw_scene_measure_object (painter, object));
    mw_painter_fill_and_stroke (
      painter, mw_color_mix (painter->palette->ground, color, blocks ? 0.45 : 0.18), color,
      blocks ? 2 : 1);
  }
}

/* A label that lay on the next object would be read as that one's. A large one is mere ground. */
static void
reserve_objects (MwPainter *painter, const MwFrame *frame)
{
  guint reserved = 0;

  for (guint i = 0; i < frame->n_objects && reserved < MOST_LABELS; i++) {
    MwSpot spot = mw_painter_locate (painter, frame->objects[i].position);

    if (frame->objects[i].radius <= LARGEST_THING && mw_scene_view_shows (painter->view, spot, 0)) {
      mw_painter_reserve (painter, spot, mw_scene_measure_object (painter, &frame->objects[i]));
      reserved++;
    }
  }
}

void
mw_scene_label_objects (MwPainter *painter, const MwFrame *frame)
{
  guint shown = 0;

  if (painter->view->scale < OBJECT_LABEL_SCALE)
    return;
  reserve_objects (painter, frame);
  for (guint i = 0; i < frame->n_objects && shown < MOST_LABELS; i++) {
    const MwFrameObject *object = &frame->objects[i];
    MwSpot spot = mw_painter_locate (painter, object->position);

    if (!mw_scene_view_shows (painter->view, spot, 0))
      continue;
    g_autofree char *title = *object->name && object->nature.new_noun
                               ? g_strdup_printf ("%s → %s", object->name, object->noun)
                               : g_strdup (*object->name ? object->name : object->noun);
    g_autofree char *text = g_strjoin (" · ", title, object->details, NULL);
    mw_painter_set_text (painter, text, MW_TEXT_PLAIN, MW_LABEL_WIDTH);
    mw_painter_label (painter, spot, mw_scene_measure_object (painter, object),
                      painter->palette->dim, FALSE);
    shown++;
  }
}

/* A dashed ring shows how far a noise carries, and a wave runs out to it as it fades. */
void
mw_scene_draw_noises (MwPainter *painter, const MwFrame *frame)
{
  for (guint i = 0; i < MIN (frame->n_noises, MW_DETAILED_AGENTS); i++) {
    const MwFrameNoise *noise = &frame->noises[i];
    MwColor color = noise->alerts ? painter->palette->noise : painter->palette->dim;
    MwSpot spot = mw_painter_locate (painter, noise->position);
    double radius = noise->radius * painter->view->scale;
    double left = 1 - noise->age / MW_NOISE_SECONDS;

    mw_painter_add_circle (painter, spot, radius);
    mw_painter_dash (painter, color, sqrt (left), 1, 3);
    mw_painter_add_circle (painter, spot, radius * (1 - pow (left, 3)));
    mw_painter_stroke (painter, color, left * 0.45, 2);
    mw_painter_add_circle (painter, spot, 3);
    mw_painter_fill (painter, color, sqrt (left));
  }
}

void
mw_scene_label_noises (MwPainter *painter, const MwFrame *frame)
{
  for (guint i = 0; i < MIN (frame->n_noises, MOST_LABELS); i++) {
    const MwFrameNoise *noise = &frame->noises[i];

    if (noise->has_maker)
      continue;
    mw_painter_set_text (painter, noise->name, MW_TEXT_PLAIN, MW_LABEL_WIDTH);
    mw_painter_label (painter, mw_painter_locate (painter, noise->position), 4,
                      painter->palette->noise, FALSE);
  }
}
