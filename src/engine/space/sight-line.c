#include "engine/space/sight-line.h"

#include "engine/base/ranking.h"

/* Radians between the rays that outline a sector: in the open, along a circle, and where the view
 * jumps from one obstacle to another. */
#define OPEN_STEP (MW_PI / 60)
#define CIRCLE_STEP 0.004f
#define EDGE_STEP 0.00005f

MwObstacleId
mw_space_find_blocker (MwSpace *space, MwVec2 from, MwVec2 to, MwObstacleId watcher,
                       MwObstacleId target)
{
  MwObstacleSearch search = mw_space_search (space, from, to, 0, MW_BLOCKS_SIGHT);

  for (const MwObstacle *obstacle; (obstacle = mw_obstacle_search_next (&search));)
    if (search.id != watcher && search.id != target && mw_obstacle_cuts_line (obstacle, from, to))
      return search.id;
  return 0;
}

bool
mw_space_wall_hides (const MwSpace *space, MwObstacleId id, MwVec2 from, MwVec2 to)
{
  const MwObstacle *obstacle = id != 0 ? mw_space_get (space, id) : NULL;

  return obstacle != NULL && (obstacle->blocks & MW_BLOCKS_SIGHT)
         && !mw_obstacle_is_circle (obstacle) && mw_obstacle_cuts_line (obstacle, from, to);
}

MwOutlook
mw_space_look_around (MwSpace *space, MwVec2 from, float range, MwObstacleId watcher)
{
  MwOutlook outlook = { .space = space, .from = from, .watcher = watcher };
  MwObstacleSearch search = mw_space_search (space, from, from, range, MW_BLOCKS_SIGHT);

  for (const MwObstacle *obstacle; (obstacle = mw_obstacle_search_next (&search));) {
    if (search.id == watcher)
      continue;
    if (outlook.count++ == MW_OUTLOOK_ROOM)
      break;
    outlook.ids[outlook.count - 1] = search.id;
    outlook.obstacles[outlook.count - 1] = obstacle;
  }
  return outlook;
}

bool
mw_outlook_sees (const MwOutlook *outlook, MwVec2 to, MwObstacleId target)
{
  if (outlook->count > MW_OUTLOOK_ROOM)
    return mw_space_sees (outlook->space, outlook->from, to, outlook->watcher, target);

  for (uint32_t i = 0; i < outlook->count; i++)
    if (outlook->ids[i] != target
        && mw_obstacle_cuts_line (outlook->obstacles[i], outlook->from, to))
      return false;
  return true;
}

uint32_t
mw_space_count_walls (MwSpace *space, MwVec2 from, MwVec2 to)
{
  MwObstacleSearch search = mw_space_search (space, from, to, 0, MW_BLOCKS_SIGHT);
  uint32_t count = 0;

  for (const MwObstacle *obstacle; (obstacle = mw_obstacle_search_next (&search));)
    count += !mw_obstacle_is_circle (obstacle) && mw_obstacle_cuts_line (obstacle, from, to);
  return count;
}

typedef struct Ray {
  float turn; /* radians from the sector's first edge */
  MwVec2 end;
  const MwObstacle *hit;
} Ray;

/* Traces the end of a ray that turns through a sector, adding points to `outline`. */
typedef struct Tracer {
  MwSpace *space;
  const MwSector *sector;
  const MwAllocator *allocator;
  MwOutline *outline;
  float first_edge, opening;
  MwRanking turns; /* each `value` is one at which a ray must be cast */
  MW_ARRAY (const MwObstacle *) near;
  Ray last;
  uint32_t run; /* points in a row on the last ray's obstacle */
} Tracer;

/* Whether both ends of the obstacle are well to one side of a line. */
static bool
is_beside (const MwObstacle *obstacle, MwVec2 from, MwVec2 direction)
{
  float a = mw_vec2_cross (direction, mw_vec2_subtract (obstacle->a, from));
  float b = mw_vec2_cross (direction, mw_vec2_subtract (obstacle->b, from));
  float margin = obstacle->radius + 0.01f;

  return (a > margin && b > margin) || (a < -margin && b < -margin);
}

static Ray
cast_ray (const Tracer *tracer, float turn)
{
  const MwSector *sector = tracer->sector;
  MwVec2 direction = mw_vec2_from_angle (tracer->first_edge + turn);
  float length = sector->range;
  Ray ray = { .turn = turn };

  for (uint32_t i = 0; i < tracer->near.count; i++) {
    const MwObstacle *obstacle = tracer->near.items[i];
    if (is_beside (obstacle, sector->apex, direction))
      continue;
    float distance = mw_obstacle_cast_disc (obstacle, sector->apex, direction, 0);
    if (distance < length) {
      length = distance;
      ray.hit = obstacle;
    }
  }
  ray.end = mw_vec2_advance (sector->apex, direction, length);
  return ray;
}

