#include "engine/decide/surveying.h"

#include "engine/runes/things.h"
#include "engine/sense/memory.h"
#include "engine/world/game-sight.h"
#include "engine/world/relations.h"
#include "engine/world/zones.h"

/* The agent's own place, or where it takes its target to be. */
static bool
locate (const MwViewpoint *view, MwOf of, MwVec2 *out_place)
{
  MwVec3 place = mw_agent_position (view->agent);
  bool is_there =
    of == MW_OF_SELF || mw_target_locate (view->world, view->agent, view->target, &place);

  *out_place = mw_ground (place);
  return is_there;
}

bool
mw_survey_zone (const MwViewpoint *view, const MwInputRecord *input)
{
  MwVec2 place;

  return locate (view, input->of, &place) && mw_zones_hold (view->world, input->zone, place);
}

bool
mw_survey_death (const MwViewpoint *view, const MwInputRecord *input)
{
  const MwAgent *agent = mw_viewpoint_agent (view, input->of);

  return agent != NULL && !agent->alive;
}

/* The circle of the target's agent or object, if that is what stands at this place. */
static MwObstacleId
get_obstacle (const MwWorld *world, const MwTarget *target, MwVec3 place)
{
  const MwAgent *agent = mw_world_agent (world, target->agent);
  const MwObject *object = mw_world_object (world, target->object);

  if (agent != NULL)
    return agent->obstacle;
  return object != NULL && mw_vec2_equal (mw_ground (object->position), mw_ground (place))
           ? object->obstacle
           : 0;
}

/* An object's place is where it is used from, so a crate can shelter its own use point. With no
 * target the question is about the agent itself. */
bool
mw_survey_exposure (const MwViewpoint *view)
{
  const MwWorld *world = view->world;
  const MwSignal *top = mw_memory_top (world->library, &view->agent->memory);
  MwVec3 place = mw_agent_position (view->agent);
  MwObstacleId obstacle = view->agent->obstacle;

  if (top == NULL)
    return false;
  if (mw_target_locate_use (world, view->agent, view->target, &place))
    obstacle = get_obstacle (world, view->target, place);

  MwTarget threat = mw_signal_as_target (top);
  if (mw_game_has_sight (world))
    return mw_game_sight_reaches (view->world, view->agent, place, &threat, top->position);
  return mw_space_sees (world->space, mw_ground (top->position), mw_ground (place),
                        get_obstacle (world, &threat, top->position), obstacle);
}

static bool
is_known_enough (const MwViewpoint *view, const MwInputRecord *input, MwSensedId id)
{
  return !input->known || mw_memory_knows (&view->agent->memory, id);
}

static uint32_t
count_agents (const MwViewpoint *view, const MwInputRecord *input, MwVec2 center)
{
  const MwPointGrid *grid = mw_world_agent_grid (view->world);
  const MwAgent *subject = mw_viewpoint_agent (view, input->of);
  uint32_t count = 0;

  if (grid == NULL)
    return 0;
  MwPointSearch search = mw_point_grid_search (grid, center, input->range);
  for (const MwGridPoint *point; (point = mw_point_search_next (&search));) {
    const MwAgent *other = mw_pool_slot (&view->world->agents, point->item);

    count += other != view->agent && other != subject
             && (input->noun == 0 || other->noun == input->noun)
             && mw_relation_fits (view->world->library, view->agent, other, input->relation)
             && is_known_enough (view, input, other->id);
  }
  return count;
}

static uint32_t
count_objects (const MwViewpoint *view, const MwInputRecord *input, MwVec2 center)
{
  uint32_t subject = input->of == MW_OF_TARGET ? view->target->object.generation : 0, count = 0;

  for (MwThing thing = mw_things_of_noun (view->world, input->noun, MW_ROLL_NOW); thing.handle != 0;
       thing = mw_things_next (view->world, thing, MW_ROLL_NOW)) {
    const MwObject *object = thing.object;

    count += object != NULL && object->id.generation != subject
             && mw_vec2_distance (center, mw_ground (object->position)) <= input->range
             && is_known_enough (view, input, mw_sensed_object (object->id));
  }
  return count;
}

/* Neither the agent nor whatever is at the center counts. Objects are nobody's ally or enemy. */
float
mw_survey_count (const MwViewpoint *view, const MwInputRecord *input)
{
  bool has_noun = mw_library_noun (view->world->library, input->noun) != NULL;
  MwVec2 center;

  if (!locate (view, input->of, &center) || (input->noun != 0 && !has_noun))
    return 0;
  uint32_t count = count_agents (view, input, center);
  if (has_noun && input->relation == MW_RELATION_ANY)
    count += count_objects (view, input, center);
  return (float) count;
}

/* The agent is on its own side, and needs no senses to know where its allies are. */
float
mw_survey_odds (const MwViewpoint *view, const MwInputRecord *input)
{
  MwInputRecord allies = { .of = MW_OF_SELF, .relation = MW_RELATION_ALLY, .range = input->range };
  MwInputRecord enemies = allies;
  MwVec2 center = view->agent->body->position;

  enemies.relation = MW_RELATION_ENEMY;
  enemies.known = input->known;
  return (float) count_agents (view, &enemies, center)
         / (float) (count_agents (view, &allies, center) + 1);
}
