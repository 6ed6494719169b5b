/* What an agent remembers of deeds, gifts and failures. */
#pragma once

#include "engine/society/social.h"

bool mw_history_holds (const MwAgent *agent, MwEntry entry);
/* Adding an entry that is there changes nothing. The oldest goes to make room. */
void mw_history_add (MwWorld *world, MwAgent *agent, MwEntry entry);

/* A deed is remembered without its item. */
static inline MwEntry
mw_entry_deed (MwDeed deed, bool is_future)
{
  deed.item = 0;
  return (MwEntry){ .kind = MW_ENTRY_DEED, .what = { .deed = deed, .is_future = is_future } };
}

static inline MwEntry
mw_entry_gift (MwItemId item)
{
  return (MwEntry){ .kind = MW_ENTRY_GIFT, .what.deed.item = item };
}

static inline MwEntry
mw_entry_failure (const MwTry *attempt)
{
  return (MwEntry){ .kind = MW_ENTRY_FAILURE, .what = *attempt };
}

static inline MwEntry
mw_entry_failed_strategy (const MwPursuit *pursuit)
{
  return (MwEntry){ .kind = MW_ENTRY_FAILED_STRATEGY,
                    .what.deed = { .target = pursuit->objective, .item = pursuit->item },
                    .strategy = pursuit->strategy };
}
