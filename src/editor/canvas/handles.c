#include "config.h"

#include "editor/canvas/handles.h"

#include <glib/gi18n.h>

#include "drawing/scene-boards.h"
#include "drawing/scene.h"
#include "editor/canvas/scene-rows.h"
#include "editor/preview/preview.h"

/* Pixels. */
#define POINT_REACH 9.0
#define SEGMENT_REACH 5.0
#define START_RADIUS 9.0
#define NEAR_START 64.0
#define CORNER_RADIUS 3.5
#define LABEL_WIDTH 260.0

#define MOST_STARTS 200

/* The best handle so far. */
typedef struct Search {
  const MwSceneView *view;
  MwSpot pixels;
  MwSceneHandle best;
  double distance;
} Search;

static MwSpot
locate (const MwSceneView *view, const MwRow *point)
{
  return mw_scene_view_to_pixels (view, mw_scene_row_get_place (point));
}

static double
get_facing (const MwRow *agent)
{
  return mw_row_get_number (agent, "facing") * G_PI / 180;
}

static double
measure_point (const MwSceneView *view, const MwRow *point, double least)
{
  const MwRow *noun =
    mw_row_get_kind (point) == MW_ROW_OBJECT ? mw_row_get_target (point, "noun") : NULL;

  return MAX (noun ? mw_row_get_number (noun, "radius") * view->scale : 0, least);
}

MwHandles
mw_handles_for_tool (MwTool *tool)
{
  return (MwHandles){ mw_tool_get_scene (tool), mw_tool_get_subject (tool),
                      mw_preview_get_frame (mw_tool_get_preview (tool)), tool->view };
}

/* --- Picking --- */

static void
consider (Search *search, MwSceneHandle handle, MwSpot spot, double reach)
{
  double distance = mw_spot_distance (search->pixels, spot);

  if (distance <= reach && distance < search->distance) {
    search->best = handle;
    search->distance = distance;
  }
}

static void
consider_point (Search *search, const MwRow *point)
{
  if (mw_row_is_enabled (point))
    consider (search, (MwSceneHandle){ MW_SCENE_HANDLE_POINT, mw_row_get_id (point), 0 },
              locate (search->view, point), measure_point (search->view, point, POINT_REACH));
}

static void
consider_corners (Search *search, const MwRow *line)
{
  const MwField *points = mw_scene_row_get_points (line);

  for (guint i = 0; i < mw_row_count (line, points); i++)
    consider_point (search, mw_row_at (line, points, i));
}

static void
consider_segments (Search *search, const MwRow *line)
{
  for (guint i = 0, count = mw_scene_row_count_segments (line); i < count; i++) {
    MwSpot from = mw_scene_view_to_pixels (search->view, mw_scene_row_get_corner (line, i));
    MwSpot to = mw_scene_view_to_pixels (search->view, mw_scene_row_get_corner (line, i + 1));

    consider (search, (MwSceneHandle){ MW_SCENE_HANDLE_SEGMENT, mw_row_get_id (line), i },
              mw_spot_project (search->pixels, from, to), SEGMENT_REACH);
  }
}

/* Looks through a list of the scene, unless something has been found already. */
static void
consider_list (Search *search, const MwRow *scene, const char *list,
               void (*consider_row) (Search *search, const MwRow *row))
{
  guint count = search->best.kind ? 0 : mw_row_get_n_children (scene, list);

  for (guint i = 0; i < count; i++)
    if (mw_row_is_enabled (mw_row_get_child (scene, list, i)))
      consider_row (search, mw_row_get_child (scene, list, i));
}

/* One that a sentence has moved or enlarged is also had where it is drawn. */
static void
consider_moved_object (Search *search, const MwFrame *frame)
{
  const MwFrameObject *object = frame && frame->n_boards > 0 && !search->best.kind
                                  ? mw_scene_pick_object (frame, search->view, search->pixels)
                                  : NULL;

  if (object)
    search->best = (MwSceneHandle){ MW_SCENE_HANDLE_POINT, object->source, 0 };
}

