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
  uint32_t number; /* in the crowd */
  bool is_goal;    /* walked up to, and not avoided */
} MwNeighbor;

typedef struct MwDisc {
  MwVec2 center;
  float radius;
} MwDisc;

/* Ground where nothing blocks movement, for as long as the space has this fingerprint. A body that
 * keeps inside its last one need not search the space. All zero is none. */
typedef struct MwClearing {
  MwDisc disc;
  uint64_t fingerprint;
} MwClearing;

typedef MW_ARRAY (MwObstacle) MwObstacles;

typedef struct MwSurroundings {
  const MwAllocator *allocator;
  MwSpace *space;
  MwBody *body;
  float speed;
  MW_ARRAY (MwNeighbor) neighbors;
  MwClearing *clearing;
  MwObstacles obstacles;   /* all that block movement in `searched` */
  MwDisc searched;         /* empty it for each new body */
  bool is_short_of_memory; /* and so a body has stayed where it was */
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
float mw_surroundings_room (MwSurroundings *around, MwVec2 direction, float limit);

/* Moves the body toward `to`, sliding along whatever is in the way. Every move goes through here,
 * which is why no body crosses a wall or enters another. True if nothing was in the way. */
bool mw_surroundings_slide (MwSurroundings *around, MwVec2 to);

/* Steps out of the neighbors that the body overlaps; false if there are none. Its number picks a
 * direction where two are at the very same place. */
bool mw_surroundings_part (MwSurroundings *around, uint32_t number, float seconds);

/* Takes a step in the direction that gets nearest to the place `horizon` meters along the body's
 * heading. Bodies that meet head-on both keep to the right. */
void mw_surroundings_dodge (MwSurroundings *around, float horizon, float seconds);
