#include "config.h"

#include "editor/canvas/knobs.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/cell.h"
#include "editor/canvas/cones.h"
#include "editor/canvas/scene-rows.h"

/* Pixels. */
#define REACH 8.0
#define BODY_RADIUS 11.0
#define FACING_DISTANCE 32.0
#define WAIT_DISTANCE 22.0
#define WAIT_HEIGHT 16.0
#define LETTER_WIDTH 6.0
#define LABEL_WIDTH 320.0

#define OFFSET_SHARE 0.65 /* of the range, at which the offset's knob lies */
#define CONE_SNAP 5.0     /* degrees */

static double
to_radians (double degrees)
{
  return degrees * G_PI / 180;
}

static MwSpot
locate (const MwSceneView *view, const MwRow *point)
{
  return mw_scene_view_to_pixels (view, mw_scene_row_get_place (point));
}

static const MwRow *
get_row (const MwKnobs *self, MwKnob knob)
{
  return mw_workspace_get_row (self->tool->workspace, knob.row);
}

/* --- Where they are --- */

/* In radians. A waypoint with no facing of its own has that of someone who has just walked up. */
static double
get_facing (const MwRow *point)
{
  guint position = mw_row_get_position (point);

  if (mw_row_get_kind (point) != MW_ROW_WAYPOINT || mw_row_has (point, "facing"))
    return to_radians (mw_row_get_number (point, "facing"));

  const MwRow *route = mw_row_get_owner (point);
  guint count = mw_row_get_n_children (route, "waypoints");
  gboolean turns_back = position == 0 && mw_scene_row_count_segments (route) < count;

  return mw_spot_direction (mw_scene_row_get_corner (route, turns_back ? 1 : position + count - 1),
                            mw_scene_row_get_place (point));
}

/* In radians. */
static double
get_axis (const MwRow *agent, const MwRow *cone)
{
  return get_facing (agent) + to_radians (mw_row_get_number (cone, "offset"));
}

MwSpot
mw_knobs_locate_wait (const MwSceneView *view, const MwRow *waypoint)
{
  gboolean faces_down = sin (get_facing (waypoint)) > 0.1;

  return mw_spot_step (locate (view, waypoint), faces_down ? -G_PI_2 : G_PI_2, WAIT_DISTANCE);
}

static void
add_knob (GArray *knobs, MwKnobKind kind, const MwRow *row, MwSpot spot)
{
  g_array_append_vals (knobs, &(MwKnob){ kind, mw_row_get_id (row), spot }, 1);
}

static const MwRow *
get_open_cone (const MwKnobs *self, const GPtrArray *cones)
{
  for (guint i = 0; i < cones->len; i++)
    if (mw_row_get_id (cones->pdata[i]) == self->cone)
      return cones->pdata[i];
  return cones->len ? cones->pdata[0] : NULL;
}

static void
add_cone_knobs (const MwKnobs *self, GArray *knobs)
{
  g_autoptr (GPtrArray) cones = mw_cones_list (self->subject);

  for (guint i = 0; i < cones->len; i++) {
    const MwRow *cone = cones->pdata[i];
    MwSpot eye = locate (self->tool->view, self->subject);
    double axis = get_axis (self->subject, cone);
    double half = to_radians (mw_row_get_number (cone, "angle")) / 2;
    double range = mw_row_get_number (cone, "range") * self->tool->view->scale;

    add_knob (knobs, MW_KNOB_RANGE, cone, mw_spot_step (eye, axis, range));
    if (cone != get_open_cone (self, cones))
      continue;
    add_knob (knobs, MW_KNOB_ANGLE, cone, mw_spot_step (eye, axis - half, range));
    add_knob (knobs, MW_KNOB_ANGLE, cone, mw_spot_step (eye, axis + half, range));
    if (range * OFFSET_SHARE > FACING_DISTANCE + REACH)
      add_knob (knobs, MW_KNOB_OFFSET, cone, mw_spot_step (eye, axis, range * OFFSET_SHARE));
  }
}