MwSceneHandle
mw_handles_pick (const MwHandles *self, MwSpot pixels)
{
  Search search = { self->view, pixels, { 0 }, G_MAXDOUBLE };
  MwSpot place;
  const MwFrameAgent *walker =
    self->frame ? mw_scene_pick_agent (self->frame, self->view, pixels) : NULL;
  MwSceneHandle on_walker = { walker ? MW_SCENE_HANDLE_WALKER : MW_SCENE_HANDLE_NONE,
                              walker ? walker->source : 0, 0 };

  if (!mw_scene_row_has_space (self->scene))
    return on_walker;

  if (self->selection && mw_row_get_kind (self->selection) == MW_ROW_CUE
      && mw_scene_row_get_anchor (self->selection, &place))
    consider_point (&search, self->selection);
  /* A selected line comes first, so that a waypoint under an agent can still be had. */
  else if (self->selection && mw_scene_row_get_points (self->selection))
    consider_corners (&search, self->selection);
  else if (self->selection && mw_scene_row_get_points (mw_row_get_owner (self->selection)))
    consider_corners (&search, mw_row_get_owner (self->selection));

  consider_list (&search, self->scene, "agents", consider_point);
  if (walker && !search.best.kind)
    return on_walker;

  const MwFrameBoard *board = mw_scene_pick_board (self->frame, self->view, pixels);
  if (board && !search.best.kind)
    return (MwSceneHandle){ MW_SCENE_HANDLE_POINT, board->source, 0 };
  consider_list (&search, self->scene, "routes", consider_corners);
  consider_list (&search, self->scene, "walls", consider_corners);
  consider_list (&search, self->scene, "objects", consider_point);
  consider_moved_object (&search, self->frame);
  consider_list (&search, self->scene, "zones", consider_corners);
  /* Zones often run along walls, so the one that is selected goes before those. */
  if (!search.best.kind && self->selection && mw_row_get_kind (self->selection) == MW_ROW_ZONE)
    consider_segments (&search, self->selection);
  consider_list (&search, self->scene, "routes", consider_segments);
  consider_list (&search, self->scene, "walls", consider_segments);
  consider_list (&search, self->scene, "zones", consider_segments);
  return search.best;
}

static gboolean
is_in_zone (const MwRow *zone, MwSpot place)
{
  gboolean is_inside = FALSE;

  for (guint i = 0, count = mw_scene_row_count_segments (zone); count > 2 && i < count; i++) {
    MwSpot a = mw_scene_row_get_corner (zone, i), b = mw_scene_row_get_corner (zone, i + 1);

    if ((a.y > place.y) != (b.y > place.y))
      is_inside ^= place.x < a.x + (b.x - a.x) * (place.y - a.y) / (b.y - a.y);
  }
  return is_inside;
}

MwRowId
mw_handles_pick_zone (const MwHandles *self, MwSpot pixels)
{
  guint count =
    mw_scene_row_has_space (self->scene) ? mw_row_get_n_children (self->scene, "zones") : 0;

  while (count-- > 0) {
    const MwRow *zone = mw_row_get_child (self->scene, "zones", count);

    if (mw_row_is_enabled (zone) && is_in_zone (zone, mw_scene_view_to_meters (self->view, pixels)))
      return mw_row_get_id (zone);
  }
  return 0;
}

static gboolean
is_inside (const MwBox *box, MwSpot spot)
{
  return spot.x >= box->left && spot.x <= box->right && spot.y >= box->top && spot.y <= box->bottom;
}

static void
note_row (GArray *rows, const MwRow *row)
{
  MwRowId id = mw_row_get_id (row);

  g_array_append_val (rows, id);
}

static void
box_line (const MwHandles *self, const MwBox *box, const MwRow *line, GArray *rows)
{
  const MwField *points = mw_scene_row_get_points (line);
  guint before = rows->len;

  for (guint i = 0; i < mw_row_count (line, points); i++)
    if (is_inside (box, locate (self->view, mw_row_at (line, points, i))))
      note_row (rows, mw_row_at (line, points, i));
  if (rows->len > before && rows->len - before == mw_row_count (line, points)) {
    g_array_set_size (rows, before);
    note_row (rows, line);
  }
}

