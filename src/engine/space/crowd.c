#include "engine/space/crowd.h"

#include "engine/base/prefetch.h"
#include "engine/space/crowd-private.h"
#include "engine/space/right-of-way.h"

/* Meters */
#define TOUCHING 0.05f
#define SHORT_DETOUR 4.0f    /* round bodies that stand in the way */
#define LONGEST_DETOUR 40.0f /* round those that do not make way */

/* Seconds without progress */
#define DETOUR_AFTER 0.4f /* and again each second; it exceeds MW_PATIENCE */
#define SETTLE_AFTER 1.0f /* at the edge of a throng round the goal */
#define LONG_DETOUR_AFTER 2.0f
#define GIVE_UP_AFTER 6.0f

/* Seconds from the way being clear to walking straight again */
#define DODGE_ON_FOR 0.4f

enum {
  MOST_DETOURS = 4
};

MwCrowd *
mw_crowd_create (const MwAllocator *allocator, MwSpace *space, MwPathfinder *finder)
{
  MwCrowd *crowd = mw_allocate (allocator, 1, sizeof *crowd);

  if (!crowd)
    return NULL;
  crowd->allocator = allocator;
  crowd->finder = finder;
  mw_surroundings_init (&crowd->around, allocator, space);
  return crowd;
}

void
mw_crowd_destroy (MwCrowd *crowd)
{
  if (!crowd)
    return;
  mw_array_release (crowd->allocator, &crowd->bodies);
  mw_array_release (crowd->allocator, &crowd->vicinities);
  mw_array_release (crowd->allocator, &crowd->bearings);
  mw_array_release (crowd->allocator, &crowd->troubled[0]);
  mw_array_release (crowd->allocator, &crowd->troubled[1]);
  mw_array_release (crowd->allocator, &crowd->around.obstacles);
  mw_point_grid_release (&crowd->grid, crowd->allocator);
  mw_array_release (crowd->allocator, &crowd->around.neighbors);
  mw_array_release (crowd->allocator, &crowd->standing);
  mw_release (crowd->allocator, crowd, 1, sizeof *crowd);
}

static bool
begin_troubled (MwCrowd *crowd, uint32_t capacity)
{
  MwBodyNumbers spent = crowd->troubled[0];

  crowd->troubled[0] = crowd->troubled[1];
  crowd->troubled[1] = spent;
  crowd->troubled[1].count = crowd->next_troubled = 0;
  return mw_array_reserve (crowd->allocator, &crowd->troubled[1], capacity);
}

MwBody *
mw_crowd_begin_step (MwCrowd *crowd, uint32_t count)
{
  crowd->is_sorted = crowd->around.is_short_of_memory = false;
  crowd->farthest_moved = 0;
  crowd->around.fingerprint = mw_space_fingerprint (crowd->around.space);

  bool has_room = begin_troubled (crowd, count)
                  && mw_array_reserve (crowd->allocator, &crowd->bodies, 1)
                  && mw_array_resize (crowd->allocator, &crowd->bodies, count)
                  && mw_array_resize (crowd->allocator, &crowd->vicinities, count)
                  && mw_array_resize (crowd->allocator, &crowd->bearings, count)
                  && mw_point_grid_clear (&crowd->grid, crowd->allocator, count);
  return has_room ? crowd->bodies.items : NULL;
}

bool
mw_crowd_got_memory (const MwCrowd *crowd)
{
  return !crowd->around.is_short_of_memory;
}

void
mw_crowd_steer (MwCrowd *crowd, uint32_t body, MwVec2 velocity, float seconds)
{
  MwSurroundings *around = mw_crowd_look_around (crowd, body, mw_vec2_length (velocity), seconds);
  if (!around)
    return;
  MwVec2 start = around->body->position;

  /* Its rank of 0 gives it the right of way. */
  *around->body->walk = (MwWalk){ .heading = mw_vec2_normalize (velocity) };
  mw_surroundings_slide (around, mw_vec2_advance (start, velocity, seconds));
  mw_crowd_finish_move (crowd, around->body, start, seconds);
}

bool
mw_crowd_stand (MwCrowd *crowd, uint32_t body, float speed, float seconds)
{
  MwSurroundings *around = mw_crowd_look_around (crowd, body, speed, seconds);
  if (!around)
    return true;
  MwVec2 start = around->body->position;
  bool is_making_way = speed > 0 && mw_stand_aside (around, seconds);

  if (!is_making_way)
    mw_walk_stop (around->body->walk);
  bool is_restless = is_making_way || (speed > 0 && mw_surroundings_part (around, body, seconds));
  if (is_restless)
    mw_crowd_finish_move (crowd, around->body, start, seconds);
  return is_restless;
}

static float
length_left (const MwBody *body)
{
  return mw_walk_measure (body->walk, body->position);
}

