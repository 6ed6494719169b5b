/* Who notices whom: in turns everyone, and in space those in range with a clear line. */
#include "engine/society/regard.h"
#include "engine/society/society.h"

/* Lists the social agents, dead ones too. False if there are none. */
static bool
list_society (MwWorld *world)
{
  MwScratch *scratch = &world->scratch;
  float widest = 1;

  scratch->society.count = 0;
  for (uint32_t i = 0; i < world->agents.order.count; i++) {
    MwAgent *agent = mw_pool_at (&world->agents, i);

    if (agent->social == NULL)
      continue;
    if (!mw_world_push (world, &scratch->society, agent->id.index))
      return false;
    widest = fmaxf (widest, agent->traits->notice_range);
  }

  if (scratch->society.count == 0
      || !mw_world_got_memory (world, mw_point_grid_clear (&scratch->society_grid, world->allocator,
                                                           scratch->society.count)))
    return false;

  for (uint32_t i = 0; i < scratch->society.count; i++) {
    const MwAgent *agent = mw_pool_slot (&world->agents, scratch->society.items[i]);

    mw_point_grid_add (&scratch->society_grid, mw_ground (agent->position), agent->id.index);
  }
  mw_point_grid_sort (&scratch->society_grid, widest);
  return true;
}

static void
add_noticed (MwWorld *world, const MwAgent *agent, const MwAgent *other)
{
  if (other != agent)
    mw_world_push (world, &world->scratch.noticed,
                   (MwRanked){ .major = other->id.generation, .item = other->id.index });
}

static const MwRanking *
find_noticed (MwWorld *world, const MwAgent *agent)
{
  MwScratch *scratch = &world->scratch;

  scratch->noticed.count = 0;
  if (!agent->alive)
    return &scratch->noticed;

  if (world->in_turns) {
    for (uint32_t i = 0; i < scratch->society.count; i++)
      add_noticed (world, agent, mw_pool_slot (&world->agents, scratch->society.items[i]));
    return &scratch->noticed;
  }

  MwVec2 here = mw_ground (agent->position);
  MwPointSearch search =
    mw_point_grid_search (&scratch->society_grid, here, agent->traits->notice_range);

  for (const MwGridPoint *point; (point = mw_point_search_next (&search));) {
    const MwAgent *other = mw_pool_slot (&world->agents, point->item);

    if (mw_space_sees (world->space, here, point->position, agent->obstacle, other->obstacle))
      add_noticed (world, agent, other);
  }
  mw_ranking_sort (&scratch->noticed);
  return &scratch->noticed;
}

static void
update_noticed (MwWorld *world, MwAgent *agent)
{
  MwSocial *social = agent->social;
  const MwRanking *now = find_noticed (world, agent);

  if (now->count != social->noticed.count)
    social->wants_scan = true;
  if (!mw_world_got_memory (world,
                            mw_array_resize (world->allocator, &social->noticed, now->count)))
    return;

  for (uint32_t i = 0; i < now->count; i++) {
    MwAgent *other = mw_pool_slot (&world->agents, now->items[i].item);

    mw_world_push (world, &other->social->watchers, agent->id);
    if (mw_agent_id_equal (social->noticed.items[i], other->id))
      continue;
    social->noticed.items[i] = other->id;
    social->wants_scan = true;
    mw_relation_meet (world, agent, other);
  }
}

void
mw_society_notice (MwWorld *world)
{
  if (!list_society (world))
    return;

  for (uint32_t i = 0; i < world->scratch.society.count; i++) {
    MwAgent *agent = mw_pool_slot (&world->agents, world->scratch.society.items[i]);

    agent->social->watchers.count = 0;
  }
  for (uint32_t i = 0; i < world->scratch.society.count; i++)
    update_noticed (world, mw_pool_slot (&world->agents, world->scratch.society.items[i]));
}

void
mw_social_stir (MwWorld *world, MwAgent *agent)
{
  const MwAgentIds *watchers = &agent->social->watchers;

  agent->social->wants_scan = true;
  for (uint32_t i = 0; i < watchers->count; i++) {
    MwAgent *watcher = mw_world_social_agent (world, watchers->items[i]);

    if (watcher != NULL)
      watcher->social->wants_scan = true;
  }
}
