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
  MwShortlist near;          /* round the body */
  MwShortlist ahead;         /* along the way to its next corner */
  MwObstacle stop;           /* what last kept it from cutting that corner, */
  uint64_t stop_fingerprint; /* and of the space then */
} MwBearings;

typedef MW_ARRAY (MwObstacle) MwObstacles;

enum {
  MW_DODGES_A_SIDE = 11 /* in a quarter turn */
};

typedef struct MwSurroundings {
  const MwAllocator *allocator;
  MwSpace *space;
  uint64_t fingerprint; /* of the space */
  MwBody *body;
  float speed;
  MW_ARRAY (MwNeighbor) neighbors;
  MwBearings *bearings;
  MwObstacles obstacles;                   /* all that block movement in `searched` */
  MwDisc searched;                         /* empty it for each new body */
  bool is_short_of_memory;                 /* and so a body has stayed where it was */
  MwVec2 dodges[2 * MW_DODGES_A_SIDE + 1]; /* turns, from the widest to the left */
} MwSurroundings;

void mw_surroundings_init (MwSurroundings *around, const MwAllocator *allocator, MwSpace *space);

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

/* How far the body would get along a unit vector before it met a neighbor, if they all kept their
 * velocities; at most `limit`. */
float mw_surroundings_room_among_neighbors (const MwSurroundings *around, MwVec2 direction,
                                            float limit);

/* The same, but stopping at walls and objects too. */
float mw_surroundings_room (MwSurroundings *around, MwVec2 direction, float limit);

/* Both tell whether walls and objects let the body go straight to a corner. The first is quick
 * while they keep doing so, and the second while they keep stopping it. */
bool mw_surroundings_lead_to (const MwSurroundings *around, MwVec2 corner);
bool mw_surroundings_open_to (const MwSurroundings *around, MwVec2 corner);

/* Moves the body toward `to`, sliding along whatever is in the way. Every move goes through here,
 * which is why no body crosses a wall or enters another. True if nothing was in the way. */
bool mw_surroundings_slide (MwSurroundings *around, MwVec2 to);

/* Steps out of the neighbors that the body overlaps; false if there are none. Its number picks a
 * direction where two are at the very same place. */
bool mw_surroundings_part (MwSurroundings *around, uint32_t number, float seconds);

/* Takes a step in the direction that gets nearest to the place `horizon` meters along the body's
 * heading. Bodies that meet head-on both keep to the right. */
void mw_surroundings_dodge (MwSurroundings *around, float horizon, float seconds);
