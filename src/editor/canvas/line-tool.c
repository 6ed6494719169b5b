/* Wall, Zone and Route: a click for each point. Nothing reaches the document until it is done. */

#include "config.h"

#include <glib/gi18n.h>

#include "document/cell.h"
#include "editor/canvas/handles.h"
#include "editor/canvas/patrols.h"
#include "editor/canvas/scene-rows.h"
#include "editor/canvas/tool.h"

/* A click within this many pixels of an end of the line is on it. */
#define END_REACH 8.0

#define SHADOW_VISIBILITY 0.25

typedef struct LineTool {
  MwTool tool;
  GArray *points; /* MwSpot, in meters; NULL before the first */
} LineTool;

static MwSpot
get_point (const LineTool *self, guint position)
{
  return g_array_index (self->points, MwSpot, position);
}

static gboolean
is_pointing_at (LineTool *self, guint position)
{
  MwSpot point = get_point (self, position);

  return mw_spot_distance (point, mw_tool_get_place (&self->tool)) == 0
         || mw_spot_distance (mw_scene_view_to_pixels (self->tool.view, point),
                              self->tool.pointer.pixels)
              <= END_REACH;
}

static gboolean
would_close (LineTool *self)
{
  return self->points && self->points->len > 2 && is_pointing_at (self, 0);
}

static const MwRow *
find_walker (LineTool *self)
{
  MwTool *tool = &self->tool;
  const MwRow *scene = mw_tool_get_scene (tool);
  MwSpot start = self->points ? get_point (self, 0) : mw_tool_get_place (tool);

  return scene ? mw_patrols_find_walker (scene, start) : NULL;
}

static MwRow *
new_line (const LineTool *self, MwRowKind kind)
{
  MwRow *line = mw_row_new (kind);
  const char *list = mw_scene_row_get_points (line)->key;

  for (guint i = 0; i < self->points->len; i++)
    mw_scene_row_set_place (mw_row_append_new (line, list), get_point (self, i));
  return line;
}

static void
add_wall (LineTool *self, gboolean closed)
{
  MwRow *wall = new_line (self, MW_ROW_WALL);

  mw_row_set_boolean (wall, "closed", closed);
  mw_tool_add (&self->tool, "walls", wall);
}

/* Another like the zone that is selected, so that a room's shadows take no more than their clicks.
 */
static void
add_zone (LineTool *self)
{
  static const char *const traits[] = { "name", "visibility", "step_noise" };
  const MwRow *model = mw_tool_get_subject (&self->tool);
  MwRow *zone = new_line (self, MW_ROW_ZONE);

  /* Translators: the name of a new zone. */
  mw_row_set_text (zone, "name", _ ("Shadow"));
  mw_row_set_number (zone, "visibility", SHADOW_VISIBILITY);
  if (model && mw_row_get_kind (model) == MW_ROW_ZONE)
    for (gsize i = 0; i < G_N_ELEMENTS (traits); i++) {
      const MwField *field = mw_row_get_field (model, traits[i]);

      mw_row_set (zone, field, mw_row_get (model, field));
    }
  mw_tool_add (&self->tool, "zones", zone);
}

static void
add_route (LineTool *self, gboolean closed)
{
  MwTool *tool = &self->tool;
  const MwRow *walker = find_walker (self);
  MwRow *route = new_line (self, MW_ROW_ROUTE);
  g_autofree char *name =
    /* Translators: the name of a new route, made from that of the agent who walks it. */
    walker ? g_strdup_printf (_ ("%s’s route"), mw_row_get_name (walker)) : g_strdup (_ ("Route"));

  mw_row_set_text (route, "name", name);
  mw_row_set_text (route, "mode", closed ? "loop" : "ping_pong");
  mw_document_begin_step (mw_tool_get_document (tool));

  MwRowId added = mw_tool_add (tool, "routes", route);

  if (added && walker)
    mw_patrols_assign (tool->workspace, walker, mw_workspace_get_row (tool->workspace, added));
  mw_document_end_step (mw_tool_get_document (tool));
}

