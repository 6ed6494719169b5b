#include "engine/society/history.h"

static bool
deeds_equal (const MwDeed *a, const MwDeed *b)
{
  return a->action == b->action && a->item == b->item && mw_agent_id_equal (a->doer, b->doer)
         && mw_agent_id_equal (a->target, b->target);
}

bool
mw_history_holds (const MwAgent *agent, MwHistoryEntry entry)
{
  for (uint32_t i = 0; i < agent->social->history.count; i++) {
    const MwHistoryEntry *held = &agent->social->history.items[i];

    if (held->kind == entry.kind && held->strategy == entry.strategy
        && held->what.is_future == entry.what.is_future
        && deeds_equal (&held->what.deed, &entry.what.deed)
        && deeds_equal (&held->what.a, &entry.what.a) && deeds_equal (&held->what.b, &entry.what.b))
      return true;
  }
  return false;
}

static uint32_t
get_room (const MwWorld *world)
{
  const MwSettingsRecord *settings = &world->library->project.settings;

  return settings->use_history ? (uint32_t) settings->history_size : 0;
}

void
mw_history_trim (const MwWorld *world, MwAgent *agent)
{
  while (agent->social->history.count > get_room (world))
    mw_array_remove (&agent->social->history, 0);
}

void
mw_history_add (MwWorld *world, MwAgent *agent, MwHistoryEntry entry)
{
  MwSocial *social = agent->social;

  if (get_room (world) == 0 || mw_history_holds (agent, entry))
    return;
  if (social->history.count == get_room (world))
    mw_array_remove (&social->history, 0);
  mw_world_push (world, &social->history, entry);
}
