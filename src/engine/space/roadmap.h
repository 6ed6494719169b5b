/* The graph that paths for one radius are searched in. Its nodes are the landmarks, and a lattice
 * across open ground; an edge joins two that are near and have a straight way between them. Both
 * are worked out only where a search goes, in square patches, and kept until the space changes. */
#pragma once

#include "engine/space/fan.h"
#include "engine/space/landmark.h"

typedef struct MwRoadNode {
  const uint32_t *edges; /* the nodes that they lead to */
  uint32_t edge_count;
  bool has_edges;

  /* For the search whose number is `search`. */
  bool settled;
  uint64_t search;
  float cost;
  uint32_t parent;
  uint64_t flood; /* the last search whose flood from the goal reached it */
} MwRoadNode;

#define MW_NODES_A_PAGE 128

/* Linking reads the places of far more nodes than a search visits, so they lie together. */
typedef struct MwNodePage {
  MwVec2 places[MW_NODES_A_PAGE];
  MwRoadNode nodes[MW_NODES_A_PAGE];
} MwNodePage;

typedef struct MwRoadPatch {
  int32_t x, y;
  uint32_t first_node, node_count;
  uint32_t lattice_count; /* the first nodes; the rest are landmarks */
  uint32_t next;          /* in its bucket, counting from 1 */
} MwRoadPatch;

typedef MW_ARRAY (uint32_t) MwNodeList;

/* Start from all zero but for the first two fields and the fan's `simd`. Nodes are numbered in the
 * order they were needed, so no result may depend on their numbers. */
typedef struct MwRoadmap {
  const MwAllocator *allocator;
  MwSpace *space;
  float radius;
  uint64_t fingerprint;
  float edge_length; /* the longest, which is also a patch's width */
  MwVec2 low, high;  /* the box round all obstacles */
  /* Pages never move, where one large array would hold up a step whenever it grew. */
  MW_ARRAY (MwNodePage *) node_pages;
  uint32_t node_count;
  MW_ARRAY (MwNodeList) edge_pages;
  uint32_t full_pages;
  MwNodeList linked;
  MW_ARRAY (MwRoadPatch) patches;
  MwNodeList buckets;
  MwPlaces scratch;
  MwFan fan; /* from the place being linked */
} MwRoadmap;

static inline MwRoadNode *
mw_roadmap_node (const MwRoadmap *roadmap, uint32_t index)
{
  return &roadmap->node_pages.items[index / MW_NODES_A_PAGE]->nodes[index % MW_NODES_A_PAGE];
}

static inline MwVec2
mw_roadmap_place (const MwRoadmap *roadmap, uint32_t index)
{
  return roadmap->node_pages.items[index / MW_NODES_A_PAGE]->places[index % MW_NODES_A_PAGE];
}

void mw_roadmap_release (MwRoadmap *roadmap);

/* Forgets everything unless the radius and the space are what they were. */
void mw_roadmap_prepare (MwRoadmap *roadmap, float radius);

/* The calls below give false if memory runs out. */

/* The nodes in the patch that is `x` and `y` patch widths from the origin. */
bool mw_roadmap_patch (MwRoadmap *roadmap, int32_t x, int32_t y, MwRoadPatch *out_patch);

/* Lists the nodes near `place` that have a straight way from it. */
bool mw_roadmap_link (MwRoadmap *roadmap, MwVec2 place, MwNodeList *nodes);

/* Fills in a node's `edges` and `edge_count`. */
bool mw_roadmap_need_edges (MwRoadmap *roadmap, uint32_t index);
