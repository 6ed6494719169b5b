#include "editor/strategy/step-arrows.h"

#include "document/steps.h"

/* In pixels. */
#define LINE_WIDTH 2
#define HEAD 5
#define KNOB 4
#define ARRIVAL_Y 11
#define DEPARTURE_Y 27
#define FIRST_LANE_X 20
#define LANE_WIDTH 6

#define N_LANES 4

static void
stroke (cairo_t *cr)
{
  cairo_set_line_width (cr, LINE_WIDTH);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

/* Pointing one of four ways, as `right` and `down` say with -1, 0 or 1. */
static void
trace_head (cairo_t *cr, double x, double y, int right, int down)
{
  cairo_move_to (cr, x - HEAD * (right + down), y - HEAD * (down + right));
  cairo_line_to (cr, x, y);
  cairo_line_to (cr, x - HEAD * (right - down), y - HEAD * (down - right));
}

void
mw_step_arrows_draw_success (cairo_t *cr, const MwRow *step, double width, double height)
{
  double x = width / 2;

  cairo_move_to (cr, x, 0);
  if (!mw_row_is_enabled (step)) {
    cairo_line_to (cr, x, height);
    cairo_set_dash (cr, (const double[]){ LINE_WIDTH }, 1, 0);
  } else if (mw_step_get_after_success (step)) {
    cairo_line_to (cr, x, height - 1);
    trace_head (cr, x, height - 1, 0, 1);
  } else {
    cairo_line_to (cr, x, height / 2);
    cairo_rel_move_to (cr, -HEAD - 1, 0);
    cairo_rel_line_to (cr, 2 * (HEAD + 1), 0);
  }
  stroke (cr);
}

/* `from`, `to` and `here` are positions of steps. */
static void
trace_slice (cairo_t *cr, guint from, guint to, guint here, double x, double height)
{
  if (here == from) {
    cairo_move_to (cr, KNOB, DEPARTURE_Y);
    cairo_line_to (cr, x, DEPARTURE_Y);
  } else if (here >= MIN (from, to) && here <= MAX (from, to)) {
    cairo_move_to (cr, x, from < to ? 0 : height);
  } else {
    return;
  }

  if (here == to) {
    cairo_line_to (cr, x, ARRIVAL_Y);
    cairo_line_to (cr, LINE_WIDTH, ARRIVAL_Y);
    trace_head (cr, LINE_WIDTH, ARRIVAL_Y, -1, 0);
  } else {
    cairo_line_to (cr, x, from < to ? height : 0);
  }
}

void
mw_step_arrows_draw_failures (cairo_t *cr, const MwRow *step, double height)
{
  guint n_arrows = 0;

  for (const MwRow *from = mw_strategy_find_step (mw_row_get_owner (step), 0); from;
       from = mw_step_get_next (from)) {
    const MwRow *to = mw_step_get_after_failure (from);

    if (to)
      trace_slice (cr, mw_row_get_position (from), mw_row_get_position (to),
                   mw_row_get_position (step), FIRST_LANE_X + LANE_WIDTH * (n_arrows++ % N_LANES),
                   height);
  }
  stroke (cr);

  if (mw_row_is_enabled (step)) {
    cairo_arc (cr, KNOB + LINE_WIDTH, DEPARTURE_Y, KNOB, 0, 2 * G_PI);
    cairo_fill (cr);
  }
}
