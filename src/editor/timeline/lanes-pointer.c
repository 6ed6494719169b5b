/* What the pointer does on the lanes, and what it is told. */

#include "config.h"

#include "editor/timeline/lanes-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "lab/plot-words.h"

/* Pixels. */
#define LEAST_DRAG 3.0
#define PIXELS_A_CLICK 30.0 /* of a touchpad, to a click of a wheel */

static MwTimelinePick
pick_at (MwLanes *self, double x, double y)
{
  MwTimelineView view = mw_lanes_get_view (self);

  return view.timeline ? mw_timeline_view_pick (&view, (MwSpot){ x, y }) : (MwTimelinePick){ 0 };
}

static const MwCueMark *
get_picked_cue (MwLanes *self, const MwTimelinePick *pick)
{
  return pick->part == MW_TIMELINE_CUE ? &g_array_index (self->cues, MwCueMark, pick->place) : NULL;
}

static const MwPlot *
get_picked_plot (MwLanes *self, const MwTimelinePick *pick)
{
  return &mw_preview_get_timeline (self->preview)->now.plots[pick->place];
}

/* --- Dragging --- */

static void
scrub (MwLanes *self, guint32 step)
{
  if (self->drag == MW_LANES_DRAG_SCRUB && step == self->scrubbed_step)
    return;
  self->drag = MW_LANES_DRAG_SCRUB;
  self->scrubbed_step = step;
  mw_lanes_go_to (self, step);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
drag_began (MwLanes *self, double x, double y)
{
  MwTimelinePick pick = pick_at (self, x, y);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  mw_lanes_select_cue (self, get_picked_cue (self, &pick));
  if (pick.lane && pick.lane->source)
    mw_preview_set_agent (self->preview, pick.lane->source);

  if (pick.part == MW_TIMELINE_CUE) {
    self->drag = MW_LANES_DRAG_CUE_HELD;
  } else if (pick.part == MW_TIMELINE_PLOT_CLOSE) {
    const MwPlotSubject *subject = &get_picked_plot (self, &pick)->subject;

    gtk_widget_activate_action (GTK_WIDGET (self), "timeline.plot", "((uuuu)b)", subject->kind,
                                subject->agent, subject->record, subject->other, FALSE);
  } else if (x >= MW_TIMELINE_NAME_WIDTH && pick.part != MW_TIMELINE_NOTHING) {
    scrub (self, pick.mark ? pick.mark->step : pick.step);
  }
}

static void
drag_moved (MwLanes *self, double dx, double dy, GtkGestureDrag *gesture)
{
  MwTimelineView view = mw_lanes_get_view (self);
  double x = 0;

  if (!view.timeline || self->drag == MW_LANES_DRAG_NONE)
    return;
  gtk_gesture_drag_get_start_point (gesture, &x, NULL);

  guint32 step = mw_timeline_view_get_step (&view, x + dx);
  if (self->drag == MW_LANES_DRAG_CUE_HELD && fabs (dx) >= LEAST_DRAG) {
    self->drag = MW_LANES_DRAG_CUE;
    mw_document_begin_step (mw_workspace_get_document (self->workspace));
  }

  if (self->drag == MW_LANES_DRAG_SCRUB && dx != 0)
    scrub (self, step);
  else if (self->drag == MW_LANES_DRAG_CUE && self->cue.source)
    mw_cue_mark_move (&self->cue, self->workspace, step);
  else if (self->drag == MW_LANES_DRAG_CUE)
    self->cue.time = (double) step / view.timeline->tick_rate;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* A played cue is known by its place among the others, so it moves only when it is let go. */
static void
drag_ended (MwLanes *self)
{
  const MwTimeline *timeline = mw_lanes_get_view (self).timeline;
  gboolean was_cue = self->drag == MW_LANES_DRAG_CUE;

  self->drag = MW_LANES_DRAG_NONE;
  if (was_cue)
    mw_document_end_step (mw_workspace_get_document (self->workspace));
  if (was_cue && timeline && !self->cue.source)
    mw_cue_mark_move (&self->cue, self->workspace, lround (self->cue.time * timeline->tick_rate));
}

gboolean
mw_lanes_cancel_drag (MwLanes *self)
{
  MwLanesDrag drag = self->drag;

  self->drag = MW_LANES_DRAG_NONE;
  if (drag == MW_LANES_DRAG_CUE) {
    mw_document_cancel_step (mw_workspace_get_document (self->workspace));
    mw_cue_marks_list (self->cues, self->workspace);
    gtk_widget_queue_draw (GTK_WIDGET (self));
  }
  return drag != MW_LANES_DRAG_NONE;
}

/* --- Clicking and scrolling --- */

static void
released (MwLanes *self, int count, double x, double y)
{
  MwTimelinePick pick = pick_at (self, x, y);
  const MwCueMark *cue = get_picked_cue (self, &pick);
  MwRowId row = cue ? cue->source : pick.span ? pick.span->source : 0;

  if (count == 2 && mw_workspace_get_row (self->workspace, row))
    mw_workspace_reveal (self->workspace, row, NULL);
}

static void
menu_pressed (MwLanes *self, int count, double x, double y)
{
  MwTimelinePick pick = pick_at (self, x, y);

  if (self->drag != MW_LANES_DRAG_NONE || !mw_lanes_get_view (self).timeline)
    return;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  mw_lanes_select_cue (self, get_picked_cue (self, &pick));
  mw_lanes_open_menu (self, &pick, (MwSpot){ x, y });
}

static void
pointer_moved (MwLanes *self, double x, double y)
{
  gboolean is_on_cue =
    self->drag == MW_LANES_DRAG_CUE || pick_at (self, x, y).part == MW_TIMELINE_CUE;

  self->pointer_x = x;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), is_on_cue ? "ew-resize" : NULL);
}

