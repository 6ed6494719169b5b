#include "engine/society/holdings.h"

MwHolding *
mw_holding_find (const MwAgent *agent, MwItemId item)
{
  for (uint32_t i = 0; i < agent->social->holdings.count; i++) {
    if (agent->social->holdings.items[i].item == item)
      return &agent->social->holdings.items[i];
  }
  return NULL;
}

bool
mw_holding_add (MwWorld *world, MwAgent *agent, MwHolding holding)
{
  const MwItemRecord *item = mw_library_item (world->library, holding.item);
  MwHolding *same = mw_holding_find (agent, holding.item);

  if (item == NULL)
    return true;
  if (same == NULL || !item->divisible)
    return mw_array_push (world->allocator, &agent->social->holdings, holding);

  same->amount =
    same->amount > INT32_MAX - holding.amount ? INT32_MAX : same->amount + holding.amount;
  return true;
}

int32_t
mw_holding_reduce (MwAgent *agent, MwHolding holding)
{
  MwHolding *held = mw_holding_find (agent, holding.item);
  int32_t taken = holding.amount < held->amount ? holding.amount : held->amount;

  held->amount -= taken;
  if (held->amount == 0)
    mw_array_remove (&agent->social->holdings, (uint32_t) (held - agent->social->holdings.items));
  return taken;
}

void
mw_holding_move (MwWorld *world, MwAgent *giver, MwAgent *receiver, MwItemId item, int32_t amount)
{
  MwHolding *held = mw_holding_find (giver, item);

  if (held == NULL || giver == receiver)
    return;
  if (amount > held->amount)
    amount = held->amount;
  if (!mw_world_got_memory (world, mw_holding_add (world, receiver, (MwHolding){ item, amount })))
    return;

  mw_holding_reduce (giver, (MwHolding){ item, amount });
  mw_world_emit (world, giver,
                 (MwEvent){ .kind = MW_EVENT_ITEM_MOVED,
                            .item = item,
                            .target = mw_agent_as_target (receiver),
                            .amount = amount });
  mw_social_stir (world, giver);
  mw_social_stir (world, receiver);
}

bool
mw_deed_get_hands (const MwWorld *world, const MwDeed *deed, MwAgent **out_giver,
                   MwAgent **out_receiver)
{
  const MwActionRecord *action = mw_library_action (world->library, deed->action);

  if (action == NULL || !action->outcome.set || action->outcome.value == MW_OUTCOME_KILL)
    return false;

  bool gives = action->outcome.value == MW_OUTCOME_GIVE_ITEM;

  *out_giver = mw_world_social_agent (world, gives ? deed->doer : deed->target);
  *out_receiver = mw_world_social_agent (world, gives ? deed->target : deed->doer);
  return true;
}
