/* Agents, and what they see, remember, do and say. */

#include <math.h>

#include "drawing/scene-layers.h"

/* Pixels. Smaller than these, only the selected agent gets the detail. */
#define SMALLEST_CONE 24.0
#define SMALLEST_DETAILED_BODY 4.0

/* With more agents than this in view, labels would hide the scene. */
#define MOST_LABELS 48
/* Square pixels of the picture. With less for each agent, only the selected one has a full label.
 */
#define ROOM_FOR_FULL_LABEL 25000.0
#define RING_GAP 4.5
#define BADGE_RADIUS 6.0
#define SPEECH_WIDTH 170.0

static double
get_facing (const MwFrameAgent *agent)
{
  return agent->facing * G_PI / 180;
}

/* Green while it is calm, then amber, and red at the highest severity. */
static MwColor
get_mood (const MwPainter *painter, const MwFrameAgent *agent)
{
  if (!agent->severity)
    return painter->palette->good;
  return agent->severity == agent->n_severities ? painter->palette->bad : painter->palette->wary;
}

/* A frame has cones and paths for only some of a crowd, and to draw those would mislead. */
static gboolean
gets_detail (const MwFrame *frame, const MwFrameAgent *agent)
{
  return agent->alive
         && (frame->n_agents <= MW_DETAILED_AGENTS || mw_scene_is_selected (frame, agent));
}

static void
add_cone (MwPainter *painter, const MwFrameAgent *agent, guint index, double smallest)
{
  if (index >= agent->n_cones)
    return;

  const MwFrameCone *cone = &agent->cones[index];
  double range = cone->range * painter->view->scale;

  if (range >= smallest
      && mw_scene_view_shows (painter->view, mw_painter_locate (painter, agent->position), range))
    mw_painter_add_polyline (painter, cone->outline, cone->n_outline, TRUE);
}

/* What the player's own agent sees is no danger. */
static MwColor
get_cone_color (const MwPainter *painter, const MwFrameAgent *agent)
{
  return agent->steered ? painter->palette->dim : get_mood (painter, agent);
}

/* Like cones are filled as one shape, or a squad that looks one way would paint over the scene. */
static void
draw_like_cones (MwPainter *painter, const MwFrame *frame, guint index, MwColor color, double alpha)
{
  for (guint i = 0; i < frame->n_agents; i++) {
    const MwFrameAgent *agent = &frame->agents[i];
    MwColor own = get_cone_color (painter, agent);

    if (agent->alive && !mw_scene_is_selected (frame, agent) && own.red == color.red
        && own.green == color.green && own.blue == color.blue)
      add_cone (painter, agent, index, SMALLEST_CONE);
  }
  cairo_save (painter->cr);
  cairo_set_fill_rule (painter->cr, CAIRO_FILL_RULE_WINDING);
  mw_painter_fill (painter, color, alpha);
  cairo_restore (painter->cr);
}

void
mw_scene_draw_cones (MwPainter *painter, const MwFrame *frame)
{
  const MwScenePalette *palette = painter->palette;
  const MwFrameAgent *selected = frame->mind ? frame->mind->agent : NULL;
  guint most_cones = 0;

  for (guint i = 0; frame->n_agents <= MW_DETAILED_AGENTS && i < frame->n_agents; i++)
    most_cones = MAX (most_cones, frame->agents[i].n_cones);
  for (guint i = 0; i < most_cones; i++) {
    draw_like_cones (painter, frame, i, palette->dim, 0.06);
    draw_like_cones (painter, frame, i, palette->good, 0.12);
    draw_like_cones (painter, frame, i, palette->wary, 0.12);
    draw_like_cones (painter, frame, i, palette->bad, 0.12);
  }
  for (guint i = 0; selected && selected->alive && i < selected->n_cones; i++) {
    add_cone (painter, selected, i, 0);
    mw_painter_fill (painter, get_cone_color (painter, selected), selected->steered ? 0.06 : 0.17);
  }
}

