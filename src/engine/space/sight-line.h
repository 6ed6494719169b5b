/* What can be seen and heard across a space. */
#pragma once

#include "engine/base/array.h"
#include "engine/space/space.h"

#define MW_OUTLOOK_ROOM 12

/* What blocks sight round one watcher, looked up once for many lines. It lasts until the space
 * changes. */
typedef struct MwOutlook {
  MwSpace *space;
  MwVec2 from;
  MwObstacleId watcher;
  uint32_t count; /* above MW_OUTLOOK_ROOM, there are too many to keep */
  MwObstacleId ids[MW_OUTLOOK_ROOM];
  const MwObstacle *obstacles[MW_OUTLOOK_ROOM];
} MwOutlook;

MwOutlook mw_space_look_around (MwSpace *space, MwVec2 from, float range, MwObstacleId watcher);
/* As mw_space_sees(), for a place within that range. */
bool mw_outlook_sees (const MwOutlook *outlook, MwVec2 to, MwObstacleId target);

/* Any one thing that blocks sight and cuts the line, or 0. The watcher's and the target's own
 * circles, 0 where they have none, are left out. */
MwObstacleId mw_space_find_blocker (MwSpace *space, MwVec2 from, MwVec2 to, MwObstacleId watcher,
                                    MwObstacleId target);

static inline bool
mw_space_sees (MwSpace *space, MwVec2 from, MwVec2 to, MwObstacleId watcher, MwObstacleId target)
{
  return mw_space_find_blocker (space, from, to, watcher, target) == 0;
}

/* Whether an id that was once found, or 0, is now that of a wall which blocks the line. */
bool mw_space_wall_hides (const MwSpace *space, MwObstacleId id, MwVec2 from, MwVec2 to);

/* The sight-blocking wall segments that the line crosses. */
uint32_t mw_space_count_walls (MwSpace *space, MwVec2 from, MwVec2 to);

typedef struct MwSector {
  MwVec2 apex;
  float direction, half_angle; /* radians; a half angle of π or more sees all round */
  float range;
  MwObstacleId watcher;
} MwSector;

typedef MW_ARRAY (MwVec2) MwOutline;

/* Replaces `outline` with the polygon of the places in the sector that its apex sees. It starts at
 * the apex, unless the sector goes all round. False if memory runs out. */
bool mw_space_clip_sector (MwSpace *space, const MwSector *sector, const MwAllocator *allocator,
                           MwOutline *outline);