/* Without Ctrl it is the scrolled window's. */
static gboolean
scrolled (MwLanes *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  gboolean by_wheel = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL;

  if (!(gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll))
        & GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;
  mw_lanes_zoom_about (self, pow (MW_LANES_ZOOM_STEP, by_wheel ? -dy : -dy / PIXELS_A_CLICK),
                       self->pointer_x);
  return GDK_EVENT_STOP;
}

/* --- Tooltips --- */

static char *
describe_span (const MwTimeline *timeline, const MwTimelinePick *pick)
{
  const MwLane *old =
    timeline->before ? mw_run_history_find_lane (timeline->before, pick->lane->source) : NULL;
  const MwSpan *was = old ? mw_lane_find_span (old, pick->step) : NULL;
  g_autofree char *start = mw_timeline_dup_moment (timeline, pick->span->step);

  if (was && was->label && was->source != pick->span->source)
    return g_strdup_printf (_ ("%s, from %s. Before your edit: %s"), pick->span->label, start,
                            was->label);
  /* Translators: a task, and a time. */
  return g_strdup_printf (_ ("%s, from %s"), pick->span->label, start);
}

static char *
describe_plot (MwLanes *self, const MwTimeline *timeline, const MwTimelinePick *pick)
{
  const MwPlot *plot = get_picked_plot (self, pick);
  g_autofree char *title =
    mw_plot_dup_title (&plot->subject, mw_workspace_get_document (self->workspace));
  g_autofree char *value = mw_plot_dup_reading (mw_plot_get_value (plot, pick->step));
  g_autofree char *moment = mw_timeline_dup_moment (timeline, pick->step);

  if (pick->part == MW_TIMELINE_PLOT_NAME)
    return g_steal_pointer (&title);
  /* Translators: a number, and a time. */
  return g_strdup_printf (_ ("%s at %s"), value, moment);
}

static char *
describe (MwLanes *self, const MwTimelinePick *pick)
{
  const MwTimeline *timeline = mw_preview_get_timeline (self->preview);

  if (pick->mark) {
    g_autofree char *moment = mw_timeline_dup_moment (timeline, pick->mark->step);
    g_autofree char *sentence = mw_run_event_dup_sentence (pick->mark);

    return g_strconcat (moment, "  ", sentence, NULL);
  }
  switch (pick->part) {
  case MW_TIMELINE_CUE:
    return mw_cue_mark_dup_title (get_picked_cue (self, pick), self->workspace);
  case MW_TIMELINE_LANE:
    return pick->span ? describe_span (timeline, pick) : NULL;
  case MW_TIMELINE_PLOT:
  case MW_TIMELINE_PLOT_NAME:
    return describe_plot (self, timeline, pick);
  case MW_TIMELINE_PLOT_CLOSE:
    return g_strdup (_ ("Remove Plot"));
  default:
    return NULL;
  }
}

static gboolean
query_tooltip (MwLanes *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  MwTimelinePick pick = pick_at (self, x, y);
  g_autofree char *text =
    by_keyboard || self->drag != MW_LANES_DRAG_NONE ? NULL : describe (self, &pick);

  gtk_tooltip_set_text (tooltip, text);
  gtk_tooltip_set_tip_area (tooltip, &(GdkRectangle){ x - 3, y - 3, 7, 7 });
  return text != NULL;
}

void
mw_lanes_class_bind_pointer (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_callback (widget_class, drag_began);
  gtk_widget_class_bind_template_callback (widget_class, drag_moved);
  gtk_widget_class_bind_template_callback (widget_class, drag_ended);
  gtk_widget_class_bind_template_callback (widget_class, released);
  gtk_widget_class_bind_template_callback (widget_class, menu_pressed);
  gtk_widget_class_bind_template_callback (widget_class, pointer_moved);
  gtk_widget_class_bind_template_callback (widget_class, scrolled);
  gtk_widget_class_bind_template_callback (widget_class, query_tooltip);
}
