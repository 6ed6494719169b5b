#include "engine/world/game-sight.h"

#include "engine/sense/senses.h"

/* Meters: a little under the usual notice range. */
#define CELL_SIZE 6

/* The dead lie on the ground. */
static MwVec3
eyes_of (const MwAgent *agent)
{
  const MwCharacterRecord *traits = agent->traits;
  float height = agent->alive ? traits->eye_height : mw_min (traits->eye_height, traits->radius);

  return mw_raise (agent->body->position, agent->height + height);
}

static bool
spans_height (const MwConeRecord *cone, float rise, float run)
{
  return cone->vertical_angle >= 180
         || mw_atan2 (fabsf (rise), run) <= mw_radians (cone->vertical_angle / 2);
}

/* The target stands at `place`, and is seen at the height `seen_at`. */
static float
measure (const MwBrainPlan *plan, const MwAgent *watcher, MwVec3 place, float seen_at,
         bool was_seen)
{
  MwVec2 offset = mw_vec2_subtract (mw_ground (place), watcher->body->position);
  float run = mw_vec2_length (offset), strongest = 0;
  float distance = mw_distance_between (mw_agent_position (watcher), place);

  /* A cone judges on the flat, so the target is swung down to the same distance. */
  offset = run > 0 ? mw_vec2_scale (offset, distance / run)
                   : mw_vec2_scale (watcher->body->facing, distance);
  for (uint32_t i = 0; i < plan->cone_count; i++) {
    const MwConePlan *cone = &plan->cones[i];

    if (mw_cone_judge (cone, watcher->body->facing, offset, distance, was_seen) == MW_SIGHT_SEEN
        && spans_height (cone->row, seen_at - eyes_of (watcher).z, run))
      strongest = mw_max (strongest, mw_fall_off (cone->row->rate, distance, cone->row->falloff));
  }
  return strongest;
}

float
mw_game_sight_measure (const MwBrainPlan *plan, const MwAgent *watcher, const MwAgent *target,
                       bool was_seen)
{
  return measure (plan, watcher, mw_agent_position (target), eyes_of (target).z, was_seen);
}

float
mw_game_sight_measure_object (const MwBrainPlan *plan, const MwAgent *watcher,
                              const MwObject *object, bool was_seen)
{
  return measure (plan, watcher, object->position, object->position.z, was_seen);
}

static uint32_t
target_slot_of (const MwRanked *sight)
{
  return sight->item | (sight->minor & MW_SENSED_OBJECT);
}

/* A pair is ranked by the watcher's generation and then the target's slot, which is marked if it is
 * an object's. Its `item` is the watcher's slot. */
static void
add_pair (MwWorld *world, const MwAgent *watcher, uint32_t target_slot)
{
  mw_world_push (world, &world->scratch.sight_pairs,
                 (MwRanked){ watcher->id.generation, target_slot, watcher->id.index, 0 });
}

/* The sights are in the same order as the agents. */
static void
add_sights (MwWorld *world)
{
  const MwRanking *sights = &world->scratch.sights;
  const MwAgent *agent;

  for (uint32_t i = 0, next = 0; (agent = mw_world_next_living (world, &i));)
    for (; next < sights->count && sights->items[next].major == agent->id.generation; next++)
      add_pair (world, agent, target_slot_of (&sights->items[next]));
}

/* The dead are noticed too. */
static void
add_neighbors (MwWorld *world)
{
  MwPointGrid *grid = &world->scratch.neighbor_grid;
  uint32_t count = world->agents.order.count;
  const MwAgent *agent;

  if (!mw_world_got_memory (world, mw_point_grid_clear (grid, world->allocator, count)))
    return;
  for (uint32_t i = 0; i < count; i++) {
    agent = mw_pool_at (&world->agents, i);
    if (agent->social != NULL)
      mw_point_grid_add (grid, agent->body->position, agent->id.index);
  }
  mw_point_grid_sort (grid, CELL_SIZE);

  for (uint32_t i = 0; (agent = mw_world_next_living (world, &i));) {
    if (agent->social == NULL)
      continue;
    float range = agent->traits->notice_range;
    MwPointSearch search = mw_point_grid_search (grid, agent->body->position, range);

    for (const MwGridPoint *point; (point = mw_point_search_next (&search));) {
      const MwAgent *other = mw_pool_slot (&world->agents, point->item);

      if (other != agent
          && mw_distance_between (mw_agent_position (agent), mw_agent_position (other)) <= range)
        add_pair (world, agent, point->item);
    }
  }
}

