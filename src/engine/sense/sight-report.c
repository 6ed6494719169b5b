/* Questions about sight that change nothing: why somebody is not seen, and whether somebody who
 * stood at a place would be. */
#include "engine/sense/senses.h"
#include "engine/world/game-sight.h"

/* ---- Why not ---- */

/* Fills in the cone that does best, and its verdict. */
static void
judge_cones (const MwBrainPlan *plan, const MwAgent *watcher, MwVec2 offset, bool was_seen,
             MwSightReport *report)
{
  float least_miss = INFINITY;

  report->verdict = MW_SIGHT_OUT_OF_RANGE;
  for (uint32_t i = 0; i < plan->cone_count; i++) {
    const MwConePlan *cone = &plan->cones[i];
    MwSightVerdict verdict =
      mw_cone_judge (cone, watcher->body->facing, offset, report->distance, was_seen);
    MwVec2 axis = mw_cone_get_axis (cone, watcher->body->facing);
    float bearing =
      fabsf (mw_atan2 (mw_vec2_cross (axis, offset), mw_vec2_dot (axis, offset))) * 180 / MW_PI;
    float miss = verdict == MW_SIGHT_OUT_OF_RANGE   ? -cone->row->range
                 : verdict == MW_SIGHT_OUTSIDE_CONE ? bearing - cone->row->angle / 2
                                                    : -cone->row->rate;

    if (verdict == MW_SIGHT_SEEN)
      verdict = mw_fall_off (cone->row->rate, report->distance, cone->row->falloff) > 0
                  ? MW_SIGHT_BLOCKED
                  : MW_SIGHT_TOO_FAINT;
    if (verdict > report->verdict || (verdict == report->verdict && miss < least_miss)) {
      report->verdict = verdict;
      report->cone = cone->id;
      report->bearing = bearing;
      least_miss = miss;
    }
  }
}

static void
name_obstacle (const MwWorld *world, MwObstacleId id, MwSightReport *report)
{
  for (uint32_t i = 0; i < world->walls.order.count; i++) {
    const MwWall *wall = mw_pool_at (&world->walls, i);

    for (uint32_t j = 0; j < wall->obstacles.count; j++)
      if (wall->obstacles.items[j] == id)
        report->wall = wall->id;
  }
  for (uint32_t i = 0; i < world->objects.order.count; i++) {
    const MwObject *object = mw_pool_at (&world->objects, i);

    if (object->obstacle == id)
      report->object = object->id;
  }
  for (uint32_t i = 0; i < world->agents.order.count; i++) {
    const MwAgent *agent = mw_pool_at (&world->agents, i);

    if (agent->obstacle == id)
      report->agent = agent->id;
  }
}

/* How far along the line, from 0 to 1, it meets an obstacle that cuts it. */
static float
find_crossing (const MwObstacle *obstacle, MwVec2 from, MwVec2 line)
{
  MwVec2 to_start = mw_vec2_subtract (obstacle->a, from);
  MwVec2 along = mw_vec2_subtract (obstacle->b, obstacle->a);
  float length = mw_vec2_length (line);

  if (length == 0)
    return 0;
  if (mw_obstacle_is_circle (obstacle)) {
    float aside = mw_vec2_cross (line, to_start) / length;
    float half_chord = sqrtf (mw_max (obstacle->radius * obstacle->radius - aside * aside, 0));

    return mw_clamp ((mw_vec2_dot (line, to_start) / length - half_chord) / length, 0, 1);
  }
  float slant = mw_vec2_cross (line, along);
  return slant != 0 ? mw_clamp (mw_vec2_cross (to_start, along) / slant, 0, 1) : 0;
}

static void
find_blocker (MwWorld *world, const MwAgent *watcher, const MwAgent *target, MwSightReport *report)
{
  MwVec2 from = watcher->body->position, to = target->body->position;
  MwVec2 line = mw_vec2_subtract (to, from);
  MwObstacleSearch search = mw_space_search (world->space, from, to, 0, MW_BLOCKS_SIGHT);
  MwObstacleId first = 0;
  float nearest = INFINITY, z = watcher->height;

  for (const MwObstacle *obstacle; (obstacle = mw_obstacle_search_next (&search));) {
    if (search.id == watcher->obstacle || search.id == target->obstacle
        || !mw_obstacle_cuts_line (obstacle, from, to))
      continue;
    float crossing = find_crossing (obstacle, from, line);
    if (crossing < nearest) {
      nearest = crossing;
      first = search.id;
      report->blocked_at = mw_raise (mw_vec2_advance (from, line, crossing), z);
      report->segment[0] = mw_raise (obstacle->a, z);
      report->segment[1] = mw_raise (obstacle->b, z);
    }
  }
  if (first != 0)
    name_obstacle (world, first, report);
}