static gboolean
cancel (MwTool *tool)
{
  LineTool *self = (LineTool *) tool;
  gboolean had_points = self->points != NULL;

  g_clear_pointer (&self->points, g_array_unref);
  return had_points;
}

/* Makes two points the opposite corners of a rectangle, if they can be. */
static void
span_rectangle (LineTool *self)
{
  MwSpot from = get_point (self, 0), to = get_point (self, 1);

  if (from.x == to.x || from.y == to.y)
    return;
  g_array_insert_vals (self->points, 1, &(MwSpot){ to.x, from.y }, 1);
  g_array_append_vals (self->points, &(MwSpot){ from.x, to.y }, 1);
}

static gboolean
end_line (LineTool *self, gboolean closed)
{
  guint count = self->points ? self->points->len : 0;

  if (self->tool.class == &mw_zone_tool && count == 2)
    span_rectangle (self);
  if (self->tool.class == &mw_zone_tool && count > 1 && self->points->len > 2)
    add_zone (self);
  else if (self->tool.class != &mw_zone_tool && count > 1)
    (self->tool.class == &mw_wall_tool ? add_wall : add_route) (self, closed);
  return cancel (&self->tool);
}

static gboolean
finish (MwTool *tool)
{
  return end_line ((LineTool *) tool, FALSE);
}

static gboolean
press (MwTool *tool)
{
  LineTool *self = (LineTool *) tool;
  MwSpot place = mw_tool_get_place (tool);

  if (would_close (self))
    return end_line (self, TRUE);
  if (self->points && is_pointing_at (self, self->points->len - 1))
    return end_line (self, FALSE);
  if (!self->points)
    self->points = g_array_new (FALSE, FALSE, sizeof (MwSpot));
  g_array_append_val (self->points, place);
  return TRUE;
}

/* If its first click ended a line, its second must not begin another. */
static void
double_click (MwTool *tool)
{
  LineTool *self = (LineTool *) tool;

  if (self->points && self->points->len == 1)
    cancel (tool);
}

static gboolean
erase (MwTool *tool)
{
  LineTool *self = (LineTool *) tool;

  if (!self->points || self->points->len == 1)
    return cancel (tool);
  g_array_set_size (self->points, self->points->len - 1);
  return TRUE;
}

/* The first point, which closes the line. */
static void
list_stops (MwTool *tool, GArray *stops)
{
  LineTool *self = (LineTool *) tool;

  if (!self->points)
    return;

  MwSpot first = mw_scene_view_to_pixels (tool->view, get_point (self, 0));

  g_array_append_val (stops, first);
}

static void
draw_next_segment (LineTool *self, MwPainter *painter, MwSpot next)
{
  MwSpot last = get_point (self, self->points->len - 1);
  MwSpot end = mw_scene_view_to_pixels (painter->view, next);
  g_autofree char *length =
    mw_format_quantity (mw_spot_distance (last, next), 2, mw_unit_get_symbol (MW_UNIT_METERS));

  mw_painter_add_line (painter, mw_scene_view_to_pixels (painter->view, last), end);
  mw_painter_dash (painter, painter->palette->accent, 1, 1.5, 5);
  mw_painter_set_text (painter, length, MW_TEXT_PLAIN, 100);
  mw_painter_label (painter, end, END_REACH, painter->palette->accent, TRUE);
}

static void
draw (MwTool *tool, MwPainter *painter)
{
  LineTool *self = (LineTool *) tool;
  MwColor accent = painter->palette->accent;
  guint count = self->points ? self->points->len : 0;
  gboolean closing = would_close (self);
  MwSpot next = closing ? get_point (self, 0) : mw_tool_get_place (tool);

  for (guint i = 0; i < count; i++)
    mw_painter_line_to (painter, mw_scene_view_to_pixels (tool->view, get_point (self, i)));
  mw_painter_stroke (painter, accent, 1, tool->class == &mw_wall_tool ? 3 : 1.5);
  for (guint i = 0; i < count; i++) {
    mw_painter_add_circle (painter, mw_scene_view_to_pixels (tool->view, get_point (self, i)), 4);
    mw_painter_fill_and_stroke (painter, painter->palette->ground, accent, 1.5);
  }

  if (!tool->has_pointer)
    return;
  if (count)
    draw_next_segment (self, painter, next);
  mw_painter_add_circle (painter, mw_scene_view_to_pixels (tool->view, next), closing ? 7 : 3.5);
  mw_painter_fill (painter, accent, 1);
}

