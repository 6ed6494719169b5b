#include "drawing/timeline-private.h"

#include <math.h>

/* Pixels. */
#define LABEL_SPACING 64.0
#define CUE_RADIUS 4.5
#define CUE_Y ((MW_TIMELINE_RULER_HEIGHT + MW_TIMELINE_HEAD_HEIGHT) / 2)

void
mw_timeline_clip (MwTimelinePainter *self, MwBox box)
{
  cairo_save (self->painter.cr);
  cairo_rectangle (self->painter.cr, box.left, box.top, box.right - box.left, box.bottom - box.top);
  cairo_clip (self->painter.cr);
}

void
mw_timeline_write (MwTimelinePainter *self, const char *text, MwTextStyle style, MwBox box,
                   MwColor color)
{
  MwSpot size = mw_painter_set_text (&self->painter, text, style, box.right - box.left);

  mw_painter_show_text (&self->painter,
                        (MwSpot){ box.left + size.x / 2, mw_box_get_center (&box).y }, color);
}

double
mw_timeline_locate_step (const MwTimelinePainter *self, guint32 step)
{
  return mw_timeline_view_locate (self->view, (double) step / self->view->timeline->tick_rate);
}

/* On the middle of a pixel, so that a line there is sharp. */
static double
locate_line (const MwTimelinePainter *self, guint32 step)
{
  double time = (double) step / self->view->timeline->tick_rate;

  return floor (mw_timeline_view_locate_moment (self->view, time)) + 0.5;
}

/* Seconds, or rounds, between the ruler's labels. */
static double
choose_interval (const MwTimelineView *view)
{
  static const double intervals[] = { 0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600 };
  double least = (view->timeline->takes_turns ? LABEL_SPACING / 2 : LABEL_SPACING)
                 / mw_timeline_view_get_scale (view);

  for (gsize i = 0; i < G_N_ELEMENTS (intervals); i++)
    if (intervals[i] >= MAX (least, view->timeline->takes_turns ? 1 : 0))
      return intervals[i];
  return ceil (least / 1800) * 1800;
}

static char *
dup_label (const MwTimelineView *view, double time, double interval)
{
  guint seconds = (guint) lround (time);

  if (view->timeline->takes_turns)
    return g_strdup_printf ("%u", seconds + 1);
  return interval < 1 ? mw_format_time (time)
                      : g_strdup_printf ("%u:%02u", seconds / 60, seconds % 60);
}

static void
draw_ruler (MwTimelinePainter *self)
{
  const MwTimelineView *view = self->view;
  const MwScenePalette *palette = self->look->palette;
  double interval = choose_interval (view);
  double end = mw_timeline_locate_step (self, view->timeline->length);

  for (guint i = (guint) (view->scroll.x / mw_timeline_view_get_scale (view) / interval);; i++) {
    double x = floor (mw_timeline_view_locate (view, i * interval)) + 0.5;
    if (x >= MIN (view->width, end))
      break;

    g_autofree char *label = dup_label (view, i * interval, interval);
    mw_painter_add_line (&self->painter, (MwSpot){ x, 3 }, (MwSpot){ x, view->height });
    mw_painter_stroke (&self->painter, palette->text, 0.12, 1);
    if (x + LABEL_SPACING / 2 < view->width)
      mw_timeline_write (self, label, MW_TEXT_TINY,
                         (MwBox){ x + 4, 0, x + LABEL_SPACING, MW_TIMELINE_RULER_HEIGHT },
                         palette->dim);
  }
}

/* The scene's own are solid, and those played by hand hollow. */
static void
draw_cue (MwTimelinePainter *self, const MwCueMark *cue, gboolean is_selected)
{
  const MwScenePalette *palette = self->look->palette;
  double x = mw_timeline_view_locate_moment (self->view, cue->time);
  double radius = is_selected ? CUE_RADIUS + 1.5 : CUE_RADIUS;
  MwColor color = is_selected ? palette->accent : palette->noise;

  for (int corner = 0; corner < 4; corner++)
    mw_painter_line_to (&self->painter,
                        mw_spot_step ((MwSpot){ x, CUE_Y }, corner * G_PI_2, radius));
  cairo_close_path (self->painter.cr);
  mw_painter_fill_and_stroke (&self->painter, cue->source ? color : palette->ground, color, 1.5);
}

