#include "engine/space/path.h"

#include "engine/space/road-search.h"
#include "engine/space/taut.h"

enum {
  MOST_ROADMAPS = 16, /* beyond this many radii, they take turns */
  PLACE_TRIES = 24,
  REFUGE_DIRECTIONS = 24,
};

struct MwPathfinder {
  const MwAllocator *allocator;
  MwSpace *space;
  MwRoadmap roadmaps[MOST_ROADMAPS];
  uint32_t next_to_reuse;
  MwRoadmap crowded_roadmap;
  MW_ARRAY (MwObstacleId) crowd_ids;
  MwRoadSearch search;
  MwPlaces way;
};

MwPathfinder *
mw_pathfinder_create (const MwAllocator *allocator, MwSpace *space, MwSimd simd)
{
  MwPathfinder *finder = mw_allocate (allocator, 1, sizeof *finder);

  if (!finder)
    return NULL;
  finder->allocator = allocator;
  finder->space = space;
  finder->crowded_roadmap = (MwRoadmap){ .allocator = allocator, .space = space, .fan.simd = simd };
  for (int i = 0; i < MOST_ROADMAPS; i++)
    finder->roadmaps[i] = finder->crowded_roadmap;
  return finder;
}

void
mw_pathfinder_destroy (MwPathfinder *finder)
{
  if (!finder)
    return;
  for (int i = 0; i < MOST_ROADMAPS; i++)
    mw_roadmap_release (&finder->roadmaps[i]);
  mw_roadmap_release (&finder->crowded_roadmap);
  mw_road_search_release (&finder->search, finder->allocator);
  mw_array_release (finder->allocator, &finder->crowd_ids);
  mw_array_release (finder->allocator, &finder->way);
  mw_release (finder->allocator, finder, 1, sizeof *finder);
}

static MwRoadmap *
roadmap_for (MwPathfinder *finder, float radius)
{
  for (int i = 0; i < MOST_ROADMAPS; i++)
    if (finder->roadmaps[i].radius == radius)
      return &finder->roadmaps[i];
  return &finder->roadmaps[finder->next_to_reuse++ % MOST_ROADMAPS];
}

static MwPathResult
find_way (MwPathfinder *finder, const MwPathQuery *query, MwGoal *goal)
{
  MwPlaces *way = &finder->way;

  if (!mw_array_resize (finder->allocator, way, 2))
    return MW_PATH_OUT_OF_MEMORY;
  if (mw_goal_approach (goal, finder->space, query->from, &way->items[1]))
    return MW_PATH_FOUND;

  mw_goal_find_spots (goal, finder->space);
  if (goal->spot_count == 0)
    return MW_PATH_NO_WAY;

  MwRoadmap *roadmap =
    query->crowd_count > 0 ? &finder->crowded_roadmap : roadmap_for (finder, goal->radius);
  mw_roadmap_prepare (roadmap, goal->radius);
  MwPathResult result =
    mw_road_search_run (&finder->search, roadmap, query->from, goal, query->max_length, way);
  if (result == MW_PATH_FOUND && !mw_pull_taut (roadmap, way))
    return MW_PATH_OUT_OF_MEMORY;
  return result;
}

static bool
add_crowd (MwPathfinder *finder, const MwPathQuery *query)
{
  if (!mw_array_reserve (finder->allocator, &finder->crowd_ids, query->crowd_count))
    return false;
  for (uint32_t i = 0; i < query->crowd_count; i++) {
    MwObstacleId id = mw_space_add (finder->space, query->crowd[i]);
    if (id == 0)
      return false;
    finder->crowd_ids.items[finder->crowd_ids.count++] = id;
  }
  return true;
}

MwPathResult
mw_pathfinder_find (MwPathfinder *finder, const MwPathQuery *query, MwPath *out_path)
{
  MwGoal goal = {
    .center = query->goal,
    .within = mw_max (query->within, 0),
    .radius = mw_max (query->radius, MW_SMALLEST_RADIUS),
  };
  MwPathResult result =
    add_crowd (finder, query) ? find_way (finder, query, &goal) : MW_PATH_OUT_OF_MEMORY;

  while (finder->crowd_ids.count > 0)
    mw_space_remove (finder->space, finder->crowd_ids.items[--finder->crowd_ids.count]);
  if (result == MW_PATH_FOUND)
    *out_path = (MwPath){ finder->way.items + 1, finder->way.count - 1, goal.within,
                          mw_space_fingerprint (finder->space) };
  return result;
}

/* Whether the disc fits at `place`, and has a way there at most `detour` longer than the line. */
static MwPathResult
try_place (MwPathfinder *finder, MwVec2 from, float radius, MwVec2 place, float detour)
{
  MwPathQuery query = {
    .from = from,
    .goal = place,
    .radius = radius,
    .max_length = mw_vec2_distance (from, place) + detour,
  };
  MwPath path;

  if (mw_space_overlap (finder->space, place, mw_max (radius, MW_SMALLEST_RADIUS)) > 0)
    return MW_PATH_NO_WAY;
  return mw_pathfinder_find (finder, &query, &path);
}

MwPathResult
mw_pathfinder_random_place (MwPathfinder *finder, MwVec2 from, float radius, MwVec2 center,
                            float distance, MwRandom *random, MwVec2 *out_place)
{
  /* From afar, the way to the center itself may wind. */
  float detour = 2 * distance + 4 * mw_vec2_distance (from, center);
  MwPathResult result = MW_PATH_NO_WAY;

  for (int i = 0; i < PLACE_TRIES && result == MW_PATH_NO_WAY; i++) {
    /* Later tries keep nearer the center, which may be in a small room. */
    float limit = distance * mw_min (2 - 2 * (float) i / PLACE_TRIES, 1);
    MwVec2 direction = mw_vec2_from_angle (MW_TAU * mw_random_fraction (random));
    *out_place = mw_vec2_advance (center, direction, limit * sqrtf (mw_random_fraction (random)));
    result = try_place (finder, from, radius, *out_place, detour);
    /* The far side of a wall is not near the center, unless there is a door close by. */
    if (result == MW_PATH_FOUND && mw_space_divides (finder->space, center, *out_place))
      result = try_place (finder, center, radius, *out_place, 2 * distance);
  }
  return result;
}

MwPathResult
mw_pathfinder_refuge (MwPathfinder *finder, MwVec2 from, float radius, MwVec2 threat,
                      float distance, MwVec2 *out_place)
{
  float away = mw_vec2_angle (mw_vec2_subtract (from, threat));
  MwPathResult result = MW_PATH_NO_WAY;

  /* Two rings, in case the first runs through walls; on each, ever wider to either side. */
  for (int i = 0; i < 2 * REFUGE_DIRECTIONS && result == MW_PATH_NO_WAY; i++) {
    int ring = i / REFUGE_DIRECTIONS, steps = (i % REFUGE_DIRECTIONS + 1) / 2;
    float turn = (float) (i % 2 == 0 ? steps : -steps) + 0.5f * (float) ring;
    MwVec2 direction = mw_vec2_from_angle (away + turn * (MW_TAU / REFUGE_DIRECTIONS));
    *out_place = mw_vec2_advance (threat, direction, distance + 0.25f + 1.5f * (float) ring);
    result = try_place (finder, from, radius, *out_place, 2 * distance);
  }
  return result;
}