static void
add_wait_knobs (const MwKnobs *self, GArray *knobs)
{
  const MwRow *route = mw_row_get_ancestor (self->subject, MW_ROW_ROUTE);

  for (guint i = 0; route && i < mw_row_get_n_children (route, "waypoints"); i++) {
    const MwRow *waypoint = mw_row_get_child (route, "waypoints", i);

    if (waypoint == self->subject || mw_row_get_number (waypoint, "wait") > 0)
      add_knob (knobs, MW_KNOB_WAIT, waypoint, mw_knobs_locate_wait (self->tool->view, waypoint));
  }
}

/* Only a use point turns with an object. The knob lies a little beyond it. */
static void
add_object_knob (const MwKnobs *self, GArray *knobs)
{
  const MwRow *noun = mw_row_get_target (self->subject, "noun");
  MwSpot use = noun ? mw_scene_row_get_place (mw_row_get_part (noun, "use_at")) : (MwSpot){ 0, 0 };
  double reach = hypot (use.x, use.y) * self->tool->view->scale;

  if (reach > 0)
    add_knob (knobs, MW_KNOB_FACING, self->subject,
              mw_spot_step (locate (self->tool->view, self->subject), get_facing (self->subject),
                            MAX (reach + 2 * REACH, FACING_DISTANCE)));
}

static GArray *
list_knobs (const MwKnobs *self)
{
  GArray *knobs = g_array_new (FALSE, FALSE, sizeof (MwKnob));
  const MwRow *subject = self->subject;

  if (!subject)
    return knobs;
  if (mw_row_get_kind (subject) == MW_ROW_AGENT || mw_row_get_kind (subject) == MW_ROW_WAYPOINT)
    add_knob (
      knobs, MW_KNOB_FACING, subject,
      mw_spot_step (locate (self->tool->view, subject), get_facing (subject), FACING_DISTANCE));
  if (mw_row_get_kind (subject) == MW_ROW_OBJECT)
    add_object_knob (self, knobs);
  add_cone_knobs (self, knobs);
  add_wait_knobs (self, knobs);
  return knobs;
}

void
mw_knobs_list_spots (const MwKnobs *self, GArray *spots)
{
  g_autoptr (GArray) knobs = list_knobs (self);

  for (guint i = 0; i < knobs->len; i++)
    g_array_append_val (spots, g_array_index (knobs, MwKnob, i).spot);
}

static char *
dup_quantity (const MwRow *row, const char *key)
{
  return mw_cell_dup_display (row, mw_row_get_field (row, key));
}

static char *
dup_wait_text (const MwRow *waypoint)
{
  return mw_row_get_number (waypoint, "wait") > 0 ? dup_quantity (waypoint, "wait")
                                                  : g_strdup (_ ("No wait"));
}

static MwBox
measure_wait (const MwKnobs *self, MwKnob knob)
{
  g_autofree char *text = dup_wait_text (get_row (self, knob));
  double half = (g_utf8_strlen (text, -1) + 2) * LETTER_WIDTH / 2;

  return (MwBox){ knob.spot.x - half, knob.spot.y - WAIT_HEIGHT / 2, knob.spot.x + half,
                  knob.spot.y + WAIT_HEIGHT / 2 };
}

static gboolean
is_pointed_at (const MwKnobs *self, MwKnob knob)
{
  MwSpot at = self->tool->pointer.pixels;

  if (knob.kind == MW_KNOB_WAIT) {
    MwBox box = measure_wait (self, knob);

    return mw_box_overlaps (&box, &(MwBox){ at.x, at.y, at.x, at.y });
  }
  /* The knobs of a tiny cone must not keep its agent from being dragged. */
  return mw_spot_distance (knob.spot, at) <= REACH
         && mw_spot_distance (locate (self->tool->view, self->subject), at) > BODY_RADIUS;
}

MwKnob
mw_knobs_pick (const MwKnobs *self)
{
  g_autoptr (GArray) knobs = list_knobs (self);
  MwKnob nearest = { 0 };
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < knobs->len; i++) {
    MwKnob knob = g_array_index (knobs, MwKnob, i);
    double distance = mw_spot_distance (knob.spot, self->tool->pointer.pixels);

    if (distance < least && is_pointed_at (self, knob)) {
      nearest = knob;
      least = distance;
    }
  }
  return nearest;
}

