#include "engine/space/landmark.h"

#define TAN_SIXTEENTH_TURN 0.41421356f
#define OCTAGON_RADIUS 1.0823922f /* to a corner, where 1 is to a side */
#define SIN_SIXTEENTH_TURN 0.382f /* rounded down */

typedef struct Collector {
  const MwAllocator *allocator;
  MwPlaces *places;
  MwVec2 low, high;
  float clearance, spacing;
  bool failed;
} Collector;

static void
offer (Collector *collector, MwVec2 place)
{
  if (place.x >= collector->low.x && place.x < collector->high.x && place.y >= collector->low.y
      && place.y < collector->high.y
      && !mw_array_push (collector->allocator, collector->places, place))
    collector->failed = true;
}

/* The corners of a polygon whose sides touch the widened circle. */
static void
offer_circle (Collector *collector, const MwObstacle *circle)
{
  float radius = circle->radius + collector->clearance;
  int32_t sides = 16 * (mw_floor_to_int (mw_min (radius / collector->spacing, 256)) + 1);
  float half_side = MW_PI / (float) sides, distance = radius / mw_cos (half_side);

  for (int32_t i = 0; i < sides; i++)
    offer (collector, mw_vec2_advance (
                        circle->a, mw_vec2_from_angle ((float) (2 * i + 1) * half_side), distance));
}

/* Half an octagon, square to the wall, so that a door barely wider than the disc stays open. */
static void
offer_wall_end (Collector *collector, MwVec2 end, MwVec2 outward)
{
  static const MwVec2 corners[] = {
    { TAN_SIXTEENTH_TURN, -1 },
    { 1, -TAN_SIXTEENTH_TURN },
    { 1, TAN_SIXTEENTH_TURN },
    { TAN_SIXTEENTH_TURN, 1 },
  };

  for (size_t i = 0; i < sizeof corners / sizeof *corners; i++)
    offer (collector,
           mw_vec2_advance (end, mw_vec2_rotate (corners[i], outward), collector->clearance));
}

static void
offer_wall (Collector *collector, const MwObstacle *wall)
{
  MwVec2 along = mw_vec2_direction (wall->a, wall->b), aside = mw_vec2_perpendicular (along);

  offer_wall_end (collector, wall->a, mw_vec2_scale (along, -1));
  offer_wall_end (collector, wall->b, along);

  /* Only the stretch that passes the box is looked at, since a wall may be kilometers long. */
  float length = mw_vec2_distance (wall->a, wall->b);
  int32_t parts = mw_floor_to_int (length / collector->spacing) + 1;
  float part = length / (float) parts;
  MwVec2 middle = mw_vec2_mix (collector->low, collector->high, 0.5f);
  float foot = mw_vec2_dot (mw_vec2_subtract (middle, wall->a), along);
  float reach = mw_vec2_distance (middle, collector->high);
  int32_t first = mw_floor_to_int (mw_max ((foot - reach) / part, 0));
  int32_t last = mw_floor_to_int ((foot + reach) / part);

  for (int32_t i = first; i <= last && i < parts; i++) {
    MwVec2 base = mw_vec2_advance (wall->a, along, part * ((float) i + 0.5f));
    offer (collector, mw_vec2_advance (base, aside, collector->clearance));
    offer (collector, mw_vec2_advance (base, aside, -collector->clearance));
  }
}

/* Whether `place` is a corner of the octagon at `end`, but lies beside the wall that runs from
 * there. Then it came from another wall that ends there, and this one has a better landmark. */
static bool
is_past_joint (MwVec2 end, MwVec2 other_end, MwVec2 place, float clearance)
{
  float distance = mw_vec2_distance (end, place);

  return fabsf (distance - OCTAGON_RADIUS * clearance) < MW_LANDMARK_MARGIN / 10
         && mw_vec2_dot (mw_vec2_subtract (place, end), mw_vec2_direction (end, other_end))
              > SIN_SIXTEENTH_TURN * distance;
}

static bool
is_useful (MwSpace *space, MwVec2 place, float radius)
{
  float clearance = radius + MW_LANDMARK_MARGIN;
  MwObstacleSearch search =
    mw_space_search (space, place, place, 1.1f * clearance, MW_BLOCKS_MOVEMENT);

  for (const MwObstacle *obstacle; (obstacle = mw_obstacle_search_next (&search));)
    if (mw_obstacle_distance (obstacle, place) < radius
        || is_past_joint (obstacle->a, obstacle->b, place, clearance)
        || is_past_joint (obstacle->b, obstacle->a, place, clearance))
      return false;
  return true;
}

static bool
is_among (const MwVec2 *places, uint32_t count, MwVec2 place)
{
  for (uint32_t i = 0; i < count; i++)
    if (mw_vec2_equal (places[i], place))
      return true;
  return false;
}

bool
mw_landmarks_collect (MwSpace *space, float radius, MwVec2 low, MwVec2 high,
                      const MwAllocator *allocator, MwPlaces *places)
{
  Collector collector = {
    .allocator = allocator,
    .places = places,
    .low = low,
    .high = high,
    .clearance = radius + MW_LANDMARK_MARGIN,
    .spacing = mw_landmark_spacing (radius),
  };
  uint32_t first = places->count, kept = first;
  MwVec2 middle = mw_vec2_mix (low, high, 0.5f);
  float reach = mw_vec2_distance (middle, high) + collector.spacing / 2;
  MwObstacleSearch search = mw_space_search (space, middle, middle, reach, MW_BLOCKS_MOVEMENT);

  for (const MwObstacle *obstacle; (obstacle = mw_obstacle_search_next (&search));) {
    if (mw_obstacle_is_circle (obstacle))
      offer_circle (&collector, obstacle);
    else
      offer_wall (&collector, obstacle);
  }

  for (uint32_t i = first; i < places->count; i++) {
    MwVec2 place = places->items[i];
    if (!is_among (places->items + first, kept - first, place) && is_useful (space, place, radius))
      places->items[kept++] = place;
  }
  places->count = kept;
  return !collector.failed;
}
