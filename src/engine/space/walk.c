#include "engine/space/walk.h"

#include <string.h>

/* More than any place or time in a walk, and too little to overflow when squared. */
#define LARGEST 1e12f

#define LONGEST_JOSTLE 1.0f /* meters */

MwPathResult
mw_walk_plan (MwWalk *walk, MwPathfinder *finder, const MwPathQuery *query)
{
  float old_length = mw_walk_measure (walk, query->from);
  bool is_rejoining = walk->strayed && mw_vec2_equal (walk->goal, query->goal);
  MwPath path;
  MwPathResult result = mw_pathfinder_find (finder, query, &path);

  if (result != MW_PATH_FOUND)
    return result;
  walk->corner_count = path.count < MW_WALK_CORNERS ? path.count : MW_WALK_CORNERS;
  memcpy (walk->corners, path.points, walk->corner_count * sizeof *path.points);
  walk->goal = query->goal;
  walk->within = path.within;
  walk->fingerprint = path.fingerprint;

  /* A new path is no progress. Nor is making up for being jostled back round a corner, or a body
   * could be so jostled for ever. */
  float growth = mw_walk_measure (walk, query->from) - old_length;
  if (!is_rejoining || growth < 0 || growth > LONGEST_JOSTLE)
    walk->least_left += growth;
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
  write_vector (writer, walk->velocity);
  mw_write_u8 (writer, (uint8_t) walk->corner_count);
  for (uint32_t i = 0; i < walk->corner_count; i++)
    write_vector (writer, walk->corners[i]);
  write_vector (writer, walk->heading);
  write_vector (writer, walk->goal);
  mw_write_f32 (writer, walk->within);
  mw_write_u64 (writer, walk->fingerprint);
  mw_write_u8 (writer, walk->strayed);
  mw_write_f32 (writer, walk->dodging);
  mw_write_f32 (writer, walk->least_left);
  mw_write_f32 (writer, walk->stalled);
  mw_write_u32 (writer, walk->detours);
  mw_write_f32 (writer, walk->detoured_at);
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
  *walk = (MwWalk){ .velocity = read_vector (reader) };

  uint32_t corner_count = mw_read_u8 (reader);
  if (corner_count > MW_WALK_CORNERS)
    reader->failed = true;
  else
    walk->corner_count = corner_count;
  for (uint32_t i = 0; i < walk->corner_count; i++)
    walk->corners[i] = read_vector (reader);
  walk->heading = read_vector (reader);
  walk->goal = read_vector (reader);
  walk->within = read_number (reader);
  walk->fingerprint = mw_read_u64 (reader);
  walk->strayed = mw_read_u8 (reader) != 0;
  walk->dodging = read_number (reader);
  walk->least_left = read_number (reader);
  walk->stalled = read_number (reader);
  walk->detours = mw_read_u32 (reader);
  walk->detoured_at = read_number (reader);
  walk->yielding = read_number (reader);
  walk->insisting = read_number (reader);
  walk->rank = mw_read_u32 (reader);
}
