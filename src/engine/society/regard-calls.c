/* The calls of mindwright.h that read and change stats and attitudes. */
#include "engine/society/calls.h"
#include "engine/society/regard.h"

static bool
is_setting (MwWhich which, float value)
{
  return (unsigned) which <= MW_WHICH_BOTH && isfinite (value);
}

int32_t
mw_agent_get_stat (const MwWorld *world, MwAgentId agent, MwStat stat, MwWhich which)
{
  const MwAgent *found = mw_social_find (world, agent);

  if (found == NULL || (unsigned) stat >= MW_N_STATS)
    return 0;
  return which == MW_WHICH_SEEMED ? found->social->stats.seemed[stat]
                                  : found->social->stats.real[stat];
}

MwResult
mw_agent_set_stat (MwWorld *world, MwAgentId agent, MwStat stat, MwWhich which, float value)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (
      world, MW_CALL_SET_STAT,
      (MwCall){ .agent = agent, .number = stat, .which = which, .value = value });

  MwAgent *found = NULL;
  MwResult result = mw_social_begin_change (world, agent, &found);

  if (result != MW_OK)
    return result;
  if ((unsigned) stat >= MW_N_STATS || !is_setting (which, value))
    return MW_ERROR_INVALID_ARGUMENT;

  int32_t whole = mw_round_within (value, stat <= MW_STAT_FOREIGNNESS ? -100 : 0, 100);

  if (which != MW_WHICH_SEEMED)
    found->social->stats.real[stat] = whole;
  if (which != MW_WHICH_TRUE)
    found->social->stats.seemed[stat] = whole;
  return mw_social_end_change (world, found);
}

MwResult
mw_agent_reset_stats (MwWorld *world, MwAgentId agent)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (world, MW_CALL_RESET_STATS, (MwCall){ .agent = agent });

  MwAgent *found = NULL;
  MwResult result = mw_social_begin_change (world, agent, &found);

  if (result != MW_OK)
    return result;
  found->social->stats = found->social->original;
  return mw_social_end_change (world, found);
}

MwResult
mw_agent_keep_stats (MwWorld *world, MwAgentId agent)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (world, MW_CALL_KEEP_STATS, (MwCall){ .agent = agent });

  MwAgent *found = NULL;
  MwResult result = mw_social_begin_change (world, agent, &found);

  if (result == MW_OK)
    found->social->original = found->social->stats;
  return result;
}

int32_t
mw_agent_get_attitude (const MwWorld *world, MwAgentId agent, MwAgentId to, MwWhich which)
{
  const MwAgent *from = mw_social_find (world, agent), *other = mw_social_find (world, to);

  if (from == NULL || other == NULL)
    return 0;

  MwAcquaintance acquaintance = mw_acquaintance_get (world, from, other);

  return which == MW_WHICH_SEEMED ? acquaintance.seemed : acquaintance.attitude;
}

static MwResult
begin_attitude_change (MwWorld *world, MwAgentId agent, MwAgentId to, MwAgent **out_from,
                       MwAcquaintance **out_acquaintance)
{
  MwAgent *other = NULL;
  MwResult result = mw_social_begin_change (world, to, &other);

  if (result == MW_OK)
    result = mw_social_begin_change (world, agent, out_from);
  if (result != MW_OK)
    return result;
  if (other == *out_from)
    return MW_ERROR_INVALID_ARGUMENT;

  *out_acquaintance = mw_acquaintance_make (world, *out_from, other);
  return MW_OK;
}

MwResult
mw_agent_set_attitude (MwWorld *world, MwAgentId agent, MwAgentId to, MwWhich which, float value)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (world, MW_CALL_SET_ATTITUDE,
                         (MwCall){ .agent = agent, .other = to, .which = which, .value = value });

  MwAgent *from = NULL;
  MwAcquaintance *acquaintance = NULL;
  MwResult result = is_setting (which, value)
                      ? begin_attitude_change (world, agent, to, &from, &acquaintance)
                      : MW_ERROR_INVALID_ARGUMENT;

  if (result != MW_OK)
    return result;
  if (acquaintance != NULL)
    mw_attitude_store (world, from, mw_world_agent (world, to),
                       which == MW_WHICH_SEEMED ? (double) acquaintance->attitude : value,
                       which == MW_WHICH_TRUE ? (double) acquaintance->seemed : value);
  return mw_world_end_change (world);
}

MwResult
mw_agent_initialize_attitude (MwWorld *world, MwAgentId agent, MwAgentId to, int32_t value,
                              int32_t seemed)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (
      world, MW_CALL_INITIALIZE_ATTITUDE,
      (MwCall){ .agent = agent, .other = to, .amount = value, .seemed = seemed });

  MwAgent *from = NULL;
  MwAcquaintance *acquaintance = NULL;
  MwResult result = begin_attitude_change (world, agent, to, &from, &acquaintance);

  if (result != MW_OK)
    return result;
  if (acquaintance != NULL) {
    acquaintance->attitude = mw_round_within (value, -100, 100);
    acquaintance->seemed = mw_round_within (seemed, -100, 100);
    mw_social_stir (world, from);
  }
  return mw_world_end_change (world);
}

MwAgentId
mw_agent_get_acquaintance (const MwWorld *world, MwAgentId agent, uint32_t position)
{
  const MwAgent *found = mw_social_find (world, agent);

  if (found == NULL || position >= found->social->acquaintances.count)
    return (MwAgentId){ 0 };
  return found->social->acquaintances.items[position].other;
}
