/* What is near one body of a crowd, and the ways of moving among it. */
#pragma once

#include "engine/base/array.h"
#include "engine/space/space.h"
#include "engine/space/walk.h"

typedef struct MwBody {
  MwVec2 position;
  float radius;
  MwWalk *walk;
} MwBody;

typedef struct MwNeighbor {
  MwObstacle circle;
  const MwWalk *walk;
  bool is_goal; /* walked up to, and not avoided */
} MwNeighbor;

typedef struct MwSurroundings {
  MwSpace *space;
  MwBody *body;
  float speed;
  MW_ARRAY (MwNeighbor) neighbors;
} MwSurroundings;

static inline bool
mw_neighbor_stands (const MwNeighbor *neighbor)
{
  return mw_vec2_length_squared (neighbor->walk->heading) == 0;
}

/* The free distance between the two discs. */
static inline float
mw_neighbor_gap (const MwNeighbor *neighbor, const MwBody *body)
{
  return mw_vec2_distance (neighbor->circle.a, body->position) - neighbor->circle.radius
         - body->radius;
}

/* How far the body would get along a unit vector before it met a neighbor, if they all kept their
 * velocities; at most `limit`. */
float mw_surroundings_room_among_neighbors (const MwSurroundings *around, MwVec2 direction,
                                            float limit);

/* The same, but stopping at walls and objects too. */
float mw_surroundings_room (const MwSurroundings *around, MwVec2 direction, float limit);

/* Moves the body toward `to`, sliding along whatever is in the way. Every move goes through here,
 * which is why no body crosses a wall or enters another. True if nothing was in the way. */
bool mw_surroundings_slide (MwSurroundings *around, MwVec2 to);

/* Steps out of the neighbors that the body overlaps; false if there are none. Its number picks a
 * direction where two are at the very same place. */
bool mw_surroundings_part (MwSurroundings *around, uint32_t number, float seconds);

/* Takes a step in the direction that gets nearest to the place `horizon` meters along the body's
 * heading. Bodies that meet head-on both keep to the right. */
void mw_surroundings_dodge (MwSurroundings *around, float horizon, float seconds);
