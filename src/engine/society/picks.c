#include "engine/society/picks.h"

#include "engine/society/criteria.h"
#include "engine/society/history.h"
#include "engine/society/holdings.h"
#include "engine/society/speech.h"

typedef struct Picker {
  MwWorld *world;
  const MwAgent *agent;
  const MwPursuit *pursuit;
  const MwStepRecord *step;
  const MwActionRecord *action;
  MwStepCast *cast; /* this step's */
  uint32_t n_content;
  MwTracedStep *found;
  MwPart *furthest; /* the part at which `found` last came to lack something */
} Picker;

static bool
needs_others (const MwPickRecord *pick)
{
  return pick->criterion != 0 || pick->step != 0;
}

bool
mw_step_needs_others (const MwLibrary *library, const MwStepRecord *step)
{
  const MwActionRecord *action = mw_library_action (library, step->action);

  if (action == NULL)
    return false;

  uint32_t n_content = mw_action_count_content (action, step->a.action, step->b.action);

  return needs_others (&step->on)
         || (mw_action_is_speech (action, MW_SPEECH_STATEMENT) && needs_others (&step->a.by))
         || (n_content >= 1 && needs_others (&step->a.on))
         || (n_content == 2 && needs_others (&step->b.on));
}

/* Notes what is missing at this part, unless some combination got further. Always false. */
static bool
lack (const Picker *picker, MwPart part, MwCheck check)
{
  if (picker->found->check.lack == MW_LACK_NOTHING || part > *picker->furthest) {
    *picker->furthest = part;
    picker->found->check = check;
  }
  return false;
}

/* Steps count from 1 here, and 0 is the present one. */
static MwAgentId
get_step_target (const Picker *picker, uint32_t step)
{
  if (step == 0)
    return picker->cast->parts[MW_PART_TARGET];
  if (step > picker->pursuit->casts.count)
    return (MwAgentId){ 0 };
  return picker->pursuit->casts.items[step - 1].parts[MW_PART_TARGET];
}

static MwAgentId
get_known (const Picker *picker, MwWho who)
{
  if (who == MW_WHO_SELF)
    return picker->agent->id;
  return who == MW_WHO_OBJECTIVE ? picker->pursuit->objective : get_step_target (picker, 0);
}

static MwMatch
match_for (const Picker *picker, const MwAgent *target, uint32_t referenced_step)
{
  return (MwMatch){
    .world = picker->world,
    .evaluator = picker->agent,
    .target = target,
    .objective = mw_world_social_agent (picker->world, picker->pursuit->objective),
    .step_target = mw_world_social_agent (picker->world, get_step_target (picker, referenced_step)),
  };
}

/* Gives the deed its item, if it needs one. */
static bool
find_item (const Picker *picker, MwDeed *deed, MwRecordId criterion)
{
  MwAgent *giver = NULL, *receiver = NULL;

  if (!mw_deed_get_hands (picker->world, deed, &giver, &receiver))
    return true;

  for (uint32_t i = 0; giver != NULL && i < giver->social->holdings.count; i++) {
    MwItemId item = giver->social->holdings.items[i].item;
    MwMatch match = match_for (picker, giver, 0);

    match.item = mw_library_item (picker->world->library, item);
    if (match.item == NULL || (item == picker->pursuit->item) != (criterion == 0))
      continue;
    if (criterion == 0 || mw_criterion_fits (&match, criterion)) {
      deed->item = item;
      return true;
    }
  }
  return lack (picker, MW_N_PARTS,
               (MwCheck){ .lack = MW_LACK_ITEM,
                          .criterion = criterion,
                          .subject = giver != NULL ? giver->id : (MwAgentId){ 0 } });
}

/* With everyone picked, fills in the try and finds its items. */
static bool
complete_try (const Picker *picker)
{
  const MwStepRecord *step = picker->step;
  const MwAgentId *parts = picker->cast->parts;
  uint32_t n_content = picker->n_content;
  MwTry *attempt = &picker->found->attempt;

  *attempt = (MwTry){ .deed = { step->action, picker->agent->id, parts[MW_PART_TARGET], 0 } };
  if (n_content >= 1)
    attempt->a = (MwDeed){ step->a.action, parts[MW_PART_A_DOER], parts[MW_PART_A_TARGET], 0 };
  if (n_content == 2)
    attempt->b = (MwDeed){ step->b.action, parts[MW_PART_TARGET], parts[MW_PART_B_TARGET], 0 };

  if (!find_item (picker, &attempt->deed, step->item))
    return false;
  if (!mw_action_is_speech (picker->action, MW_SPEECH_STATEMENT))
    return find_item (picker, &attempt->a, step->a.item)
           && find_item (picker, &attempt->b, step->b.item);

  attempt->is_future = step->a.tense == MW_TENSE_FUTURE;
  return picker->pursuit->may_lie || attempt->is_future
         || mw_history_holds (picker->agent, mw_entry_deed (attempt->a, false))
         || lack (picker, MW_N_PARTS, (MwCheck){ .lack = MW_LACK_TRUTH });
}

static bool
is_among (const MwAgentId *ids, uint32_t count, MwAgentId id)
{
  for (uint32_t i = 0; i < count; i++) {
    if (mw_agent_id_equal (ids[i], id))
      return true;
  }
  return false;
}