/* --- Dragging --- */

static void
set_number (const MwKnobs *self, const MwRow *cone, const char *key, double number, double step)
{
  const MwField *field = mw_row_get_field (cone, key);
  double stepped = round (round (number / step) * step * 1e6) / 1e6;

  mw_workspace_set (self->tool->workspace, mw_row_get_id (cone), field,
                    mw_value_number (CLAMP (stepped, field->min, field->max)));
}

/* From −180° to 180°. */
static double
measure_turn (double from_radians, double to_radians)
{
  return remainder ((to_radians - from_radians) * 180 / G_PI, 360);
}

void
mw_knobs_drag (const MwKnobs *self, MwKnob knob)
{
  MwTool *tool = self->tool;
  const MwRow *row = get_row (self, knob);

  if (!row || !self->subject)
    return;

  MwSpot center = locate (tool->view, self->subject);
  double distance = mw_spot_distance (center, tool->pointer.pixels);
  double direction = mw_spot_direction (center, tool->pointer.pixels);
  double degrees = tool->pointer.snaps ? CONE_SNAP : 1;

  if (knob.kind == MW_KNOB_RANGE)
    set_number (self, row, "range", MAX (distance, BODY_RADIUS + REACH) / tool->view->scale,
                tool->pointer.snaps ? mw_tool_get_snap (tool) : 0.01);
  else if (knob.kind == MW_KNOB_ANGLE)
    set_number (self, row, "angle",
                MAX (2 * fabs (measure_turn (get_axis (self->subject, row), direction)), CONE_SNAP),
                degrees);
  else if (knob.kind == MW_KNOB_OFFSET)
    set_number (self, row, "offset", measure_turn (get_facing (self->subject), direction), degrees);
  else if (knob.kind == MW_KNOB_FACING && mw_row_get_kind (row) == MW_ROW_WAYPOINT
           && distance < BODY_RADIUS)
    mw_workspace_set (tool->workspace, knob.row, mw_row_get_field (row, "facing"),
                      mw_value_empty ());
  else if (knob.kind == MW_KNOB_FACING)
    mw_tool_turn (tool, knob.row);
}

/* --- Drawing --- */

static void
draw_cones (const MwKnobs *self, MwPainter *painter)
{
  g_autoptr (GPtrArray) cones = mw_cones_list (self->subject);

  for (guint i = 0; i < cones->len; i++) {
    const MwRow *cone = cones->pdata[i];
    MwSpot eye = locate (painter->view, self->subject);
    double axis = get_axis (self->subject, cone);
    double half = to_radians (CLAMP (mw_row_get_number (cone, "angle"), 0, 360)) / 2;
    double range = CLAMP (mw_row_get_number (cone, "range"), 0, 1000) * painter->view->scale;

    if (half < G_PI)
      mw_painter_line_to (painter, eye);
    cairo_arc (painter->cr, eye.x, eye.y, range, axis - half, axis + half);
    cairo_close_path (painter->cr);
    mw_painter_stroke (painter, painter->palette->accent,
                       cone == get_open_cone (self, cones) ? 0.85 : 0.3, 1);
  }
}

static void
draw_wait (const MwKnobs *self, MwPainter *painter, MwKnob knob, gboolean lit)
{
  const MwScenePalette *palette = painter->palette;
  g_autofree char *text = dup_wait_text (get_row (self, knob));

  mw_painter_add_rounded (painter, measure_wait (self, knob), WAIT_HEIGHT / 2);
  mw_painter_fill_and_stroke (painter, lit ? palette->accent : palette->card, palette->accent, 1);
  mw_painter_set_text (painter, text, MW_TEXT_TINY, LABEL_WIDTH);
  mw_painter_show_text (painter, knob.spot, lit ? palette->ground : palette->text);
}

static void
add_square (MwPainter *painter, MwSpot center, double radius, double radians)
{
  for (guint corner = 0; corner < 4; corner++)
    mw_painter_line_to (painter, mw_spot_step (center, radians + corner * G_PI_2, radius));
  cairo_close_path (painter->cr);
}

