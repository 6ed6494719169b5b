#include "config.h"

#include "editor/canvas/handles.h"

#include <glib/gi18n.h>

#include "drawing/scene.h"
#include "editor/canvas/scene-rows.h"

/* Pixels. */
#define POINT_REACH 9.0
#define SEGMENT_REACH 5.0
#define START_RADIUS 9.0
#define KNOB_DISTANCE 32.0
#define CORNER_RADIUS 3.5
#define LABEL_WIDTH 260.0

#define MOST_STARTS 200

/* The best handle so far. */
typedef struct Search {
  const MwSceneView *view;
  MwSpot pixels;
  MwHandle best;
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

static MwSpot
locate_knob (const MwSceneView *view, const MwRow *agent)
{
  return mw_spot_step (locate (view, agent), get_facing (agent), KNOB_DISTANCE);
}

static double
measure_point (const MwSceneView *view, const MwRow *point)
{
  const MwRow *noun =
    mw_row_get_kind (point) == MW_ROW_OBJECT ? mw_row_get_target (point, "noun") : NULL;

  return MAX (noun ? mw_row_get_number (noun, "radius") * view->scale : 0, POINT_REACH);
}

static gboolean
is_agent (const MwRow *row)
{
  return row && mw_row_get_kind (row) == MW_ROW_AGENT;
}

/* --- Picking --- */

static void
consider (Search *search, MwHandle handle, MwSpot spot, double reach)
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
    consider (search, (MwHandle){ MW_HANDLE_POINT, mw_row_get_id (point), 0 },
              locate (search->view, point), measure_point (search->view, point));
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

    consider (search, (MwHandle){ MW_HANDLE_SEGMENT, mw_row_get_id (line), i },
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

MwHandle
mw_handles_pick (const MwHandles *self, MwSpot pixels)
{
  Search search = { self->view, pixels, { 0 }, G_MAXDOUBLE };
  const MwFrameAgent *walker =
    self->frame ? mw_scene_pick_agent (self->frame, self->view, pixels) : NULL;
  MwHandle on_walker = { walker ? MW_HANDLE_WALKER : MW_HANDLE_NONE, walker ? walker->source : 0,
                         0 };

  if (!mw_scene_row_has_space (self->scene))
    return on_walker;

  if (is_agent (self->selection))
    consider (&search, (MwHandle){ MW_HANDLE_FACING, mw_row_get_id (self->selection), 0 },
              locate_knob (self->view, self->selection), POINT_REACH);
  /* A selected line comes first, so that a waypoint under an agent can still be had. */
  else if (self->selection && mw_scene_row_get_points (self->selection))
    consider_corners (&search, self->selection);
  else if (self->selection && mw_scene_row_get_points (mw_row_get_owner (self->selection)))
    consider_corners (&search, mw_row_get_owner (self->selection));

  consider_list (&search, self->scene, "agents", consider_point);
  if (walker && !search.best.kind)
    return on_walker;
  consider_list (&search, self->scene, "routes", consider_corners);
  consider_list (&search, self->scene, "walls", consider_corners);
  consider_list (&search, self->scene, "objects", consider_point);
  consider_list (&search, self->scene, "routes", consider_segments);
  consider_list (&search, self->scene, "walls", consider_segments);
  return search.best;
}

/* --- Drawing --- */

static void
add_outline (MwPainter *painter, const MwRow *row)
{
  MwSpot anchor;

  if (!mw_scene_row_get_anchor (row, &anchor))
    return;
  if (!mw_scene_row_get_points (row)) {
    mw_painter_add_circle (painter, locate (painter->view, row),
                           measure_point (painter->view, row) + 2);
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

static void
draw_selected_agent (const MwHandles *self, MwPainter *painter, const MwRow *agent)
{
  MwColor accent = painter->palette->accent;
  MwSpot spot = locate (self->view, agent);
  MwSpot knob = locate_knob (self->view, agent);
  const MwFrameAgent *walker = find_walker (self, agent);

  mw_painter_add_line (painter, mw_spot_step (spot, get_facing (agent), START_RADIUS + 2), knob);
  mw_painter_stroke (painter, accent, 1, 1.5);
  mw_painter_add_circle (painter, knob, 4.5);
  mw_painter_fill_and_stroke (painter, painter->palette->ground, accent, 2);
  if (!walker)
    return;

  MwSpot now = mw_scene_locate_agent (self->frame, self->view, walker);
  /* Translators: an agent’s name. It labels a mark on the canvas. */
  g_autofree char *text = g_strdup_printf (_ ("%s starts here"), walker->name);

  if (mw_spot_distance (spot, now) < 2 * KNOB_DISTANCE)
    return;
  mw_painter_add_line (painter, mw_spot_step (spot, mw_spot_direction (spot, now), START_RADIUS),
                       mw_spot_step (now, mw_spot_direction (now, spot), START_RADIUS + 3));
  mw_painter_dash (painter, accent, 0.6, 1, 2);
  mw_painter_reserve (painter, knob, 6);
  mw_painter_set_text (painter, text, MW_TEXT_PLAIN, LABEL_WIDTH);
  mw_painter_label (painter, spot, START_RADIUS + 2, accent, TRUE);
}

static void
draw_selected_line (MwPainter *painter, const MwRow *line)
{
  const MwField *points = mw_scene_row_get_points (line);

  add_outline (painter, line);
  mw_painter_stroke (painter, painter->palette->accent, 0.55, 3);
  if (mw_row_get_kind (line) != MW_ROW_WALL)
    return;
  for (guint i = 0; i < mw_row_count (line, points); i++) {
    mw_painter_add_circle (painter, locate (painter->view, mw_row_at (line, points, i)),
                           CORNER_RADIUS);
    mw_painter_fill_and_stroke (painter, painter->palette->ground, painter->palette->accent, 1.5);
  }
}

void
mw_handles_draw (const MwHandles *self, MwPainter *painter)
{
  const MwRow *selection = self->selection;
  guint drawn = 0;

  if (!mw_scene_row_has_space (self->scene))
    return;
  for (guint i = 0; i < mw_row_get_n_children (self->scene, "agents") && drawn < MOST_STARTS; i++) {
    const MwRow *agent = mw_row_get_child (self->scene, "agents", i);

    if (agent != selection && mw_row_is_enabled (agent)
        && mw_scene_view_shows (self->view, locate (self->view, agent), START_RADIUS)) {
      draw_start (self, painter, agent);
      drawn++;
    }
  }

  if (!selection)
    return;
  if (mw_scene_row_get_points (selection)) {
    draw_selected_line (painter, selection);
    return;
  }
  if (mw_scene_row_get_points (mw_row_get_owner (selection)))
    draw_selected_line (painter, mw_row_get_owner (selection));
  add_outline (painter, selection);
  mw_painter_stroke (painter, painter->palette->accent, 1, 2);
  if (is_agent (selection))
    draw_selected_agent (self, painter, selection);
}
