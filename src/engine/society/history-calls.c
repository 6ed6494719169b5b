/* The calls of mindwright.h that read and change an agent's history. */
#include "engine/society/calls.h"
#include "engine/society/history.h"

const MwHistoryEntry *
mw_agent_get_history_entry (const MwWorld *world, MwAgentId agent, uint32_t position)
{
  const MwAgent *found = mw_social_find (world, agent);

  if (found == NULL || position >= found->social->history.count)
    return NULL;
  return &found->social->history.items[position];
}

static bool
is_sound (const MwWorld *world, const MwHistoryEntry *entry)
{
  return entry != NULL && (unsigned) entry->kind <= MW_HISTORY_FAILED_STRATEGY
         && mw_try_is_sound (world, &entry->what)
         && entry->strategy <= world->library->project.strategies.count;
}

/* With only what its kind uses, as the engine's own entries are. */
static MwHistoryEntry
tidy (const MwHistoryEntry *entry)
{
  const MwDeed *deed = &entry->what.deed;

  switch (entry->kind) {
  case MW_HISTORY_DEED:
    return mw_entry_deed (*deed, entry->what.is_future);
  case MW_HISTORY_GIFT:
    return mw_entry_gift (deed->item);
  case MW_HISTORY_FAILURE:
    return mw_entry_failure (&entry->what);
  default:
    return mw_entry_failed_strategy (
      &(MwPursuit){ .strategy = entry->strategy, .objective = deed->target, .item = deed->item });
  }
}

bool
mw_agent_remembers (const MwWorld *world, MwAgentId agent, const MwHistoryEntry *entry)
{
  const MwAgent *found = mw_social_find (world, agent);

  return found != NULL && is_sound (world, entry) && mw_history_holds (found, tidy (entry));
}

MwResult
mw_agent_add_history (MwWorld *world, MwAgentId agent, const MwHistoryEntry *entry)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (world, MW_CALL_ADD_HISTORY, (MwCall){ .agent = agent, .given = entry });

  MwAgent *found = NULL;
  MwResult result = mw_social_begin_change (world, agent, &found);

  if (result != MW_OK)
    return result;
  if (!is_sound (world, entry))
    return MW_ERROR_INVALID_ARGUMENT;
  mw_history_add (world, found, tidy (entry));
  found->social->wants_scan = true;
  return mw_world_end_change (world);
}

MwResult
mw_agent_clear_history (MwWorld *world, MwAgentId agent)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (world, MW_CALL_CLEAR_HISTORY, (MwCall){ .agent = agent });

  MwAgent *found = NULL;
  MwResult result = mw_social_begin_change (world, agent, &found);

  if (result != MW_OK)
    return result;
  found->social->history.count = 0;
  found->social->last_done = found->social->last_suffered = (MwDeed){ 0 };
  mw_social_stir (world, found);
  return MW_OK;
}
