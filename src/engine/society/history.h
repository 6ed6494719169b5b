/* What an agent remembers of deeds, gifts and failures. */
#pragma once

#include "engine/society/social.h"

bool mw_history_holds (const MwAgent *agent, MwHistoryEntry entry);
/* Adding an entry that is there changes nothing. The oldest goes to make room. */
void mw_history_add (MwWorld *world, MwAgent *agent, MwHistoryEntry entry);
/* Forgets the oldest entries that the settings leave no room for. */
void mw_history_trim (const MwWorld *world, MwAgent *agent);

/* A deed is remembered without its item. */
static inline MwHistoryEntry
mw_entry_deed (MwDeed deed, bool is_future)
{
  deed.item = 0;
  return (MwHistoryEntry){ .kind = MW_HISTORY_DEED,
                           .what = { .deed = deed, .is_future = is_future } };
}

static inline MwHistoryEntry
mw_entry_gift (MwItemId item)
{
  return (MwHistoryEntry){ .kind = MW_HISTORY_GIFT, .what.deed.item = item };
}

static inline MwHistoryEntry
mw_entry_failure (const MwTry *attempt)
{
  return (MwHistoryEntry){ .kind = MW_HISTORY_FAILURE, .what = *attempt };
}

static inline MwHistoryEntry
mw_entry_failed_strategy (const MwPursuit *pursuit)
{
  return (MwHistoryEntry){ .kind = MW_HISTORY_FAILED_STRATEGY,
                           .what.deed = { .target = pursuit->objective, .item = pursuit->item },
                           .strategy = pursuit->strategy };
}
