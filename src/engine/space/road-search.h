/* A* through a roadmap. */
#pragma once

#include "engine/space/goal.h"
#include "engine/space/path.h"
#include "engine/space/roadmap.h"

typedef struct MwOpenNode {
  float estimate; /* of the whole way through it */
  MwVec2 position;
  uint32_t node;
} MwOpenNode;

/* Memory that is kept from one search to the next. Start from all zero. */
typedef struct MwRoadSearch {
  uint64_t number;
  MW_ARRAY (MwOpenNode) open; /* a binary heap */
  MwNodeList first_nodes;
  MwNodeList flooded; /* from the goal, in the order reached */
} MwRoadSearch;

void mw_road_search_release (MwRoadSearch *search, const MwAllocator *allocator);

/* Replaces `way` with the shortest one along the roadmap, `from` included. */
MwPathResult mw_road_search_run (MwRoadSearch *search, MwRoadmap *roadmap, MwVec2 from,
                                 const MwGoal *goal, float max_length, MwPlaces *way);