/* Finds a new path, round so many of `standing` too. On failure the old one stays. */
static MwPathResult
find_path (MwCrowd *crowd, const MwErrand *errand, uint32_t standing_count, float max_length)
{
  const MwSurroundings *around = &crowd->around;
  MwPathQuery query = {
    .from = around->body->position,
    .goal = errand->goal,
    .radius = around->body->radius,
    .within = errand->within,
    .max_length = max_length,
    .crowd = crowd->standing.items,
    .crowd_count = standing_count,
  };

  return mw_walk_plan (around->body->walk, crowd->finder, &query);
}

/* Only near bodies are gone round, so two blocked doors could each send a walker to the other for
 * ever. That is why detours are counted. */
static MwPathResult
find_detour (MwCrowd *crowd, const MwErrand *errand)
{
  const MwSurroundings *around = &crowd->around;
  MwWalk *walk = around->body->walk;
  float left = length_left (around->body);
  uint32_t count = 0;

  if (!mw_array_reserve (crowd->allocator, &crowd->standing, around->neighbors.count))
    return MW_PATH_OUT_OF_MEMORY;
  if (walk->detours == 0 || left < walk->detoured_at - 1) {
    walk->detours = 0;
    walk->detoured_at = left;
  }
  for (uint32_t i = 0; i < around->neighbors.count; i++)
    if (mw_neighbor_stands (&around->neighbors.items[i]))
      crowd->standing.items[count++] = around->neighbors.items[i].circle;
  if (count == 0 || walk->detours >= MOST_DETOURS)
    return MW_PATH_NO_WAY;

  float at_least = mw_max (left, mw_vec2_distance (around->body->position, errand->goal));
  float extra = walk->stalled < LONG_DETOUR_AFTER ? SHORT_DETOUR : LONGEST_DETOUR;
  MwPathResult result = find_path (crowd, errand, count, at_least + extra);
  walk->detours += result == MW_PATH_FOUND;
  return result;
}

static void
pass_corner (MwWalk *walk)
{
  walk->corner_count--;
  memmove (walk->corners, walk->corners + 1, walk->corner_count * sizeof *walk->corners);
}

static bool
is_shortcut (const MwSurroundings *around, MwVec2 to)
{
  const MwBody *body = around->body;

  for (uint32_t i = 0; i < around->neighbors.count; i++) {
    const MwNeighbor *neighbor = &around->neighbors.items[i];
    if (mw_neighbor_stands (neighbor)
        && mw_obstacle_stops_disc (&neighbor->circle, body->position, to, body->radius))
      return false;
  }
  return mw_surroundings_open_to (around, to);
}

/* Drops the corners that a body off its path has got past, and tells whether the rest will do. */
static bool
check_path (const MwSurroundings *around, const MwErrand *errand)
{
  const MwBody *body = around->body;
  MwWalk *walk = body->walk;

  if (walk->corner_count == 0 || walk->fingerprint != around->fingerprint)
    return false;

  if (!mw_vec2_equal (walk->goal, errand->goal)) {
    float tolerance = 0.1f * mw_vec2_distance (body->position, errand->goal);
    if (walk->corner_count == 1 || mw_vec2_distance (walk->goal, errand->goal) > tolerance)
      return false;
  }

  if (!walk->strayed)
    return true;
  while (walk->corner_count > 1 && is_shortcut (around, walk->corners[1]))
    pass_corner (walk);
  return mw_surroundings_lead_to (around, walk->corners[0]);
}

static void
follow_path (MwSurroundings *around, float distance)
{
  MwBody *body = around->body;
  MwWalk *walk = body->walk;

  walk->strayed = false;
  while (walk->corner_count > 0 && !walk->strayed) {
    MwVec2 corner = walk->corners[0];
    float leg = mw_vec2_distance (body->position, corner);

    if (leg > distance) {
      MwVec2 to = mw_vec2_mix (body->position, corner, distance / leg);
      walk->strayed = !mw_surroundings_slide (around, to);
      return;
    }
    walk->strayed = !mw_surroundings_slide (around, corner);
    if (!walk->strayed)
      pass_corner (walk);
    distance -= leg;
  }
}

static void
advance (MwSurroundings *around, uint32_t number, float seconds)
{
  MwBody *body = around->body;
  MwWalk *walk = body->walk;
  float leg = mw_vec2_distance (body->position, walk->corners[0]);
  float horizon = mw_min (leg, mw_lookahead_for (around->speed, seconds));

  walk->heading = mw_vec2_direction (body->position, walk->corners[0]);
  if (mw_make_way (around, number, seconds)) {
    walk->strayed = true;
    walk->least_left = length_left (body);
    return;
  }

  bool is_clear = mw_surroundings_room_among_neighbors (around, walk->heading, horizon) >= horizon;
  walk->dodging = is_clear ? mw_max (walk->dodging - seconds, 0) : DODGE_ON_FOR;
  if (is_clear && (walk->dodging == 0 || leg < 2 * body->radius)) {
    follow_path (around, around->speed * seconds);
  } else {
    mw_surroundings_dodge (around, mw_max (horizon, 2 * body->radius), seconds);
    walk->strayed = true;
  }
  mw_walk_note_progress (walk, body->position, around->speed, seconds);
}

