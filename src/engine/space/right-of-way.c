#include "engine/space/right-of-way.h"

/* Seconds */
#define ASK_AFTER 0.5f     /* stalled, before one that stands makes way */
#define LINGER 0.3f        /* still making way, after the reason has gone */
#define CORNERED_TIME 1.0f /* unable to back off, before insisting */
#define INSIST_TIME 1.5f

/* Meters between two discs */
#define BLOCKING_GAP 0.4f
#define RETREAT_GAP 0.6f
#define WAITING_GAP 1.2f
#define LANE_MARGIN 0.12f
#define RETREAT_LOOKAHEAD 0.7f

#define STANDING_RANK UINT32_MAX

enum {
  RETREAT_DIRECTIONS = 24
};

/* How far a disc at `place` is to the side of where the neighbor is going; negative if in its way.
 */
static float
lane_gap (const MwNeighbor *neighbor, MwVec2 place, float radius)
{
  MwVec2 offset = mw_vec2_subtract (place, neighbor->circle.a);

  return fabsf (mw_vec2_cross (neighbor->walk->heading, offset)) - radius - neighbor->circle.radius;
}

/* One that is nearly at its goal stops there instead, so that a throng does not churn. */
static bool
is_held_up (const MwNeighbor *neighbor)
{
  const MwWalk *walk = neighbor->walk;

  return walk->stalled > ASK_AFTER
         && mw_vec2_distance (neighbor->circle.a, walk->goal)
              > mw_throng_reach (walk->trail->within, neighbor->circle.radius);
}

static bool
has_claim (const MwNeighbor *neighbor, const MwBody *body, bool body_stands)
{
  const MwWalk *walk = &body->walk;
  MwVec2 away = mw_vec2_direction (neighbor->circle.a, body->position);
  float gap = mw_neighbor_gap (neighbor, body);
  float aside = lane_gap (neighbor, body->position, body->radius);

  if (mw_neighbor_stands (neighbor) || neighbor->is_goal
      || mw_vec2_dot (away, neighbor->walk->heading) < -0.2f)
    return false;
  if (walk->yielding > 0)
    return gap < WAITING_GAP && aside < RETREAT_GAP;

  bool is_stuck = body_stands ? is_held_up (neighbor) : walk->stalled > MW_PATIENCE;
  return (is_stuck || neighbor->walk->yielding > 0) && gap < BLOCKING_GAP && aside < LANE_MARGIN
         && mw_vec2_dot (away, walk->heading) < 0.3f;
}

static const MwNeighbor *
find_claimant (const MwSurroundings *around, uint32_t rank)
{
  const MwNeighbor *claimant = NULL;

  for (uint32_t i = 0; i < around->neighbors.count; i++) {
    const MwNeighbor *neighbor = &around->neighbors.items[i];
    if (neighbor->walk->rank >= rank || !has_claim (neighbor, around->body, rank == STANDING_RANK))
      continue;
    if (!claimant
        || mw_neighbor_gap (neighbor, around->body) < mw_neighbor_gap (claimant, around->body))
      claimant = neighbor;
  }
  return claimant;
}

static bool
is_given_way (const MwSurroundings *around, uint32_t rank)
{
  for (uint32_t i = 0; i < around->neighbors.count; i++)
    if (around->neighbors.items[i].walk->yielding > 0
        && around->neighbors.items[i].walk->rank == rank)
      return true;
  return false;
}

/* Steps out of the claimant's lane if there is room, and otherwise away from it. */
static void
retreat (MwSurroundings *around, const MwNeighbor *claimant, float seconds)
{
  MwBody *body = around->body;
  MwVec2 best = body->position, course = mw_vec2_normalize (body->walk.velocity);
  float best_score = -INFINITY;

  for (int i = 0; i < RETREAT_DIRECTIONS; i++) {
    MwVec2 direction = mw_vec2_rotate (
      claimant->walk->heading, mw_vec2_from_angle ((float) i * (MW_TAU / RETREAT_DIRECTIONS)));
    float room = mw_surroundings_room_among_obstacles (
      around, direction,
      mw_surroundings_room_among_neighbors (around, direction, RETREAT_LOOKAHEAD));
    MwVec2 place = mw_vec2_advance (body->position, direction, room);
    float score = 3 * mw_min (lane_gap (claimant, place, body->radius), 2 * LANE_MARGIN)
                  + mw_vec2_distance (place, claimant->circle.a)
                  + 0.1f * mw_vec2_dot (direction, course);

    if (score > best_score) {
      best_score = score;
      best = mw_vec2_advance (body->position, direction, mw_min (room, around->speed * seconds));
    }
  }
  mw_surroundings_slide (around, best);
}

static void
give_way (MwSurroundings *around, const MwNeighbor *claimant, float seconds)
{
  MwBody *body = around->body;
  MwWalk *walk = &body->walk;
  MwVec2 start = body->position;

  walk->yielding = LINGER;
  walk->rank = claimant->walk->rank; /* so that those behind make way in turn */
  walk->heading = mw_vec2 (0, 0);
  if (lane_gap (claimant, start, body->radius) > LANE_MARGIN
      || mw_neighbor_gap (claimant, body) > RETREAT_GAP) {
    walk->stalled = 0;
    return;
  }

  walk->heading = mw_vec2_direction (claimant->circle.a, start);
  retreat (around, claimant, seconds);
  bool is_cornered = claimant->walk->stalled > MW_PATIENCE;
  walk->stalled = is_cornered ? walk->stalled + seconds : 0;
  if (walk->stalled > MW_PATIENCE + CORNERED_TIME) {
    walk->insisting = INSIST_TIME;
    walk->yielding = walk->stalled = 0;
  }
}

static bool
linger (MwWalk *walk, float seconds)
{
  walk->yielding = mw_max (walk->yielding - seconds, 0);
  if (walk->yielding > 0)
    walk->heading = mw_vec2 (0, 0);
  return walk->yielding > 0;
}

bool
mw_make_way (MwSurroundings *around, float seconds)
{
  MwWalk *walk = &around->body->walk;
  uint32_t number = around->body->number;

  if (walk->insisting > 0)
    walk->insisting =
      is_given_way (around, number) ? INSIST_TIME : mw_max (walk->insisting - seconds, 0);

  uint32_t rank = walk->insisting > 0 ? number : MW_ORDINARY_RANK + number;
  const MwNeighbor *claimant = find_claimant (around, rank);
  if (claimant) {
    give_way (around, claimant, seconds);
    return true;
  }

  walk->rank = rank;
  return linger (walk, seconds);
}

bool
mw_stand_aside (MwSurroundings *around, float seconds)
{
  MwWalk *walk = &around->body->walk;
  const MwNeighbor *claimant = find_claimant (around, STANDING_RANK);

  if (!claimant)
    return linger (walk, seconds);
  walk->stalled = 0; /* with nowhere to go, it never insists */
  give_way (around, claimant, mw_min (seconds, CORNERED_TIME));
  return true;
}
