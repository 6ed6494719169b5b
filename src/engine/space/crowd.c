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
mw_crowd_create (const MwAllocator *allocator, MwSpace *space, MwPathfinder *finder, MwSimd simd)
{
  MwCrowd *crowd = mw_allocate (allocator, 1, sizeof *crowd);

  if (!crowd)
    return NULL;
  crowd->allocator = allocator;
  crowd->finder = finder;
  crowd->around = (MwSurroundings){ .allocator = allocator, .space = space };
  mw_dodges_init (&crowd->dodges, simd);
  return crowd;
}

void
mw_crowd_destroy (MwCrowd *crowd)
{
  if (!crowd)
    return;
  mw_array_release (crowd->allocator, &crowd->bodies);
  mw_array_release (crowd->allocator, &crowd->vicinities);
  mw_array_release (crowd->allocator, &crowd->kits);
  mw_array_release (crowd->allocator, &crowd->troubled);
  mw_array_release (crowd->allocator, &crowd->troubled_next);
  mw_array_release (crowd->allocator, &crowd->around.obstacles);
  mw_point_grid_release (&crowd->grid, crowd->allocator);
  mw_array_release (crowd->allocator, &crowd->around.neighbors);
  mw_array_release (crowd->allocator, &crowd->standing);
  mw_release (crowd->allocator, crowd, 1, sizeof *crowd);
}

bool
mw_crowd_renew_body (MwCrowd *crowd, uint32_t slot)
{
  const MwAllocator *allocator = crowd->allocator;

  if (slot >= crowd->bodies.count) {
    uint32_t capacity = crowd->kits.capacity;

    if (!mw_array_reserve (allocator, &crowd->bodies, slot + 1)
        || !mw_array_resize (allocator, &crowd->vicinities, slot + 1)
        || !mw_array_resize (allocator, &crowd->kits, slot + 1))
      return false;
    for (uint32_t i = 0; crowd->kits.capacity != capacity && i < crowd->bodies.count; i++)
      crowd->bodies.items[i].walk.trail = &crowd->kits.items[i].trail;
    crowd->bodies.count = slot + 1;
  }
  crowd->kits.items[slot] = (MwKit){ 0 };
  crowd->bodies.items[slot] = (MwBody){ .walk.trail = &crowd->kits.items[slot].trail };
  return true;
}

MwBody *
mw_crowd_get_bodies (const MwCrowd *crowd)
{
  return crowd->bodies.items;
}

bool
mw_crowd_enlist (MwCrowd *crowd, const uint32_t *members, uint32_t count)
{
  crowd->member_count = crowd->troubled_next.count = 0;
  if (!mw_array_reserve (crowd->allocator, &crowd->troubled, count)
      || !mw_array_reserve (crowd->allocator, &crowd->troubled_next, count)
      || !mw_point_grid_clear (&crowd->grid, crowd->allocator, count))
    return false;

  crowd->members = members;
  crowd->member_count = count;
  crowd->largest_radius = 0;
  crowd->travel = INFINITY;
  for (uint32_t i = 0; i < count; i++) {
    MwBody *body = &crowd->bodies.items[members[i]];

    body->number = i;
    crowd->largest_radius = mw_max (body->radius, crowd->largest_radius);
    crowd->vicinities.items[members[i]].reach = 0;
  }
  return true;
}

void
mw_crowd_begin_step (MwCrowd *crowd, bool were_moved)
{
  uint64_t fingerprint = mw_space_fingerprint (crowd->around.space);
  MwBodySlots spent = crowd->troubled;

  crowd->troubled = crowd->troubled_next;
  crowd->troubled_next = spent;
  crowd->troubled_next.count = crowd->troubled_passed = 0;

  for (uint32_t i = 0; fingerprint != crowd->around.fingerprint && i < crowd->bodies.count; i++)
    mw_walk_forget_lane (&crowd->bodies.items[i].walk);
  crowd->around.fingerprint = fingerprint;
  crowd->around.layout = mw_space_layout (crowd->around.space);
  crowd->around.is_short_of_memory = false;

  crowd->travel += crowd->farthest_moved;
  crowd->farthest_moved = 0;

  bool has_spread = crowd->travel + crowd->grid.drift > MW_POINT_GRID_SLACK;
  if (has_spread)
    mw_point_grid_unanchor (&crowd->grid);
  if (has_spread || were_moved)
    mw_crowd_take_stock (crowd);
}

float
mw_crowd_get_longest_move (const MwCrowd *crowd)
{
  return crowd->farthest_moved;
}

bool
mw_crowd_got_memory (const MwCrowd *crowd)
{
  return !crowd->around.is_short_of_memory;
}

