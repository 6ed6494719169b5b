/* The shapes of Tiled's objects, in a map or in a tile. Failure sticks in `error`. */
#pragma once

#include "formats/json/parse.h"
#include "formats/level/tiled/transform.h"

typedef struct MwTiledShape {
  GArray *points; /* of MwLevelPoint; none for a point or a text */
  gboolean is_closed;
} MwTiledShape;

/* An array of MwTiledShape that frees their points. */
GArray *mw_tiled_shapes_new (void);

/* Adds the object's shape, as it lies in the picture. `projection` leads there from the space that
 * the object is measured in. */
void mw_tiled_read_shape (json_object *object, MwTransform projection, GArray *shapes,
                          GError **error);

/* Turns the picture about the origin as the object is turned, then moves that to its anchor. */
MwTransform mw_tiled_read_placement (json_object *object, MwTransform projection, GError **error);

/* Adds a shape to the level as a possible wall, unless it has no length. */
void mw_tiled_place_shape (const MwTiledShape *shape, MwTransform transform, MwLevel *level,
                           const MwLevelPaint *paint);
