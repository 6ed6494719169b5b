/* Most steps of most bodies go straight on along a leg, with nothing in the way. Such a step is
 * taken here, to the very result that mw_crowd_walk_with_care() would give. Each test errs toward
 * leaving the step to that. */
#include "engine/base/prefetch.h"
#include "engine/space/crowd-private.h"
#include "engine/space/right-of-way.h"

#define LEAD 16 /* bodies ahead, whose vicinities are fetched */

typedef struct Stride {
  const MwErrand *errand;
  float length;
  float horizon, reach; /* meters ahead that must be free, and round it that others count */
} Stride;

static inline bool
is_untroubled (const MwWalk *walk, const MwErrand *errand, uint64_t fingerprint)
{
  return !walk->strayed && walk->dodging + walk->yielding + walk->insisting == 0
         && walk->stalled + errand->seconds < MW_PATIENCE && walk->corner_count > 0
         && mw_vec2_is_copy (walk->goal, errand->goal) && walk->fingerprint == fingerprint;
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

  return distance_squared > clearance * clearance && other->walk->yielding == 0
         && mw_vec2_distance_squared (other->position, errand->goal)
              > 4 * other->radius * other->radius
         && mw_body_room_past (body, body->walk->heading, errand->speed, stride->horizon,
                               other->position, other->radius, other->walk)
              == stride->horizon;
}

static inline bool
has_free_way (const MwCrowd *crowd, uint32_t number, const Stride *stride)
{
  const MwVicinity *vicinity = &crowd->vicinities.items[number];
  const MwBody *bodies = crowd->bodies.items;

  if (vicinity->solitude >= mw_crowd_reach_between_anchors (crowd, stride->reach))
    return true;
  if (vicinity->count > MW_VICINITY_ROOM)
    return false;
  for (uint32_t i = 0; i < vicinity->count; i++)
    if (!is_no_hindrance (&bodies[number], &bodies[vicinity->others[i]], stride))
      return false;
  return true;
}

/* False if the step is not such a one, and so has yet to be taken. */
static inline bool
cruise (MwCrowd *crowd, uint32_t number, const MwErrand *errand)
{
  MwBody *body = &crowd->bodies.items[number];
  MwWalk *walk = body->walk;
  uint64_t fingerprint = crowd->around.fingerprint;

  if (!is_untroubled (walk, errand, fingerprint))
    return false;

  MwLane *lane = &crowd->vicinities.items[number].lane;
  if (!mw_lane_covers (lane, fingerprint, body->position, walk->corners[0], body->radius))
    *lane = mw_lane_lay (crowd->around.space, body->position, walk->corners[0], body->radius);

  MwVec2 from = body->position, along = mw_vec2_subtract (walk->corners[0], from);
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
  if (!has_free_way (crowd, number, &stride))
    return false;

  body->position = to;
  walk->rank = MW_ORDINARY_RANK + number;
  mw_walk_note_progress (walk, to, errand->speed, errand->seconds);
  mw_crowd_finish_move (crowd, body, from, errand->seconds);
  return true;
}

MwWalkStatus
mw_crowd_walk (MwCrowd *crowd, uint32_t body, MwVec2 goal, float within, float speed, float seconds)
{
  MwErrand errand = { goal, mw_max (within, 0), mw_max (speed, 0), seconds,
                      mw_lookahead_for (speed, seconds) };

  if (body + LEAD < crowd->bodies.count)
    mw_prefetch_bytes (&crowd->vicinities.items[body + LEAD], sizeof (MwVicinity));
  mw_crowd_need_vicinity (crowd, body, errand.lookahead);
  return cruise (crowd, body, &errand) ? MW_WALK_UNDER_WAY
                                       : mw_crowd_walk_with_care (crowd, body, &errand);
}
