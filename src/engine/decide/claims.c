/* The claims follow from the agents' current tasks, and are listed anew after a restore. Each has
 * its task as `major`, the generation of its target's MwSensedId as `minor`, and its agent's slot
 * as `item`. Those of a task and target are in order of their agents' creation. */
#include "engine/decide/claims.h"

#include "engine/sense/memory.h"

static bool
is_limited (const MwWorld *world, MwTaskId id)
{
  return id != 0 && world->library->project.tasks.items[id - 1].max_per_target.set;
}

static MwRanked
claim_of (const MwAgent *agent, const MwChoice *choice)
{
  return (MwRanked){ .major = choice->task,
                     .minor = mw_target_get_sensed (&choice->target).generation,
                     .item = agent->id.index };
}

/* The place of the first claim that is not before this one's task and target. */
static uint32_t
find_first (const MwRanking *claims, MwRanked claim)
{
  uint32_t low = 0, high = claims->count;

  while (low < high) {
    uint32_t middle = low + (high - low) / 2;
    const MwRanked *other = &claims->items[middle];

    if (other->major < claim.major || (other->major == claim.major && other->minor < claim.minor))
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

/* The agent at that place, or NULL if it is past those with this claim's task and target. */
static const MwAgent *
get_holder (const MwWorld *world, MwRanked claim, uint32_t place)
{
  const MwRanking *claims = &world->scratch.claims;

  if (place == claims->count || claims->items[place].major != claim.major
      || claims->items[place].minor != claim.minor)
    return NULL;
  return mw_pool_slot (&world->agents, claims->items[place].item);
}

void
mw_claims_add (MwWorld *world, const MwAgent *agent)
{
  MwRanking *claims = &world->scratch.claims;

  if (!world->scratch.claims_are_current || !is_limited (world, agent->mind.current.task))
    return;
  MwRanked claim = claim_of (agent, &agent->mind.current);
  uint32_t place = find_first (claims, claim);
  for (const MwAgent *holder;
       (holder = get_holder (world, claim, place)) && holder->id.generation < agent->id.generation;)
    place++;

  world->scratch.claims_are_current = mw_world_push (world, claims, claim);
  if (!world->scratch.claims_are_current)
    return;
  memmove (&claims->items[place + 1], &claims->items[place],
           (claims->count - 1 - place) * sizeof claim);
  claims->items[place] = claim;
}

void
mw_claims_remove (MwWorld *world, const MwAgent *agent)
{
  if (!world->scratch.claims_are_current || !is_limited (world, agent->mind.current.task))
    return;
  MwRanked claim = claim_of (agent, &agent->mind.current);
  const MwAgent *holder;

  for (uint32_t place = find_first (&world->scratch.claims, claim);
       (holder = get_holder (world, claim, place)); place++)
    if (holder == agent) {
      mw_array_remove (&world->scratch.claims, place);
      return;
    }
}

static void
list_claims (MwWorld *world)
{
  const MwAgent *agent;

  world->scratch.claims.count = 0;
  world->scratch.claims_are_current = true;
  for (uint32_t i = 0; (agent = mw_world_next_living (world, &i));)
    mw_claims_add (world, agent);
}

/* Signals with no source are one target where each would be more of the other. */
static bool
is_at_target (const MwAgent *holder, const MwAgent *agent, const MwTarget *target)
{
  if (target->signal == 0 || mw_target_get_sensed (target).generation != 0)
    return true;

  const MwSignal *own = mw_memory_find (&agent->memory, target->signal);
  const MwSignal *other = mw_memory_find (&holder->memory, holder->mind.current.target.signal);
  return own != NULL && other != NULL && mw_signal_is_more_of (own, other);
}

bool
mw_claims_are_full (MwWorld *world, const MwAgent *agent, const MwChoice *choice,
                    MwTracedCandidate *traced)
{
  if (!is_limited (world, choice->task))
    return false;
  if (!world->scratch.claims_are_current)
    list_claims (world);

  MwRanked claim = claim_of (agent, choice);
  const MwAgent *holder;
  uint32_t count = 0;

  for (uint32_t place = find_first (&world->scratch.claims, claim);
       (holder = get_holder (world, claim, place)); place++) {
    if (!is_at_target (holder, agent, &choice->target))
      continue;
    if (holder == agent)
      return false;
    if (traced != NULL && count < MW_TRACED_HOLDERS)
      traced->holders[count] = mw_agent_as_target (holder);
    count++;
  }
  if (traced != NULL)
    traced->holder_count = count;
  return count
         >= (uint32_t) world->library->project.tasks.items[choice->task - 1].max_per_target.value;
}
