#include "engine/space/walk.h"

#include <string.h>

/* More than any place or time in a walk, and too little to overflow when squared. */
#define LARGEST 1e12f

#define LONGEST_JOSTLE 1.0f /* meters */

static void
take_path (MwWalk *walk, const MwPathQuery *query, const MwPath *path)
{
  MwTrail *trail = walk->trail;
  float old_length = mw_trail_measure (trail, query->from);
  bool is_rejoining = trail->strayed && mw_vec2_equal (walk->goal, query->goal);

  trail->corner_count = path->count < MW_WALK_CORNERS ? path->count : MW_WALK_CORNERS;
  memcpy (trail->corners, path->points, trail->corner_count * sizeof *path->points);
  trail->within = path->within;
  trail->fingerprint = path->fingerprint;
  walk->goal = query->goal;
  walk->has_trail = true;
  walk->is_plain = false;

  /* A new path is no progress. Nor is making up for being jostled back round a corner, or a body
   * could be so jostled for ever. */
  float growth = mw_trail_measure (trail, query->from) - old_length;
  if (!is_rejoining || growth < 0 || growth > LONGEST_JOSTLE)
    walk->least_left += growth;
}

MwPathResult
mw_walk_plan (MwWalk *walk, MwPathfinder *finder, const MwPathQuery *query)
{
  MwPath path;
  MwPathResult result = mw_pathfinder_find (finder, query, &path);

  if (result == MW_PATH_FOUND)
    take_path (walk, query, &path);
  return result;
}

MwPathResult
mw_walk_set_out (MwWalk *walk, MwPathfinder *finder, const MwPathQuery *query)
{
  MwPath path;
  MwPathResult result = mw_pathfinder_find (finder, query, &path);

  if (result != MW_PATH_NO_WAY)
    mw_walk_stop (walk);
  if (result == MW_PATH_FOUND)
    take_path (walk, query, &path);
  return result;
}

static void
write_vector (MwWriter *writer, MwVec2 vector)
{
  mw_write_f32 (writer, vector.x);
  mw_write_f32 (writer, vector.y);
}

void
mw_walk_write (const MwWalk *walk, MwWriter *writer)
{
  const MwTrail *trail = walk->trail;

  write_vector (writer, walk->velocity);
  mw_write_u8 (writer, (uint8_t) trail->corner_count);
  for (uint32_t i = 0; i < trail->corner_count; i++)
    write_vector (writer, trail->corners[i]);
  write_vector (writer, walk->heading);
  write_vector (writer, walk->goal);
  mw_write_f32 (writer, trail->within);
  mw_write_u64 (writer, trail->fingerprint);
  mw_write_u8 (writer, trail->strayed);
  mw_write_f32 (writer, trail->dodging);
  mw_write_f32 (writer, walk->least_left);
  mw_write_f32 (writer, walk->stalled);
  mw_write_u32 (writer, trail->detours);
  mw_write_f32 (writer, trail->detoured_at);
  mw_write_f32 (writer, walk->yielding);
  mw_write_f32 (writer, walk->insisting);
  mw_write_u32 (writer, walk->rank);
}

static float
read_number (MwReader *reader)
{
  float value = mw_read_f32 (reader);

  if (fabsf (value) < LARGEST)
    return value;
  reader->failed = true;
  return 0;
}

static MwVec2
read_vector (MwReader *reader)
{
  float x = read_number (reader);

  return mw_vec2 (x, read_number (reader));
}

void
mw_walk_read (MwWalk *walk, MwReader *reader)
{
  MwTrail *trail = walk->trail;

  mw_walk_stop (walk);
  walk->has_trail = true;
  walk->velocity = read_vector (reader);

  uint32_t corner_count = mw_read_u8 (reader);
  if (corner_count > MW_WALK_CORNERS)
    reader->failed = true;
  else
    trail->corner_count = corner_count;
  for (uint32_t i = 0; i < trail->corner_count; i++)
    trail->corners[i] = read_vector (reader);
  walk->heading = read_vector (reader);
  walk->goal = read_vector (reader);
  trail->within = read_number (reader);
  trail->fingerprint = mw_read_u64 (reader);
  trail->strayed = mw_read_u8 (reader) != 0;
  trail->dodging = read_number (reader);
  walk->least_left = read_number (reader);
  walk->stalled = read_number (reader);
  trail->detours = mw_read_u32 (reader);
  trail->detoured_at = read_number (reader);
  walk->yielding = read_number (reader);
  walk->insisting = read_number (reader);
  walk->rank = mw_read_u32 (reader);
}
