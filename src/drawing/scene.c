#include "drawing/scene.h"

#include "drawing/scene-exposure.h"
#include "drawing/scene-layers.h"

#define SEAT_RADIUS 1.15 /* meters */
#define PICK_SLACK 5.0   /* pixels */

static void
draw_space (MwPainter *painter, const MwFrame *frame, const MwSceneLook *look)
{
  MwOverlays overlays = look->overlays;
  gboolean has_ghosts = look->timeline && look->timeline->scene_source == frame->scene_source;

  mw_scene_draw_scenery (painter, frame, look);
  if (look->exposure) {
    mw_scene_draw_exposure (painter, look->exposure);
    mw_scene_draw_walls (painter, frame);
  }
  if ((overlays & MW_OVERLAY_CONES) && look->exposure)
    mw_scene_outline_cones (painter, frame);
  else if (overlays & MW_OVERLAY_CONES)
    mw_scene_draw_cones (painter, frame);
  mw_scene_draw_use_points (painter, frame);
  mw_scene_draw_sentence_rings (painter, frame);
  mw_scene_draw_effects (painter, frame, FALSE);
  mw_scene_draw_objects (painter, frame);
  mw_scene_draw_boards (painter, frame);
  if (overlays & MW_OVERLAY_NOISES)
    mw_scene_draw_noises (painter, frame);
  if (has_ghosts)
    mw_scene_draw_ghosts (painter, frame, look->timeline);
  if (overlays & MW_OVERLAY_PATHS)
    mw_scene_draw_paths (painter, frame);
  if (overlays & MW_OVERLAY_SIGNALS) {
    mw_scene_draw_blocked_sight (painter, frame);
    mw_scene_draw_signals (painter, frame);
  }
  if (overlays & MW_OVERLAY_TASKS)
    mw_scene_draw_claims (painter, frame);
  mw_scene_draw_agents (painter, frame);
  mw_scene_draw_wounds (painter, frame);
  mw_scene_draw_effects (painter, frame, TRUE);

  /* Labels take what room is left, so those that matter most come first. */
  if (overlays & MW_OVERLAY_NAMES)
    mw_scene_draw_clocks (painter, frame);
  mw_scene_label_agents (painter, frame, overlays);
  if (has_ghosts)
    mw_scene_label_ghosts (painter, frame, look->timeline);
  mw_scene_reserve_walls (painter, frame);
  if (overlays & MW_OVERLAY_NOISES)
    mw_scene_label_noises (painter, frame);
  if (overlays & MW_OVERLAY_NAMES)
    mw_scene_label_objects (painter, frame);
  if (overlays & MW_OVERLAY_NAMES)
    mw_scene_label_zones (painter, frame);
  if (overlays & MW_OVERLAY_GRID)
    mw_scene_draw_scale_bar (painter);
}

void
mw_scene_paint (MwPainter *painter, const MwFrame *frame, const MwSceneLook *look)
{
  const MwSceneView *view = painter->view;
  cairo_t *cr = painter->cr;

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, view->width, view->height);
  cairo_clip (cr);

  if (frame->takes_turns) {
    cairo_rectangle (cr, 0, 0, view->width, view->height);
    mw_painter_fill (painter, look->palette->ground, 1);
    mw_scene_draw_ring (painter, frame, look->overlays);
  } else {
    draw_space (painter, frame, look);
  }
  cairo_restore (cr);
}

void
mw_scene_draw (cairo_t *cr, const MwFrame *frame, const MwSceneView *view, const MwSceneLook *look)
{
  g_auto (MwPainter) painter;

  mw_painter_init (&painter, cr, view, look->palette);
  mw_scene_paint (&painter, frame, look);
}

MwBox
mw_scene_get_bounds (const MwFrame *frame)
{
  const MwBounds *bounds = &frame->bounds;

  if (frame->takes_turns)
    return mw_scene_ring_get_bounds (frame);
  return (MwBox){ bounds->left, bounds->top, bounds->right, bounds->bottom };
}

MwSpot
mw_scene_locate_agent (const MwFrame *frame, const MwSceneView *view, const MwFrameAgent *agent)
{
  MwSpot place = { agent->position.x, agent->position.y };

  return mw_scene_view_to_pixels (view, frame->takes_turns ? mw_scene_ring_get_seat (frame, agent)
                                                           : place);
}

double
mw_scene_measure_agent (const MwFrame *frame, const MwSceneView *view, const MwFrameAgent *agent)
{
  /* Larger than life while that helps, and a dot when the whole of a town is in view. */
  double least = CLAMP (view->scale * 0.7, 2.5, 6.5);

  if (frame->takes_turns)
    return CLAMP (SEAT_RADIUS * view->scale, 2.5, 38);
  return MAX (agent->radius * view->scale, least);
}

const MwFrameAgent *
mw_scene_pick_agent (const MwFrame *frame, const MwSceneView *view, MwSpot pixels)
{
  const MwFrameAgent *nearest = NULL;
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < frame->n_agents; i++) {
    const MwFrameAgent *agent = &frame->agents[i];
    double distance = mw_spot_distance (mw_scene_locate_agent (frame, view, agent), pixels);

    if (distance < least && distance <= mw_scene_measure_agent (frame, view, agent) + PICK_SLACK) {
      nearest = agent;
      least = distance;
    }
  }
  return nearest;
}

const MwFrameObject *
mw_scene_pick_object (const MwFrame *frame, const MwSceneView *view, MwSpot pixels)
{
  const MwFrameObject *nearest = NULL;
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < frame->n_objects; i++) {
    const MwFrameObject *object = &frame->objects[i];
    MwSpot place = { object->position.x, object->position.y };
    double distance = mw_spot_distance (mw_scene_view_to_pixels (view, place), pixels);

    if (distance < least && distance <= object->radius * view->scale + PICK_SLACK) {
      nearest = object;
      least = distance;
    }
  }
  return nearest;
}
