/* One body's progress toward a goal. */
#pragma once

#include "engine/base/bytes.h"
#include "engine/space/lane.h"
#include "engine/space/path.h"

enum {
  MW_WALK_CORNERS = 12 /* a longer path is found again when these run out */
};

/* The part of a walk that a step straight along a leg has no need of. */
typedef struct MwTrail {
  uint64_t fingerprint; /* of the space that its path was found in */
  float within;         /* of that path */
  bool strayed;         /* off the path, to avoid someone */
  float dodging;        /* seconds more of easing into each turn, after avoiding someone */
  uint32_t detours;     /* taken without getting nearer */
  float detoured_at;    /* the shortest that the path ahead was at a detour */
  uint32_t corner_count;
  MwVec2 corners[MW_WALK_CORNERS]; /* the path ahead */
} MwTrail;

/* While the body stands, this and its trail are all zero, but for the pointer. */
typedef struct MwWalk {
  MwTrail *trail;
  MwVec2 velocity;  /* over the last step, in meters a second; turn the agent toward it */
  MwVec2 heading;   /* where it would go if nobody were in the way */
  MwVec2 goal;      /* that the path was found for */
  float least_left; /* the shortest that the path ahead has been */
  float stalled;    /* seconds since it was */
  float yielding;   /* seconds more of making way */
  float insisting;  /* seconds more of having the right of way, after being cornered */
  uint32_t rank;    /* the lower has the right of way */

  /* These only save reading the trail. */
  bool has_trail; /* if not, that is all zero */
  bool is_plain;  /* it is on its path, which is up to date, and the next two are about that */
  float beyond;   /* meters after the next corner */
  MwLane lane;    /* up to that corner */
} MwWalk;

/* Call this when a move ends, however it does, and when the body is put somewhere else. */
static inline void
mw_walk_stop (MwWalk *walk)
{
  if (walk->has_trail)
    *walk->trail = (MwTrail){ 0 };
  *walk = (MwWalk){ .trail = walk->trail };
}

/* Call this when the space or the body's radius changes. */
static inline void
mw_walk_forget_lane (MwWalk *walk)
{
  walk->is_plain = false;
  walk->lane = (MwLane){ 0 };
}

/* The length of the path after its next corner. */
static inline float
mw_trail_measure_beyond (const MwTrail *trail)
{
  float length = 0;

  for (uint32_t i = 1; i < trail->corner_count; i++)
    length += mw_vec2_distance (trail->corners[i - 1], trail->corners[i]);
  return length;
}

/* The length of the path ahead of a body at `from`. */
static inline float
mw_trail_measure (const MwTrail *trail, MwVec2 from)
{
  return trail->corner_count > 0
           ? mw_vec2_distance (from, trail->corners[0]) + mw_trail_measure_beyond (trail)
           : 0;
}

/* Progress is having a tenth of a second's walk less `left` than ever before. The steps on which
 * that happens cannot be predicted, so this takes no branch. */
static inline void
mw_walk_note_progress (MwWalk *walk, float left, float speed, float seconds)
{
  bool is_progress = left <= walk->least_left - 0.1f * speed;

  walk->least_left = mw_select (is_progress, left, walk->least_left);
  walk->stalled = mw_select (is_progress, 0, walk->stalled + seconds);
}

static inline bool
mw_walk_stands (const MwWalk *walk)
{
  return mw_vec2_length_squared (walk->heading) == 0;
}

/* Gives the walk a new path. On failure the old one stays. */
MwPathResult mw_walk_plan (MwWalk *walk, MwPathfinder *finder, const MwPathQuery *query);
/* The same for a new walk, which stops the old one unless there is no way. */
MwPathResult mw_walk_set_out (MwWalk *walk, MwPathfinder *finder, const MwPathQuery *query);

/* How far from its goal a body may stop, at the edge of a throng. */
static inline float
mw_throng_reach (float within, float radius)
{
  return within + 6 * radius;
}

/* For snapshots. Reading fails the reader if the data makes no sense. */
#define MW_WALK_MOST_BYTES (sizeof (MwWalk) + sizeof (MwTrail))
void mw_walk_write (const MwWalk *walk, MwWriter *writer);
void mw_walk_read (MwWalk *walk, MwReader *reader);