void
mw_crowd_steer (MwCrowd *crowd, uint32_t slot, MwVec2 velocity, float seconds)
{
  MwSurroundings *around = mw_crowd_look_around (crowd, slot, mw_vec2_length (velocity), seconds);
  if (!around)
    return;
  MwVec2 start = around->body->position;

  /* Its rank of 0 gives it the right of way. */
  mw_walk_stop (&around->body->walk);
  around->body->walk.heading = mw_vec2_normalize (velocity);
  mw_surroundings_slide (around, mw_vec2_advance (start, velocity, seconds));
  mw_crowd_finish_move (crowd, around->body, start, seconds);
}

bool
mw_crowd_stand (MwCrowd *crowd, uint32_t slot, float speed, float seconds)
{
  MwSurroundings *around = mw_crowd_look_around (crowd, slot, speed, seconds);
  if (!around)
    return true;
  MwVec2 start = around->body->position;

  around->body->walk.is_plain = false;
  bool is_making_way = speed > 0 && mw_stand_aside (around, seconds);

  if (!is_making_way)
    mw_walk_stop (&around->body->walk);
  bool is_restless = is_making_way || (speed > 0 && mw_surroundings_part (around, seconds));
  if (is_restless)
    mw_crowd_finish_move (crowd, around->body, start, seconds);
  return is_restless;
}

static float
length_left (const MwBody *body)
{
  return mw_trail_measure (body->walk.trail, body->position);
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

  return mw_walk_plan (&around->body->walk, crowd->finder, &query);
}

/* Only near bodies are gone round, so two blocked doors could each send a walker to the other for
 * ever. That is why detours are counted. */
static MwPathResult
find_detour (MwCrowd *crowd, const MwErrand *errand)
{
  const MwSurroundings *around = &crowd->around;
  const MwWalk *walk = &around->body->walk;
  MwTrail *trail = walk->trail;
  float left = length_left (around->body);
  uint32_t count = 0;

  if (!mw_array_reserve (crowd->allocator, &crowd->standing, around->neighbors.count))
    return MW_PATH_OUT_OF_MEMORY;
  if (trail->detours == 0 || left < trail->detoured_at - 1) {
    trail->detours = 0;
    trail->detoured_at = left;
  }
  for (uint32_t i = 0; i < around->neighbors.count; i++)
    if (mw_neighbor_stands (&around->neighbors.items[i]))
      crowd->standing.items[count++] = around->neighbors.items[i].circle;
  if (count == 0 || trail->detours >= MOST_DETOURS)
    return MW_PATH_NO_WAY;

  float at_least = mw_max (left, mw_vec2_distance (around->body->position, errand->goal));
  float extra = walk->stalled < LONG_DETOUR_AFTER ? SHORT_DETOUR : LONGEST_DETOUR;
  MwPathResult result = find_path (crowd, errand, count, at_least + extra);
  trail->detours += result == MW_PATH_FOUND;
  return result;
}

static void
pass_corner (MwTrail *trail)
{
  trail->corner_count--;
  memmove (trail->corners, trail->corners + 1, trail->corner_count * sizeof *trail->corners);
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
  const MwWalk *walk = &body->walk;
  MwTrail *trail = walk->trail;

  if (trail->corner_count == 0 || trail->fingerprint != around->fingerprint)
    return false;

  if (!mw_vec2_equal (walk->goal, errand->goal)) {
    float tolerance = 0.1f * mw_vec2_distance (body->position, errand->goal);
    if (trail->corner_count == 1 || mw_vec2_distance (walk->goal, errand->goal) > tolerance)
      return false;
  }

  if (!trail->strayed)
    return true;
  while (trail->corner_count > 1 && is_shortcut (around, trail->corners[1]))
    pass_corner (trail);
  return mw_surroundings_lead_to (around, trail->corners[0]);
}

static void
follow_path (MwSurroundings *around, float distance)
{
  MwBody *body = around->body;
  MwTrail *trail = body->walk.trail;

  trail->strayed = false;
  while (trail->corner_count > 0 && !trail->strayed) {
    MwVec2 corner = trail->corners[0];
    float leg = mw_vec2_distance (body->position, corner);

    if (leg > distance) {
      MwVec2 to = mw_vec2_mix (body->position, corner, distance / leg);
      trail->strayed = !mw_surroundings_slide (around, to);
      return;
    }
    trail->strayed = !mw_surroundings_slide (around, corner);
    if (!trail->strayed)
      pass_corner (trail);
    distance -= leg;
  }
}

static void
advance (MwCrowd *crowd, float seconds)
{
  MwSurroundings *around = &crowd->around;
  MwBody *body = around->body;
  MwWalk *walk = &body->walk;
  MwTrail *trail = walk->trail;
  float leg = mw_vec2_distance (body->position, trail->corners[0]);
  float horizon = mw_min (leg, mw_lookahead_for (around->speed, seconds));

  walk->heading = mw_vec2_direction (body->position, trail->corners[0]);
  if (mw_make_way (around, seconds)) {
    trail->strayed = true;
    walk->least_left = length_left (body);
    return;
  }

  bool is_clear = mw_surroundings_room_among_neighbors (around, walk->heading, horizon) >= horizon;
  trail->dodging = is_clear ? mw_max (trail->dodging - seconds, 0) : DODGE_ON_FOR;
  if (is_clear && (trail->dodging == 0 || leg < 2 * body->radius)) {
    follow_path (around, around->speed * seconds);
  } else {
    mw_dodge (&crowd->dodges, around, mw_max (horizon, 2 * body->radius), seconds);
    trail->strayed = true;
  }
  mw_walk_note_progress (walk, length_left (body), around->speed, seconds);
}