static bool
add_ray (Tracer *tracer, Ray ray)
{
  tracer->run = ray.hit == tracer->last.hit ? tracer->run + 1 : 1;
  tracer->last = ray;
  if (tracer->run > 2 && ray.hit && !mw_obstacle_is_circle (ray.hit))
    tracer->outline->count--; /* a straight stretch needs only its ends */
  return mw_array_push (tracer->allocator, tracer->outline, ray.end);
}

/* Halves the gap from the last ray until a straight line follows what lies in it. */
static bool
trace_to (Tracer *tracer, Ray ray)
{
  float step = INFINITY;

  if (ray.hit != tracer->last.hit)
    step = 2.5f * EDGE_STEP;
  else if (ray.hit && mw_obstacle_is_circle (ray.hit))
    step = CIRCLE_STEP;

  if (ray.turn - tracer->last.turn <= step)
    return add_ray (tracer, ray);
  return trace_to (tracer, cast_ray (tracer, (tracer->last.turn + ray.turn) / 2))
         && trace_to (tracer, ray);
}

/* Floats that are not negative are ordered as their bits are. */
static bool
add_turn (Tracer *tracer, float turn)
{
  return mw_array_push (tracer->allocator, &tracer->turns,
                        (MwRanked){ .major = mw_float_to_bits (turn), .value = turn });
}

static bool
plan_ray (Tracer *tracer, float angle)
{
  float turn = mw_wrap_angle (angle - tracer->first_edge - MW_PI) + MW_PI;

  return turn <= 0 || turn >= tracer->opening || add_turn (tracer, turn);
}

/* Plans rays just to each side of the edge that an end of the obstacle shows. */
static bool
plan_end (Tracer *tracer, MwVec2 end, float radius)
{
  MwVec2 offset = mw_vec2_subtract (end, tracer->sector->apex);

  if (mw_vec2_length (offset) - radius > tracer->sector->range)
    return true;
  float tangent = sqrtf (mw_max (mw_vec2_length_squared (offset) - radius * radius, 0));
  float angle = mw_vec2_angle (offset), spread = mw_atan2 (radius, tangent);
  return plan_ray (tracer, angle + spread - EDGE_STEP)
         && plan_ray (tracer, angle + spread + EDGE_STEP)
         && (radius == 0
             || (plan_ray (tracer, angle - spread - EDGE_STEP)
                 && plan_ray (tracer, angle - spread + EDGE_STEP)));
}

static bool
plan_rays (Tracer *tracer)
{
  const MwSector *sector = tracer->sector;
  MwObstacleSearch search =
    mw_space_search (tracer->space, sector->apex, sector->apex, sector->range, MW_BLOCKS_SIGHT);

  for (const MwObstacle *obstacle; (obstacle = mw_obstacle_search_next (&search));) {
    if (search.id == sector->watcher
        || mw_obstacle_distance (obstacle, sector->apex) > sector->range)
      continue;
    if (!mw_array_push (tracer->allocator, &tracer->near, obstacle)
        || !plan_end (tracer, obstacle->a, obstacle->radius)
        || (!mw_obstacle_is_circle (obstacle) && !plan_end (tracer, obstacle->b, 0)))
      return false;
  }

  int32_t steps = mw_floor_to_int (tracer->opening / OPEN_STEP) + 1;
  for (int32_t i = 1; i <= steps; i++)
    if (!add_turn (tracer, tracer->opening * (float) i / (float) steps))
      return false;

  mw_ranking_sort (&tracer->turns);
  return true;
}

bool
mw_space_clip_sector (MwSpace *space, const MwSector *sector, const MwAllocator *allocator,
                      MwOutline *outline)
{
  float half_angle = mw_clamp (sector->half_angle, 0, MW_PI);
  Tracer tracer = {
    .space = space,
    .sector = sector,
    .allocator = allocator,
    .outline = outline,
    .first_edge = mw_wrap_angle (sector->direction - half_angle),
    .opening = 2 * half_angle,
  };

  outline->count = 0;
  if (!mw_space_sees (space, sector->apex, sector->apex, sector->watcher, 0))
    return mw_array_push (allocator, outline, sector->apex); /* inside a circle */

  bool ok = (half_angle >= MW_PI || mw_array_push (allocator, outline, sector->apex))
            && plan_rays (&tracer) && add_ray (&tracer, cast_ray (&tracer, 0));
  for (uint32_t i = 0; ok && i < tracer.turns.count; i++)
    if (tracer.turns.items[i].value > tracer.last.turn)
      ok = trace_to (&tracer, cast_ray (&tracer, tracer.turns.items[i].value));

  mw_array_release (allocator, &tracer.turns);
  mw_array_release (allocator, &tracer.near);
  return ok;
}