GArray *
mw_handles_pick_box (const MwHandles *self, MwBox pixels)
{
  static const char *const lists[] = { "walls", "zones", "routes", "objects", "boards", "agents" };
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (MwRowId));
  g_autoptr (GHashTable) standing = g_hash_table_new (NULL, NULL);

  for (guint i = 0; self->frame && i < self->frame->n_agents; i++)
    if (is_inside (&pixels,
                   mw_scene_locate_agent (self->frame, self->view, &self->frame->agents[i])))
      g_hash_table_add (standing, GUINT_TO_POINTER (self->frame->agents[i].source));

  for (guint i = 0; self->scene && i < G_N_ELEMENTS (lists); i++) {
    for (guint j = 0; j < mw_row_get_n_children (self->scene, lists[i]); j++) {
      const MwRow *row = mw_row_get_child (self->scene, lists[i], j);
      gboolean has_place = mw_scene_row_has_space (self->scene);

      if (has_place && mw_scene_row_get_points (row))
        box_line (self, &pixels, row, rows);
      else if (g_hash_table_contains (standing, GUINT_TO_POINTER (mw_row_get_id (row)))
               || (has_place && is_inside (&pixels, locate (self->view, row))))
        note_row (rows, row);
    }
  }
  return rows;
}

/* --- Drawing --- */

static void
add_outline (MwPainter *painter, const MwRow *row)
{
  /* Smaller from afar, or the rings of a crowd would hide it. */
  double least = CLAMP (painter->view->scale * 0.8, CORNER_RADIUS, POINT_REACH);
  MwSpot anchor;

  if (!mw_scene_row_get_anchor (row, &anchor) || mw_row_get_kind (row) == MW_ROW_BOARD)
    return;
  if (!mw_scene_row_get_points (row)) {
    mw_painter_add_circle (painter, locate (painter->view, row),
                           measure_point (painter->view, row, least) + 2);
    return;
  }
  for (guint i = 0, count = mw_scene_row_count_segments (row); i <= count; i++)
    mw_painter_line_to (painter,
                        mw_scene_view_to_pixels (painter->view, mw_scene_row_get_corner (row, i)));
}

void
mw_handles_draw_hover (MwPainter *painter, const MwRow *row)
{
  add_outline (painter, row);
  mw_painter_stroke (painter, painter->palette->accent, 0.4, 5);
}

static const MwFrameAgent *
find_walker (const MwHandles *self, const MwRow *agent)
{
  return self->frame ? mw_frame_find_agent (self->frame, mw_row_get_id (agent)) : NULL;
}

static void
draw_start (const MwHandles *self, MwPainter *painter, const MwRow *agent)
{
  const MwFrameAgent *walker = find_walker (self, agent);
  MwColor color =
    walker ? mw_scene_palette_adapt (painter->palette, walker->color) : painter->palette->dim;
  MwSpot spot = locate (painter->view, agent);

  if (walker && mw_spot_distance (spot, mw_painter_locate (painter, walker->position)) < 2)
    return;
  mw_painter_add_circle (painter, spot, START_RADIUS);
  mw_painter_dash (painter, color, 1, 1.5, 3);
  mw_painter_add_arrowhead (painter, mw_spot_step (spot, get_facing (agent), START_RADIUS + 7),
                            get_facing (agent), 6);
  mw_painter_fill (painter, color, 1);
}

/* Leads from the start to where the agent has walked. */
static void
draw_tether (const MwHandles *self, MwPainter *painter, const MwRow *agent)
{
  MwColor accent = painter->palette->accent;
  MwSpot spot = locate (self->view, agent);
  const MwFrameAgent *walker = find_walker (self, agent);
  MwSpot now = walker ? mw_scene_locate_agent (self->frame, self->view, walker) : spot;

  if (!walker || mw_spot_distance (spot, now) < NEAR_START)
    return;
  mw_painter_add_line (painter, mw_spot_step (spot, mw_spot_direction (spot, now), START_RADIUS),
                       mw_spot_step (now, mw_spot_direction (now, spot), START_RADIUS + 3));
  mw_painter_dash (painter, accent, 0.6, 1, 2);
  if (agent != self->selection)
    return;

  /* Translators: an agent’s name. It labels a mark on the canvas. */
  g_autofree char *text = g_strdup_printf (_ ("%s starts here"), walker->name);

  mw_painter_reserve (painter, mw_spot_step (spot, get_facing (agent), 3 * START_RADIUS),
                      START_RADIUS);
  mw_painter_set_text (painter, text, MW_TEXT_PLAIN, LABEL_WIDTH);
  mw_painter_label (painter, spot, START_RADIUS + 2, accent, TRUE);
}