void
mw_scene_draw_paths (MwPainter *painter, const MwFrame *frame)
{
  for (guint i = 0; i < frame->n_agents; i++) {
    const MwFrameAgent *agent = &frame->agents[i];
    gboolean selected = mw_scene_is_selected (frame, agent);

    if (!agent->n_path || !gets_detail (frame, agent)
        || (!selected
            && mw_scene_measure_agent (frame, painter->view, agent) < SMALLEST_DETAILED_BODY))
      continue;
    mw_painter_line_to (painter, mw_painter_locate (painter, agent->position));
    for (guint j = 0; j < agent->n_path; j++)
      mw_painter_line_to (painter, mw_painter_locate (painter, agent->path[j]));
    mw_painter_stroke (painter, mw_scene_palette_adapt (painter->palette, agent->color),
                       selected ? 1 : 0.45, selected ? 2 : 1.25);
  }
}

/* Where the selected agent believes something to be that it does not see: a diamond if it saw it,
 * and else a triangle, as on the timeline. */
void
mw_scene_draw_signals (MwPainter *painter, const MwFrame *frame)
{
  for (guint i = 0; frame->mind && i < frame->mind->n_signals; i++) {
    const MwFrameSignal *signal = &frame->mind->signals[i];
    MwSpot spot = mw_painter_locate (painter, signal->position);
    gboolean was_seen = g_str_equal (signal->sense, "sight");
    MwColor color = was_seen ? painter->palette->wary : painter->palette->noise;
    guint n_corners = was_seen ? 4 : 3;

    if (signal->in_sight)
      continue;
    for (guint corner = 0; corner < n_corners; corner++)
      mw_painter_line_to (painter, mw_spot_step (spot, G_PI_2 + corner * 2 * G_PI / n_corners, 6));
    cairo_close_path (painter->cr);
    mw_painter_stroke (painter, color, MIN (0.3 + signal->weight, 1), 1.5);
  }
}

static void
draw_dead (MwPainter *painter, MwSpot spot, double radius)
{
  for (guint i = 0; i < 2; i++) {
    double slant = G_PI_4 + i * G_PI_2;

    mw_painter_add_line (painter, mw_spot_step (spot, slant, radius),
                         mw_spot_step (spot, slant, -radius));
  }
  mw_painter_stroke (painter, painter->palette->dim, 1, MAX (radius / 3, 1));
}

/* The faction without color: a dot, a stripe, a band, a plus or a ring, by its place. */
static void
draw_emblem (MwPainter *painter, const MwFrameAgent *agent, MwSpot spot, double radius)
{
  enum {
    DOT,
    STRIPE,
    BAND,
    PLUS,
    RING,
    N_EMBLEMS
  } emblem = (agent->faction - 1) % N_EMBLEMS;
  double reach = 0.6 * radius, facing = get_facing (agent);

  if (emblem == DOT) {
    mw_painter_add_circle (painter, spot, reach / 2);
    mw_painter_fill (painter, painter->palette->ground, 1);
    return;
  }
  if (emblem == RING)
    mw_painter_add_circle (painter, spot, 0.8 * reach);
  if (emblem == STRIPE || emblem == PLUS)
    mw_painter_add_line (painter, mw_spot_step (spot, facing, reach),
                         mw_spot_step (spot, facing, -reach));
  if (emblem == BAND || emblem == PLUS)
    mw_painter_add_line (painter, mw_spot_step (spot, facing + G_PI_2, reach),
                         mw_spot_step (spot, facing + G_PI_2, -reach));
  mw_painter_stroke (painter, painter->palette->ground, 1, MAX (radius / 4, 1));
}

static void
draw_living (MwPainter *painter, const MwFrameAgent *agent, MwSpot spot, double radius,
             gboolean is_in_crowd)
{
  MwColor color = mw_scene_palette_adapt (painter->palette, agent->color);
  double facing = get_facing (agent);

  if (radius < SMALLEST_DETAILED_BODY) {
    int half = !agent->severity ? 2 : agent->severity < agent->n_severities ? 3 : 4;

    /* Squares on whole pixels are by far the quickest for Cairo. They grow with the mood. */
    if (is_in_crowd)
      cairo_rectangle (painter->cr, round (spot.x) - half, round (spot.y) - half, 2 * half,
                       2 * half);
    else
      mw_painter_add_circle (painter, spot, radius);
    mw_painter_fill (painter, agent->severity ? get_mood (painter, agent) : color, 1);
    return;
  }
  /* A drop, whose point is where it faces. */
  cairo_arc (painter->cr, spot.x, spot.y, radius, facing + 0.9, facing - 0.9);
  mw_painter_line_to (painter, mw_spot_step (spot, facing, radius * 1.6));
  cairo_close_path (painter->cr);
  mw_painter_fill_and_stroke (painter, color, painter->palette->ground, 1.25);
  if (agent->faction && !is_in_crowd)
    draw_emblem (painter, agent, spot, radius);
}

