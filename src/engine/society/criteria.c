#include "engine/society/criteria.h"

#include "engine/society/regard.h"

_Static_assert((int) MW_LIMIT_USER_3 == (int) MW_STAT_USER_3, "limits start with the stats");

static const MwAgent *
find_named (const MwWorld *world, MwCharacterId character)
{
  for (uint32_t i = 0; character != 0 && i < world->agents.order.count; i++) {
    const MwAgent *agent = mw_pool_at (&world->agents, i);

    if (agent->character == character)
      return agent->social != NULL ? agent : NULL;
  }
  return NULL;
}

/* These readers give false where there is nothing to read, which fails the limit. */
static bool
read_between (const MwMatch *match, const MwAgent *from, const MwAgent *to, double *out_value)
{
  if (from == NULL || to == NULL)
    return false;
  *out_value = mw_attitude (match->world, match->evaluator, from, to);
  return true;
}

static bool
read_attitude (const MwMatch *match, const MwFilterRecord *filter, MwLimitValue value,
               double *out_value)
{
  switch (value) {
  case MW_LIMIT_EVALUATOR_TO_TARGET:
    if (match->attitude == NULL)
      return read_between (match, match->evaluator, match->target, out_value);
    *out_value = *match->attitude;
    return true;
  case MW_LIMIT_TARGET_TO_EVALUATOR:
    return read_between (match, match->target, match->evaluator, out_value);
  case MW_LIMIT_OBJECTIVE_TO_TARGET:
    return read_between (match, match->objective, match->target, out_value);
  case MW_LIMIT_TARGET_TO_OBJECTIVE:
    return read_between (match, match->target, match->objective, out_value);
  case MW_LIMIT_STEP_TARGET_TO_TARGET:
    return read_between (match, match->step_target, match->target, out_value);
  case MW_LIMIT_TARGET_TO_STEP_TARGET:
    return read_between (match, match->target, match->step_target, out_value);
  default:
    return read_between (match, match->target, find_named (match->world, filter->named_character),
                         out_value);
  }
}

static bool
read_agent_stat (const MwMatch *match, const MwAgent *agent, MwLimitValue value, double *out_value)
{
  if (agent == NULL || value == MW_LIMIT_INFLUENCE)
    return false;
  *out_value =
    mw_impression (match->world, match->evaluator, agent,
                   value == MW_LIMIT_PERSONALITY ? MW_STAT_INTELLIGENCE : (MwStat) value);
  return true;
}

static bool
read_item_stat (const MwItemRecord *item, MwLimitValue value, double *out_value)
{
  const int32_t stats[] = {
    [MW_LIMIT_WICKEDNESS] = item->wickedness,   [MW_LIMIT_ANARCHY] = item->anarchy,
    [MW_LIMIT_FOREIGNNESS] = item->foreignness, [MW_LIMIT_MEANNESS] = item->meanness,
    [MW_LIMIT_WEALTH] = item->wealth,           [MW_LIMIT_INTELLIGENCE] = item->personality,
    [MW_LIMIT_BEAUTY] = item->beauty,           [MW_LIMIT_USER_1] = item->user_1,
    [MW_LIMIT_USER_2] = item->user_2,           [MW_LIMIT_USER_3] = item->user_3,
    [MW_LIMIT_PERSONALITY] = item->personality, [MW_LIMIT_INFLUENCE] = item->influence,
  };

  *out_value = stats[value];
  return value != MW_LIMIT_COURAGE;
}

static const MwAgent *
get_yardstick (const MwMatch *match, MwCompare compare)
{
  if (compare == MW_COMPARE_RELATIVE_TO_EVALUATOR)
    return match->evaluator;
  if (compare == MW_COMPARE_RELATIVE_TO_OBJECTIVE)
    return match->objective;
  return mw_world_social_agent (match->world, match->evaluator->social->last_suffered.doer);
}

