/* What agents hold, and how it changes hands. */
#pragma once

#include "engine/society/social.h"

/* Its first holding of the item, or NULL. */
MwHolding *mw_holding_find (const MwAgent *agent, MwItemId item);

/* Joins its holding of a divisible item, or goes last. False if memory runs out. */
bool mw_holding_add (MwWorld *world, MwAgent *agent, MwHolding holding);

/* Takes up to so many from its first holding of the item, which it must have. Gives how many. */
int32_t mw_holding_reduce (MwAgent *agent, MwHolding holding);

/* Moves up to `amount` of the giver's first holding of the item, with an event. */
void mw_holding_move (MwWorld *world, MwAgent *giver, MwAgent *receiver, MwItemId item,
                      int32_t amount);

#define MW_WHOLE_HOLDING INT32_MAX

/* Who gives and who receives in a deed. False if its action moves no item. */
bool mw_deed_get_hands (const MwWorld *world, const MwDeed *deed, MwAgent **out_giver,
                        MwAgent **out_receiver);
