#include "engine/society/deeds.h"

#include "engine/sense/senses.h"
#include "engine/society/history.h"
#include "engine/society/holdings.h"
#include "engine/society/regard.h"
#include "engine/society/speech.h"
#include "engine/world/host.h"
#include "engine/world/tickets.h"

void
mw_society_say (MwWorld *world, const MwAgent *speaker, const char *text)
{
  if (*text == '\0')
    return;

  const char *kept = mw_world_keep (world, text);
  if (mw_world_got_memory (world, kept != NULL))
    mw_world_emit (world, speaker, (MwEvent){ .kind = MW_EVENT_SAID, .text = kept });
}

void
mw_deed_react (MwWorld *world, MwAgent *agent, const MwDeed *deed, double share)
{
  const MwActionRecord *action = mw_library_action (world->library, deed->action);
  const MwAgent *target = mw_world_agent (world, deed->target);
  const MwSocial *social = agent->social;
  int32_t excess = action->wickedness - social->stats.real[MW_STAT_WICKEDNESS];
  double change = (double) action->attitude_change * agent->traits->attitude_unit
                  * mw_attitude (world, agent, agent, target) / 100;

  if (agent != target && action->wickedness > 0 && excess > 0)
    change -= (double) social->mindset->disapproval * excess / 100;
  mw_attitude_move (world, agent, mw_world_agent (world, deed->doer), change * share);
}

static void
take_in (MwWorld *world, MwAgent *agent, const MwDeed *deed)
{
  if (agent == NULL || !agent->alive)
    return;
  mw_deed_react (world, agent, deed, 1);
  mw_history_add (world, agent, mw_entry_deed (*deed, false));
  agent->social->wants_scan = true;
}

/* The target takes its turn among the witnesses, whether or not it had noticed the doer. */
static void
spread_word (MwWorld *world, MwAgent *doer, MwAgent *target, const MwDeed *deed)
{
  const MwAgentIds *witnesses = &doer->social->watchers;
  bool target_has_reacted = target == doer;

  for (uint32_t i = 0; i < witnesses->count; i++) {
    if (!target_has_reacted && witnesses->items[i].generation >= target->id.generation) {
      take_in (world, target, deed);
      target_has_reacted = true;
    }
    if (!mw_agent_id_equal (witnesses->items[i], target->id))
      take_in (world, mw_world_social_agent (world, witnesses->items[i]), deed);
  }
  if (!target_has_reacted)
    take_in (world, target, deed);
  mw_history_add (world, doer, mw_entry_deed (*deed, false));
}

/* After a hostile deed, the doer can no longer seem friendly. */
static void
drop_pretense (MwWorld *world, MwAgent *doer, const MwActionRecord *action, const MwAgent *target)
{
  MwAcquaintance acquaintance = mw_acquaintance_get (world, doer, target);

  if (action->attitude_change < 0 && acquaintance.seemed > action->attitude_change)
    mw_attitude_store (world, doer, target, acquaintance.attitude, action->attitude_change);
}

static bool
draw_success (MwAgent *doer, const MwActionRecord *action, const MwAgent *target)
{
  double might = mw_agent_get_might (doer);
  double chance = 1;

  if (action->success_chance.set)
    chance = action->success_chance.value / 100.0;
  else if (action->type == MW_ACTION_VITAL)
    chance = might / (might + target->social->stats.real[MW_STAT_MEANNESS]);
  return chance >= 1 || mw_random_fraction (&doer->random) < chance;
}

static void
apply_outcome (MwWorld *world, const MwActionRecord *action, const MwDeed *deed, MwAgent *target)
{
  MwAgent *giver = NULL, *receiver = NULL;

  if (mw_deed_get_hands (world, deed, &giver, &receiver)) {
    mw_holding_move (world, giver, receiver, deed->item, MW_WHOLE_HOLDING);
    if (action->outcome.value == MW_OUTCOME_GIVE_ITEM)
      mw_history_add (world, giver, mw_entry_gift (deed->item));
  } else if (action->outcome.set && target->alive) {
    mw_agent_die (world, target);
  }
}