static bool
has_arrived (const MwSurroundings *around, const MwErrand *errand)
{
  const MwBody *body = around->body;
  const MwWalk *walk = body->walk;
  float within = errand->within;

  if (walk->corner_count == 0 && mw_vec2_equal (walk->goal, errand->goal))
    within = mw_max (walk->within, within);

  for (uint32_t i = 0; i < around->neighbors.count; i++) {
    const MwNeighbor *neighbor = &around->neighbors.items[i];
    float gap = mw_neighbor_gap (neighbor, body);
    if (neighbor->is_goal && gap < TOUCHING)
      within = mw_max (body->radius + 2 * neighbor->circle.radius + TOUCHING, within);
    if (walk->stalled > SETTLE_AFTER && mw_neighbor_stands (neighbor) && gap < body->radius)
      within = mw_max (mw_throng_reach (errand->within, body->radius), within);
  }
  return mw_space_is_at_goal (around->space, body->position, errand->goal, within);
}

static MwWalkStatus
take_step (MwCrowd *crowd, uint32_t number, const MwErrand *errand)
{
  MwSurroundings *around = &crowd->around;
  MwWalk *walk = around->body->walk;

  if (has_arrived (around, errand))
    return MW_WALK_ARRIVED;

  MwPathResult result =
    check_path (around, errand) ? MW_PATH_FOUND : find_path (crowd, errand, 0, INFINITY);
  if (result != MW_PATH_FOUND)
    return result == MW_PATH_NO_WAY ? MW_WALK_NO_WAY : MW_WALK_OUT_OF_MEMORY;

  float overdue = walk->stalled - DETOUR_AFTER;
  if (overdue >= 0 && overdue - (float) mw_floor (overdue) < errand->seconds
      && find_detour (crowd, errand) == MW_PATH_OUT_OF_MEMORY)
    return MW_WALK_OUT_OF_MEMORY;

  advance (around, number, errand->seconds);
  if (has_arrived (around, errand))
    return MW_WALK_ARRIVED;
  return walk->stalled > GIVE_UP_AFTER ? MW_WALK_BLOCKED : MW_WALK_UNDER_WAY;
}

/* NULL if there is none so many places on among those who were troubled on the last step. */
static const MwBearings *
find_bearings_ahead (const MwCrowd *crowd, uint32_t places)
{
  const MwBodyNumbers *troubled = &crowd->troubled[0];
  uint32_t place = crowd->next_troubled + places;

  if (place >= troubled->count || troubled->items[place] >= crowd->bodies.count)
    return NULL;
  return &crowd->bearings.items[troubled->items[place]];
}

/* Also asks the processor for the bearings of those to come, and later for their obstacles. */
static void
note_trouble (MwCrowd *crowd, uint32_t number)
{
  const MwBodyNumbers *before = &crowd->troubled[0];

  crowd->troubled[1].items[crowd->troubled[1].count++] = number;
  while (crowd->next_troubled < before->count && before->items[crowd->next_troubled] <= number) {
    const MwBearings *far = find_bearings_ahead (crowd, 4), *near = find_bearings_ahead (crowd, 2);

    if (far != NULL)
      mw_prefetch_bytes (far, sizeof *far);
    if (near != NULL) {
      mw_shortlist_prefetch (&near->near, crowd->around.space);
      mw_shortlist_prefetch (&near->ahead, crowd->around.space);
    }
    crowd->next_troubled++;
  }
}

MwWalkStatus
mw_crowd_walk_with_care (MwCrowd *crowd, uint32_t number, const MwErrand *errand)
{
  MwSurroundings *around = mw_crowd_look_around (crowd, number, errand->speed, errand->seconds);
  if (!around)
    return MW_WALK_OUT_OF_MEMORY;
  MwVec2 start = around->body->position;

  note_trouble (crowd, number);
  for (uint32_t i = 0; i < around->neighbors.count; i++) {
    MwNeighbor *neighbor = &around->neighbors.items[i];
    /* One that is there only because it was pushed wants out, and is no place to stop at. */
    neighbor->is_goal =
      mw_vec2_distance (neighbor->circle.a, errand->goal) < neighbor->circle.radius
      && neighbor->walk->yielding == 0 && neighbor->walk->insisting == 0;
  }

  MwWalkStatus status = take_step (crowd, number, errand);
  if (status != MW_WALK_UNDER_WAY && status != MW_WALK_OUT_OF_MEMORY)
    mw_walk_stop (around->body->walk);
  mw_crowd_finish_move (crowd, around->body, start, errand->seconds);
  return status;
}