static void
draw_knob (const MwKnobs *self, MwPainter *painter, MwKnob knob, gboolean lit)
{
  const MwScenePalette *palette = painter->palette;
  MwSpot center = locate (painter->view, self->subject);
  double outward = mw_spot_direction (center, knob.spot);
  gboolean is_unset = knob.kind == MW_KNOB_FACING && !mw_row_has (self->subject, "facing");

  if (knob.kind == MW_KNOB_FACING) {
    mw_painter_add_line (painter, mw_spot_step (center, outward, BODY_RADIUS), knob.spot);
    mw_painter_stroke (painter, palette->accent, is_unset ? 0.35 : 1, 1.5);
    mw_painter_add_circle (painter, knob.spot, 4.5);
  } else if (knob.kind == MW_KNOB_RANGE) {
    mw_painter_add_arrowhead (painter, mw_spot_step (knob.spot, outward, 6), outward, 11);
  } else {
    add_square (painter, knob.spot, 5.5, knob.kind == MW_KNOB_ANGLE ? G_PI_4 : 0);
  }
  mw_painter_fill_and_stroke (painter, lit ? palette->accent : palette->ground, palette->accent,
                              is_unset ? 1 : 1.75);
  mw_painter_reserve (painter, knob.spot, 6);
}

static char *
dup_reading (const MwRow *row, MwKnobKind kind)
{
  static const char *const keys[] = {
    [MW_KNOB_FACING] = "facing", [MW_KNOB_WAIT] = "wait",     [MW_KNOB_RANGE] = "range",
    [MW_KNOB_ANGLE] = "angle",   [MW_KNOB_OFFSET] = "offset",
  };
  const MwField *field = mw_row_get_field (row, keys[kind]);
  g_autofree char *value = dup_quantity (row, field->key);

  if (kind == MW_KNOB_FACING)
    return *value ? g_strdup_printf ("%s %s", _ (field->label), value)
                  : g_strdup (_ (field->empty));
  return g_strdup_printf ("%s · %s %s", mw_row_get_name (row), _ (field->label), value);
}

void
mw_knobs_draw (const MwKnobs *self, MwPainter *painter, MwKnob in_use)
{
  g_autoptr (GArray) knobs = list_knobs (self);
  const MwRow *changed = get_row (self, in_use);

  draw_cones (self, painter);
  for (guint i = 0; i < knobs->len; i++) {
    MwKnob knob = g_array_index (knobs, MwKnob, i);
    gboolean lit = knob.kind == in_use.kind && knob.row == in_use.row;

    (knob.kind == MW_KNOB_WAIT ? draw_wait : draw_knob) (self, painter, knob, lit);
  }
  if (changed && in_use.kind != MW_KNOB_WAIT) {
    g_autofree char *reading = dup_reading (changed, in_use.kind);

    mw_painter_set_text (painter, reading, MW_TEXT_STRONG, LABEL_WIDTH);
    mw_painter_label (painter, self->tool->pointer.pixels, 2 * REACH, painter->palette->text, TRUE);
  }
}

char *
mw_knobs_dup_hint (const MwKnobs *self, MwKnob knob)
{
  const MwRow *row = get_row (self, knob);

  if (!row)
    return g_strdup ("");
  if (knob.kind == MW_KNOB_WAIT)
    return g_strdup (_ ("Click to set how long to wait here."));
  if (mw_row_get_kind (row) == MW_ROW_WAYPOINT)
    return g_strdup (
      _ ("Drag to set where to look while waiting, or onto the waypoint for nowhere."));
  if (knob.kind == MW_KNOB_FACING)
    return g_strdup (_ ("Drag to turn it."));

  guint users = mw_cones_count_users (mw_tool_get_scene (self->tool), row);

  return g_strdup_printf (
    /* Translators: a cone’s name, and how many agents of this scene have that cone. */
    ngettext ("“%s” is shared: it changes for all who see with it (%u agent in this scene).",
              "“%s” is shared: it changes for all who see with it (%u agents in this scene).",
              users),
    mw_row_get_name (row), users);
}
