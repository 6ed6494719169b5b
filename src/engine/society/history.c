#include "engine/society/history.h"

static bool
deeds_equal (const MwDeed *a, const MwDeed *b)
{
  return a->action == b->action && a->item == b->item && mw_agent_id_equal (a->doer, b->doer)
         && mw_agent_id_equal (a->target, b->target);
}

bool
mw_history_holds (const MwAgent *agent, MwEntry entry)
{
  for (uint32_t i = 0; i < agent->social->history.count; i++) {
    const MwEntry *held = &agent->social->history.items[i];

    if (held->kind == entry.kind && held->strategy == entry.strategy
        && held->what.is_future == entry.what.is_future
        && deeds_equal (&held->what.deed, &entry.what.deed)
        && deeds_equal (&held->what.a, &entry.what.a) && deeds_equal (&held->what.b, &entry.what.b))
      return true;
  }
  return false;
}

void
mw_history_add (MwWorld *world, MwAgent *agent, MwEntry entry)
{
  const MwSettingsRecord *settings = &world->library->project.settings;
  uint32_t size = settings->use_history ? (uint32_t) settings->history_size : 0;
  MwSocial *social = agent->social;

  if (size == 0 || mw_history_holds (agent, entry))
    return;
  while (social->history.count >= size)
    mw_array_remove (&social->history, 0);
  mw_world_push (world, &social->history, entry);
}
