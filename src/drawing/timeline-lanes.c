/* A timeline's lanes: bars for what each agent does, and marks for what happens to it. */

#include "drawing/timeline-private.h"

#include <math.h>

/* Pixels. */
#define BAR_TOP 4.0
#define OLD_BAR_HEIGHT 4.0
#define SMALLEST_LABEL 30.0
#define MARK_RADIUS 3.0
#define MARK_SPACING 5.0

/* A task that finishes and starts again at once is one bar. */
static const MwSpan *
find_bar_start (const MwSpan *span)
{
  while (span->previous && g_strcmp0 (span->previous->label, span->label) == 0)
    span = span->previous;
  return span;
}

static void
draw_bar (MwTimelinePainter *self, const MwSpan *span, MwBox bar, double alpha)
{
  const MwScenePalette *palette = self->look->palette;
  MwColor color = mw_timeline_get_color (palette, self->look->document, span->source);
  double width = bar.right - bar.left;

  if (width > 6)
    mw_painter_add_rounded (&self->painter, (MwBox){ bar.left, bar.top, bar.right - 1, bar.bottom },
                            3);
  else
    cairo_rectangle (self->painter.cr, bar.left, bar.top, MAX (width, 1), bar.bottom - bar.top);
  mw_painter_fill (&self->painter, color, alpha);

  MwBox text = { MAX (bar.left, MW_TIMELINE_NAME_WIDTH) + 5, bar.top, bar.right - 3, bar.bottom };
  if (text.right - text.left >= SMALLEST_LABEL && bar.bottom - bar.top > 2 * OLD_BAR_HEIGHT)
    mw_timeline_write (self, span->label, MW_TEXT_PLAIN, text,
                       alpha < 1 ? palette->dim : palette->text);
}

/* Those that reach into the box, cut off at its sides. Of many in one pixel only one is drawn. */
static void
draw_bars (MwTimelinePainter *self, const MwRunHistory *history, const MwLane *lane, MwBox box,
           double alpha)
{
  double right = mw_timeline_locate_step (self, history->step_count);
  double drawn = G_MAXDOUBLE;

  for (const MwSpan *span = lane->spans; span && right > box.left; span = span->previous) {
    span = find_bar_start (span);

    double left = mw_timeline_locate_step (self, span->step);
    if (span->label && left < box.right && left <= drawn - 1) {
      draw_bar (self, span,
                (MwBox){ MAX (left, box.left), box.top, MIN (right, box.right), box.bottom },
                alpha);
      drawn = left;
    }
    right = left;
  }
}

/* A dot for a sighting, a triangle for a noise, a square for an action and a cross for death. */
static void
draw_mark (MwTimelinePainter *self, MwEventKind kind, MwSpot spot)
{
  MwPainter *painter = &self->painter;
  const MwScenePalette *palette = painter->palette;
  const double r = MARK_RADIUS;

  if (kind == MW_EVENT_DIED) {
    mw_painter_add_line (painter, (MwSpot){ spot.x - r, spot.y - r },
                         (MwSpot){ spot.x + r, spot.y + r });
    mw_painter_add_line (painter, (MwSpot){ spot.x - r, spot.y + r },
                         (MwSpot){ spot.x + r, spot.y - r });
    mw_painter_stroke (painter, palette->bad, 1, 2);
  } else if (kind == MW_EVENT_SEEN) {
    mw_painter_add_circle (painter, spot, r + 0.3);
    mw_painter_fill_and_stroke (painter, palette->wary, palette->ground, 1);
  } else if (kind == MW_EVENT_HEARD) {
    mw_painter_add_arrowhead (painter, (MwSpot){ spot.x, spot.y + r + 1 }, G_PI_2, 2.7 * r);
    mw_painter_fill_and_stroke (painter, palette->noise, palette->ground, 1);
  } else {
    cairo_rectangle (painter->cr, round (spot.x) - r - 0.5, round (spot.y) - r - 0.5, 2 * r + 1,
                     2 * r + 1);
    mw_painter_fill_and_stroke (painter, palette->dim, palette->ground, 1);
  }
}