static void
draw_route (MwTool *tool, MwPainter *painter)
{
  const MwRow *walker = find_walker ((LineTool *) tool);

  if (walker && tool->has_pointer)
    mw_handles_draw_hover (painter, walker);
  draw (tool, painter);
}

static void
draw_zone (MwTool *tool, MwPainter *painter)
{
  LineTool *self = (LineTool *) tool;

  for (guint i = 0; self->points && i < self->points->len; i++)
    mw_painter_line_to (painter, mw_scene_view_to_pixels (tool->view, get_point (self, i)));
  if (tool->has_pointer)
    mw_painter_line_to (painter, mw_scene_view_to_pixels (tool->view, mw_tool_get_place (tool)));
  mw_painter_fill (painter, painter->palette->accent, 0.15);
  draw (tool, painter);
}

static char *
dup_zone_hint (MwTool *tool)
{
  const GArray *points = ((LineTool *) tool)->points;

  if (!points)
    return g_strdup (_ ("Click a corner of a shadow, a loud floor or an area to name."));
  if (points->len == 1)
    return g_strdup (_ ("Click each corner, or double-click the opposite one for a rectangle."));
  return g_strdup (_ ("Click each corner. Double-click, or click the first, to close it."));
}

static char *
dup_wall_hint (MwTool *tool)
{
  if (!((LineTool *) tool)->points)
    return g_strdup (_ ("Click where the wall begins."));
  return g_strdup (_ ("Click each corner. Double-click to end, or click the first to close it."));
}

static char *
dup_route_hint (MwTool *tool)
{
  LineTool *self = (LineTool *) tool;
  const MwRow *walker = self->points ? NULL : find_walker (self);

  if (self->points)
    return g_strdup (
      _ ("Click each waypoint. Click the first for a loop, or double-click for there "
         "and back."));
  if (walker)
    return g_strdup_printf (_ ("Click where the route begins. %s will walk it."),
                            mw_row_get_name (walker));
  return g_strdup (_ ("Click where the route begins."));
}

const MwToolClass mw_wall_tool = {
  .name = "wall",
  .label = NC_ ("canvas tool", "Wall"),
  .tooltip = N_ ("Draw Walls"),
  .key = GDK_KEY_w,
  .size = sizeof (LineTool),
  .needs_space = TRUE,
  .press = press,
  .double_click = double_click,
  .finish = finish,
  .cancel = cancel,
  .erase = erase,
  .take_back = erase,
  .list_stops = list_stops,
  .draw = draw,
  .dup_hint = dup_wall_hint,
};

const MwToolClass mw_zone_tool = {
  .name = "zone",
  .label = NC_ ("canvas tool", "Zone"),
  .tooltip = N_ ("Draw Shadows and Other Zones"),
  .key = GDK_KEY_z,
  .size = sizeof (LineTool),
  .needs_space = TRUE,
  .press = press,
  .double_click = double_click,
  .finish = finish,
  .cancel = cancel,
  .erase = erase,
  .take_back = erase,
  .list_stops = list_stops,
  .draw = draw_zone,
  .dup_hint = dup_zone_hint,
};

const MwToolClass mw_route_tool = {
  .name = "route",
  .label = NC_ ("canvas tool", "Route"),
  .tooltip = N_ ("Draw Routes"),
  .key = GDK_KEY_r,
  .size = sizeof (LineTool),
  .needs_space = TRUE,
  .press = press,
  .double_click = double_click,
  .finish = finish,
  .cancel = cancel,
  .erase = erase,
  .take_back = erase,
  .list_stops = list_stops,
  .draw = draw_route,
  .dup_hint = dup_route_hint,
};
