/* Who notices whom: in turns everyone, and in space those in range with a clear line.
 *
 * This looks at every near pair on every step, so it keeps to one small table of members, and
 * touches the others' own state only when someone comes or goes. */
#include "engine/society/regard.h"
#include "engine/society/society.h"
#include "engine/world/fetching.h"
#include "engine/world/game-sight.h"

/* Meters: about the usual notice range. */
#define CELL_SIZE 9

/* Places the social agents, dead ones too. False if there are none. */
static bool
list_society (MwWorld *world)
{
  MwScratch *scratch = &world->scratch;

  scratch->members.count = 0;
  if (mw_world_get_roster (world)->social.count == 0
      || !mw_world_got_memory (
        world,
        mw_array_resize (world->allocator, &scratch->members, world->agents.slot_count)
          && mw_array_reserve (world->allocator, &scratch->near, scratch->roster.social.count)
          && mw_point_grid_clear (&scratch->society_grid, world->allocator,
                                  scratch->roster.social.count)))
    return false;

  for (uint32_t i = 0; i < scratch->roster.social.count; i++) {
    const MwAgent *agent = mw_pool_slot (&world->agents, scratch->roster.social.items[i]);

    scratch->members.items[agent->id.index] =
      (MwMember){ agent->id.generation, agent->obstacle, 0, agent->body->position };
    mw_point_grid_add (&scratch->society_grid, agent->body->position, agent->id.index);
  }
  mw_point_grid_sort (&scratch->society_grid, CELL_SIZE);
  return true;
}

/* Takes out of `near` those that the agent has no clear line to. */
static void
keep_those_in_view (MwWorld *world, const MwAgent *agent, MwSlots *near)
{
  bool asks_game = mw_game_has_sight (world);
  MwOutlook outlook = mw_space_look_around (world->space, agent->body->position,
                                            agent->traits->notice_range, agent->obstacle);
  uint32_t kept = 0;

  for (uint32_t i = 0; i < near->count; i++) {
    const MwMember *member = &world->scratch.members.items[near->items[i]];

    if (asks_game ? mw_game_sight_is_clear (world, agent, near->items[i])
                  : mw_outlook_sees (&outlook, member->position, member->obstacle))
      near->items[kept++] = near->items[i];
  }
  near->count = kept;
}

/* Their slots, in no order. Each is also marked among the members. */
static const MwSlots *
find_noticed (MwWorld *world, const MwAgent *agent)
{
  MwScratch *scratch = &world->scratch;
  MwSlots *near = &scratch->near;
  uint32_t count = 0;

  near->count = 0;
  if (agent->alive && world->in_turns) {
    near->count = scratch->roster.social.count;
    memcpy (near->items, scratch->roster.social.items, near->count * sizeof *near->items);
  } else if (agent->alive) {
    near->count = mw_point_grid_list (&scratch->society_grid, agent->body->position,
                                      agent->traits->notice_range, near->items);
    if (mw_game_has_sight (world) || mw_space_blocks_sight (world->space))
      keep_those_in_view (world, agent, near);
  }

  for (uint32_t i = 0, all = near->count; i < all; i++) {
    uint32_t slot = near->items[i];

    scratch->members.items[slot].noticed_by = agent->id.generation;
    near->items[count] = slot;
    count += slot != agent->id.index;
  }
  near->count = count;
  return near;
}

static bool
is_still_noticed (const MwWorld *world, const MwAgent *agent, MwAgentId other)
{
  const MwMember *members = world->scratch.members.items;

  return other.index < world->scratch.members.count
         && members[other.index].generation == other.generation
         && members[other.index].noticed_by == agent->id.generation
         && other.index != agent->id.index;
}

static void
stop_watching (const MwAgent *agent, MwAgent *other)
{
  MwAgentIds *watchers = &other->social->watchers;

  for (uint32_t i = watchers->count; i-- > 0;) {
    if (mw_agent_id_equal (watchers->items[i], agent->id))
      mw_array_remove (watchers, i);
  }
}

