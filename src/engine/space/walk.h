/* One body's progress toward a goal. It is plain data, and all zero when the body stands. */
#pragma once

#include "engine/base/bytes.h"
#include "engine/space/path.h"

enum {
  MW_WALK_CORNERS = 12 /* a longer path is found again when these run out */
};

typedef struct MwWalk {
  MwVec2 velocity; /* over the last step, in meters a second; turn the agent toward it */
  uint32_t corner_count;

  /* These are private. */
  MwVec2 heading;       /* where it would go if nobody were in the way */
  MwVec2 goal;          /* that the path was found for */
  float within;         /* of that path */
  uint64_t fingerprint; /* of the space that it was found in */
  bool strayed;         /* off the path, to avoid someone */
  float dodging;        /* seconds more of easing into each turn, after avoiding someone */
  float least_left;     /* the shortest that the path ahead has been */
  float stalled;        /* seconds since it was */
  uint32_t detours;     /* taken without getting nearer */
  float detoured_at;    /* the shortest that the path ahead was at a detour */
  float yielding;       /* seconds more of making way */
  float insisting;      /* seconds more of having the right of way, after being cornered */
  uint32_t rank;        /* the lower has the right of way */

  MwVec2 corners[MW_WALK_CORNERS]; /* the path ahead; last, as few steps read far into it */
} MwWalk;

/* Call this when a move ends, however it does, and when the body is put somewhere else. */
static inline void
mw_walk_stop (MwWalk *walk)
{
  *walk = (MwWalk){ 0 };
}

/* The length of the path after its next corner. */
static inline float
mw_walk_measure_beyond (const MwWalk *walk)
{
  float length = 0;

  for (uint32_t i = 1; i < walk->corner_count; i++)
    length += mw_vec2_distance (walk->corners[i - 1], walk->corners[i]);
  return length;
}

/* The length of the corners ahead of a body at `from`. */
static inline float
mw_walk_measure (const MwWalk *walk, MwVec2 from)
{
  return walk->corner_count > 0
           ? mw_vec2_distance (from, walk->corners[0]) + mw_walk_measure_beyond (walk)
           : 0;
}

/* Progress is getting a tenth of a second's walk farther than ever before. The steps on which that
 * happens cannot be predicted, so this takes no branch. */
static inline void
mw_walk_note_progress (MwWalk *walk, MwVec2 place, float speed, float seconds)
{
  float left = mw_walk_measure (walk, place);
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

/* How far from its goal a body may stop, at the edge of a throng. */
static inline float
mw_throng_reach (float within, float radius)
{
  return within + 6 * radius;
}

/* For snapshots. Reading fails the reader if the data makes no sense. */
void mw_walk_write (const MwWalk *walk, MwWriter *writer);
void mw_walk_read (MwWalk *walk, MwReader *reader);
