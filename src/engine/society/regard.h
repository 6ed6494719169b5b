/* What agents make of each other and of items: impressions, attitudes and appeal. */
#pragma once

#include "engine/society/social.h"

/* A stat of `subject` as `judge` takes it to be. */
double mw_impression (const MwWorld *world, const MwAgent *judge, const MwAgent *subject,
                      MwStat stat);

/* The attitude of `from` to `to`, as `judge` takes it to be. */
double mw_attitude (const MwWorld *world, const MwAgent *judge, const MwAgent *from,
                    const MwAgent *to);

/* As it is stored, or as it would be if they met now. */
MwAcquaintance mw_acquaintance_get (const MwWorld *world, const MwAgent *from, const MwAgent *to);
/* Fixes the first attitude, unless they have met. NULL if memory runs out. */
MwAcquaintance *mw_acquaintance_make (MwWorld *world, MwAgent *from, const MwAgent *to);

/* Rounds and stores both attitudes. A change of the true one is an event. */
void mw_attitude_store (MwWorld *world, MwAgent *from, const MwAgent *to, double attitude,
                        double seemed);

/* Moves both attitudes by `change`, but not past ten times that. */
void mw_attitude_move (MwWorld *world, MwAgent *from, const MwAgent *to, double change);

/* Rounded half away from zero, and clamped. */
int32_t mw_round_within (double value, int32_t low, int32_t high);

/* From −100 to 100. */
double mw_holding_appeal (const MwWorld *world, const MwAgent *judge, const MwHolding *holding);

/* The agent's true attitude to each of a group, which is quicker than asking for one at a time. One
 * that is not social gets 0. */
void mw_attitudes_list (const MwWorld *world, const MwAgent *from, const MwAgentId *group,
                        uint32_t count, int32_t *out_attitudes);
