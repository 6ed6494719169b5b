#include "drawing/scene-view.h"

#include <math.h>

#include "engine/mindwright.h"

#define MIN_SCALE 0.001
#define MAX_SCALE 600.0
#define FIT_MARGIN 20.0    /* pixels, which leaves room for the scale bar */
#define SMALLEST_FIT 12.0  /* meters */
#define SMALLEST_CELL 16.0 /* pixels */

double
mw_spot_distance (MwSpot a, MwSpot b)
{
  return hypot (b.x - a.x, b.y - a.y);
}

MwSpot
mw_spot_step (MwSpot from, double radians, double distance)
{
  return (MwSpot){ from.x + cos (radians) * distance, from.y + sin (radians) * distance };
}

double
mw_spot_direction (MwSpot from, MwSpot to)
{
  return atan2 (to.y - from.y, to.x - from.x);
}

MwSpot
mw_spot_project (MwSpot spot, MwSpot a, MwSpot b)
{
  double dx = b.x - a.x;
  double dy = b.y - a.y;
  double squared = dx * dx + dy * dy;
  double along = squared > 0 ? ((spot.x - a.x) * dx + (spot.y - a.y) * dy) / squared : 0;

  along = CLAMP (along, 0, 1);
  return (MwSpot){ a.x + along * dx, a.y + along * dy };
}

void
mw_box_add (MwBox *box, MwSpot spot, double radius)
{
  box->left = MIN (box->left, spot.x - radius);
  box->top = MIN (box->top, spot.y - radius);
  box->right = MAX (box->right, spot.x + radius);
  box->bottom = MAX (box->bottom, spot.y + radius);
}

MwSpot
mw_box_get_center (const MwBox *box)
{
  return (MwSpot){ (box->left + box->right) / 2, (box->top + box->bottom) / 2 };
}

gboolean
mw_box_overlaps (const MwBox *a, const MwBox *b)
{
  return a->left < b->right && b->left < a->right && a->top < b->bottom && b->top < a->bottom;
}

MwSpot
mw_scene_view_to_pixels (const MwSceneView *view, MwSpot meters)
{
  return (MwSpot){ (meters.x - view->center.x) * view->scale + view->width / 2,
                   (meters.y - view->center.y) * view->scale + view->height / 2 };
}

MwSpot
mw_scene_view_to_meters (const MwSceneView *view, MwSpot pixels)
{
  return (MwSpot){ (pixels.x - view->width / 2) / view->scale + view->center.x,
                   (pixels.y - view->height / 2) / view->scale + view->center.y };
}

gboolean
mw_scene_view_shows (const MwSceneView *view, MwSpot pixels, double radius)
{
  return pixels.x > -radius && pixels.y > -radius && pixels.x < view->width + radius
         && pixels.y < view->height + radius;
}

void
mw_scene_view_fit (MwSceneView *view, MwBox meters)
{
  if (meters.left > meters.right)
    meters = (MwBox){ 0, 0, 20, 14 };

  double across = (view->width - 2 * FIT_MARGIN) / MAX (meters.right - meters.left, SMALLEST_FIT);
  double down = (view->height - 2 * FIT_MARGIN) / MAX (meters.bottom - meters.top, SMALLEST_FIT);

  view->center = mw_box_get_center (&meters);
  view->scale = CLAMP (MIN (across, down), MIN_SCALE, MAX_SCALE);
}

void
mw_scene_view_zoom (MwSceneView *view, MwSpot pixels, double factor)
{
  MwSpot anchor = mw_scene_view_to_meters (view, pixels);

  view->scale = CLAMP (view->scale * factor, MIN_SCALE, MAX_SCALE);

  MwSpot drifted = mw_scene_view_to_pixels (view, anchor);

  mw_scene_view_pan (view, pixels.x - drifted.x, pixels.y - drifted.y);
}

void
mw_scene_view_pan (MwSceneView *view, double dx, double dy)
{
  view->center.x = CLAMP (view->center.x - dx / view->scale, -MW_MAX_COORDINATE, MW_MAX_COORDINATE);
  view->center.y = CLAMP (view->center.y - dy / view->scale, -MW_MAX_COORDINATE, MW_MAX_COORDINATE);
}

double
mw_scene_view_round_length (const MwSceneView *view, double pixels)
{
  double meters = pixels / view->scale;
  double decade = pow (10, floor (log10 (meters)));

  if (meters <= decade)
    return decade;
  if (meters <= 2 * decade)
    return 2 * decade;
  return meters <= 5 * decade ? 5 * decade : 10 * decade;
}

double
mw_scene_view_get_grid (const MwSceneView *view)
{
  return mw_scene_view_round_length (view, SMALLEST_CELL);
}
