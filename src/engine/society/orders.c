/* The calls of mindwright.h that tell a social agent what to do. */
#include "engine/society/calls.h"
#include "engine/society/deeds.h"
#include "engine/society/pursuit.h"
#include "engine/society/wants.h"

MwResult
mw_world_execute_action (MwWorld *world, const MwTry *attempt, MwRigor rigor,
                         MwActionResult *out_result)
{
  if (!mw_try_is_sound (world, attempt) || (unsigned) rigor > MW_RIGOR_NONE || out_result == NULL)
    return MW_ERROR_INVALID_ARGUMENT;

  /* It may lie in the world, as a history entry does. */
  MwTry copy = *attempt;
  MwAgent *doer = NULL;
  MwResult result = mw_social_begin_change (world, copy.deed.doer, &doer);

  if (result != MW_OK)
    return result;
  if (copy.deed.target.generation != 0 && mw_world_agent (world, copy.deed.target) == NULL)
    return MW_ERROR_NOT_FOUND;
  if (!doer->alive)
    return MW_ERROR_DEAD;
  *out_result = mw_try_perform (world, doer, &copy, rigor, MW_MIDDLING_IMPORTANCE, MW_TICKET_NONE);
  return mw_world_end_change (world);
}

/* Finds the doer, and checks all of the deed but its action. */
static MwResult
begin_adopting (MwWorld *world, MwDeed deed, int32_t importance, MwAgent **out_agent)
{
  MwResult result = mw_social_begin_change (world, deed.doer, out_agent);

  if (result != MW_OK)
    return result;
  if (importance < 1 || importance > MW_MOST_IMPORTANCE)
    return MW_ERROR_INVALID_ARGUMENT;
  if (mw_world_social_agent (world, deed.target) == NULL
      || (deed.item != 0 && mw_library_item (world->library, deed.item) == NULL))
    return MW_ERROR_NOT_FOUND;
  return (*out_agent)->alive ? MW_OK : MW_ERROR_DEAD;
}

MwResult
mw_agent_adopt_strategy (MwWorld *world, MwAgentId agent, MwStrategyId strategy,
                         MwAgentId objective, MwItemId item, int32_t importance)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (world, MW_CALL_ADOPT_STRATEGY,
                         (MwCall){ .agent = agent,
                                   .other = objective,
                                   .number = strategy,
                                   .item = item,
                                   .amount = importance });

  MwAgent *found = NULL;
  MwResult result =
    begin_adopting (world, (MwDeed){ 0, agent, objective, item }, importance, &found);

  if (result != MW_OK)
    return result;

  const MwStrategyRecord *record = mw_library_strategy (world->library, strategy);

  if (record == NULL || record->steps.count == 0
      || mw_library_goal (world->library, record->goal) == NULL)
    return MW_ERROR_NOT_FOUND;

  MwPursuit plan = mw_plan_make (world, found, strategy, mw_world_known_agent (world, objective),
                                 item, importance);

  plan.is_settled = true;
  mw_pursuit_adopt (world, found, &plan);
  return mw_world_end_change (world);
}

MwResult
mw_world_adopt_action (MwWorld *world, MwDeed deed, int32_t importance)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (world, MW_CALL_ADOPT_ACTION,
                         (MwCall){ .agent = deed.doer,
                                   .other = deed.target,
                                   .number = deed.action,
                                   .item = deed.item,
                                   .amount = importance });

  MwAgent *doer = NULL;
  MwResult result = begin_adopting (world, deed, importance, &doer);

  if (result != MW_OK)
    return result;
  if (mw_library_action (world->library, deed.action) == NULL)
    return MW_ERROR_NOT_FOUND;
  if (!mw_world_known_agent (world, deed.target)->alive)
    return MW_ERROR_DEAD;

  MwPromise promise = { doer->social->promises_made + 1, deed, importance };
  MwPursuit plan = mw_pursuit_of_promise (world, &promise);

  if (!mw_array_push (world->allocator, &doer->social->promises, promise))
    return MW_ERROR_OUT_OF_MEMORY;
  doer->social->promises_made++;
  mw_pursuit_adopt (world, doer, &plan);
  return mw_world_end_change (world);
}

static MwResult
begin_pursuit_change (MwWorld *world, MwAgentId id, MwAgent **out_agent)
{
  MwResult result = mw_social_begin_change (world, id, out_agent);

  if (result != MW_OK)
    return result;
  return mw_pursuit_exists (&(*out_agent)->social->pursuit) ? MW_OK : MW_ERROR_NOT_FOUND;
}

MwResult
mw_agent_end_strategy (MwWorld *world, MwAgentId agent, MwEnding how)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (world, MW_CALL_END_STRATEGY, (MwCall){ .agent = agent, .number = how });

  MwAgent *found = NULL;
  MwResult result = begin_pursuit_change (world, agent, &found);

  if (result != MW_OK)
    return result;
  if (how != MW_ENDING_FINISHED && how != MW_ENDING_FAILED && how != MW_ENDING_IRRELEVANT)
    return MW_ERROR_INVALID_ARGUMENT;
  mw_pursuit_end (world, found, how);
  return mw_world_end_change (world);
}

MwResult
mw_agent_skip_step (MwWorld *world, MwAgentId agent, bool success)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (world, MW_CALL_SKIP_STEP, (MwCall){ .agent = agent, .flag = success });

  MwAgent *found = NULL;
  MwResult result = begin_pursuit_change (world, agent, &found);

  if (result != MW_OK)
    return result;
  /* Later steps may refer to this one's target. */
  mw_pursuit_prepare (world, found);
  mw_pursuit_move_on (world, found, success);
  return mw_world_end_change (world);
}

MwResult
mw_agent_step_back (MwWorld *world, MwAgentId agent)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (world, MW_CALL_STEP_BACK, (MwCall){ .agent = agent });

  MwAgent *found = NULL;
  MwResult result = begin_pursuit_change (world, agent, &found);

  if (result != MW_OK)
    return result;
  if (found->social->pursuit.step == 0)
    return MW_ERROR_LIMIT;
  mw_pursuit_go_to_step (world, found, found->social->pursuit.step - 1);
  return mw_world_end_change (world);
}
