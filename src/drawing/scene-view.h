/* Which part of a scene a picture shows, and how large: the way between meters and pixels. */
#pragma once

#include <glib.h>

/* In meters or in pixels, as its name says. */
typedef struct MwSpot {
  double x, y;
} MwSpot;

typedef struct MwBox {
  double left, top, right, bottom;
} MwBox;

/* Holds nothing, and grows from there. */
#define MW_BOX_EMPTY ((MwBox){ G_MAXDOUBLE, G_MAXDOUBLE, -G_MAXDOUBLE, -G_MAXDOUBLE })

typedef struct MwSceneView {
  MwSpot center;        /* meters */
  double scale;         /* pixels to a meter */
  double width, height; /* pixels */
} MwSceneView;

double mw_spot_distance (MwSpot a, MwSpot b);
/* `distance` away from `from`, where 0 radians is +x. */
MwSpot mw_spot_step (MwSpot from, double radians, double distance);
double mw_spot_direction (MwSpot from, MwSpot to);
/* The nearest place on the segment from `a` to `b`. */
MwSpot mw_spot_project (MwSpot spot, MwSpot a, MwSpot b);

void mw_box_add (MwBox *box, MwSpot spot, double radius);
MwSpot mw_box_get_center (const MwBox *box);
gboolean mw_box_overlaps (const MwBox *a, const MwBox *b);

MwSpot mw_scene_view_to_pixels (const MwSceneView *view, MwSpot meters);
MwSpot mw_scene_view_to_meters (const MwSceneView *view, MwSpot pixels);
/* Whether a circle, in pixels, reaches into the picture. */
gboolean mw_scene_view_shows (const MwSceneView *view, MwSpot pixels, double radius);

/* Shows all of `meters` with a margin; an empty or tiny box gets a room's worth around it. */
void mw_scene_view_fit (MwSceneView *view, MwBox meters);
/* Multiplies the scale, within limits, and keeps what is at `pixels` there. */
void mw_scene_view_zoom (MwSceneView *view, MwSpot pixels, double factor);
/* Slides the scene across the picture by that many pixels. */
void mw_scene_view_pan (MwSceneView *view, double dx, double dy);

/* The smallest round length, in meters, that is at least `pixels` long: 0.5, 1, 2, 5, 10… */
double mw_scene_view_round_length (const MwSceneView *view, double pixels);
/* Meters between the lines of the grid. */
double mw_scene_view_get_grid (const MwSceneView *view);
