/* The society calls of mindwright.h. */
#include "engine/society/regard.h"

static MwResult
begin_social_change (MwWorld *world, MwAgentId id, MwAgent **out_agent)
{
  MwResult result = mw_world_begin_agent_change (world, id, out_agent);

  return result == MW_OK && (*out_agent)->social == NULL ? MW_ERROR_NOT_SOCIAL : result;
}

static MwResult
end_social_change (MwWorld *world, MwAgent *agent)
{
  mw_social_stir (world, agent);
  return mw_world_end_change (world);
}

static const MwAgent *
find_social (const MwWorld *world, MwAgentId id)
{
  return world != NULL ? mw_world_social_agent (world, id) : NULL;
}

static bool
is_setting (MwWhich which, float value)
{
  return (unsigned) which <= MW_WHICH_BOTH && isfinite (value);
}

int32_t
mw_agent_get_stat (const MwWorld *world, MwAgentId agent, MwStat stat, MwWhich which)
{
  const MwAgent *found = find_social (world, agent);

  if (found == NULL || (unsigned) stat >= MW_N_STATS)
    return 0;
  return which == MW_WHICH_SEEMED ? found->social->stats.seemed[stat]
                                  : found->social->stats.real[stat];
}

MwResult
mw_agent_set_stat (MwWorld *world, MwAgentId agent, MwStat stat, MwWhich which, float value)
{
  MwAgent *found = NULL;
  MwResult result = begin_social_change (world, agent, &found);

  if (result != MW_OK)
    return result;
  if ((unsigned) stat >= MW_N_STATS || !is_setting (which, value))
    return MW_ERROR_INVALID_ARGUMENT;

  int32_t whole = mw_round_within (value, stat <= MW_STAT_FOREIGNNESS ? -100 : 0, 100);

  if (which != MW_WHICH_SEEMED)
    found->social->stats.real[stat] = whole;
  if (which != MW_WHICH_TRUE)
    found->social->stats.seemed[stat] = whole;
  return end_social_change (world, found);
}

MwResult
mw_agent_reset_stats (MwWorld *world, MwAgentId agent)
{
  MwAgent *found = NULL;
  MwResult result = begin_social_change (world, agent, &found);

  if (result != MW_OK)
    return result;
  found->social->stats = found->social->original;
  return end_social_change (world, found);
}

MwResult
mw_agent_keep_stats (MwWorld *world, MwAgentId agent)
{
  MwAgent *found = NULL;
  MwResult result = begin_social_change (world, agent, &found);

  if (result == MW_OK)
    found->social->original = found->social->stats;
  return result;
}

int32_t
mw_agent_get_attitude (const MwWorld *world, MwAgentId agent, MwAgentId to, MwWhich which)
{
  const MwAgent *from = find_social (world, agent), *other = find_social (world, to);

  if (from == NULL || other == NULL)
    return 0;

  MwRelation relation = mw_relation_get (world, from, other);

  return which == MW_WHICH_SEEMED ? relation.seemed : relation.attitude;
}

static MwResult
begin_attitude_change (MwWorld *world, MwAgentId agent, MwAgentId to, MwAgent **out_from,
                       MwRelation **out_relation)
{
  MwAgent *other = NULL;
  MwResult result = begin_social_change (world, to, &other);

  if (result == MW_OK)
    result = begin_social_change (world, agent, out_from);
  if (result != MW_OK)
    return result;
  if (other == *out_from)
    return MW_ERROR_INVALID_ARGUMENT;

  *out_relation = mw_relation_meet (world, *out_from, other);
  return MW_OK;
}

MwResult
mw_agent_set_attitude (MwWorld *world, MwAgentId agent, MwAgentId to, MwWhich which, float value)
{
  MwAgent *from = NULL;
  MwRelation *relation = NULL;
  MwResult result = is_setting (which, value)
                      ? begin_attitude_change (world, agent, to, &from, &relation)
                      : MW_ERROR_INVALID_ARGUMENT;

  if (result != MW_OK)
    return result;
  if (relation != NULL)
    mw_attitude_store (world, from, mw_world_agent (world, to),
                       which == MW_WHICH_SEEMED ? (double) relation->attitude : value,
                       which == MW_WHICH_TRUE ? (double) relation->seemed : value);
  return mw_world_end_change (world);
}

MwResult
mw_agent_initialize_attitude (MwWorld *world, MwAgentId agent, MwAgentId to, int32_t value,
                              int32_t seemed)
{
  MwAgent *from = NULL;
  MwRelation *relation = NULL;
  MwResult result = begin_attitude_change (world, agent, to, &from, &relation);

  if (result != MW_OK)
    return result;
  if (relation != NULL) {
    relation->attitude = mw_round_within (value, -100, 100);
    relation->seemed = mw_round_within (seemed, -100, 100);
  }
  return end_social_change (world, from);
}

MwAgentId
mw_agent_get_acquaintance (const MwWorld *world, MwAgentId agent, uint32_t position)
{
  const MwAgent *found = find_social (world, agent);

  if (found == NULL || position >= found->social->relations.count)
    return (MwAgentId){ 0 };
  return found->social->relations.items[position].other;
}

MwHolding
mw_agent_get_holding (const MwWorld *world, MwAgentId agent, uint32_t position)
{
  const MwAgent *found = find_social (world, agent);

  if (found == NULL || position >= found->social->holdings.count)
    return (MwHolding){ 0 };
  return found->social->holdings.items[position];
}

MwResult
mw_agent_get_strategy (const MwWorld *world, MwAgentId agent, MwStrategyState *out_state)
{
  const MwAgent *found = find_social (world, agent);

  if (!mw_is_whole (out_state))
    return MW_ERROR_INVALID_ARGUMENT;
  if (found == NULL || !mw_pursuit_exists (&found->social->pursuit))
    return MW_ERROR_NOT_FOUND;

  const MwPursuit *pursuit = &found->social->pursuit;

  *out_state = (MwStrategyState){
    .size = out_state->size,
    .strategy = pursuit->strategy,
    .objective = { .agent = pursuit->objective, .name = pursuit->objective_name },
    .item = pursuit->item,
    .importance = pursuit->importance,
    .step = pursuit->step + 1,
  };
  return MW_OK;
}
