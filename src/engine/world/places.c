#include "engine/world/places.h"

/* Meters beyond a safe distance, so that a game that stops a little short is safe too. */
#define REFUGE_MARGIN 1.0f
#define RANDOM_TRIES 4

static bool
ask_for_place (MwWorld *world, const MwAgent *agent, MwVec3 wish, float radius, MwVec3 *out_place)
{
  const MwHost *host = &world->attached.host;
  MwPlaceQuery query = { agent->id, wish, radius };
  MwVec3 place = wish;

  world->is_being_read = true;
  bool is_found = host->find_place (world, &query, &place, host->user_data);
  world->is_being_read = false;
  if (!is_found || !mw_is_place (place))
    return false;
  *out_place = place;
  return true;
}

static MwVec3
step_from (MwVec3 origin, MwVec2 direction, float distance)
{
  return mw_raise (mw_vec2_advance (mw_ground (origin), direction, distance), origin.z);
}

static bool
is_found (MwWorld *world, MwPathResult result)
{
  mw_world_got_memory (world, result != MW_PATH_OUT_OF_MEMORY);
  return result == MW_PATH_FOUND;
}

bool
mw_place_find_random (MwWorld *world, MwAgent *agent, MwVec3 center, float distance,
                      MwVec3 *out_place)
{
  if (world->attached.host.find_place == NULL) {
    MwVec2 place = { 0 };
    MwPathResult result =
      mw_pathfinder_random_place (world->pathfinder, agent->body->position, agent->traits->radius,
                                  mw_ground (center), distance, &agent->random, &place);

    *out_place = mw_raise (place, center.z);
    return is_found (world, result);
  }

  for (int i = 0; i < RANDOM_TRIES; i++) {
    MwVec2 direction = mw_vec2_from_angle (mw_random_between (&agent->random, 0, MW_TAU));
    float reach = distance * sqrtf (mw_random_between (&agent->random, 0, 1));

    if (ask_for_place (world, agent, step_from (center, direction, reach), distance, out_place))
      return true;
  }
  return false;
}

bool
mw_place_find_refuge (MwWorld *world, const MwAgent *agent, MwVec3 threat, float distance,
                      MwVec3 *out_place)
{
  static const float turns[] = { 0, 45, -45, 90, -90, 135, -135, 180 };
  MwVec2 here = agent->body->position;

  if (world->attached.host.find_place == NULL) {
    MwVec2 place = { 0 };
    MwPathResult result = mw_pathfinder_refuge (world->pathfinder, here, agent->traits->radius,
                                                mw_ground (threat), distance, &place);

    *out_place = mw_raise (place, agent->height);
    return is_found (world, result);
  }

  MwVec2 away = mw_vec2_direction (mw_ground (threat), here);
  MwVec3 origin = mw_raise (mw_ground (threat), agent->height);

  if (mw_vec2_length_squared (away) < 0.5f)
    away = agent->body->facing;
  for (size_t i = 0; i < sizeof turns / sizeof *turns; i++) {
    MwVec2 direction = mw_vec2_rotate (away, mw_vec2_from_angle (mw_radians (turns[i])));
    MwVec3 wish = step_from (origin, direction, distance + REFUGE_MARGIN);

    if (ask_for_place (world, agent, wish, distance / 2, out_place)
        && mw_vec2_distance (mw_ground (*out_place), mw_ground (threat))
             >= distance + REFUGE_MARGIN / 2)
      return true;
  }
  return false;
}
