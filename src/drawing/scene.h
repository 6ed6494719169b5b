/* A frame of a run as a picture, the same on the canvas and in an exported file. */
#pragma once

#include <cairo.h>

#include "drawing/scene-backdrop.h"
#include "drawing/scene-painter.h"
#include "drawing/scene-palette.h"
#include "drawing/scene-view.h"
#include "lab/exposure.h"
#include "lab/timeline.h"

typedef enum MwOverlays {
  MW_OVERLAY_GRID = 1 << 0, /* with the scale bar */
  MW_OVERLAY_ROUTES = 1 << 1,
  MW_OVERLAY_CONES = 1 << 2,
  MW_OVERLAY_PATHS = 1 << 3,
  MW_OVERLAY_NOISES = 1 << 4,
  MW_OVERLAY_SIGNALS = 1 << 5, /* what the selected agent remembers */
  MW_OVERLAY_NAMES = 1 << 6,
  MW_OVERLAY_TASKS = 1 << 7,
  MW_OVERLAY_SPEECH = 1 << 8,
  MW_OVERLAY_BACKDROP = 1 << 9,
  MW_OVERLAY_ALL = (1 << 10) - 1,
} MwOverlays;

/* Keeps the ground, walls and routes from one picture to the next. Start it at zero. */
typedef struct MwSceneCache {
  double density; /* pixels of the screen to one of the view; set it before drawing */
  cairo_surface_t *image;
  GBytes *subject;
} MwSceneCache;

void mw_scene_cache_clear (MwSceneCache *self);

typedef struct MwSceneLook {
  const MwScenePalette *palette;
  MwOverlays overlays;
  const GArray *routes;       /* the sources of those that stand out; if NULL or empty, all do */
  const MwBackdrop *backdrop; /* may be NULL */
  MwSceneCache *cache;        /* may be NULL */
  const MwExposure *exposure; /* may be NULL */
  const MwTimeline *timeline; /* for its ghosts; may be NULL */
} MwSceneLook;

/* Covers the whole view. The agent whose mind the frame holds is drawn as selected. */
void mw_scene_draw (cairo_t *cr, const MwFrame *frame, const MwSceneView *view,
                    const MwSceneLook *look);
/* The same, for a caller that draws on: its labels then keep off the scene's. */
void mw_scene_paint (MwPainter *painter, const MwFrame *frame, const MwSceneLook *look);

/* The meters that a view must show for the whole scene to be seen. */
MwBox mw_scene_get_bounds (const MwFrame *frame);

/* Where an agent is drawn and how large, in pixels. In a `turns` scene that is on a ring. */
MwSpot mw_scene_locate_agent (const MwFrame *frame, const MwSceneView *view,
                              const MwFrameAgent *agent);
double mw_scene_measure_agent (const MwFrame *frame, const MwSceneView *view,
                               const MwFrameAgent *agent);

/* The nearest agent that is drawn at or very near `pixels`, or NULL. */
const MwFrameAgent *mw_scene_pick_agent (const MwFrame *frame, const MwSceneView *view,
                                         MwSpot pixels);
/* The same for objects. */
const MwFrameObject *mw_scene_pick_object (const MwFrame *frame, const MwSceneView *view,
                                           MwSpot pixels);
