/* A `turns` scene has no space, so its agents sit in a ring with their attitudes between them. */

#include <math.h>
#include <stdlib.h>

#include "drawing/relations.h"
#include "drawing/scene-layers.h"

/* Meters. The ring is an ellipse, wider than it is high, as panes are. */
#define SMALLEST_RING 4.6
#define RING_PER_SEAT 0.5
#define WIDENING 1.4
#define MARGIN 2.3

/* In a larger ring, only the selected agent's attitudes are drawn. */
#define MOST_SEATS_WITH_LINES 6
#define SMALLEST_NAMED_SEAT 15.0 /* pixels */

static double
measure_ring (const MwFrame *frame)
{
  return MAX (SMALLEST_RING, frame->n_agents * RING_PER_SEAT);
}

MwBox
mw_scene_ring_get_bounds (const MwFrame *frame)
{
  MwBox bounds = MW_BOX_EMPTY;

  mw_box_add (&bounds, (MwSpot){ 0 }, MARGIN);
  for (guint i = 0; i < frame->n_agents; i++)
    mw_box_add (&bounds, mw_scene_ring_get_seat (frame, &frame->agents[i]), MARGIN);
  return bounds;
}

MwSpot
mw_scene_ring_get_seat (const MwFrame *frame, const MwFrameAgent *agent)
{
  double share = 2 * G_PI / frame->n_agents;
  double angle = -G_PI_2 + share * ((agent - frame->agents) - 0.5);
  MwSpot seat = mw_spot_step ((MwSpot){ 0 }, angle, frame->n_agents > 1 ? measure_ring (frame) : 0);

  return (MwSpot){ seat.x * WIDENING, seat.y };
}

static gboolean
is_worth_a_line (const MwFrame *frame, const MwFrameAttitude *attitude)
{
  return attitude->value != 0
         && (frame->n_agents <= MOST_SEATS_WITH_LINES || !frame->mind
             || mw_scene_is_selected (frame, &frame->agents[attitude->from])
             || mw_scene_is_selected (frame, &frame->agents[attitude->to]));
}

/* The two ends of an attitude's arrow. It keeps to its own side, clear of the one coming back. */
static double
lay_arrow (const MwPainter *painter, const MwFrame *frame, const MwFrameAttitude *attitude,
           MwSpot *out_tail, MwSpot *out_tip)
{
  MwSpot from = mw_scene_locate_agent (frame, painter->view, &frame->agents[attitude->from]);
  MwSpot to = mw_scene_locate_agent (frame, painter->view, &frame->agents[attitude->to]);
  double radius = mw_scene_measure_agent (frame, painter->view, &frame->agents[attitude->to]);
  double direction = mw_spot_direction (from, to);

  *out_tail = mw_spot_step (mw_spot_step (from, direction - G_PI_2, 5), direction, radius + 2);
  *out_tip = mw_spot_step (mw_spot_step (to, direction - G_PI_2, 5), direction, -radius - 3);
  return direction;
}

static MwColor
color_attitude (const MwPainter *painter, const MwFrame *frame, const MwFrameAttitude *attitude)
{
  MwColor color = attitude->value > 0 ? painter->palette->good : painter->palette->bad;
  gboolean both_alive = frame->agents[attitude->from].alive && frame->agents[attitude->to].alive;

  return both_alive ? color : mw_color_mix (painter->palette->ground, color, 0.4);
}

static void
draw_attitude (MwPainter *painter, const MwFrame *frame, const MwFrameAttitude *attitude)
{
  MwColor color = color_attitude (painter, frame, attitude);
  double width = 0.75 + abs (attitude->value) / 60.0;
  MwSpot tail, tip;
  double direction = lay_arrow (painter, frame, attitude, &tail, &tip);

  mw_painter_add_line (painter, tail, mw_spot_step (tip, direction, -6));
  if (attitude->value < 0)
    mw_painter_dash (painter, color, 1, width, 6);
  else
    mw_painter_stroke (painter, color, 1, width);
  mw_painter_add_arrowhead (painter, tip, direction, 9);
  mw_painter_fill (painter, color, 1);
}

