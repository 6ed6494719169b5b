/* Carrying out one try of an action, and how others take it. */
#pragma once

#include "engine/society/checks.h"

/* Offers the game a try that it handles and that passes its checks, once. True while it has yet to
 * answer. */
bool mw_try_waits_for_game (MwWorld *world, MwAgent *doer, const MwTry *attempt, MwRigor rigor,
                            MwNodeState *state);

/* Checks the try, and if it passes does it, with all its events. `importance` is that of any
 * promise that it leads to. With MW_TICKET_NONE the rules decide whether it succeeds. */
MwActionResult mw_try_perform (MwWorld *world, MwAgent *doer, const MwTry *attempt, MwRigor rigor,
                               int32_t importance, MwTicketStage verdict);

/* Moves an agent's attitude to the doer of a deed that it saw, suffered or believes. `share` is 1,
 * or less for what has yet to happen. */
void mw_deed_react (MwWorld *world, MwAgent *agent, const MwDeed *deed, double share);

void mw_society_say (MwWorld *world, const MwAgent *speaker, const char *text);