static void
list_pairs (MwWorld *world)
{
  MwRanking *pairs = &world->scratch.sight_pairs;
  uint32_t kept = 0;

  pairs->count = 0;
  add_sights (world);
  add_neighbors (world);
  mw_ranking_sort (pairs);
  for (uint32_t i = 0; i < pairs->count; i++)
    if (kept == 0 || pairs->items[kept - 1].major != pairs->items[i].major
        || pairs->items[kept - 1].minor != pairs->items[i].minor)
      pairs->items[kept++] = pairs->items[i];
  pairs->count = kept;
}

static MwSightLine
line_of (const MwWorld *world, const MwRanked *pair)
{
  const MwAgent *watcher = mw_pool_slot (&world->agents, pair->item);
  MwSightLine line = { .watcher = watcher->id, .from = eyes_of (watcher) };

  if (pair->minor & MW_SENSED_OBJECT) {
    const MwObject *object = mw_pool_slot (&world->objects, pair->minor & ~MW_SENSED_OBJECT);

    line.object = object->id;
    line.to = object->position;
  } else {
    const MwAgent *target = mw_pool_slot (&world->agents, pair->minor);

    line.target = target->id;
    line.to = eyes_of (target);
  }
  return line;
}

static void
test_pairs (MwWorld *world)
{
  MwScratch *scratch = &world->scratch;
  const MwHost *host = &world->attached.host;
  uint32_t count = scratch->sight_pairs.count;

  if (!mw_world_got_memory (world,
                            mw_array_reserve (world->allocator, &scratch->sight_lines, count)))
    count = scratch->sight_pairs.count = 0;
  if (count == 0)
    return;
  for (uint32_t i = 0; i < count; i++)
    scratch->sight_lines.items[i] = line_of (world, &scratch->sight_pairs.items[i]);
  world->is_being_read = true;
  host->test_sight_lines (world, scratch->sight_lines.items, count, host->user_data);
  world->is_being_read = false;
}

static bool
is_clear (const MwWorld *world, uint32_t watcher_generation, uint32_t target_slot)
{
  const MwRanking *pairs = &world->scratch.sight_pairs;

  for (uint32_t low = 0, high = pairs->count; low < high;) {
    uint32_t middle = low + (high - low) / 2;
    const MwRanked *pair = &pairs->items[middle];

    if (pair->major == watcher_generation && pair->minor == target_slot)
      return !world->scratch.sight_lines.items[middle].blocked;
    if (pair->major != watcher_generation ? pair->major < watcher_generation
                                          : pair->minor < target_slot)
      low = middle + 1;
    else
      high = middle;
  }
  return false;
}

bool
mw_game_sight_is_clear (const MwWorld *world, const MwAgent *watcher, uint32_t target_slot)
{
  return is_clear (world, watcher->id.generation, target_slot);
}

void
mw_game_sight_ask (MwWorld *world)
{
  MwRanking *sights = &world->scratch.sights;
  uint32_t kept = 0;

  list_pairs (world);
  test_pairs (world);
  for (uint32_t i = 0; i < sights->count; i++)
    if (is_clear (world, sights->items[i].major, target_slot_of (&sights->items[i])))
      sights->items[kept++] = sights->items[i];
  sights->count = kept;
}

/* What has no eyes is taken to be as tall as the agent. */
bool
mw_game_sight_reaches (MwWorld *world, const MwAgent *agent, MwVec3 place, const MwTarget *other,
                       MwVec3 other_place)
{
  const MwHost *host = &world->attached.host;
  const MwAgent *source = mw_world_agent (world, other->agent);
  const MwObject *object = mw_world_object (world, other->object);
  MwSightLine line = { .watcher = agent->id, .from = place, .to = other_place };
  bool was_being_read = world->is_being_read;

  if (source != NULL)
    line.target = source->id;
  else if (object != NULL)
    line.object = object->id;
  line.from.z += agent->traits->eye_height;
  line.to.z += (source != NULL ? source : agent)->traits->eye_height;
  world->is_being_read = true;
  host->test_sight_lines (world, &line, 1, host->user_data);
  world->is_being_read = was_being_read;
  return !line.blocked;
}
