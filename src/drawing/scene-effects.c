/* What world rules have done to things. Each look has a shape of its own, and moves with the
 * frame's time. */

#include <math.h>

#include "drawing/scene-layers.h"

/* Pixels: a mark is never drawn smaller, and on anything smaller still it is only a tint. */
#define LEAST_RADIUS 7.0
#define DETAILED_SCALE 6.0 /* pixels to a meter */

static const MwColor flame_color = { 0.96f, 0.42f, 0.09f };
static const MwColor ember_color = { 1.0f, 0.82f, 0.25f };
static const MwColor water_color = { 0.2f, 0.56f, 0.95f };
static const MwColor shadow_color = { 0, 0, 0 };

typedef struct Body {
  const MwFrameNature *nature;
  MwSpot center;
  double radius; /* pixels */
  double phase;  /* seconds, apart from its neighbors' */
  gboolean is_agent;
} Body;

/* A drop of water or a tongue of flame, standing on `foot`, with its tip blown `lean` aside. */
static void
add_drop (MwPainter *painter, MwSpot foot, double height, double lean)
{
  double half = height * 0.5;

  cairo_move_to (painter->cr, foot.x + lean, foot.y - height);
  cairo_curve_to (painter->cr, foot.x + half * 0.4, foot.y - half * 1.2, foot.x + half * 1.2,
                  foot.y, foot.x, foot.y);
  cairo_curve_to (painter->cr, foot.x - half * 1.2, foot.y, foot.x - half * 0.4,
                  foot.y - half * 1.2, foot.x + lean, foot.y - height);
}

static void
add_ellipse (MwPainter *painter, MwSpot center, double radius, double flatness)
{
  cairo_save (painter->cr);
  cairo_translate (painter->cr, center.x, center.y);
  cairo_scale (painter->cr, 1, flatness);
  mw_painter_add_circle (painter, (MwSpot){ 0, 0 }, radius);
  cairo_restore (painter->cr);
}

static void
draw_flames (MwPainter *painter, const Body *body, double size)
{
  for (int side = -1; side <= 1; side++) {
    double flicker = sin (body->phase * 11 + side * 2.1);
    double height = size * (side == 0 ? 1.7 : 1.15) * (1 + 0.12 * flicker);
    MwSpot foot = { body->center.x + side * size * 0.5, body->center.y + size * 0.45 };

    add_drop (painter, foot, height, size * 0.15 * flicker);
    mw_painter_fill (painter, flame_color, 0.92);
  }
  add_drop (painter, (MwSpot){ body->center.x, body->center.y + size * 0.45 }, size * 0.9, 0);
  mw_painter_fill (painter, ember_color, 1);
}

static void
draw_drops (MwPainter *painter, const Body *body, double size)
{
  for (int side = -1; side <= 1; side++) {
    double fallen = fmod (body->phase * 0.8 + (side + 1) * 0.37, 1);
    MwSpot foot = { body->center.x + side * size * 0.55, body->center.y + size * (fallen - 0.2) };

    add_drop (painter, foot, MAX (size * 0.6, 6), 0);
    mw_painter_fill_and_stroke (painter, water_color, painter->palette->ground, 0.75);
  }
}

/* What lies on the ground beneath it. */
static void
draw_under (MwPainter *painter, const Body *body)
{
  const MwFrameNature *nature = body->nature;
  double size = MAX (body->radius, LEAST_RADIUS);

  if (nature->new_noun && body->is_agent) {
    mw_painter_add_circle (painter, body->center, body->radius + 5);
    mw_painter_fill (painter, mw_scene_palette_adapt (painter->palette, nature->new_color), 0.6);
  }
  if (nature->is_burning || nature->is_wet) {
    mw_painter_add_circle (painter, body->center, body->radius * 1.25 + 2);
    mw_painter_fill (painter, nature->is_wet ? water_color : flame_color, 0.25);
  }
  if (nature->is_floating) {
    double bob = sin (body->phase * 2.5);

    add_ellipse (painter, (MwSpot){ body->center.x, body->center.y + size * (1.5 + 0.08 * bob) },
                 size * (0.8 - 0.08 * bob), 0.3);
    mw_painter_fill (painter, painter->palette->dark ? painter->palette->wall : shadow_color, 0.25);
  }
}

static void
draw_over (MwPainter *painter, const Body *body)
{
  const MwFrameNature *nature = body->nature;
  double size = MAX (body->radius, LEAST_RADIUS);

  if (nature->is_hidden) {
    mw_painter_add_circle (painter, body->center, body->radius + 2);
    mw_painter_fill (painter, painter->palette->ground, 0.8);
    mw_painter_add_circle (painter, body->center, body->radius);
    mw_painter_dash (painter, painter->palette->dim, 1, 1.25, 3);
  }
  if (painter->view->scale < DETAILED_SCALE)
    return;
  mw_painter_reserve (painter, body->center, body->radius);
  for (int i = 0; nature->is_floating && i < 2; i++) {
    MwSpot tip = { body->center.x, body->center.y - 4 + 5 * i + sin (body->phase * 2.5) };

    mw_painter_add_line (painter, (MwSpot){ tip.x - 4, tip.y + 3 }, tip);
    mw_painter_line_to (painter, (MwSpot){ tip.x + 4, tip.y + 3 });
    mw_painter_stroke (painter, painter->palette->text, 0.7, 1.5);
  }
  if (nature->is_burning)
    draw_flames (painter, body, size);
  if (nature->is_wet)
    draw_drops (painter, body, size);
}

static void
draw_body (MwPainter *painter, const Body *body, gboolean over)
{
  const MwFrameNature *nature = body->nature;

  if ((nature->new_noun || nature->is_burning || nature->is_wet || nature->is_floating
       || nature->is_hidden)
      && mw_scene_view_shows (painter->view, body->center, 2 * MAX (body->radius, LEAST_RADIUS)))
    (over ? draw_over : draw_under) (painter, body);
}

void
mw_scene_draw_effects (MwPainter *painter, const MwFrame *frame, gboolean over)
{
  for (guint i = 0; i < frame->n_objects; i++) {
    const MwFrameObject *object = &frame->objects[i];

    draw_body (painter,
               &(Body){ &object->nature, mw_painter_locate (painter, object->position),
                        mw_scene_measure_object (painter, object), frame->time + i * 0.61, FALSE },
               over);
  }
  for (guint i = 0; i < frame->n_agents; i++) {
    const MwFrameAgent *agent = &frame->agents[i];

    draw_body (painter,
               &(Body){ &agent->nature, mw_painter_locate (painter, agent->position),
                        mw_scene_measure_agent (frame, painter->view, agent),
                        frame->time + i * 0.61, TRUE },
               over);
  }
}