static void
explain (MwWorld *world, const MwAgent *watcher, const MwAgent *target, MwSightReport *report)
{
  const MwBrainPlan *plan = &world->library->brain_plans[watcher->brain_id];
  MwVec2 offset = mw_vec2_subtract (target->body->position, watcher->body->position);
  bool was_seen = mw_agent_sees (watcher, target->id);

  report->distance = mw_vec2_length (offset);
  judge_cones (plan, watcher, offset, was_seen, report);
  if (plan->cone_count == 0)
    report->verdict = MW_SIGHT_NO_CONES;
  else if (!target->alive && watcher->brain->dead_interest == 0)
    report->verdict = MW_SIGHT_DEAD;
  else if (mw_game_has_sight (world) && mw_sight_measure (world, watcher, target, was_seen) > 0)
    report->verdict = was_seen ? MW_SIGHT_SEEN : MW_SIGHT_BLOCKED;
  else if (mw_sight_measure (world, watcher, target, was_seen) > 0)
    report->verdict = MW_SIGHT_SEEN;
  else if (mw_sight_interest (world, watcher, target) == 0)
    report->verdict = MW_SIGHT_IGNORED;
  else if (mw_sight_visibility (world, target) == 0)
    report->verdict = MW_SIGHT_INVISIBLE;
  else if (report->verdict == MW_SIGHT_BLOCKED && mw_game_has_sight (world))
    report->verdict = MW_SIGHT_OUTSIDE_CONE; /* by its height */
  else if (report->verdict == MW_SIGHT_BLOCKED)
    find_blocker (world, watcher, target, report);
}

MwResult
mw_agent_explain_sight (MwWorld *world, MwAgentId agent_id, MwAgentId target_id,
                        MwSightReport *out_report)
{
  if (world == NULL || !mw_is_whole (out_report) || mw_agent_id_equal (agent_id, target_id))
    return MW_ERROR_INVALID_ARGUMENT;

  const MwAgent *watcher = mw_world_agent (world, agent_id);
  const MwAgent *target = mw_world_agent (world, target_id);
  if (watcher == NULL || target == NULL)
    return MW_ERROR_NOT_FOUND;
  if (!watcher->alive)
    return MW_ERROR_DEAD;
  MwSightReport whole = { 0 };
  explain (world, watcher, target, &whole);
  mw_sized_write (out_report, &whole);
  return MW_OK;
}

/* ---- Stand-ins ---- */

/* What is left of its signal when the next step begins. */
static float
recall (const MwWorld *world, const MwBrainRecord *brain, const MwStandIn *stand_in)
{
  if (stand_in->seen_at >= world->step)
    return 0;

  uint32_t unseen = world->step - stand_in->seen_at - 1;
  float weight =
    stand_in->weight * mw_exp (-brain->decay * mw_world_steps_to_seconds (world, unseen));
  return unseen > 0 && weight < brain->forget_below ? 0 : weight;
}

MwResult
mw_agent_watch_stand_in (MwWorld *world, MwAgentId agent_id, MwStandIn *stand_in)
{
  if (world == NULL || !mw_is_whole (stand_in) || !mw_is_place (stand_in->position)
      || !isfinite (stand_in->weight))
    return MW_ERROR_INVALID_ARGUMENT;

  const MwLibrary *library = world->library;
  const MwAgent *watcher = mw_world_agent (world, agent_id);
  const MwCharacterRecord *traits = stand_in->character != 0
                                      ? mw_library_character (library, stand_in->character)
                                      : &library->default_character;
  if (watcher == NULL || traits == NULL)
    return MW_ERROR_NOT_FOUND;
  if (!watcher->alive)
    return MW_ERROR_DEAD;

  MwAgent target = {
    .body = &(MwBody){ .position = mw_ground (stand_in->position) },
    .height = stand_in->position.z,
    .alive = true,
    .character = stand_in->character,
    .traits = traits,
    .brain = &library->default_brain,
    .faction = mw_library_faction (library, traits->faction) ? traits->faction : 0,
    .noun = mw_library_noun (library, traits->noun) ? traits->noun : 0,
  };
  bool was_seen = stand_in->seen_at != MW_NEVER && stand_in->seen_at + 1 == world->step;
  float strength = mw_sight_measure (world, watcher, &target, was_seen);
  if (strength == 0)
    return MW_OK;

  const MwBrainRecord *brain = watcher->brain;
  stand_in->weight =
    mw_min (recall (world, brain, stand_in) + strength / (float) world->tick_rate, 1);
  stand_in->seen_at = world->step;
  stand_in->is_noticed =
    brain->severities.count == 0 || stand_in->weight >= brain->severities.items[0].from - MW_NEARLY;
  return MW_OK;
}