/* They stop short of the waypoints, whose numbers they would hide. */
static void
add_legs (MwPainter *painter, const MwRow *route)
{
  for (guint i = 0, count = mw_scene_row_count_segments (route); i < count; i++) {
    MwSpot from = mw_scene_view_to_pixels (painter->view, mw_scene_row_get_corner (route, i));
    MwSpot to = mw_scene_view_to_pixels (painter->view, mw_scene_row_get_corner (route, i + 1));
    double gap = MIN (POINT_REACH, mw_spot_distance (from, to) / 3);

    mw_painter_add_line (painter, mw_spot_step (from, mw_spot_direction (from, to), gap),
                         mw_spot_step (to, mw_spot_direction (to, from), gap));
  }
}

static void
draw_selected_line (MwPainter *painter, const MwRow *line)
{
  const MwField *points = mw_scene_row_get_points (line);

  (mw_row_get_kind (line) == MW_ROW_ROUTE ? add_legs : add_outline) (painter, line);
  mw_painter_stroke (painter, painter->palette->accent, 0.55, 3);
  if (mw_row_get_kind (line) == MW_ROW_ROUTE)
    return;
  for (guint i = 0; i < mw_row_count (line, points); i++) {
    mw_painter_add_circle (painter, locate (painter->view, mw_row_at (line, points, i)),
                           CORNER_RADIUS);
    mw_painter_fill_and_stroke (painter, painter->palette->ground, painter->palette->accent, 1.5);
  }
}

static void
draw_starts (const MwHandles *self, MwPainter *painter, GHashTable *selected)
{
  guint drawn = 0;

  for (guint i = 0; i < mw_row_get_n_children (self->scene, "agents") && drawn < MOST_STARTS; i++) {
    const MwRow *agent = mw_row_get_child (self->scene, "agents", i);

    if (!mw_row_is_enabled (agent)
        || !mw_scene_view_shows (self->view, locate (self->view, agent), START_RADIUS))
      continue;
    (g_hash_table_contains (selected, agent) ? draw_tether : draw_start) (self, painter, agent);
    drawn++;
  }
}

/* A ring in a scene that takes turns has nobody's start, so it goes round the seat. */
static void
draw_selected (const MwHandles *self, MwPainter *painter, const MwRow *row)
{
  const MwFrameAgent *seated =
    mw_scene_row_has_space (self->scene) ? NULL : find_walker (self, row);
  const MwFrameBoard *board = mw_frame_find_board (self->frame, mw_row_get_id (row));

  if (board)
    mw_scene_outline_board (painter, board);
  else if (seated)
    mw_painter_add_circle (painter, mw_scene_locate_agent (self->frame, self->view, seated),
                           mw_scene_measure_agent (self->frame, self->view, seated) + 4.5);
  else if (!mw_scene_row_has_space (self->scene))
    return;
  else if (mw_scene_row_get_points (row))
    draw_selected_line (painter, row);
  else
    add_outline (painter, row);
  mw_painter_stroke (painter, painter->palette->accent, 1, 2);
}

void
mw_handles_draw (const MwHandles *self, MwPainter *painter, GHashTable *selected)
{
  GHashTableIter iter;
  gpointer row;

  if (mw_scene_row_has_space (self->scene))
    draw_starts (self, painter, selected);
  if (self->selection && mw_scene_row_get_points (mw_row_get_owner (self->selection)))
    draw_selected_line (painter, mw_row_get_owner (self->selection));
  g_hash_table_iter_init (&iter, selected);
  while (g_hash_table_iter_next (&iter, &row, NULL))
    draw_selected (self, painter, row);
}