static void
start_watching (MwWorld *world, const MwAgent *agent, MwAgent *other)
{
  MwAgentIds *watchers = &other->social->watchers;

  if (!mw_world_push (world, watchers, agent->id)) {
    world->scratch.watchers_are_current = false;
    return;
  }

  uint32_t place = watchers->count - 1;

  for (; place > 0 && watchers->items[place - 1].generation > agent->id.generation; place--)
    watchers->items[place] = watchers->items[place - 1];
  watchers->items[place] = agent->id;
}

static void
drop_those_gone (MwWorld *world, MwAgent *agent)
{
  MwAgentIds *noticed = &agent->social->noticed;

  for (uint32_t i = noticed->count; i-- > 0;) {
    if (is_still_noticed (world, agent, noticed->items[i]))
      continue;

    MwAgent *other = mw_world_social_agent (world, noticed->items[i]);

    if (other != NULL)
      stop_watching (agent, other);
    mw_array_remove (noticed, i);
    agent->social->wants_scan = true;
  }
}

/* Those of `now` that it has not noticed before, oldest first. */
static const MwRanking *
list_newcomers (MwWorld *world, const MwAgent *agent, const MwSlots *now)
{
  const MwAgentIds *noticed = &agent->social->noticed;
  MwMember *members = world->scratch.members.items;
  MwRanking *newcomers = &world->scratch.noticed;

  newcomers->count = 0;
  for (uint32_t i = 0; i < noticed->count; i++)
    members[noticed->items[i].index].noticed_by = 0;
  for (uint32_t i = 0; i < now->count; i++)
    if (members[now->items[i]].noticed_by != 0)
      mw_world_push (
        world, newcomers,
        (MwRanked){ .major = members[now->items[i]].generation, .item = now->items[i] });
  mw_ranking_sort (newcomers);
  return newcomers;
}

static void
add_newcomers (MwWorld *world, MwAgent *agent, const MwRanking *newcomers)
{
  MwAgentIds *noticed = &agent->social->noticed;
  uint32_t old = noticed->count, place = old + newcomers->count;

  if (!mw_world_got_memory (world, mw_array_resize (world->allocator, noticed, place)))
    return;

  agent->social->wants_scan = true;
  for (uint32_t i = newcomers->count; i-- > 0;) {
    MwAgentId id = { newcomers->items[i].item, newcomers->items[i].major };

    while (old > 0 && noticed->items[old - 1].generation > id.generation)
      noticed->items[--place] = noticed->items[--old];
    noticed->items[--place] = id;
    mw_acquaintance_make (world, agent, mw_world_known_agent (world, id));
    start_watching (world, agent, mw_world_known_agent (world, id));
  }
}

static MwAgent *
get_member (const MwWorld *world, uint32_t position)
{
  return mw_pool_slot (&world->agents, world->scratch.roster.social.items[position]);
}

static void
list_watchers_afresh (MwWorld *world)
{
  world->scratch.watchers_are_current = true;
  for (uint32_t i = 0; i < world->scratch.roster.social.count; i++)
    get_member (world, i)->social->watchers.count = 0;

  for (uint32_t i = 0; i < world->scratch.roster.social.count; i++) {
    const MwAgent *agent = get_member (world, i);

    for (uint32_t j = 0; j < agent->social->noticed.count; j++)
      start_watching (world, agent, mw_world_known_agent (world, agent->social->noticed.items[j]));
  }
}

void
mw_society_notice (MwWorld *world)
{
  if (!list_society (world))
    return;

  for (uint32_t i = 0; i < world->scratch.roster.social.count; i++) {
    mw_fetch_for_noticing (world, &world->scratch.roster.social, i);

    MwAgent *agent = get_member (world, i);
    const MwSlots *now = find_noticed (world, agent);

    drop_those_gone (world, agent);
    if (now->count > agent->social->noticed.count)
      add_newcomers (world, agent, list_newcomers (world, agent, now));
  }
  if (!world->scratch.watchers_are_current)
    list_watchers_afresh (world);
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