static void
label_attitude (MwPainter *painter, const MwFrame *frame, const MwFrameAttitude *attitude)
{
  g_autofree char *text = mw_format_attitude (attitude->value);
  MwSpot tail, tip;
  double direction = lay_arrow (painter, frame, attitude, &tail, &tip);
  MwSpot along = mw_spot_step (tail, direction, mw_spot_distance (tail, tip) * 0.3);
  MwSpot size = mw_painter_set_text (painter, text, MW_TEXT_STRONG, MW_LABEL_WIDTH);
  double aside = (fabs (sin (direction)) * size.x + fabs (cos (direction)) * size.y) / 2 + 3;
  MwSpot center = mw_spot_step (along, direction - G_PI_2, aside);

  mw_painter_show_text (painter, center, color_attitude (painter, frame, attitude));
  mw_painter_reserve (painter, center, size.y / 2);
}

/* Sets the painter's text, and tells whether it fits in a seat. */
static gboolean
set_name (MwPainter *painter, const MwFrameAgent *agent, double radius)
{
  MwTextStyle style = radius < 24 ? MW_TEXT_TINY : MW_TEXT_STRONG;

  return mw_painter_set_text (painter, agent->name, style, MW_LABEL_WIDTH).x <= 2 * radius - 4;
}

static void
draw_seat (MwPainter *painter, const MwFrame *frame, const MwFrameAgent *agent, gboolean named)
{
  const MwScenePalette *palette = painter->palette;
  MwSpot spot = mw_scene_locate_agent (frame, painter->view, agent);
  double radius = mw_scene_measure_agent (frame, painter->view, agent);
  MwColor edge = agent->alive ? mw_scene_palette_adapt (palette, agent->color) : palette->solid;

  if (!mw_scene_view_shows (painter->view, spot, radius))
    return;
  mw_painter_add_circle (painter, spot, radius);
  mw_painter_fill_and_stroke (painter, agent->alive ? palette->card : palette->ground, edge, 1.5);
  if (mw_scene_is_selected (frame, agent)) {
    mw_painter_add_circle (painter, spot, radius + 3);
    mw_painter_stroke (painter, palette->text, 1, 2);
  }
  if (!agent->alive) {
    mw_painter_add_line (painter, mw_spot_step (spot, -G_PI_4, radius),
                         mw_spot_step (spot, -G_PI_4, -radius));
    mw_painter_stroke (painter, palette->bad, 0.6, 1.5);
  }
  if (named) {
    set_name (painter, agent, radius);
    mw_painter_show_text (painter, spot, agent->alive ? palette->text : palette->dim);
  }
}

/* Names go inside the seats if there is room for every one. */
static gboolean
do_names_fit (MwPainter *painter, const MwFrame *frame)
{
  for (guint i = 0; i < frame->n_agents; i++) {
    double radius = mw_scene_measure_agent (frame, painter->view, &frame->agents[i]);

    if (radius < SMALLEST_NAMED_SEAT || !set_name (painter, &frame->agents[i], radius))
      return FALSE;
  }
  return TRUE;
}

void
mw_scene_draw_ring (MwPainter *painter, const MwFrame *frame, MwOverlays overlays)
{
  gboolean named = overlays & MW_OVERLAY_NAMES && do_names_fit (painter, frame);

  for (guint i = 0; i < frame->n_attitudes; i++)
    if (is_worth_a_line (frame, &frame->attitudes[i]))
      draw_attitude (painter, frame, &frame->attitudes[i]);
  for (guint i = 0; i < frame->n_attitudes && frame->n_agents <= 2 * MOST_SEATS_WITH_LINES; i++)
    if (is_worth_a_line (frame, &frame->attitudes[i]))
      label_attitude (painter, frame, &frame->attitudes[i]);
  for (guint i = 0; i < frame->n_agents; i++)
    draw_seat (painter, frame, &frame->agents[i], named);
  mw_scene_label_agents (painter, frame, named ? overlays & ~MW_OVERLAY_NAMES : overlays);
}
