/* The picture of the moral plane: lawful to chaotic across, good to evil down, and around each
 * mindset the region that lies nearest to it. */
#pragma once

#include "drawing/scene-painter.h"

G_BEGIN_DECLS

#define MW_PLANE_REACH 100 /* from the middle to each edge */

typedef struct MwPlaneMark {
  guint32 row;
  const char *name;
  MwSpot at; /* anarchy, wickedness */
  gboolean is_mindset;
  gboolean is_enabled;
  gboolean is_movable;
} MwPlaneMark;

typedef struct MwPlanePicture {
  const MwPlaneMark *marks;
  guint n_marks;
  const MwPlaneMark *selected, *hovered; /* among `marks`, or NULL */
  const MwPlaneMark *tied; /* the mindset that the selected character names, or NULL */
} MwPlanePicture;

/* The way between the plane and the pixels of a picture of this size. */
MwSceneView mw_plane_get_view (double width, double height);

void mw_plane_picture_draw (const MwPlanePicture *picture, MwPainter *painter);

G_END_DECLS
