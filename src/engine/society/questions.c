/* The calls of mindwright.h that ask a social agent what it makes of something, or what it is at.
 */
#include "engine/society/calls.h"
#include "engine/society/checks.h"
#include "engine/society/criteria.h"
#include "engine/society/regard.h"
#include "engine/society/speech.h"

float
mw_agent_get_impression (const MwWorld *world, MwAgentId agent, MwAgentId of, MwStat stat)
{
  const MwAgent *judge = mw_social_find (world, agent), *subject = mw_social_find (world, of);

  if (judge == NULL || subject == NULL || (unsigned) stat >= MW_N_STATS)
    return 0;
  return (float) mw_impression (world, judge, subject, stat);
}

float
mw_agent_value_item (const MwWorld *world, MwAgentId agent, MwHolding holding)
{
  const MwAgent *judge = mw_social_find (world, agent);

  return judge != NULL ? (float) mw_holding_appeal (world, judge, &holding) : 0;
}

float
mw_agent_value_action (const MwWorld *world, MwAgentId agent, MwDeed deed)
{
  const MwAgent *judge = mw_social_find (world, agent);

  if (judge == NULL || mw_library_action (world->library, deed.action) == NULL
      || mw_social_find (world, deed.doer) == NULL || mw_social_find (world, deed.target) == NULL)
    return 0;
  return (float) mw_deed_get_value (world, judge, &deed);
}

MwResult
mw_world_match_criterion (const MwWorld *world, const MwCriterionQuery *query, MwFit *out_fit)
{
  query = mw_sized_read (query, &(MwCriterionQuery){ .size = sizeof *query });
  if (world == NULL || query == NULL || out_fit == NULL)
    return MW_ERROR_INVALID_ARGUMENT;

  MwMatch match = {
    .world = world,
    .evaluator = mw_world_social_agent (world, query->evaluator),
    .target = mw_world_social_agent (world, query->target),
    .objective = mw_world_social_agent (world, query->objective),
    .step_target = mw_world_social_agent (world, query->step_target),
    .item = mw_library_item (world->library, query->item),
    .fit = out_fit,
  };

  if (match.evaluator == NULL || match.target == NULL || (query->item != 0 && match.item == NULL)
      || mw_library_criterion (world->library, query->criterion) == NULL)
    return MW_ERROR_NOT_FOUND;
  *out_fit = (MwFit){ .item = query->item };
  mw_criterion_fits (&match, query->criterion);
  return MW_OK;
}

MwResult
mw_world_check_action (const MwWorld *world, const MwTry *attempt, MwRigor rigor,
                       MwCheck *out_check)
{
  if (!mw_try_is_sound (world, attempt) || (unsigned) rigor > MW_RIGOR_IN_PRINCIPLE
      || out_check == NULL)
    return MW_ERROR_INVALID_ARGUMENT;
  *out_check = mw_try_check (world, attempt, rigor);
  return MW_OK;
}

MwResult
mw_agent_get_social_state (const MwWorld *world, MwAgentId agent, MwSocialState *out_state)
{
  const MwAgent *found = mw_social_find (world, agent);

  if (world == NULL || !mw_is_whole (out_state))
    return MW_ERROR_INVALID_ARGUMENT;
  if (found == NULL)
    return MW_ERROR_NOT_FOUND;

  const MwMindsetRecord *mindset = found->social->mindset;
  MwSocialState whole = { .scanned_at = found->social->scanned_at };

  if (mindset != &world->library->default_mindset)
    whole.mindset = (MwMindsetId) (mindset - world->library->project.mindsets.items) + 1;
  mw_sized_write (out_state, &whole);
  return MW_OK;
}

MwResult
mw_agent_get_strategy (const MwWorld *world, MwAgentId agent, MwStrategyState *out_state)
{
  const MwAgent *found = mw_social_find (world, agent);

  if (world == NULL || !mw_is_whole (out_state))
    return MW_ERROR_INVALID_ARGUMENT;
  if (found == NULL || !mw_pursuit_exists (&found->social->pursuit))
    return MW_ERROR_NOT_FOUND;

  const MwPursuit *pursuit = &found->social->pursuit;

  MwStrategyState whole = {
    .strategy = pursuit->strategy,
    .objective = { .agent = pursuit->objective, .name = pursuit->objective_name },
    .item = pursuit->item,
    .importance = pursuit->importance,
    .step = pursuit->step + 1,
    .adopted_at = pursuit->adopted_at,
  };
  mw_sized_write (out_state, &whole);
  return MW_OK;
}

const MwPromise *
mw_agent_get_promise (const MwWorld *world, MwAgentId agent, uint32_t position)
{
  const MwAgent *found = mw_social_find (world, agent);

  if (found == NULL || position >= found->social->promises.count)
    return NULL;
  return &found->social->promises.items[position];
}
