/* The calls of mindwright.h that read and change an agent's holdings. */
#include "engine/society/calls.h"
#include "engine/society/holdings.h"

MwHolding
mw_agent_get_holding (const MwWorld *world, MwAgentId agent, uint32_t position)
{
  const MwAgent *found = mw_social_find (world, agent);

  if (found == NULL || position >= found->social->holdings.count)
    return (MwHolding){ 0 };
  return found->social->holdings.items[position];
}

static MwResult
begin_item_change (MwWorld *world, MwAgentId agent, MwHolding holding, MwAgent **out_agent)
{
  MwResult result = mw_social_begin_change (world, agent, out_agent);

  if (result != MW_OK)
    return result;
  if (holding.amount < 1)
    return MW_ERROR_INVALID_ARGUMENT;
  return mw_library_item (world->library, holding.item) != NULL ? MW_OK : MW_ERROR_NOT_FOUND;
}

MwResult
mw_agent_add_item (MwWorld *world, MwAgentId agent, MwHolding holding)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (
      world, MW_CALL_ADD_ITEM,
      (MwCall){ .agent = agent, .item = holding.item, .amount = holding.amount });

  MwAgent *found = NULL;
  MwResult result = begin_item_change (world, agent, holding, &found);

  if (result != MW_OK)
    return result;
  if (!mw_holding_add (world, found, holding))
    return MW_ERROR_OUT_OF_MEMORY;
  return mw_social_end_change (world, found);
}

MwResult
mw_agent_remove_item (MwWorld *world, MwAgentId agent, MwHolding holding)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (
      world, MW_CALL_REMOVE_ITEM,
      (MwCall){ .agent = agent, .item = holding.item, .amount = holding.amount });

  MwAgent *found = NULL;
  MwResult result = begin_item_change (world, agent, holding, &found);

  if (result != MW_OK)
    return result;
  if (mw_holding_find (found, holding.item) == NULL)
    return MW_ERROR_NOT_FOUND;
  while (holding.amount > 0 && mw_holding_find (found, holding.item) != NULL)
    holding.amount -= mw_holding_reduce (found, holding);
  return mw_social_end_change (world, found);
}

MwResult
mw_agent_give_item (MwWorld *world, MwAgentId agent, MwAgentId to, MwHolding holding)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (
      world, MW_CALL_GIVE_ITEM,
      (MwCall){ .agent = agent, .other = to, .item = holding.item, .amount = holding.amount });

  MwAgent *giver = NULL, *receiver = NULL;
  MwResult result = mw_social_begin_change (world, to, &receiver);

  if (result == MW_OK)
    result = begin_item_change (world, agent, holding, &giver);
  if (result != MW_OK)
    return result;
  if (mw_holding_find (giver, holding.item) == NULL)
    return MW_ERROR_NOT_FOUND;
  mw_holding_move (world, giver, receiver, holding.item, holding.amount);
  return mw_world_end_change (world);
}