/* An arc round the body grows with the weight of its top signal. */
static void
draw_alarm (MwPainter *painter, const MwFrameAgent *agent, MwSpot spot, double radius)
{
  double turn = MIN (agent->top_weight, 1) * 2 * G_PI;

  mw_painter_add_circle (painter, spot, radius);
  mw_painter_stroke (painter, mw_color_mix (painter->palette->ground, painter->palette->dim, 0.5),
                     1, 3);
  cairo_arc (painter->cr, spot.x, spot.y, radius, -G_PI_2, turn - G_PI_2);
  mw_painter_stroke (painter, agent->severity ? get_mood (painter, agent) : painter->palette->wary,
                     1, 3);
}

/* The mood without color: a question on a disc, and at the highest severity an exclamation on a
 * triangle. */
static void
draw_badge (MwPainter *painter, const MwFrameAgent *agent, MwSpot spot, double radius)
{
  gboolean is_highest = agent->severity == agent->n_severities;
  MwSpot center = mw_spot_step (spot, -G_PI_4, radius + BADGE_RADIUS);

  if (is_highest)
    mw_painter_add_arrowhead (painter, mw_spot_step (center, -G_PI_2, 1.7 * BADGE_RADIUS), -G_PI_2,
                              2.7 * BADGE_RADIUS);
  else
    mw_painter_add_circle (painter, center, BADGE_RADIUS);
  mw_painter_fill_and_stroke (painter, painter->palette->card, get_mood (painter, agent), 1.5);
  mw_painter_set_text (painter, is_highest ? "!" : "?", MW_TEXT_TINY, 4 * BADGE_RADIUS);
  mw_painter_show_text (painter, center, painter->palette->text);
  mw_painter_reserve (painter, center, BADGE_RADIUS);
}

void
mw_scene_draw_agents (MwPainter *painter, const MwFrame *frame)
{
  for (guint i = 0; i < frame->n_agents; i++) {
    const MwFrameAgent *agent = &frame->agents[i];
    MwSpot spot = mw_scene_locate_agent (frame, painter->view, agent);
    double radius = mw_scene_measure_agent (frame, painter->view, agent);

    if (!mw_scene_view_shows (painter->view, spot, 2 * radius + RING_GAP))
      continue;
    if (mw_scene_is_selected (frame, agent)) {
      mw_painter_add_circle (painter, spot, radius + RING_GAP);
      mw_painter_stroke (painter, painter->palette->text, 1, 1.5);
    }
    if (!agent->alive) {
      draw_dead (painter, spot, radius);
      continue;
    }
    if (agent->top_weight > 0 && radius >= SMALLEST_DETAILED_BODY)
      draw_alarm (painter, agent, spot, radius + RING_GAP);
    draw_living (painter, agent, spot, radius, frame->n_agents > MW_DETAILED_AGENTS);
    if (agent->severity && gets_detail (frame, agent))
      draw_badge (painter, agent, spot, radius + RING_GAP);
  }
}

static void
label_agent (MwPainter *painter, const MwFrame *frame, const MwFrameAgent *agent,
             MwOverlays overlays, gboolean brief)
{
  gboolean has_task = overlays & MW_OVERLAY_TASKS && agent->label;
  gboolean has_name = overlays & MW_OVERLAY_NAMES && !(brief && has_task);
  g_autoptr (GString) text = g_string_new (has_name ? agent->name : "");

  if (has_task)
    g_string_append_printf (text, "%s%s", text->len ? " · " : "", agent->label);
  if (!text->len)
    return;
  mw_painter_set_text (painter, text->str,
                       frame->takes_turns || brief ? MW_TEXT_PLAIN : MW_TEXT_STRONG,
                       MW_LABEL_WIDTH);
  mw_painter_label (painter, mw_scene_locate_agent (frame, painter->view, agent),
                    mw_scene_measure_agent (frame, painter->view, agent) + RING_GAP,
                    agent->alive ? painter->palette->text : painter->palette->dim,
                    mw_scene_is_selected (frame, agent));
}