static void
draw_marks (MwTimelinePainter *self, const MwLane *lane, MwBox box)
{
  const MwSpan *drawn = NULL, *span = lane->spans;
  double drawn_x = G_MAXDOUBLE;

  for (const MwSpan *mark = lane->marks; mark; mark = mark->previous) {
    double x = mw_timeline_view_locate_moment (self->view, mark->start);
    double spacing = drawn && drawn->event->kind != mark->event->kind ? 0 : MARK_SPACING;

    if (x < box.left)
      break;
    if (x > box.right || drawn_x - x < spacing)
      continue;

    /* With no bar to sit on, one at the top would seem to belong to the lane above. */
    while (span && span->step > mark->step)
      span = span->previous;
    double y = span && span->label ? box.top + BAR_TOP : (box.top + BAR_TOP + box.bottom) / 2;

    draw_mark (self, mark->event->kind, (MwSpot){ x, y });
    drawn = mark;
    drawn_x = x;
  }
}

/* The old run is a strip under the bars from where it differs, and it stands in, faintly, for what
 * is not known yet. Returns the room that is left. */
static MwBox
draw_old_run (MwTimelinePainter *self, const MwLane *lane, MwBox bars)
{
  const MwTimeline *timeline = self->view->timeline;
  const MwLane *old =
    timeline->before ? mw_run_history_find_lane (timeline->before, lane->source) : NULL;

  if (!old)
    return bars;
  if (timeline->difference) {
    double from = mw_timeline_locate_step (self, timeline->difference->step);

    bars.bottom -= OLD_BAR_HEIGHT;
    draw_bars (self, timeline->before, old,
               (MwBox){ MAX (from, bars.left), bars.bottom + 1, bars.right,
                        bars.bottom + OLD_BAR_HEIGHT + 0.5 },
               1);
  }

  MwBox unknown = bars;
  unknown.left = MAX (bars.left, mw_timeline_locate_step (self, timeline->now.step_count));
  draw_bars (self, timeline->before, old, unknown, 0.4);
  return bars;
}

static void
draw_name (MwTimelinePainter *self, const MwLane *lane, MwBox box)
{
  const MwScenePalette *palette = self->look->palette;
  gboolean is_selected = lane->source != 0 && lane->source == self->look->agent;
  MwBox name = { 0, box.top + 2, box.left - 6, box.bottom };

  if (is_selected) {
    mw_painter_add_rounded (&self->painter, name, 4);
    mw_painter_fill (&self->painter, palette->text, 0.1);
  }
  name.left += 6;
  mw_timeline_write (self, mw_name_or_someone (lane->name),
                     is_selected ? MW_TEXT_STRONG : MW_TEXT_PLAIN, name, palette->text);
}

static void
draw_lane (MwTimelinePainter *self, const MwLane *lane, MwBox box)
{
  const MwTimeline *timeline = self->view->timeline;
  /* Wider than what shows, so that a bar which goes on out of sight has no round end. */
  MwBox bars = { box.left - 4, box.top + BAR_TOP, box.right + 4, box.bottom - 1 };
  MwBox track = bars;

  draw_name (self, lane, box);
  mw_timeline_clip (self, box);
  track.right = MIN (track.right, mw_timeline_locate_step (self, timeline->length));
  mw_painter_add_rounded (&self->painter, track, 3);
  mw_painter_fill (&self->painter, self->look->palette->text, 0.04);
  draw_bars (self, &timeline->now, lane, draw_old_run (self, lane, bars), 1);
  draw_marks (self, lane, box);
  cairo_restore (self->painter.cr);
}

void
mw_timeline_draw_lanes (MwTimelinePainter *self)
{
  const MwRunHistory *history = &self->view->timeline->now;
  MwBox all = mw_timeline_view_get_lanes_box (self->view);

  mw_timeline_clip (self, (MwBox){ 0, all.top, all.right, all.bottom });
  for (guint i = (guint) (self->view->scroll.y / MW_TIMELINE_LANE_HEIGHT); i < history->n_lanes;
       i++) {
    MwBox box = mw_timeline_view_get_lane_box (self->view, i);

    if (box.top >= all.bottom)
      break;
    draw_lane (self, &history->lanes[i], box);
  }
  cairo_restore (self->painter.cr);
}
