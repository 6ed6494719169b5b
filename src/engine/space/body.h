/* One disc of a crowd, and how it judges its way past another. */
#pragma once

#include "engine/space/walk.h"

#define MW_ELBOW_ROOM 0.05f /* meters that moving bodies try to leave between them */

typedef struct MwBody {
  MwVec2 position;
  float radius;
  MwWalk *walk;
} MwBody;

/* A velocity of the walker's as the other is expected to see it. */
static inline MwVec2
mw_walk_closing_velocity (const MwWalk *walk, MwVec2 velocity, const MwWalk *other)
{
  /* Whoever is being made way for will wait. */
  if (mw_walk_stands (other) || (walk->yielding > 0 && other->yielding == 0))
    return velocity;

  MwVec2 closing = mw_vec2_subtract (velocity, other->velocity);
  if (mw_vec2_dot (walk->heading, other->heading) > -0.5f)
    return closing;

  /* Someone oncoming will swerve as much, the other way. */
  MwVec2 aside = mw_vec2_perpendicular (walk->heading);
  return mw_vec2_advance (closing, aside,
                          mw_vec2_dot (mw_vec2_subtract (velocity, walk->velocity), aside));
}

/* How far the body would get along a unit vector before it met the other, if that kept its
 * velocity; at most `limit`. A meeting cannot be predicted, so that takes no branch. */
static inline float
mw_body_room_past (const MwBody *body, MwVec2 direction, float speed, float limit, MwVec2 center,
                   float radius, const MwWalk *walk)
{
  MwVec2 closing = mw_walk_closing_velocity (body->walk, mw_vec2_scale (direction, speed), walk);
  float closing_speed = mw_vec2_length (closing);

  if (closing_speed == 0)
    return limit;

  MwVec2 offset = mw_vec2_subtract (center, body->position);
  float gap = mw_vec2_length (offset) - radius - body->radius;
  float margin = mw_walk_stands (walk) ? 0 : mw_min (mw_max (gap / 4, 0), MW_ELBOW_ROOM);
  float distance = mw_circle_cast (offset, body->radius + margin + radius,
                                   mw_vec2 (closing.x / closing_speed, closing.y / closing_speed));

  return mw_min (distance * speed / closing_speed, limit);
}