static bool
is_barred (const Picker *picker, MwPart part, MwRestriction restriction, MwAgentId id)
{
  const MwPursuit *pursuit = picker->pursuit;

  if (part == MW_PART_TARGET && is_among (pursuit->spurned.items, pursuit->spurned.count, id))
    return true;
  if (restriction != MW_RESTRICTION_NOT_OBJECTIVE && restriction != MW_RESTRICTION_NOT_LISTED)
    return false;

  for (uint32_t i = 0; restriction == MW_RESTRICTION_NOT_LISTED && i < pursuit->casts.count; i++) {
    if (is_among (pursuit->casts.items[i].parts, MW_N_PARTS, id))
      return true;
  }
  return mw_agent_id_equal (id, pursuit->objective);
}

static bool pick_from (const Picker *picker, MwPart part);

/* Puts someone in the part, and goes on to the next. */
static bool
try_with (const Picker *picker, MwPart part, MwAgentId id)
{
  if (mw_world_social_agent (picker->world, id) == NULL)
    return lack (picker, part, (MwCheck){ .lack = MW_LACK_SOMEONE });

  picker->cast->parts[part] = id;
  if (pick_from (picker, part + 1))
    return true;
  picker->cast->parts[part] = (MwAgentId){ 0 };
  return false;
}

static bool
try_if_fitting (const Picker *picker, MwPart part, const MwPickRecord *pick, MwAgentId id)
{
  const MwAgent *candidate = mw_world_social_agent (picker->world, id);

  if (candidate == NULL || !candidate->alive || is_barred (picker, part, pick->restriction, id))
    return false;

  MwMatch match = match_for (picker, candidate, pick->referenced_step);

  if (part == MW_PART_TARGET) {
    picker->found->fit = (MwFit){ 0 };
    match.fit = &picker->found->fit;
  }
  return mw_criterion_fits (&match, pick->criterion) && try_with (picker, part, id);
}

static bool
pick_part (const Picker *picker, MwPart part, const MwPickRecord *pick, MwWho usual)
{
  const MwSocial *social = picker->agent->social;

  if (pick->criterion == 0 && pick->step != 0)
    return try_with (picker, part, get_step_target (picker, pick->step));
  if (pick->criterion == 0)
    return try_with (picker, part, get_known (picker, pick->who.set ? pick->who.value : usual));

  bool is_self = pick->restriction == MW_RESTRICTION_SELF_ONLY;

  for (uint32_t i = 0; i < (is_self ? 1 : social->acquaintances.count); i++) {
    if (try_if_fitting (picker, part, pick,
                        is_self ? picker->agent->id : social->acquaintances.items[i].other))
      return true;
  }
  return lack (picker, part, (MwCheck){ .lack = MW_LACK_SOMEONE, .criterion = pick->criterion });
}

static bool
pick_from (const Picker *picker, MwPart part)
{
  const MwStepRecord *step = picker->step;
  uint32_t n_content = picker->n_content;
  bool states = mw_action_is_speech (picker->action, MW_SPEECH_STATEMENT);
  bool asks = mw_action_is_speech (picker->action, MW_SPEECH_REQUEST);

  if (part == MW_PART_TARGET)
    return pick_part (picker, part, &step->on, MW_WHO_OBJECTIVE);
  if (part == MW_PART_A_DOER && states)
    return pick_part (picker, part, &step->a.by, MW_WHO_OBJECTIVE);
  if (part == MW_PART_A_DOER && n_content > 0)
    return try_with (picker, part, get_known (picker, asks ? MW_WHO_LISTENER : MW_WHO_SELF));
  if (part == MW_PART_A_TARGET)
    return pick_part (picker, part, &step->a.on,
                      states ? MW_WHO_SELF
                      : asks ? MW_WHO_OBJECTIVE
                             : MW_WHO_LISTENER);
  if (part == MW_PART_B_TARGET && n_content == 2)
    return pick_part (picker, part, &step->b.on, MW_WHO_SELF);
  return complete_try (picker);
}

MwTracedStep
mw_pick_step (MwWorld *world, const MwAgent *agent, MwPursuit *pursuit, const MwStepRecord *step)
{
  const MwActionRecord *action = mw_library_action (world->library, step->action);
  MwTracedStep found = { .check.lack = action != NULL ? MW_LACK_NOTHING : MW_LACK_ACTION };
  MwPart furthest = MW_PART_TARGET;

  if (pursuit->casts.count > pursuit->step)
    pursuit->casts.count = pursuit->step;

  if (mw_world_got_memory (world,
                           mw_array_resize (world->allocator, &pursuit->casts, pursuit->step + 1))
      && action != NULL) {
    Picker picker = {
      .world = world,
      .agent = agent,
      .pursuit = pursuit,
      .step = step,
      .action = action,
      .cast = &pursuit->casts.items[pursuit->step],
      .n_content = mw_action_count_content (action, step->a.action, step->b.action),
      .found = &found,
      .furthest = &furthest,
    };

    if (pick_from (&picker, MW_PART_TARGET))
      return (MwTracedStep){ .attempt = found.attempt, .fit = found.fit };
  }

  found.check.result = MW_ACTION_NOT_PRIMED;
  return (MwTracedStep){ .attempt.deed = { .action = step->action, .doer = agent->id },
                         .check = found.check };
}
