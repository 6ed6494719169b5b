/* One disc of a crowd, and how it judges its way past another. */
#pragma once

#include "engine/space/walk.h"

#define MW_ELBOW_ROOM 0.05f /* meters that moving bodies try to leave between them */

/* Every step goes through all bodies, so this holds only what every step needs. */
typedef struct MwBody {
  MwVec2 position;
  MwVec2 facing; /* of length 1; the crowd leaves it to its owner */
  float radius;
  uint32_t number; /* its place in the order in which they move */
  MwWalk walk;
} MwBody;

/* Both must have a trail of their own. */
static inline void
mw_body_copy (MwBody *copy, const MwBody *body)
{
  MwTrail *trail = copy->walk.trail;

  *trail = *body->walk.trail;
  *copy = *body;
  copy->walk.trail = trail;
}

static inline void
mw_body_set_radius (MwBody *body, float radius)
{
  body->radius = radius >= MW_SMALLEST_RADIUS ? radius : MW_SMALLEST_RADIUS;
  mw_walk_forget_lane (&body->walk);
}

/* What a body expects of another that it has to get past. */
typedef struct MwEncounter {
  MwVec2 offset;   /* to the other */
  float reach;     /* meters between their centers at which they meet */
  MwVec2 velocity; /* that the other will keep */
  MwVec2 aside;    /* if it is oncoming, it will swerve along this as much as the body does */
} MwEncounter;

static inline MwEncounter
mw_body_encounter (const MwBody *body, MwVec2 center, float radius, const MwWalk *other)
{
  const MwWalk *walk = &body->walk;
  MwVec2 offset = mw_vec2_subtract (center, body->position);
  float gap = mw_vec2_length (offset) - radius - body->radius;
  float margin = mw_walk_stands (other) ? 0 : mw_min (mw_max (gap / 4, 0), MW_ELBOW_ROOM);
  MwEncounter encounter = { .offset = offset, .reach = body->radius + margin + radius };

  /* Whoever is being made way for will wait. */
  if (mw_walk_stands (other) || (walk->yielding > 0 && other->yielding == 0))
    return encounter;
  encounter.velocity = other->velocity;
  if (mw_vec2_dot (walk->heading, other->heading) <= -0.5f)
    encounter.aside = mw_vec2_perpendicular (walk->heading);
  return encounter;
}

/* How far a body that had the velocity `before` would get along a unit vector until they met; at
 * most `limit`. It takes no branch, so that many directions can be tried at once. */
static inline float
mw_encounter_get_room (MwEncounter encounter, MwVec2 before, MwVec2 direction, float speed,
                       float limit)
{
  MwVec2 velocity = mw_vec2_scale (direction, speed);
  MwVec2 closing =
    mw_vec2_advance (mw_vec2_subtract (velocity, encounter.velocity), encounter.aside,
                     mw_vec2_dot (mw_vec2_subtract (velocity, before), encounter.aside));
  float closing_speed = mw_vec2_length (closing);
  float divisor = mw_select (closing_speed > 0, closing_speed, 1);
  float distance = mw_circle_cast (encounter.offset, encounter.reach,
                                   mw_vec2 (closing.x / divisor, closing.y / divisor));

  return mw_min (distance * speed / divisor, limit);
}
