#include "drawing/timeline-view.h"

#include <math.h>

#define REACH 5.0       /* how near a mark or a cue counts as on it */
#define MARK_DEPTH 10.0 /* from the top of a lane, below which is the bar */

MwBox
mw_timeline_view_get_lanes_box (const MwTimelineView *self)
{
  return (MwBox){ MW_TIMELINE_NAME_WIDTH, MW_TIMELINE_HEAD_HEIGHT, self->width,
                  self->height - self->timeline->now.n_plots * MW_TIMELINE_PLOT_HEIGHT };
}

MwBox
mw_timeline_view_get_lane_box (const MwTimelineView *self, guint place)
{
  double top = MW_TIMELINE_HEAD_HEIGHT + place * MW_TIMELINE_LANE_HEIGHT - round (self->scroll.y);

  return (MwBox){ MW_TIMELINE_NAME_WIDTH, top, self->width, top + MW_TIMELINE_LANE_HEIGHT };
}

MwBox
mw_timeline_view_get_plot_box (const MwTimelineView *self, guint place)
{
  double top = mw_timeline_view_get_lanes_box (self).bottom + place * MW_TIMELINE_PLOT_HEIGHT;

  return (MwBox){ MW_TIMELINE_NAME_WIDTH, top, self->width, top + MW_TIMELINE_PLOT_HEIGHT };
}

double
mw_timeline_view_get_scale (const MwTimelineView *self)
{
  double room = MAX (self->width - MW_TIMELINE_NAME_WIDTH - MW_TIMELINE_END_MARGIN, 1);

  return room * self->zoom * self->timeline->tick_rate / self->timeline->length;
}

double
mw_timeline_view_locate (const MwTimelineView *self, double time)
{
  return MW_TIMELINE_NAME_WIDTH + time * mw_timeline_view_get_scale (self) - self->scroll.x;
}

double
mw_timeline_view_locate_moment (const MwTimelineView *self, double time)
{
  return mw_timeline_view_locate (self, self->timeline->takes_turns ? time + 0.5 : time);
}

guint32
mw_timeline_view_get_step (const MwTimelineView *self, double x)
{
  double time = (x - mw_timeline_view_locate_moment (self, 0)) / mw_timeline_view_get_scale (self);

  return (guint32) CLAMP (round (time * self->timeline->tick_rate), 0, self->timeline->length - 1);
}

static void
pick_cue (const MwTimelineView *self, double x, MwTimelinePick *pick)
{
  double nearest = REACH + 1;

  for (guint i = 0; i < self->n_cues; i++) {
    double distance = fabs (mw_timeline_view_locate_moment (self, self->cues[i].time) - x);

    if (distance <= nearest) {
      nearest = distance;
      pick->part = MW_TIMELINE_CUE;
      pick->place = i;
    }
  }
}

static const MwRunEvent *
pick_mark (const MwTimelineView *self, const MwLane *lane, double x)
{
  const MwRunEvent *found = NULL;
  double nearest = REACH;

  for (const MwSpan *mark = lane->marks; mark; mark = mark->previous) {
    double distance = fabs (mw_timeline_view_locate_moment (self, mark->start) - x);

    if (distance <= nearest) {
      nearest = distance;
      found = mark->event;
    }
  }
  return found;
}

static void
pick_lane (const MwTimelineView *self, MwSpot spot, MwTimelinePick *pick)
{
  const MwRunHistory *history = &self->timeline->now;
  double depth = spot.y - mw_timeline_view_get_lane_box (self, 0).top;
  guint place = (guint) (depth / MW_TIMELINE_LANE_HEIGHT);

  if (place >= history->n_lanes)
    return;
  pick->lane = &history->lanes[place];
  pick->part = spot.x < MW_TIMELINE_NAME_WIDTH ? MW_TIMELINE_NAME : MW_TIMELINE_LANE;
  if (pick->part == MW_TIMELINE_NAME || pick->step >= history->step_count)
    return;

  const MwSpan *span = mw_lane_find_span (pick->lane, pick->step);
  pick->span = span && span->label ? span : NULL;
  if (!pick->span || fmod (depth, MW_TIMELINE_LANE_HEIGHT) <= MARK_DEPTH)
    pick->mark = pick_mark (self, pick->lane, spot.x);
}

MwTimelinePick
mw_timeline_view_pick (const MwTimelineView *self, MwSpot spot)
{
  MwBox lanes = mw_timeline_view_get_lanes_box (self);
  MwTimelinePick pick = { spot.x >= lanes.left ? MW_TIMELINE_TIME : MW_TIMELINE_NOTHING,
                          .step = mw_timeline_view_get_step (self, spot.x) };

  if (spot.y < 0 || spot.y >= self->height)
    return pick;
  if (spot.y >= lanes.bottom) {
    pick.place = (guint) ((spot.y - lanes.bottom) / MW_TIMELINE_PLOT_HEIGHT);
    pick.part = spot.x >= lanes.left                             ? MW_TIMELINE_PLOT
                : spot.x >= lanes.left - MW_TIMELINE_CLOSE_WIDTH ? MW_TIMELINE_PLOT_CLOSE
                                                                 : MW_TIMELINE_PLOT_NAME;
  } else if (spot.y >= lanes.top) {
    pick_lane (self, spot, &pick);
  } else if (spot.y >= MW_TIMELINE_RULER_HEIGHT - 2 && spot.x >= lanes.left - REACH) {
    pick_cue (self, spot.x, &pick);
  }
  return pick;
}