static void
draw_cues (MwTimelinePainter *self)
{
  const MwTimelineView *view = self->view;
  double last = -G_MAXDOUBLE;

  for (guint i = 0; i < view->n_cues; i++) {
    double x = mw_timeline_view_locate_moment (view, view->cues[i].time);

    if (x >= 0 && x <= view->width && fabs (x - last) >= 2) {
      draw_cue (self, &view->cues[i], FALSE);
      last = x;
    }
  }
  if (self->look->cue >= 0)
    draw_cue (self, &view->cues[self->look->cue], TRUE);
}

/* A tick under the ruler for each edit that was made from there. */
static void
draw_edits (MwTimelinePainter *self)
{
  const MwTimeline *timeline = self->view->timeline;

  for (guint i = 0; i < timeline->n_edits; i++) {
    double x = floor (mw_timeline_locate_step (self, timeline->edits[i])) + 0.5;

    mw_painter_add_line (&self->painter, (MwSpot){ x, CUE_Y - 4 }, (MwSpot){ x, CUE_Y + 4 });
  }
  mw_painter_stroke (&self->painter, self->look->palette->accent, 0.9, 2);
}

static void
add_pointer (MwTimelinePainter *self, double x)
{
  mw_painter_add_arrowhead (&self->painter, (MwSpot){ x, 8 }, G_PI_2, 9);
}

static void
draw_difference (MwTimelinePainter *self, const MwDivergence *difference)
{
  const MwTimelineView *view = self->view;
  MwColor color = self->look->palette->wary;
  double x = locate_line (self, difference->step);

  mw_painter_add_line (&self->painter, (MwSpot){ x, 0 }, (MwSpot){ x, view->height });
  mw_painter_dash (&self->painter, color, 1, 2, 4);
  add_pointer (self, x);
  mw_painter_fill (&self->painter, color, 1);
}

static void
draw_playhead (MwTimelinePainter *self)
{
  double x = locate_line (self, self->look->step);

  mw_painter_add_line (&self->painter, (MwSpot){ x, 0 }, (MwSpot){ x, self->view->height });
  mw_painter_stroke (&self->painter, self->look->palette->text, 1, 1.5);
  add_pointer (self, x);
  mw_painter_fill (&self->painter, self->look->palette->text, 1);
}

void
mw_timeline_draw (cairo_t *cr, const MwTimelineView *view, const MwTimelineLook *look)
{
  MwTimelinePainter self = { .view = view, .look = look };
  MwBox timed = { MW_TIMELINE_NAME_WIDTH, 0, view->width, view->height };

  if (view->width <= MW_TIMELINE_NAME_WIDTH + MW_TIMELINE_END_MARGIN)
    return;
  mw_painter_init (&self.painter, cr, NULL, look->palette);

  mw_timeline_clip (&self, timed);
  draw_ruler (&self);
  cairo_restore (cr);

  mw_timeline_draw_lanes (&self);
  for (guint i = 0; i < view->timeline->now.n_plots; i++)
    mw_timeline_draw_plot (&self, i);

  /* What is at the very start reaches a little over the edge. */
  timed.left -= CUE_RADIUS;
  mw_timeline_clip (&self, timed);
  draw_edits (&self);
  if (view->timeline->difference)
    draw_difference (&self, view->timeline->difference);
  draw_playhead (&self);
  draw_cues (&self);
  cairo_restore (cr);

  mw_painter_clear (&self.painter);
}

/* Neighbors in a table get different colors, and a record keeps its own from run to run. */
MwColor
mw_timeline_get_color (const MwScenePalette *palette, MwDocument *document, guint32 source)
{
  const MwRow *record = mw_document_get_row (document, source);
  guint position = record ? mw_row_get_position (record) : 0;
  gboolean is_task = record && mw_row_get_kind (record) == MW_ROW_TASK;

  return mw_scene_palette_pick (palette, is_task ? position : position + 3);
}
