#include "engine/society/calls.h"

MwResult
mw_social_begin_change (MwWorld *world, MwAgentId id, MwAgent **out_agent)
{
  MwResult result = mw_world_begin_agent_change (world, id, out_agent);

  return result == MW_OK && (*out_agent)->social == NULL ? MW_ERROR_NOT_SOCIAL : result;
}

MwResult
mw_social_end_change (MwWorld *world, MwAgent *agent)
{
  mw_social_stir (world, agent);
  return mw_world_end_change (world);
}

const MwAgent *
mw_social_find (const MwWorld *world, MwAgentId id)
{
  return world != NULL ? mw_world_social_agent (world, id) : NULL;
}

static bool
is_sound (const MwLibrary *library, const MwDeed *deed)
{
  return deed->action <= library->project.actions.count
         && deed->item <= library->project.items.count;
}

bool
mw_try_is_sound (const MwWorld *world, const MwTry *attempt)
{
  return world != NULL && attempt != NULL && is_sound (world->library, &attempt->deed)
         && is_sound (world->library, &attempt->a) && is_sound (world->library, &attempt->b);
}