static bool
read_stat (const MwMatch *match, MwCompare compare, MwLimitValue value, double *out_value)
{
  double base = 0;

  if (compare == MW_COMPARE_EVALUATOR)
    return read_agent_stat (match, match->evaluator, value, out_value);
  if (compare != MW_COMPARE_TARGET
      && !read_agent_stat (match, get_yardstick (match, compare), value, &base))
    return false;
  if (match->item != NULL ? !read_item_stat (match->item, value, out_value)
                          : !read_agent_stat (match, match->target, value, out_value))
    return false;

  *out_value -= base;
  return true;
}

static void
note_limit (MwFit *fit, MwTracedLimit limit, bool holds)
{
  if (!holds)
    fit->limit_count = 0;
  if (fit->limit_count < MW_TRACED_LIMITS)
    fit->limits[fit->limit_count++] = limit;
}

static bool
limit_holds (const MwMatch *match, const MwFilterRecord *filter, MwCriterionId included,
             uint32_t position)
{
  const MwLimitRecord *limit = &filter->limits.items[position];
  double value = 0;
  bool is_known = limit->value >= MW_LIMIT_EVALUATOR_TO_TARGET
                    ? read_attitude (match, filter, limit->value, &value)
                    : read_stat (match, filter->compare, limit->value, &value);
  bool holds = is_known && !(limit->low.set && mw_is_below (value, limit->low.value))
               && !(limit->high.set && mw_is_below (limit->high.value, value));

  if (match->fit != NULL)
    note_limit (match->fit, (MwTracedLimit){ included, position, is_known, (float) value }, holds);
  return holds;
}

static bool
treatment_holds (const MwMatch *match, MwTreatment wanted)
{
  const MwDeed *deed = &match->evaluator->social->last_suffered;
  const MwActionRecord *action = mw_library_action (match->world->library, deed->action);

  if (action == NULL || !mw_agent_id_equal (deed->doer, match->target->id))
    return false;
  if (action->attitude_change == 0)
    return wanted == MW_TREATMENT_NEUTRAL;
  return wanted == (action->attitude_change < 0 ? MW_TREATMENT_HOSTILE : MW_TREATMENT_FRIENDLY);
}

static MwFitVerdict
judge_own_terms (const MwMatch *match, const MwFilterRecord *filter, MwCriterionId included)
{
  const MwSocial *target = match->target->social;
  const MwDeed *last =
    filter->last_action_role == MW_DEED_INITIATOR ? &target->last_done : &target->last_suffered;
  bool lacks_last_action = filter->last_action != 0 && last->action != filter->last_action;

  /* The limits cost more, and go first only for the sake of the verdict. */
  for (uint32_t i = 0; i < filter->limits.count && (match->fit != NULL || !lacks_last_action);
       i++) {
    if (!limit_holds (match, filter, included, i))
      return MW_FIT_OUT_OF_LIMIT;
  }
  if (lacks_last_action)
    return MW_FIT_LAST_ACTION;
  if (filter->last_treatment.set && !treatment_holds (match, filter->last_treatment.value))
    return MW_FIT_LAST_TREATMENT;
  return MW_FIT_YES;
}

bool
mw_filter_fits (const MwMatch *match, const MwFilterRecord *filter)
{
  const MwLibrary *library = match->world->library;
  MwCriterionId included = 0;

  /* After so many, a chain that loops has been all the way round. */
  for (uint32_t i = 0; filter != NULL && i <= library->project.criteria.count; i++) {
    MwFitVerdict verdict = judge_own_terms (match, filter, included);
    const MwCriterionRecord *next = mw_library_criterion (library, filter->includes);

    if (verdict != MW_FIT_YES && match->fit != NULL) {
      match->fit->verdict = verdict;
      match->fit->included = included;
    }
    if (verdict != MW_FIT_YES)
      return false;
    included = filter->includes;
    filter = next != NULL ? &next->filter : NULL;
  }
  return true;
}

bool
mw_criterion_fits (const MwMatch *match, MwRecordId criterion)
{
  const MwCriterionRecord *record = mw_library_criterion (match->world->library, criterion);

  return record != NULL && mw_filter_fits (match, &record->filter);
}
