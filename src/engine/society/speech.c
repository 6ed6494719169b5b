#include "engine/society/speech.h"

#include "engine/society/deeds.h"
#include "engine/society/history.h"
#include "engine/society/holdings.h"
#include "engine/society/regard.h"

/* What the listener thinks the less of a speaker that it does not believe, in attitude units. */
#define DISTRUST 5

typedef struct Talk {
  const MwWorld *world;
  const MwTry *attempt;
  MwAgent *speaker, *listener;
  MwSpeech speech;
} Talk;

uint32_t
mw_action_count_content (const MwActionRecord *action, MwActionId a, MwActionId b)
{
  if (mw_action_is_speech (action, MW_SPEECH_CUSTOM))
    return a == 0 ? 0 : b == 0 ? 1 : 2;
  if (mw_action_is_speech (action, MW_SPEECH_DEAL)
      || mw_action_is_speech (action, MW_SPEECH_THREAT))
    return 2;
  return mw_action_is_speech (action, MW_SPEECH_STATEMENT)
         || mw_action_is_speech (action, MW_SPEECH_REQUEST);
}

static Talk
talk_of (const MwWorld *world, const MwTry *attempt)
{
  return (Talk){ world, attempt, mw_world_known_agent (world, attempt->deed.doer),
                 mw_world_known_agent (world, attempt->deed.target),
                 mw_library_action (world->library, attempt->deed.action)->speech.value };
}

static double
get_liking (const Talk *talk, MwAgentId other)
{
  return mw_attitude (talk->world, talk->listener, talk->listener,
                      mw_world_known_agent (talk->world, other));
}

double
mw_deed_get_value (const MwWorld *world, const MwAgent *judge, const MwDeed *deed)
{
  const MwActionRecord *action = mw_library_action (world->library, deed->action);
  const MwItemRecord *item = mw_library_item (world->library, deed->item);
  MwAgent *giver = NULL, *receiver = NULL;

  if (item != NULL && mw_deed_get_hands (world, deed, &giver, &receiver)
      && (giver == judge || receiver == judge)) {
    const MwHolding *holding = mw_holding_find (giver, deed->item);
    double worth = holding != NULL ? (double) item->wealth * holding->amount : 0;

    return receiver == judge ? worth : -worth;
  }

  double liking = mw_attitude (world, judge, judge, mw_world_known_agent (world, deed->target));

  return action->attitude_change * liking / 100
         - (mw_agent_id_equal (deed->doer, judge->id) ? action->difficulty : 0);
}

static double
get_value (const Talk *talk, const MwDeed *deed)
{
  return mw_deed_get_value (talk->world, talk->listener, deed);
}

static bool
would_do (const Talk *talk, const MwDeed *deed)
{
  return mw_try_check (talk->world, &(MwTry){ .deed = *deed }, MW_RIGOR_FULL).result
         == MW_ACTION_SUCCESS;
}

static bool
believes (const Talk *talk)
{
  const MwDeed *claim = &talk->attempt->a;
  bool is_future = talk->attempt->is_future;
  double wit = talk->speaker->social->stats.real[MW_STAT_INTELLIGENCE]
               - talk->listener->social->stats.real[MW_STAT_INTELLIGENCE];

  if (mw_history_holds (talk->listener, mw_entry_deed (*claim, is_future)))
    return true;
  if (!is_future
      && (mw_agent_id_equal (claim->doer, talk->listener->id)
          || mw_agent_id_equal (claim->target, talk->listener->id)))
    return false;
  return !mw_is_below (get_liking (talk, talk->speaker->id) + wit / 2,
                       get_liking (talk, claim->doer));
}

static MwAnswer
weigh_deal (const Talk *talk)
{
  const MwDeed *offer = &talk->attempt->a;
  const MwItemRecord *item = mw_library_item (talk->world->library, offer->item);
  double rest = get_value (talk, &talk->attempt->b) + get_liking (talk, talk->speaker->id) / 10;
  MwAnswer answer = {
    .agrees =
      would_do (talk, &talk->attempt->b) && !mw_is_below (get_value (talk, offer) + rest, 0),
    .price = MW_WHOLE_HOLDING,
  };
  MwAgent *giver = NULL, *receiver = NULL;

  if (answer.agrees && item != NULL && item->divisible
      && mw_deed_get_hands (talk->world, offer, &giver, &receiver) && receiver == talk->listener) {
    double least = item->wealth > 0 ? mw_ceil ((-rest - MW_HAIR) / item->wealth) : 1;

    answer.price = mw_round_within (least, 1, MW_WHOLE_HOLDING);
  }
  return answer;
}

static bool
gives_in (const Talk *talk)
{
  const int32_t *own = talk->listener->social->stats.real;
  double menace =
    mw_greater (1, mw_impression (talk->world, talk->listener, talk->speaker, MW_STAT_MEANNESS));
  double fear = -get_value (talk, &talk->attempt->a) * menace / (menace + own[MW_STAT_MEANNESS])
                * (150 - own[MW_STAT_COURAGE]) / 100;

  return !mw_is_below (fear, -get_value (talk, &talk->attempt->b));
}

