#include "engine/world/relations.h"

static bool
is_listed (const MwOtherFactionRecord *rows, uint32_t count, MwFactionId faction)
{
  for (uint32_t i = 0; i < count; i++)
    if (rows[i].faction == faction)
      return true;
  return false;
}

/* Enmity comes first, so that a faction can be its own enemy. */
MwFactionRelation
mw_relation_between (const MwLibrary *library, const MwAgent *agent, const MwAgent *other)
{
  const MwFactionRecord *own = mw_library_faction (library, agent->faction);

  if (own == NULL || other->faction == 0)
    return MW_RELATION_NEUTRAL;
  if (is_listed (own->enemies.items, own->enemies.count, other->faction))
    return MW_RELATION_ENEMY;
  if (other->faction == agent->faction
      || is_listed (own->allies.items, own->allies.count, other->faction))
    return MW_RELATION_ALLY;
  return MW_RELATION_NEUTRAL;
}

MwFactionRelation
mw_agent_get_relation (const MwWorld *world, MwAgentId agent_id, MwAgentId other_id)
{
  const MwAgent *agent = world != NULL ? mw_world_agent (world, agent_id) : NULL;
  const MwAgent *other = world != NULL ? mw_world_agent (world, other_id) : NULL;

  return agent && other ? mw_relation_between (world->library, agent, other) : MW_RELATION_ANY;
}