static bool
has_arrived (const MwSurroundings *around, const MwErrand *errand)
{
  const MwBody *body = around->body;
  const MwWalk *walk = &body->walk;
  const MwTrail *trail = walk->trail;
  float within = errand->within;

  if (trail->corner_count == 0 && mw_vec2_equal (walk->goal, errand->goal))
    within = mw_max (trail->within, within);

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
take_step (MwCrowd *crowd, const MwErrand *errand)
{
  MwSurroundings *around = &crowd->around;
  MwWalk *walk = &around->body->walk;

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

  advance (crowd, errand->seconds);
  if (has_arrived (around, errand))
    return MW_WALK_ARRIVED;
  return walk->stalled > GIVE_UP_AFTER ? MW_WALK_BLOCKED : MW_WALK_UNDER_WAY;
}

/* NULL if there is none so many places on among those who are likely to be troubled. */
static inline const MwBody *
find_body_ahead (const MwCrowd *crowd, uint32_t places)
{
  const MwBodySlots *troubled = &crowd->troubled;
  uint32_t place = crowd->troubled_passed + places;

  return place < troubled->count ? &crowd->bodies.items[troubled->items[place]] : NULL;
}

static inline const MwKit *
get_kit (const MwCrowd *crowd, const MwBody *body)
{
  return &crowd->kits.items[body - crowd->bodies.items];
}

static inline void
fetch_kit (const MwCrowd *crowd, const MwBody *body)
{
  const MwKit *kit = get_kit (crowd, body);

  mw_prefetch (&kit->trail);
  mw_prefetch (&kit->bearings);
  mw_prefetch (&kit->bearings.stop);
  mw_prefetch_bytes (body, sizeof *body);
}

static inline void
fetch_obstacles (const MwCrowd *crowd, const MwBody *body)
{
  const MwKit *kit = get_kit (crowd, body);
  const MwSpace *space = crowd->around.space;
  MwVec2 corner = kit->trail.corners[0];

  if (body->walk.is_plain) /* it is about to reach that corner, and look round it */
    mw_space_prefetch_along (space, body->position, body->position, MW_CELL_SIZE / 2);
  else if (!mw_vec2_is_copy (body->walk.lane.end, corner) && !kit->trail.strayed)
    mw_space_prefetch_along (space, body->position, corner, body->radius);
  else
    mw_shortlist_prefetch (&kit->bearings.near, space);
  if (kit->trail.strayed)
    mw_shortlist_prefetch (&kit->bearings.ahead, space);
}

/* Asks the processor for the kits of those to come, and later for their obstacles. */
static void
fetch_ahead_of (MwCrowd *crowd, const MwBody *body)
{
  for (const MwBody *next; (next = find_body_ahead (crowd, 0)) && next->number <= body->number;
       crowd->troubled_passed++) {
    const MwBody *far = find_body_ahead (crowd, 6), *near = find_body_ahead (crowd, 3);

    if (far != NULL)
      fetch_kit (crowd, far);
    if (near != NULL)
      fetch_obstacles (crowd, near);
  }
}

MwWalkStatus
mw_crowd_walk_with_care (MwCrowd *crowd, uint32_t slot, const MwErrand *errand)
{
  MwSurroundings *around = mw_crowd_look_around (crowd, slot, errand->speed, errand->seconds);
  if (!around)
    return MW_WALK_OUT_OF_MEMORY;
  MwVec2 start = around->body->position;

  if (around->body->walk.is_plain)
    fetch_kit (crowd, around->body);
  fetch_ahead_of (crowd, around->body);
  mw_crowd_expect_trouble (crowd, slot);
  around->body->walk.is_plain = false;
  for (uint32_t i = 0; i < around->neighbors.count; i++) {
    MwNeighbor *neighbor = &around->neighbors.items[i];
    /* One that is there only because it was pushed wants out, and is no place to stop at. */
    neighbor->is_goal =
      mw_vec2_distance (neighbor->circle.a, errand->goal) < neighbor->circle.radius
      && neighbor->walk->yielding == 0 && neighbor->walk->insisting == 0;
  }

  MwWalkStatus status = take_step (crowd, errand);
  if (status != MW_WALK_UNDER_WAY && status != MW_WALK_OUT_OF_MEMORY)
    mw_walk_stop (&around->body->walk);
  mw_crowd_finish_move (crowd, around->body, start, errand->seconds);
  return status;
}
