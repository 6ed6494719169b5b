#include "formats/level/tiled/shape.h"

#include "engine/library/bounds.h"
#include "formats/level/members.h"

/* Within 2% of the radius, and with a corner at each end of both axes. */
#define ELLIPSE_CORNERS 16

static void
clear_shape (gpointer shape)
{
  g_array_unref (((MwTiledShape *) shape)->points);
}

GArray *
mw_tiled_shapes_new (void)
{
  GArray *shapes = g_array_new (FALSE, FALSE, sizeof (MwTiledShape));

  g_array_set_clear_func (shapes, clear_shape);
  return shapes;
}

static void
add_point (GArray *points, double x, double y)
{
  g_array_append_vals (points, &(MwLevelPoint){ x, y }, 1);
}

static void
read_points (json_object *object, const char *key, GArray *points, GError **error)
{
  size_t count = mw_member_count_objects (object, key, error);

  if (*error)
    return;
  for (size_t i = 0; i < count; i++) {
    json_object *point = mw_member_get_object_at (object, key, i);
    double x = mw_member_get_number (point, "x", -MW_MAX_NUMBER, error);
    add_point (points, x, mw_member_get_number (point, "y", -MW_MAX_NUMBER, error));
  }
  g_prefix_error (error, "%s: ", key);
}

static gboolean
has_flag (json_object *object, const char *key)
{
  return json_object_get_boolean (json_object_object_get (object, key));
}

static void
read_box_or_ellipse (json_object *object, GArray *points, GError **error)
{
  double width = mw_member_get_number_or (object, "width", 0, error);
  double height = mw_member_get_number_or (object, "height", 0, error);

  if ((width == 0 && height == 0) || has_flag (object, "point")
      || json_object_object_get (object, "text"))
    return;

  if (width == 0 || height == 0) {
    add_point (points, 0, 0);
    add_point (points, width, height);
  } else if (has_flag (object, "ellipse")) {
    for (int i = 0; i < ELLIPSE_CORNERS; i++) {
      double angle = 2 * G_PI * i / ELLIPSE_CORNERS;
      add_point (points, width * (1 + cos (angle)) / 2, height * (1 + sin (angle)) / 2);
    }
  } else {
    add_point (points, 0, 0);
    add_point (points, width, 0);
    add_point (points, width, height);
    add_point (points, 0, height);
  }
}

MwTransform
mw_tiled_read_placement (json_object *object, MwTransform projection, GError **error)
{
  double x = mw_member_get_number_or (object, "x", 0, error);
  double y = mw_member_get_number_or (object, "y", 0, error);
  double rotation = mw_member_get_number_or (object, "rotation", 0, error);
  MwLevelPoint anchor = mw_transform_apply (projection, (MwLevelPoint){ x, y });

  return mw_transform_then_move (mw_transform_turning (rotation), anchor.x, anchor.y);
}

void
mw_tiled_read_shape (json_object *object, MwTransform projection, GArray *shapes, GError **error)
{
  MwTransform placement = mw_tiled_read_placement (object, projection, error);
  gboolean is_line = json_object_object_get (object, "polyline") != NULL;
  GArray *points = g_array_new (FALSE, FALSE, sizeof (MwLevelPoint));

  if (is_line || json_object_object_get (object, "polygon"))
    read_points (object, is_line ? "polyline" : "polygon", points, error);
  else
    read_box_or_ellipse (object, points, error);

  /* The points are relative to the anchor, which the placement has moved already. */
  projection.dx = projection.dy = 0;
  for (guint i = 0; i < points->len; i++) {
    MwLevelPoint *point = &g_array_index (points, MwLevelPoint, i);
    *point = mw_transform_apply (placement, mw_transform_apply (projection, *point));
  }
  g_array_append_vals (shapes, &(MwTiledShape){ points, !is_line && points->len > 2 }, 1);
}

void
mw_tiled_place_shape (const MwTiledShape *shape, MwTransform transform, MwLevel *level,
                      const MwLevelPaint *paint)
{
  MwLevelShape placed = { level->shape_points->len, shape->points->len, shape->is_closed, paint };

  if (placed.count < 2)
    return;
  for (guint i = 0; i < placed.count; i++) {
    MwLevelPoint point =
      mw_transform_apply (transform, g_array_index (shape->points, MwLevelPoint, i));
    g_array_append_val (level->shape_points, point);
  }
  g_array_append_val (level->shapes, placed);
}
