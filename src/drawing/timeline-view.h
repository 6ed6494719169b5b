/* Where the parts of a timeline are in its picture, and which is at a place. From the top come a
 * ruler, the cues, the lanes, which scroll, and the plots. Sizes are pixels and times seconds. */
#pragma once

#include "drawing/scene-view.h"
#include "lab/timeline.h"

#define MW_TIMELINE_NAME_WIDTH 136.0
#define MW_TIMELINE_END_MARGIN 12.0
#define MW_TIMELINE_RULER_HEIGHT 15.0
#define MW_TIMELINE_HEAD_HEIGHT 28.0 /* the ruler and the cues */
#define MW_TIMELINE_LANE_HEIGHT 23.0
#define MW_TIMELINE_PLOT_HEIGHT 46.0
#define MW_TIMELINE_CLOSE_WIDTH 20.0 /* of the cross at the end of a plot's name */

/* A cue of the scene, or one that was played by hand. */
typedef struct MwCueMark {
  double time;
  guint32 source; /* the scene's row; 0 if it was played */
  guint number;   /* then, its place among the frame's cues */
} MwCueMark;

typedef struct MwTimelineView {
  const MwTimeline *timeline;
  const MwCueMark *cues;
  guint n_cues;
  double width, height;
  double zoom;   /* at 1 the whole run fits */
  MwSpot scroll; /* how far the lanes have been moved left and up */
} MwTimelineView;

/* Pixels to a second. */
double mw_timeline_view_get_scale (const MwTimelineView *self);
/* The part of the picture that has time across it and lanes down it. */
MwBox mw_timeline_view_get_lanes_box (const MwTimelineView *self);
MwBox mw_timeline_view_get_lane_box (const MwTimelineView *self, guint place);
MwBox mw_timeline_view_get_plot_box (const MwTimelineView *self, guint place);

/* Where a stretch of time begins or ends. */
double mw_timeline_view_locate (const MwTimelineView *self, double time);
/* Where something that happens is shown, which for a round is in its middle. */
double mw_timeline_view_locate_moment (const MwTimelineView *self, double time);
/* The step at `x`, or the nearest that the timeline has. */
guint32 mw_timeline_view_get_step (const MwTimelineView *self, double x);

typedef enum MwTimelinePart {
  MW_TIMELINE_NOTHING,
  MW_TIMELINE_TIME,       /* anywhere else that has a time */
  MW_TIMELINE_CUE,        /* place */
  MW_TIMELINE_NAME,       /* lane */
  MW_TIMELINE_LANE,       /* lane; span and mark may be NULL */
  MW_TIMELINE_PLOT,       /* place */
  MW_TIMELINE_PLOT_NAME,  /* place */
  MW_TIMELINE_PLOT_CLOSE, /* place */
} MwTimelinePart;

typedef struct MwTimelinePick {
  MwTimelinePart part;
  guint32 step;
  guint place;
  const MwLane *lane;
  const MwSpan *span; /* never one of doing nothing */
  const MwRunEvent *mark;
} MwTimelinePick;

MwTimelinePick mw_timeline_view_pick (const MwTimelineView *self, MwSpot spot);