MwAnswer
mw_speech_judge (const MwWorld *world, const MwTry *attempt)
{
  Talk talk = talk_of (world, attempt);
  MwAnswer answer = { .agrees = true, .price = MW_WHOLE_HOLDING };

  if (!talk.listener->alive && talk.speech != MW_SPEECH_TEASE)
    return (MwAnswer){ .agrees = false };
  if (talk.speech == MW_SPEECH_DEAL)
    return weigh_deal (&talk);
  if (talk.speech == MW_SPEECH_STATEMENT)
    answer.agrees = believes (&talk);
  else if (talk.speech == MW_SPEECH_THREAT)
    answer.agrees = gives_in (&talk);
  else if (talk.speech == MW_SPEECH_REQUEST)
    answer.agrees = would_do (&talk, &attempt->a)
                    && !mw_is_below (
                      get_value (&talk, &attempt->a) + get_liking (&talk, talk.speaker->id) / 2, 0);
  return answer;
}

/* A gift is handed over at once. Anything else waits for the promiser's next scan. */
static void
promise (MwWorld *world, const Talk *talk, const MwDeed *deed, int32_t amount, int32_t importance)
{
  const MwActionRecord *action = mw_library_action (world->library, deed->action);
  MwAgent *promiser = mw_world_known_agent (world, deed->doer);
  MwSocial *social = promiser->social;

  if (action->outcome.set && action->outcome.value == MW_OUTCOME_GIVE_ITEM) {
    mw_holding_move (world, promiser, mw_world_known_agent (world, deed->target), deed->item,
                     amount);
    if (talk->speech != MW_SPEECH_THREAT)
      mw_history_add (world, promiser, mw_entry_gift (deed->item));
    return;
  }

  if (mw_world_push (world, &social->promises,
                     (MwPromise){ social->promises_made + 1, *deed, importance }))
    social->promises_made++;
  social->wants_scan = true;
}

static void
hear_statement (MwWorld *world, const Talk *talk, bool is_believed)
{
  MwHistoryEntry claim = mw_entry_deed (talk->attempt->a, talk->attempt->is_future);

  if (!is_believed) {
    mw_attitude_move (world, talk->listener, talk->speaker,
                      -(double) DISTRUST * talk->listener->traits->attitude_unit);
  } else if (!mw_history_holds (talk->listener, claim)) {
    mw_deed_react (world, talk->listener, &talk->attempt->a, talk->attempt->is_future ? 0.5 : 1);
    mw_history_add (world, talk->listener, claim);
  }
}

static double
get_lead (const Talk *talk, const MwInsultRecord *insult)
{
  return talk->speaker->social->stats.real[insult->stat]
         - mw_impression (talk->world, talk->speaker, talk->listener, insult->stat);
}

/* Says the insults from the greatest lead down. Each round takes all that tie for the greatest. */
static void
tease (MwWorld *world, const Talk *talk)
{
  const MwSettingsRecord *settings = &world->library->project.settings;

  for (double said = INFINITY;;) {
    double greatest = 0;

    for (uint32_t i = 0; i < settings->insults.count; i++) {
      double lead = get_lead (talk, &settings->insults.items[i]);

      if (mw_is_below (lead, said))
        greatest = mw_greater (greatest, lead);
    }
    if (!mw_is_below (0, greatest))
      return;

    for (uint32_t i = 0; i < settings->insults.count; i++) {
      double lead = get_lead (talk, &settings->insults.items[i]);

      if (mw_is_below (lead, said) && !mw_is_below (lead, greatest))
        mw_society_say (world, talk->speaker, settings->insults.items[i].text);
    }
    said = greatest;
  }
}

void
mw_speech_follow_up (MwWorld *world, const MwTry *attempt, MwAnswer answer, int32_t importance)
{
  Talk talk = talk_of (world, attempt);

  if (!talk.listener->alive && talk.speech != MW_SPEECH_TEASE)
    return;
  if (talk.speech == MW_SPEECH_STATEMENT)
    hear_statement (world, &talk, answer.agrees);
  if (!answer.agrees)
    return;

  if (talk.speech == MW_SPEECH_REQUEST || talk.speech == MW_SPEECH_DEAL)
    promise (world, &talk, &attempt->a, answer.price, importance);
  if (talk.speech == MW_SPEECH_DEAL)
    promise (world, &talk, &attempt->b, MW_WHOLE_HOLDING, importance);
  if (talk.speech == MW_SPEECH_THREAT)
    promise (world, &talk, &attempt->b, MW_WHOLE_HOLDING, MW_MOST_IMPORTANCE);
  if (talk.speech == MW_SPEECH_TEASE)
    tease (world, &talk);
}