static void
draw_speech (MwPainter *painter, const MwFrame *frame, const MwFrameAgent *agent)
{
  MwSpot spot = mw_scene_locate_agent (frame, painter->view, agent);
  double radius = mw_scene_measure_agent (frame, painter->view, agent) + RING_GAP;
  MwColor edge = mw_color_mix (painter->palette->card, painter->palette->dim, 0.6);
  MwBox box;

  if (!agent->speech)
    return;
  mw_painter_set_text (painter, agent->speech, MW_TEXT_PLAIN, SPEECH_WIDTH);

  MwSpot text = mw_painter_wrap_text (painter);
  MwSpot size = { text.x + 14, text.y + 6 };

  if (!mw_painter_find_room (painter, spot, radius + 5, size, &box)
      && !mw_painter_find_room (painter, spot, radius + 22, size, &box))
    return;

  MwSpot mouth = { CLAMP (spot.x, box.left, box.right), CLAMP (spot.y, box.top, box.bottom) };
  double toward = mw_spot_direction (mouth, spot);

  mw_painter_add_arrowhead (painter, mw_spot_step (mouth, toward, 6), toward, 9);
  mw_painter_fill (painter, edge, 1);
  mw_painter_add_rounded (painter, box, 7);
  mw_painter_fill_and_stroke (painter, painter->palette->card, edge, 1);
  mw_painter_show_text (painter, mw_box_get_center (&box), painter->palette->text);
}

/* The selected agent and, unless they are a crowd or mere dots, the others in view. */
static GPtrArray *
list_labeled (const MwPainter *painter, const MwFrame *frame)
{
  GPtrArray *agents = g_ptr_array_new ();

  for (guint i = 0; i < frame->n_agents && agents->len <= MOST_LABELS; i++) {
    const MwFrameAgent *agent = &frame->agents[i];
    double radius = mw_scene_measure_agent (frame, painter->view, agent);

    if (!mw_scene_is_selected (frame, agent) && radius >= SMALLEST_DETAILED_BODY
        && mw_scene_view_shows (painter->view, mw_scene_locate_agent (frame, painter->view, agent),
                                radius))
      g_ptr_array_add (agents, (gpointer) agent);
  }
  if (agents->len > MOST_LABELS)
    g_ptr_array_set_size (agents, 0);
  if (frame->mind
      && mw_scene_view_shows (painter->view,
                              mw_scene_locate_agent (frame, painter->view, frame->mind->agent), 0))
    g_ptr_array_insert (agents, 0, (gpointer) frame->mind->agent);
  return agents;
}

void
mw_scene_label_agents (MwPainter *painter, const MwFrame *frame, MwOverlays overlays)
{
  g_autoptr (GPtrArray) agents = list_labeled (painter, frame);

  for (guint i = 0; i < agents->len; i++)
    mw_painter_reserve (painter, mw_scene_locate_agent (frame, painter->view, agents->pdata[i]),
                        mw_scene_measure_agent (frame, painter->view, agents->pdata[i]));

  /* The selected agent's label comes before speech, and speech before other labels. */
  guint n_selected = agents->len && mw_scene_is_selected (frame, agents->pdata[0]);
  gboolean is_crowded =
    !frame->takes_turns
    && painter->view->width * painter->view->height < agents->len * ROOM_FOR_FULL_LABEL;

  if (n_selected)
    label_agent (painter, frame, agents->pdata[0], overlays, FALSE);
  for (guint i = 0; i < agents->len && overlays & MW_OVERLAY_SPEECH; i++)
    draw_speech (painter, frame, agents->pdata[i]);
  for (guint i = n_selected; i < agents->len; i++)
    label_agent (painter, frame, agents->pdata[i], overlays, is_crowded);
}
