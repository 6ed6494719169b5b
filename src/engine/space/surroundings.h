/* What is near one body of a crowd, and the ways of moving among it. */
#pragma once

#include "engine/base/array.h"
#include "engine/space/body.h"
#include "engine/space/shortlist.h"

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

/* What a body has found of the obstacles. One that cruises does not read it. */
typedef struct MwBearings {
  uint64_t layout;   /* of the space that the rest is about */
  MwShortlist near;  /* round the body */
  MwShortlist ahead; /* along the way to its next corner */
  MwObstacle stop;   /* what last kept it from cutting that corner */
} MwBearings;

typedef MW_ARRAY (MwObstacle) MwObstacles;

typedef struct MwSurroundings {
  const MwAllocator *allocator;
  MwSpace *space;
  uint64_t fingerprint, layout; /* of the space */
  MwBody *body;
  float speed;
  MW_ARRAY (MwNeighbor) neighbors;
  MwBearings *bearings;
  MwObstacles obstacles;   /* all that block movement in `searched` */
  MwDisc searched;         /* empty it for each new body */
  bool is_short_of_memory; /* and so a body has stayed where it was */
} MwSurroundings;

static inline bool
mw_neighbor_stands (const MwNeighbor *neighbor)
{
  return mw_walk_stands (neighbor->walk);
}

/* The free distance between the two discs. */
static inline float
mw_neighbor_gap (const MwNeighbor *neighbor, const MwBody *body)
{
  return mw_vec2_distance (neighbor->circle.a, body->position) - neighbor->circle.radius
         - body->radius;
}

static inline MwEncounter
mw_neighbor_encounter (const MwNeighbor *neighbor, const MwBody *body)
{
  return mw_body_encounter (body, neighbor->circle.a, neighbor->circle.radius, neighbor->walk);
}

/* How far the body would get along a unit vector before it met a neighbor, if they all kept their
 * velocities; at most `limit`. */
float mw_surroundings_room_among_neighbors (const MwSurroundings *around, MwVec2 direction,
                                            float limit);

/* How much of that room it would have before it met a wall or an object. */
float mw_surroundings_room_among_obstacles (MwSurroundings *around, MwVec2 direction, float room);

/* Both tell whether walls and objects let the body go straight to a corner. The first is quick
 * while they keep doing so, and the second while they keep stopping it. */
bool mw_surroundings_lead_to (const MwSurroundings *around, MwVec2 corner);
bool mw_surroundings_open_to (const MwSurroundings *around, MwVec2 corner);

/* Moves the body toward `to`, sliding along whatever is in the way. Every move goes through here,
 * which is why no body crosses a wall or enters another. True if nothing was in the way. */
bool mw_surroundings_slide (MwSurroundings *around, MwVec2 to);

/* Steps out of the neighbors that the body overlaps; false if there are none. Its number picks a
 * direction where two are at the very same place. */
bool mw_surroundings_part (MwSurroundings *around, float seconds);
