/* Most steps of most bodies go straight on along a leg, with nothing in the way. Such a step is
 * taken here, to the very result that mw_crowd_walk_with_care() would give. Each test errs toward
 * leaving the step to that. */
#include "engine/base/prefetch.h"
#include "engine/space/crowd-private.h"
#include "engine/space/right-of-way.h"

#define LEAD 24 /* bodies ahead, that are fetched */

typedef struct Stride {
  const MwErrand *errand;
  float length;
  float horizon, reach; /* meters ahead that must be free, and round it that others count */
} Stride;

/* Tells whether the walk is plain again, and if so notes what a cruise needs of its trail. */
static bool
review (MwWalk *walk, uint64_t fingerprint)
{
  const MwTrail *trail = walk->trail;

  if (trail->strayed || trail->dodging + walk->yielding + walk->insisting != 0
      || trail->corner_count == 0 || trail->fingerprint != fingerprint)
    return false;
  if (!mw_vec2_is_copy (walk->lane.end, trail->corners[0]))
    walk->lane = (MwLane){ .end = trail->corners[0] };
  walk->beyond = mw_trail_measure_beyond (trail);
  walk->is_plain = true;
  return true;
}

static inline bool
is_untroubled (MwWalk *walk, const MwErrand *errand, uint64_t fingerprint)
{
  return walk->stalled + errand->seconds < MW_PATIENCE && mw_vec2_is_copy (walk->goal, errand->goal)
         && (walk->is_plain || review (walk, fingerprint));
}

static inline bool
is_no_hindrance (const MwBody *body, const MwBody *other, const Stride *stride)
{
  MwVec2 offset = mw_vec2_subtract (other->position, body->position);
  float distance_squared = mw_vec2_length_squared (offset);

  if (distance_squared >= stride->reach * stride->reach)
    return true;

  const MwErrand *errand = stride->errand;
  float clearance = body->radius + other->radius + stride->length + MW_COORDINATE_ERROR;

  return distance_squared > clearance * clearance && other->walk.yielding == 0
         && mw_vec2_distance_squared (other->position, errand->goal)
              > 4 * other->radius * other->radius
         && mw_encounter_get_room (
              mw_body_encounter (body, other->position, other->radius, &other->walk),
              body->walk.velocity, body->walk.heading, errand->speed, stride->horizon)
              == stride->horizon;
}

static inline bool
has_free_way (const MwCrowd *crowd, uint32_t slot, const Stride *stride)
{
  const MwVicinity *vicinity = &crowd->vicinities.items[slot];
  const MwBody *bodies = crowd->bodies.items;

  if (vicinity->solitude >= mw_crowd_reach_between_anchors (crowd, stride->reach))
    return true;
  if (vicinity->count > MW_VICINITY_ROOM)
    return false;
  for (uint32_t i = 0; i < vicinity->count; i++)
    if (!is_no_hindrance (&bodies[slot], &bodies[vicinity->others[i]], stride))
      return false;
  return true;
}

/* False if the step is not such a one, and so has yet to be taken. */
static inline bool
cruise (MwCrowd *crowd, uint32_t slot, const MwErrand *errand)
{
  MwBody *body = &crowd->bodies.items[slot];
  MwWalk *walk = &body->walk;
  MwLane *lane = &walk->lane;

  if (!is_untroubled (walk, errand, crowd->around.fingerprint))
    return false;
  if (!mw_lane_covers (lane, body->position))
    *lane = mw_lane_lay (crowd->around.space, body->position, lane->end, body->radius);

  MwVec2 from = body->position, along = mw_vec2_subtract (lane->end, from);
  float leg = mw_vec2_length (along), length = errand->speed * errand->seconds;
  if (leg <= length)
    return false;

  MwVec2 to = mw_vec2_advance (from, along, length / leg);
  float nearest = mw_min (mw_vec2_distance_squared (from, errand->goal),
                          mw_vec2_distance_squared (to, errand->goal));
  if (nearest <= errand->within * errand->within || !lane->is_open)
    return false;

  walk->heading = mw_vec2 (along.x / leg, along.y / leg);
  Stride stride = {
    .errand = errand,
    .length = length,
    .horizon = mw_min (leg, errand->lookahead),
    .reach = mw_crowd_reach_of (crowd, body, errand->lookahead),
  };
  if (!has_free_way (crowd, slot, &stride))
    return false;

  if (leg <= 2 * length + errand->within)
    mw_crowd_expect_trouble (crowd, slot);
  body->position = to;
  walk->rank = MW_ORDINARY_RANK + body->number;
  mw_walk_note_progress (walk, mw_vec2_distance (to, lane->end) + walk->beyond, errand->speed,
                         errand->seconds);
  mw_crowd_finish_move (crowd, body, from, errand->seconds);
  return true;
}

MwWalkStatus
mw_crowd_walk (MwCrowd *crowd, uint32_t slot, MwVec2 goal, float within, float speed, float seconds)
{
  MwErrand errand = { goal, mw_max (within, 0), mw_max (speed, 0), seconds,
                      mw_lookahead_for (speed, seconds) };

  if (slot + LEAD < crowd->bodies.count) {
    mw_prefetch (&crowd->bodies.items[slot + LEAD]);
    mw_prefetch ((const char *) &crowd->bodies.items[slot + LEAD] + MW_CACHE_LINE);
    mw_prefetch (&crowd->vicinities.items[slot + LEAD]);
  }
  mw_crowd_need_vicinity (crowd, slot, errand.lookahead);
  return cruise (crowd, slot, &errand) ? MW_WALK_UNDER_WAY
                                       : mw_crowd_walk_with_care (crowd, slot, &errand);
}
