/* The layers that mw_scene_draw() puts together. Only src/drawing includes this. */
#pragma once

#include "drawing/scene-painter.h"
#include "drawing/scene.h"

/* Labels are cut short at this many pixels. */
#define MW_LABEL_WIDTH 220.0

static inline gboolean
mw_scene_is_selected (const MwFrame *frame, const MwFrameAgent *agent)
{
  return frame->mind && frame->mind->agent == agent;
}

/* scene-cache.c. Covers the whole view. */
void mw_scene_draw_scenery (MwPainter *painter, const MwFrame *frame, const MwSceneLook *look);

/* scene-walls.c. The solids are the closed walls that are not rooms. */
GPtrArray *mw_scene_list_solids (const MwFrame *frame);
void mw_scene_draw_solids (MwPainter *painter, const GPtrArray *solids, double alpha);
void mw_scene_draw_walls (MwPainter *painter, const MwFrame *frame);
/* Keeps the labels that follow off straight walls, where they would look like doors. */
void mw_scene_reserve_walls (MwPainter *painter, const MwFrame *frame);

/* scene-ground.c */
void mw_scene_draw_grid (MwPainter *painter);
void mw_scene_draw_scale_bar (MwPainter *painter);
void mw_scene_draw_routes (MwPainter *painter, const MwFrame *frame, const GArray *standing_out);
double mw_scene_measure_object (const MwPainter *painter, const MwFrameObject *object);
void mw_scene_draw_objects (MwPainter *painter, const MwFrame *frame);
void mw_scene_label_objects (MwPainter *painter, const MwFrame *frame);
void mw_scene_draw_noises (MwPainter *painter, const MwFrame *frame);
void mw_scene_label_noises (MwPainter *painter, const MwFrame *frame);

/* scene-uses.c */
void mw_scene_draw_zones (MwPainter *painter, const MwFrame *frame);
void mw_scene_label_zones (MwPainter *painter, const MwFrame *frame);
void mw_scene_draw_use_points (MwPainter *painter, const MwFrame *frame);
void mw_scene_draw_claims (MwPainter *painter, const MwFrame *frame);
void mw_scene_draw_wounds (MwPainter *painter, const MwFrame *frame);

/* scene-clock.c */
void mw_scene_draw_clocks (MwPainter *painter, const MwFrame *frame);

/* scene-boards.c */
void mw_scene_draw_sentence_rings (MwPainter *painter, const MwFrame *frame);
void mw_scene_draw_boards (MwPainter *painter, const MwFrame *frame);

/* scene-effects.c. What lies under the things, or else what lies over them. */
void mw_scene_draw_effects (MwPainter *painter, const MwFrame *frame, gboolean over);

/* scene-agents.c */
void mw_scene_draw_cones (MwPainter *painter, const MwFrame *frame);
void mw_scene_draw_paths (MwPainter *painter, const MwFrame *frame);
void mw_scene_draw_signals (MwPainter *painter, const MwFrame *frame);
void mw_scene_draw_agents (MwPainter *painter, const MwFrame *frame);
/* Names, tasks and speech, as far as `overlays` has them. */
void mw_scene_label_agents (MwPainter *painter, const MwFrame *frame, MwOverlays overlays);

/* scene-unseen.c */
void mw_scene_draw_blocked_sight (MwPainter *painter, const MwFrame *frame);

/* scene-ghosts.c */
void mw_scene_draw_ghosts (MwPainter *painter, const MwFrame *frame, const MwTimeline *timeline);
void mw_scene_label_ghosts (MwPainter *painter, const MwFrame *frame, const MwTimeline *timeline);

/* scene-ring.c. In meters, as if the ring stood on the ground. */
MwBox mw_scene_ring_get_bounds (const MwFrame *frame);
MwSpot mw_scene_ring_get_seat (const MwFrame *frame, const MwFrameAgent *agent);
void mw_scene_draw_ring (MwPainter *painter, const MwFrame *frame, MwOverlays overlays);