static bool
is_invented (const MwWorld *world, const MwAgent *speaker, const MwTry *attempt)
{
  const MwActionRecord *action = mw_library_action (world->library, attempt->deed.action);

  return action != NULL && mw_action_is_speech (action, MW_SPEECH_STATEMENT) && !attempt->is_future
         && world->library->project.settings.use_history
         && !mw_history_holds (speaker, mw_entry_deed (attempt->a, false));
}

static void
report (MwWorld *world, const MwAgent *doer, const MwTry *attempt, MwActionResult result)
{
  const MwAgent *target = mw_world_agent (world, attempt->deed.target);
  MwEvent event = {
    .kind = MW_EVENT_ACTION,
    .action = attempt->deed.action,
    .item = attempt->deed.item,
    .result = result,
    .a = attempt->a,
    .b = attempt->b,
    .is_future = attempt->is_future,
    .is_invented = is_invented (world, doer, attempt),
  };

  if (target != NULL)
    event.target = mw_agent_as_target (target);
  mw_world_emit (world, doer, event);
}

bool
mw_try_waits_for_game (MwWorld *world, MwAgent *doer, const MwTry *attempt, MwRigor rigor,
                       MwNodeState *state)
{
  const MwActionRecord *action = mw_library_action (world->library, attempt->deed.action);

  if (action == NULL || mw_world_agent (world, attempt->deed.target) == NULL)
    mw_ticket_abandon (world, doer, state);
  else if (state->count == 0 && mw_handlers_find (world, action->handler, action).begin != NULL
           && mw_try_check (world, attempt, rigor).result == MW_ACTION_SUCCESS)
    mw_ticket_offer (world, doer, state);
  return mw_ticket_is_open (state);
}

static void
make_noise (MwWorld *world, const MwAgent *doer, MwNoiseId id, MwAgentId target)
{
  const MwNoiseRecord *noise = mw_library_noise (world->library, id);

  if (world->in_turns || noise == NULL)
    return;
  MwSound sound = mw_sound_make (world, id, mw_agent_position (doer), doer);
  if (noise->heard_by == MW_HEARD_BY_TARGET)
    sound.target = target;
  mw_world_push (world, &world->noises, sound);
}

MwActionResult
mw_try_perform (MwWorld *world, MwAgent *doer, const MwTry *attempt, MwRigor rigor,
                int32_t importance, MwTicketStage verdict)
{
  const MwDeed *deed = &attempt->deed;
  /* What the game has carried out passed its checks when it began. */
  bool is_decided = verdict != MW_TICKET_NONE;
  MwActionResult result = mw_try_check (world, attempt, is_decided ? MW_RIGOR_NONE : rigor).result;

  if (result != MW_ACTION_SUCCESS) {
    report (world, doer, attempt, result);
    return result;
  }

  const MwActionRecord *action = mw_library_action (world->library, deed->action);
  MwAgent *target = mw_world_agent (world, deed->target);
  bool speaks = action->speech.set && action->speech.value != MW_SPEECH_CUSTOM;
  MwAnswer answer = speaks ? mw_speech_judge (world, attempt) : (MwAnswer){ 0 };

  if (is_decided)
    answer.agrees = verdict == MW_TICKET_SUCCEEDED;
  else if (!speaks)
    answer.agrees = draw_success (doer, action, target);

  result = answer.agrees ? MW_ACTION_SUCCESS : MW_ACTION_FAILURE;
  report (world, doer, attempt, result);
  mw_society_say (world, doer, action->line);
  make_noise (world, doer, action->noise, deed->target);

  if (speaks)
    mw_speech_follow_up (world, attempt, answer, importance);
  if (answer.agrees)
    apply_outcome (world, action, deed, target);

  doer->social->last_done = target->social->last_suffered = *deed;
  spread_word (world, doer, target, deed);
  drop_pretense (world, doer, action, target);
  return result;
}
