/* A timeline's plots, each with the run before the edit dashed behind it. */

#include "drawing/timeline-private.h"

#include <math.h>

#include "lab/plot-words.h"

#define INSET 5.0 /* pixels */

typedef struct Axis {
  MwBox box;
  float low, high;
} Axis;

/* From 0, or its like below, so that a small wobble does not look like a great change. */
static Axis
make_axis (MwBox box, const MwPlot *plot, const MwPlot *old)
{
  Axis axis = { { box.left, box.top + INSET, box.right, box.bottom - INSET + 1 },
                fminf (0, fminf (plot->low, old ? old->low : 0)),
                fmaxf (0, fmaxf (plot->high, old ? old->high : 0)) };

  if (axis.high == axis.low)
    axis.high = 1;
  return axis;
}

static double
locate_value (const Axis *axis, float value)
{
  return axis->box.bottom
         - (axis->box.bottom - axis->box.top) * (value - axis->low) / (axis->high - axis->low);
}

/* Of the samples in one column of pixels, only those that reach higher or lower than the others
 * are kept, so no peak is lost however far out the view is. */
static void
add_line (MwTimelinePainter *self, const Axis *axis, const MwPlot *plot)
{
  gsize size = 0;
  const MwSample *samples = g_bytes_get_data (plot->samples, &size);
  gsize count = size / sizeof *samples;
  MwBox column = MW_BOX_EMPTY;

  for (gsize i = 0; i < count; i++) {
    double left = mw_timeline_locate_step (self, samples[i].step);
    double right =
      mw_timeline_locate_step (self, i + 1 < count ? samples[i + 1].step : plot->step_count);
    double y = locate_value (axis, samples[i].value);

    if (left > axis->box.right)
      break;
    if (right < axis->box.left || isnan (samples[i].value)) {
      cairo_new_sub_path (self->painter.cr);
      continue;
    }
    if (floor (left) != column.left)
      column = (MwBox){ floor (left), G_MAXDOUBLE, 0, -G_MAXDOUBLE };
    if (y >= column.top && y <= column.bottom && floor (right) == column.left)
      continue;
    column.top = MIN (column.top, y);
    column.bottom = MAX (column.bottom, y);
    mw_painter_line_to (&self->painter, (MwSpot){ MAX (left, axis->box.left - 1), y });
    mw_painter_line_to (&self->painter, (MwSpot){ MIN (right, axis->box.right + 1), y });
  }
}

static void
draw_name (MwTimelinePainter *self, const MwPlot *plot, MwBox box)
{
  const MwScenePalette *palette = self->look->palette;
  const MwLane *lane = mw_run_history_find_lane (&self->view->timeline->now, plot->subject.agent);
  g_autofree char *title = mw_plot_dup_title (&plot->subject, self->look->document);
  g_autofree char *value = mw_plot_dup_reading (mw_plot_get_value (plot, self->look->step));
  MwBox line = { 6, box.top + 2, box.left - MW_TIMELINE_CLOSE_WIDTH, box.top + 17 };
  MwSpot cross = { box.left - MW_TIMELINE_CLOSE_WIDTH / 2 - 3, box.top + 10 };

  mw_timeline_write (self, title, MW_TEXT_PLAIN, line, palette->text);
  if (lane)
    mw_timeline_write (self, lane->name, MW_TEXT_TINY,
                       (MwBox){ 6, line.bottom, box.left - 6, line.bottom + 12 }, palette->dim);
  mw_timeline_write (self, value, MW_TEXT_STRONG,
                     (MwBox){ 6, line.bottom + 12, box.left - 6, box.bottom }, palette->accent);

  for (int side = -3; side <= 3; side += 6)
    mw_painter_add_line (&self->painter, (MwSpot){ cross.x - 3, cross.y - side },
                         (MwSpot){ cross.x + 3, cross.y + side });
  mw_painter_stroke (&self->painter, palette->dim, 1, 1.5);
}

static void
draw_scale (MwTimelinePainter *self, const Axis *axis)
{
  g_autofree char *high = mw_plot_dup_reading (axis->high);
  g_autofree char *low = mw_plot_dup_reading (axis->low);
  MwBox box = axis->box;
  double zero = floor (locate_value (axis, 0)) + 0.5;

  mw_painter_add_line (&self->painter, (MwSpot){ box.left, zero }, (MwSpot){ box.right, zero });
  mw_painter_stroke (&self->painter, self->look->palette->text, 0.15, 1);
  mw_timeline_write (self, high, MW_TEXT_TINY,
                     (MwBox){ box.left + 4, box.top, box.right, box.top + 10 },
                     self->look->palette->dim);
  if (axis->low < 0)
    mw_timeline_write (self, low, MW_TEXT_TINY,
                       (MwBox){ box.left + 4, box.bottom - 10, box.right, box.bottom },
                       self->look->palette->dim);
}

void
mw_timeline_draw_plot (MwTimelinePainter *self, guint place)
{
  const MwTimeline *timeline = self->view->timeline;
  const MwScenePalette *palette = self->look->palette;
  const MwPlot *plot = &timeline->now.plots[place];
  const MwPlot *old = timeline->before ? &timeline->before->plots[place] : NULL;
  MwBox box = mw_timeline_view_get_plot_box (self->view, place);
  Axis axis = make_axis (box, plot, old);

  mw_painter_add_line (&self->painter, (MwSpot){ 0, box.top + 1.5 },
                       (MwSpot){ box.right, box.top + 1.5 });
  mw_painter_stroke (&self->painter, palette->text, 0.12, 1);
  draw_name (self, plot, box);

  mw_timeline_clip (self, box);
  draw_scale (self, &axis);
  if (old) {
    add_line (self, &axis, old);
    mw_painter_dash (&self->painter, palette->dim, 1, 1.25, 3);
  }
  add_line (self, &axis, plot);
  mw_painter_stroke (&self->painter, palette->accent, 1, 1.5);
  cairo_restore (self->painter.cr);
}
