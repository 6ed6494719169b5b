#include "engine/space/fan.h"

#define GROUP_SIZE 8
/* Meters. A way that comes this near to touching an obstacle is left to the exact test. */
#define DOUBT 0.002f

/* Obstacles, as seen from the fan's place. */
typedef struct MwFanGroup {
  float a_x[GROUP_SIZE], a_y[GROUP_SIZE], b_x[GROUP_SIZE], b_y[GROUP_SIZE];
  float toward_x[GROUP_SIZE], toward_y[GROUP_SIZE]; /* its nearest point, as a unit vector */
  float free_run[GROUP_SIZE];                       /* how far the disc surely gets that way */
  float wide[GROUP_SIZE];                           /* what is this far to the side is passed */
  float doubt[GROUP_SIZE];
  uint32_t bit[GROUP_SIZE]; /* 0 where there is no obstacle */
} MwFanGroup;

void
mw_fan_release (MwFan *fan, const MwAllocator *allocator)
{
  mw_array_release (allocator, &fan->near);
  mw_array_release (allocator, &fan->groups);
}

static bool
list_near (MwFan *fan, const MwAllocator *allocator, MwSpace *space, float reach)
{
  MwObstacleSearch search =
    mw_space_search (space, fan->place, fan->place, reach + fan->radius, MW_BLOCKS_MOVEMENT);

  fan->near.count = 0;
  for (const MwObstacle *obstacle; (obstacle = mw_obstacle_search_next (&search));) {
    MwFanObstacle item = { mw_obstacle_distance (obstacle, fan->place) - fan->radius, obstacle };
    if (item.gap > reach)
      continue;
    if (!mw_array_push (allocator, &fan->near, item))
      return false;

    uint32_t i = fan->near.count - 1;
    for (; i > 0 && fan->near.items[i - 1].gap > item.gap; i--)
      fan->near.items[i] = fan->near.items[i - 1];
    fan->near.items[i] = item;
  }
  return true;
}

static void
lay_out (const MwFan *fan, const MwFanObstacle *near, float reach, MwFanGroup *group, uint32_t i)
{
  MwVec2 a = mw_vec2_subtract (near->obstacle->a, fan->place);
  MwVec2 b = mw_vec2_subtract (near->obstacle->b, fan->place);
  MwVec2 toward = mw_vec2_normalize (mw_segment_nearest_point (a, b, mw_vec2 (0, 0)));
  float rounding = mw_vec2_rounding (a) + mw_vec2_rounding (b);
  /* Rounding turns `toward` the more, the nearer the obstacle is. */
  float doubt = DOUBT + rounding * (2 + reach / fan->radius);

  group->a_x[i] = a.x;
  group->a_y[i] = a.y;
  group->b_x[i] = b.x;
  group->b_y[i] = b.y;
  group->toward_x[i] = toward.x;
  group->toward_y[i] = toward.y;
  group->free_run[i] = near->gap > doubt ? near->gap - doubt : -INFINITY;
  group->wide[i] = fan->radius + near->obstacle->radius + doubt;
  group->doubt[i] = doubt;
  group->bit[i] = 1u << i;
}

bool
mw_fan_spread (MwFan *fan, const MwAllocator *allocator, MwSpace *space, MwVec2 place, float radius,
               float reach)
{
  fan->place = place;
  fan->radius = radius;
  fan->groups.count = 0;
  if (!list_near (fan, allocator, space, reach)
      || !mw_array_resize (allocator, &fan->groups,
                           (fan->near.count + GROUP_SIZE - 1) / GROUP_SIZE))
    return false;
  for (uint32_t i = 0; i < fan->near.count; i++)
    lay_out (fan, &fan->near.items[i], reach, &fan->groups.items[i / GROUP_SIZE], i % GROUP_SIZE);
  return true;
}

#define CROSSES (1u << GROUP_SIZE)

typedef struct Trial {
  const MwFanGroup *group;
  MwVec2 direction;
  float length;
  uint32_t verdict; /* CROSSES if it surely crosses one, and a bit for each that it may not pass */
} Trial;

static inline void
judge (Trial *work)
{
  const MwFanGroup *group = work->group;
  const MwVec2 direction = work->direction;
  const float length = work->length;
  uint32_t verdict = 0;

  for (uint32_t i = 0; i < GROUP_SIZE; i++) {
    MwVec2 a = { group->a_x[i], group->a_y[i] }, b = { group->b_x[i], group->b_y[i] };
    MwVec2 toward = { group->toward_x[i], group->toward_y[i] };
    float a_aside = mw_vec2_cross (direction, a), b_aside = mw_vec2_cross (direction, b);
    float aside = mw_max (mw_min (a_aside, b_aside), mw_min (-a_aside, -b_aside));
    float a_ahead = mw_vec2_dot (direction, a), b_ahead = mw_vec2_dot (direction, b);
    /* Where it crosses, times how far apart its ends lie across the way. */
    float crossing = a_ahead * fabsf (b_aside) + b_ahead * fabsf (a_aside);
    float across = fabsf (a_aside - b_aside);
    float error = group->doubt[i] * (across + fabsf (a_ahead - b_ahead));
    uint32_t passes =
      (aside > group->wide[i]) | (length * mw_vec2_dot (direction, toward) < group->free_run[i]);
    uint32_t crosses =
      (aside < -group->doubt[i]) & (crossing > error) & (crossing < length * across - error);

    verdict |= (group->bit[i] & (passes - 1)) | crosses * CROSSES;
  }
  work->verdict = verdict;
}

MW_VECTORIZE (judge, Trial)

bool
mw_fan_reaches (const MwFan *fan, MwVec2 to)
{
  float length = mw_vec2_distance (fan->place, to);
  MwVec2 direction = mw_vec2_scale (mw_vec2_subtract (to, fan->place), length > 0 ? 1 / length : 0);

  for (uint32_t first = 0; first < fan->near.count && fan->near.items[first].gap <= length;
       first += GROUP_SIZE) {
    Trial trial = { &fan->groups.items[first / GROUP_SIZE], direction, length, 0 };

    judge_with (fan->simd, &trial);
    uint32_t verdict = trial.verdict;
    if (verdict & CROSSES)
      return false;
    for (const MwFanObstacle *near = &fan->near.items[first]; verdict != 0; near++, verdict >>= 1)
      if ((verdict & 1) && near->gap <= length
          && mw_obstacle_stops_disc (near->obstacle, fan->place, to, fan->radius))
        return false;
  }
  return true;
}
