/* How a listener answers a statement, a request, a deal, a threat or a taunt. */
#pragma once

#include "engine/society/social.h"

static inline bool
mw_action_is_speech (const MwActionRecord *action, MwSpeech speech)
{
  return action->speech.set && action->speech.value == speech;
}

/* How many deeds an action speaks of: none, `a`, or `a` and `b`. Custom speech has those given. */
uint32_t mw_action_count_content (const MwActionRecord *action, MwActionId a, MwActionId b);

/* What a deed is worth to an agent. Its action, doer and target must be there. */
double mw_deed_get_value (const MwWorld *world, const MwAgent *judge, const MwDeed *deed);

typedef struct MwAnswer {
  bool agrees;
  int32_t price; /* how much of a deal's first item the listener wants */
} MwAnswer;

/* For both, the try has passed its checks, and its action is speech but not custom. */
MwAnswer mw_speech_judge (const MwWorld *world, const MwTry *attempt);
void mw_speech_follow_up (MwWorld *world, const MwTry *attempt, MwAnswer answer,
                          int32_t importance);
