/* What keys do on the lanes. */

#include "editor/timeline/lanes-private.h"

#include <math.h>

static const MwLane *
get_selected_lane (MwLanes *self, const MwTimeline *timeline)
{
  return mw_run_history_find_lane (&timeline->now, mw_preview_get_agent (self->preview));
}

static void
select_lane (MwLanes *self, const MwTimeline *timeline, int offset)
{
  const MwLane *lane = get_selected_lane (self, timeline);
  const MwRunHistory *history = &timeline->now;

  /* The world's lane is nobody's to select. */
  for (gint64 i = lane ? lane - history->lanes + offset : 0; i >= 0 && i < history->n_lanes;
       i += offset) {
    if (history->lanes[i].source) {
      mw_preview_set_agent (self->preview, history->lanes[i].source);
      return;
    }
  }
}

static void
go_to_mark (MwLanes *self, const MwTimeline *timeline, gboolean forward)
{
  const MwLane *lane = get_selected_lane (self, timeline);
  guint32 now = mw_lanes_get_step (self);
  const MwSpan *found = NULL;

  for (const MwSpan *mark = lane ? lane->marks : NULL;
       mark && (forward ? mark->step > now : !found); mark = mark->previous)
    if (forward || mark->step < now)
      found = mark;
  if (found)
    mw_lanes_go_to (self, found->step);
}

/* With none selected, it starts from the playhead. */
static void
select_next_cue (MwLanes *self, const MwTimelineView *view, int offset)
{
  double now = (double) mw_lanes_get_step (self) / view->timeline->tick_rate;
  int count = (int) view->n_cues;
  int place = mw_lanes_find_cue (self);

  if (count == 0)
    return;
  if (place < 0) {
    for (place = 0; place < count && view->cues[place].time < now;)
      place++;
    offset = MIN (offset, 0);
  }
  mw_lanes_select_cue (self, &view->cues[(place + offset + count) % count]);
  mw_lanes_scroll_to_time (self, self->cue.time);
}

static void
nudge_cue (MwLanes *self, const MwTimeline *timeline, int steps)
{
  double step = ceil (self->cue.time * timeline->tick_rate - 0.001) + steps;

  mw_cue_mark_move (&self->cue, self->workspace, (guint32) MAX (step, 0));
  mw_lanes_scroll_to_time (self, self->cue.time);
}

static void
move (MwLanes *self, const MwTimeline *timeline, int direction, GdkModifierType modifiers)
{
  int steps = modifiers & GDK_SHIFT_MASK ? (int) timeline->tick_rate : 1;

  if (mw_lanes_find_cue (self) >= 0)
    nudge_cue (self, timeline, direction * steps);
  else if (modifiers & GDK_CONTROL_MASK)
    mw_preview_jump_to_decision (self->preview, direction > 0);
  else
    mw_preview_step_by (self->preview, direction * steps);
}

/* About the selected cue, or else what the selected agent is at. */
static void
open_menu (MwLanes *self, const MwTimelineView *view)
{
  const MwLane *lane = get_selected_lane (self, view->timeline);
  MwTimelinePick pick = { MW_TIMELINE_LANE, .step = mw_lanes_get_step (self), .lane = lane };
  double time = self->has_cue ? self->cue.time : (double) pick.step / view->timeline->tick_rate;
  MwSpot spot = { mw_timeline_view_locate_moment (view, time), MW_TIMELINE_HEAD_HEIGHT };

  if (mw_lanes_find_cue (self) >= 0) {
    pick = (MwTimelinePick){ .part = MW_TIMELINE_CUE };
  } else if (lane) {
    const MwSpan *span = mw_lane_find_span (lane, pick.step);

    pick.span = span && span->label ? span : NULL;
    for (const MwSpan *mark = lane->marks; mark && mark->step >= pick.step; mark = mark->previous)
      if (mark->step == pick.step)
        pick.mark = mark->event;
  }
  mw_lanes_open_menu (self, &pick, spot);
}

static gboolean
press_plain_key (MwLanes *self, const MwTimelineView *view, guint key)
{
  switch (key) {
  case GDK_KEY_Up:
  case GDK_KEY_Down:
    select_lane (self, view->timeline, key == GDK_KEY_Up ? -1 : 1);
    return TRUE;
  case GDK_KEY_Home:
  case GDK_KEY_End:
    mw_lanes_go_to (self, key == GDK_KEY_Home ? 0 : view->timeline->length);
    return TRUE;
  case GDK_KEY_space:
    mw_preview_set_playing (self->preview, !mw_preview_get_playing (self->preview));
    return TRUE;
  case GDK_KEY_plus:
  case GDK_KEY_equal:
  case GDK_KEY_KP_Add:
    mw_lanes_zoom (self, MW_LANES_ZOOM_STEP);
    return TRUE;
  case GDK_KEY_minus:
  case GDK_KEY_KP_Subtract:
    mw_lanes_zoom (self, 1 / MW_LANES_ZOOM_STEP);
    return TRUE;
  case GDK_KEY_0:
    mw_lanes_zoom (self, 0);
    return TRUE;
  case GDK_KEY_d:
    return gtk_widget_activate_action (GTK_WIDGET (self), "transport.go-to-difference", NULL);
  case GDK_KEY_Delete:
    return gtk_widget_activate_action (GTK_WIDGET (self), "lanes.delete-cue", NULL);
  case GDK_KEY_Escape:
    mw_lanes_select_cue (self, NULL);
    return TRUE;
  default:
    return FALSE;
  }
}

static gboolean
key_pressed (MwLanes *self, guint key, guint code, GdkModifierType modifiers)
{
  MwTimelineView view = mw_lanes_get_view (self);
  gboolean is_shifted = (modifiers & GDK_SHIFT_MASK) != 0;

  key = gdk_keyval_to_lower (key);
  if (self->drag != MW_LANES_DRAG_NONE)
    return key == GDK_KEY_Escape && mw_lanes_cancel_drag (self);
  if (!view.timeline || modifiers & GDK_ALT_MASK || !gtk_widget_is_focus (GTK_WIDGET (self)))
    return GDK_EVENT_PROPAGATE;

  if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    move (self, view.timeline, key == GDK_KEY_Left ? -1 : 1, modifiers);
  else if (modifiers & GDK_CONTROL_MASK)
    return GDK_EVENT_PROPAGATE;
  else if (key == GDK_KEY_m)
    go_to_mark (self, view.timeline, !is_shifted);
  else if (key == GDK_KEY_c)
    select_next_cue (self, &view, is_shifted ? -1 : 1);
  else if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && is_shifted))
    open_menu (self, &view);
  else
    return press_plain_key (self, &view, key);
  return GDK_EVENT_STOP;
}

void
mw_lanes_class_bind_keyboard (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_callback (widget_class, key_pressed);
}
