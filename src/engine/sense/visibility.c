/* How much an agent or an object shows, and how much it draws a watcher's eye. */
#include "engine/sense/memory.h"
#include "engine/sense/senses.h"
#include "engine/world/fittings.h"
#include "engine/world/variables.h"
#include "engine/world/zones.h"

const MwInterestRecord *
mw_brain_find_interest (const MwBrainRecord *brain, MwFactionId faction, MwNounId noun)
{
  for (uint32_t i = 0; i < brain->interests.count; i++) {
    const MwInterestRecord *interest = &brain->interests.items[i];

    if (interest->noun != 0 ? interest->noun == noun : faction != 0 && interest->faction == faction)
      return interest;
  }
  return NULL;
}

float
mw_sight_interest (const MwWorld *world, const MwAgent *watcher, const MwAgent *target)
{
  if (world->extras.count > 0 && mw_memory_ignores_sight (world, watcher, target->id))
    return 0;
  return mw_sight_usual_interest (watcher, target);
}

float
mw_sight_visibility (const MwWorld *world, const MwAgent *target)
{
  const float *factor = mw_variable_find (world, target, target->traits->visibility_variable);
  float visibility = target->nature.is_hidden ? 0 : target->traits->visibility;

  if (factor != NULL)
    visibility *= mw_max (*factor, 0);
  if (world->zones.order.count > 0)
    visibility *= mw_zones_get_visibility (world, target->body->position);
  return visibility;
}

float
mw_sight_object_visibility (const MwWorld *world, const MwObject *object)
{
  const MwNounRecord *noun = mw_library_noun (world->library, object->noun);
  MwVariableId variable = noun != NULL ? noun->visibility_variable : 0;
  const float *of_world = mw_variable_find (world, NULL, variable);
  float factor = of_world != NULL ? *of_world : 1;

  if (object->nature.is_hidden)
    return 0;
  mw_object_read_variable (world, object, variable, &factor);
  return mw_max (factor, 0) * mw_zones_get_visibility (world, mw_ground (object->position));
}

float
mw_agent_get_visibility (const MwWorld *world, MwAgentId agent_id)
{
  const MwAgent *agent = world != NULL ? mw_world_agent (world, agent_id) : NULL;

  return agent != NULL ? mw_sight_visibility (world, agent) : 0;
}
