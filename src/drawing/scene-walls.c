/* Walls, and which side of a closed one is solid.
 *
 * Closed outlines are solid and hollow by turns as they nest, which is how a tile level comes. But
 * a room drawn as one closed line is hollow, so an outline that people live in does not count. */

#include "drawing/scene-layers.h"

#define MOST_WITNESSES 16 /* of each kind */
#define SMALLEST_ROOM 3.0 /* meters across */
#define MOST_ROOM_CORNERS 24
#define MOST_RESERVED 500

typedef struct Outline {
  const MwFrameWall *wall;
  MwBox box; /* meters */
  int votes; /* above 0, it is a room */
} Outline;

static MwBox
measure_wall (const MwFrameWall *wall)
{
  MwBox box = MW_BOX_EMPTY;

  for (guint i = 0; i < wall->n_points; i++)
    mw_box_add (&box, (MwSpot){ wall->points[i].x, wall->points[i].y }, 0);
  return box;
}

static gboolean
is_in_view (const MwPainter *painter, const MwBox *box)
{
  const MwSceneView *view = painter->view;
  MwBox seen = MW_BOX_EMPTY;

  mw_box_add (&seen, mw_scene_view_to_meters (view, (MwSpot){ -4, -4 }), 0);
  mw_box_add (&seen, mw_scene_view_to_meters (view, (MwSpot){ view->width + 4, view->height + 4 }),
              0);
  return mw_box_overlaps (box, &seen);
}

static double
get_area (const MwBox *box)
{
  return (box->right - box->left) * (box->bottom - box->top);
}

static gboolean
encloses (const Outline *outline, MwVec3 place)
{
  const MwFrameWall *wall = outline->wall;
  gboolean inside = FALSE;

  if (!mw_box_overlaps (&outline->box, &(MwBox){ place.x, place.y, place.x, place.y }))
    return FALSE;
  for (guint i = 0; i < wall->n_points; i++) {
    MwVec3 a = wall->points[i];
    MwVec3 b = wall->points[(i + 1) % wall->n_points];

    if ((a.y > place.y) != (b.y > place.y)
        && place.x < a.x + (place.y - a.y) / (b.y - a.y) * (b.x - a.x))
      inside = !inside;
  }
  return inside;
}

/* Someone stands at `place`, so it is floor. That tells what the outermost outline round it is. */
static void
hear_witness (GArray *outlines, MwVec3 place)
{
  Outline *outermost = NULL;
  guint depth = 0;

  for (guint i = 0; i < outlines->len; i++) {
    Outline *outline = &g_array_index (outlines, Outline, i);

    if (!encloses (outline, place))
      continue;
    depth++;
    if (!outermost || get_area (&outline->box) > get_area (&outermost->box))
      outermost = outline;
  }
  if (outermost)
    outermost->votes += depth % 2 ? 1 : -1;
}

/* With nobody to ask: the largest outline is a room if it is plain, wide, and most of what is
 * outlined, as it is not when it is the outer face of a thick wall. */
static void
guess_room (GArray *outlines)
{
  Outline *largest = &g_array_index (outlines, Outline, 0);
  double total = 0;

  for (guint i = 0; i < outlines->len; i++) {
    Outline *outline = &g_array_index (outlines, Outline, i);

    total += get_area (&outline->box);
    if (get_area (&outline->box) > get_area (&largest->box))
      largest = outline;
  }

  const MwBox *box = &largest->box;

  largest->votes = largest->wall->n_points <= MOST_ROOM_CORNERS && get_area (box) > total * 0.8
                   && MIN (box->right - box->left, box->bottom - box->top) >= SMALLEST_ROOM;
}

static void
find_rooms (GArray *outlines, const MwFrame *frame)
{
  for (guint i = 0; i < MIN (frame->n_agents, MOST_WITNESSES); i++)
    hear_witness (outlines, frame->agents[i].position);
  for (guint i = 0; i < MIN (frame->n_routes, MOST_WITNESSES); i++)
    if (frame->routes[i].n_waypoints)
      hear_witness (outlines, frame->routes[i].waypoints[0].position);
  if (outlines->len && !frame->n_agents && !frame->n_routes)
    guess_room (outlines);
}

GPtrArray *
mw_scene_list_solids (const MwFrame *frame)
{
  GPtrArray *solids = g_ptr_array_new ();
  g_autoptr (GArray) outlines = g_array_new (FALSE, FALSE, sizeof (Outline));

  for (guint i = 0; i < frame->n_walls; i++) {
    const MwFrameWall *wall = &frame->walls[i];

    if (wall->closed && wall->blocks_movement && wall->n_points > 2)
      g_array_append_vals (outlines, &(Outline){ wall, measure_wall (wall), 0 }, 1);
  }
  find_rooms (outlines, frame);

  for (guint i = 0; i < outlines->len; i++)
    if (g_array_index (outlines, Outline, i).votes <= 0)
      g_ptr_array_add (solids, (gpointer) g_array_index (outlines, Outline, i).wall);
  return solids;
}

void
mw_scene_draw_solids (MwPainter *painter, const GPtrArray *solids, double alpha)
{
  for (guint i = 0; i < solids->len; i++) {
    const MwFrameWall *wall = solids->pdata[i];
    MwBox box = measure_wall (wall);

    if (is_in_view (painter, &box))
      mw_painter_add_polyline (painter, wall->points, wall->n_points, TRUE);
  }
  mw_painter_fill (painter, painter->palette->solid, alpha);
}

/* A wall that can be seen through is thin, and one that can be walked through is dashed. */
void
mw_scene_draw_walls (MwPainter *painter, const MwFrame *frame)
{
  double full_width = CLAMP (painter->view->scale / 6, 1, 3);

  /* On hairlines round ends cannot be seen, and cost several times as much. */
  cairo_save (painter->cr);
  if (full_width <= 1) {
    cairo_set_line_cap (painter->cr, CAIRO_LINE_CAP_SQUARE);
    cairo_set_line_join (painter->cr, CAIRO_LINE_JOIN_MITER);
  }
  for (guint i = 0; i < frame->n_walls; i++) {
    const MwFrameWall *wall = &frame->walls[i];
    MwBox box = measure_wall (wall);
    double width = wall->blocks_sight ? full_width : full_width / 2;
    double alpha = wall->blocks_sight ? 1 : 0.7;

    if (!is_in_view (painter, &box))
      continue;
    mw_painter_add_polyline (painter, wall->points, wall->n_points, wall->closed);
    if (wall->blocks_movement)
      mw_painter_stroke (painter, painter->palette->wall, alpha, width);
    else
      mw_painter_dash (painter, painter->palette->wall, alpha, width, 4);
  }
  cairo_restore (painter->cr);
}

void
mw_scene_reserve_walls (MwPainter *painter, const MwFrame *frame)
{
  const MwBox picture = { 0, 0, painter->view->width, painter->view->height };

  for (guint i = 0; i < frame->n_walls && painter->taken->len < MOST_RESERVED; i++) {
    const MwFrameWall *wall = &frame->walls[i];

    for (guint j = wall->closed ? 0 : 1; j < wall->n_points; j++) {
      MwVec3 from = wall->points[(j + wall->n_points - 1) % wall->n_points];
      MwVec3 to = wall->points[j];
      MwBox box = MW_BOX_EMPTY;

      mw_box_add (&box, mw_painter_locate (painter, from), 1);
      mw_box_add (&box, mw_painter_locate (painter, to), 1);
      if ((from.x == to.x || from.y == to.y) && mw_box_overlaps (&box, &picture))
        g_array_append_val (painter->taken, box);
    }
  }
}
