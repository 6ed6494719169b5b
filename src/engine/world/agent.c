/* Adding, changing, placing and removing agents. */
#include "engine/decide/tasks.h"
#include "engine/runes/things.h"
#include "engine/sense/memory.h"
#include "engine/society/society.h"
#include "engine/world/extras.h"
#include "engine/world/footsteps.h"
#include "engine/world/game-moves.h"
#include "engine/world/motion.h"
#include "engine/world/tickets.h"
#include "engine/world/variables.h"

/* Room made at once, so that an agent's first sights and noises allocate nothing. */
#define FIRST_SIGNALS 2

MwVec3
mw_facing_from_degrees (float degrees)
{
  return isfinite (degrees) ? mw_raise (mw_vec2_from_angle (mw_radians (degrees)), 0)
                            : (MwVec3){ 0 };
}

float
mw_facing_to_degrees (MwVec3 facing)
{
  return isfinite (facing.x + facing.y) ? mw_degrees (mw_vec2_angle (mw_ground (facing))) : 0;
}

static MwObstacle
obstacle_of (const MwAgent *agent)
{
  return mw_obstacle_circle (agent->body->position, agent->traits->radius, MW_BLOCKS_SIGHT);
}

static void
remove_obstacle (MwWorld *world, MwAgent *agent)
{
  if (agent->obstacle != 0)
    mw_space_remove (world->space, agent->obstacle);
  agent->obstacle = 0;
}

static void
look_up_character (const MwWorld *world, MwAgent *agent)
{
  const MwLibrary *library = world->library;
  const MwCharacterRecord *found = mw_library_character (library, agent->character);
  const MwCharacterRecord *traits = found != NULL ? found : &library->default_character;
  const MwBrainRecord *brain = mw_library_brain (library, traits->brain);

  agent->traits = traits;
  mw_body_set_radius (agent->body, traits->radius);
  agent->has_brain = brain != NULL || traits->social;
  agent->brain = brain != NULL ? brain : &library->default_brain;
  agent->brain_id = brain != NULL ? traits->brain : 0;
  agent->faction = mw_library_faction (library, traits->faction) ? traits->faction : 0;
  agent->think_steps = mw_world_seconds_to_steps (world, agent->brain->think_interval);
  if (agent->think_steps == 0 && agent->brain->think_interval > 0)
    agent->think_steps = 1;
}

static bool
make_room (MwWorld *world, MwAgent *agent)
{
  const MwAllocator *allocator = world->allocator;
  uint32_t signals = agent->has_brain ? FIRST_SIGNALS : 0;
  const MwBrainPlan *plan = &world->library->brain_plans[agent->brain_id];

  return mw_array_reserve (allocator, &agent->mind.nodes, plan->largest_tree)
         && mw_array_reserve (allocator, &agent->mind.task_ends, agent->brain->tasks.count)
         && mw_array_reserve (allocator, &agent->memory.signals, signals)
         && mw_array_reserve (allocator, &agent->memory.in_sight,
                              plan->cone_count > 0 ? signals : 0);
}

MwNounId
mw_agent_given_noun (const MwWorld *world, const MwAgent *agent)
{
  return mw_library_noun (world->library, agent->traits->noun) ? agent->traits->noun : 0;
}

bool
mw_agent_renew_obstacle (MwWorld *world, MwAgent *agent)
{
  /* While it is being bound, it is about to start afresh as any new noun that it is given. */
  MwNounId given = mw_agent_given_noun (world, agent);
  const MwNounRecord *noun =
    mw_library_noun (world->library, given == agent->nature.given ? agent->noun : given);
  MwObstacleId obstacle = 0;

  if (agent->alive && noun != NULL && noun->blocks_sight && !agent->nature.is_hidden) {
    obstacle = mw_space_add (world->space, obstacle_of (agent));
    if (obstacle == 0)
      return false;
  }
  remove_obstacle (world, agent);
  agent->obstacle = obstacle;
  mw_roster_mark (&world->scratch.roster, agent, MW_MARK_REDIRECTED);
  return true;
}

bool
mw_agent_embody (MwWorld *world, MwAgent *agent)
{
  uintptr_t before = (uintptr_t) mw_crowd_get_bodies (world->crowd);
  bool got_memory = mw_crowd_renew_body (world->crowd, agent->id.index);
  MwBody *bodies = mw_crowd_get_bodies (world->crowd);
  bool have_moved = (uintptr_t) bodies != before;

  for (uint32_t slot = 0; have_moved && slot < world->agents.slot_count; slot++) {
    MwAgent *other = mw_pool_slot (&world->agents, slot);

    if (other->body != NULL)
      other->body = &bodies[slot];
  }
  if (got_memory)
    agent->body = &bodies[agent->id.index];
  return got_memory;
}

bool
mw_agent_bind (MwWorld *world, MwAgent *agent)
{
  MwMemory *memory = &agent->memory;

  look_up_character (world, agent);
  mw_world_outdate_roster (world);
  world->scratch.crowd_is_at_rest = world->scratch.claims_are_current = false;
  if (!make_room (world, agent) || !mw_agent_renew_obstacle (world, agent)
      || !mw_social_bind (world, agent))
    return false;

  uint32_t levels = agent->brain->severities.count;
  memory->severity = memory->severity < levels ? memory->severity : levels;
  memory->alertness = memory->alertness < levels ? memory->alertness : levels;
  return true;
}

void
mw_agent_release (MwWorld *world, MwAgent *agent)
{
  const MwAllocator *allocator = world->allocator;

  mw_world_outdate_roster (world);
  remove_obstacle (world, agent);
  mw_thing_dismiss (world, mw_agent_as_thing (agent));
  mw_social_release (world, agent);
  mw_extras_release (world, agent);
  mw_array_release (allocator, &agent->patrols);
  mw_array_release (allocator, &agent->memory.signals);
  mw_array_release (allocator, &agent->memory.in_sight);
  mw_array_release (allocator, &agent->mind.nodes);
  mw_array_release (allocator, &agent->mind.dynamic_tasks);
  mw_array_release (allocator, &agent->mind.task_ends);
  mw_array_release (allocator, &agent->mind.node_ends);
}

void
mw_agent_move_obstacle (MwWorld *world, const MwAgent *agent)
{
  mw_world_got_memory (world,
                       mw_space_replace (world->space, agent->obstacle, obstacle_of (agent)));
}

void
mw_agent_place (MwWorld *world, MwAgent *agent, MwVec3 position)
{
  agent->height = position.z;
  mw_agent_slide (world, agent, mw_ground (position));
}

/* A direction along the ground; zero if it has none. */
static MwVec2
heading_of (MwVec3 facing)
{
  return mw_vec2_normalize (mw_ground (facing));
}

static void
face (MwAgent *agent, MwVec3 facing)
{
  if (mw_vec2_length_squared (mw_ground (facing)) > 1e-12f)
    agent->body->facing = heading_of (facing);
}

static MwResult
check_def (const MwWorld *world, const MwAgentDef *def)
{
  if (def == NULL || !mw_is_place (def->position) || !mw_is_place (def->facing))
    return MW_ERROR_INVALID_ARGUMENT;
  return def->character <= world->library->project.characters.count ? MW_OK : MW_ERROR_NOT_FOUND;
}

static bool
set_up (MwWorld *world, MwAgent *agent, const MwAgentDef *def)
{
  agent->name = mw_world_keep (world, def->name);
  if (agent->name == NULL || !mw_agent_embody (world, agent))
    return false;
  agent->identity = agent->name[0] != '\0' ? mw_hash_text (world->seed, agent->name)
                                           : mw_hash_number (world->seed, agent->id.generation);
  agent->random.state = agent->identity;
  agent->source = def->source;
  agent->key = def->key;
  agent->character = def->character;
  agent->home = def->position;
  agent->body->position = mw_ground (def->position);
  agent->height = def->position.z;
  agent->body->facing = mw_vec2 (1, 0);
  face (agent, def->facing);
  agent->alive = true;
  agent->memory.calming_since = MW_NEVER;
  agent->mind.decided_at = MW_NEVER;
  agent->mind.stirred = true;
  return mw_agent_bind (world, agent) && mw_variables_start (world, agent);
}

MwResult
mw_agent_create (MwWorld *world, const MwAgentDef *def, MwAgentId *out_agent)
{
  if (mw_world_must_queue (world) && out_agent == NULL)
    return mw_queue_add (world, MW_CALL_AGENT_CREATE, (MwCall){ .given = def });

  def = mw_sized_read (def, &(MwAgentDef) MW_AGENT_DEF_INIT);
  MwResult result = mw_world_begin_change (world);

  if (result == MW_OK)
    result = check_def (world, def);
  if (result != MW_OK)
    return result;

  MwAgent *agent = mw_pool_add (&world->agents, world->allocator);
  if (agent == NULL)
    return MW_ERROR_OUT_OF_MEMORY;
  if (!set_up (world, agent, def)) {
    mw_agent_release (world, agent);
    mw_pool_undo_add (&world->agents, agent);
    return MW_ERROR_OUT_OF_MEMORY;
  }
  mw_thing_admit (world, mw_agent_as_thing (agent), mw_agent_given_noun (world, agent));
  world->scratch.newcomers++;
  if (out_agent != NULL)
    *out_agent = agent->id;
  return MW_OK;
}

MwResult
mw_agent_change (MwWorld *world, MwAgentId agent_id, const MwAgentDef *def)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (world, MW_CALL_AGENT_CHANGE, (MwCall){ .agent = agent_id, .given = def });

  def = mw_sized_read (def, &(MwAgentDef) MW_AGENT_DEF_INIT);
  MwAgent *agent;
  MwResult result = mw_world_begin_agent_change (world, agent_id, &agent);

  if (result == MW_OK)
    result = check_def (world, def);
  if (result != MW_OK)
    return result;

  const char *name = mw_world_keep (world, def->name);
  MwCharacterId character = agent->character;
  agent->character = def->character;
  if (name == NULL || !mw_agent_bind (world, agent)) {
    agent->character = character;
    look_up_character (world, agent);
    mw_agent_renew_obstacle (world, agent); /* there is room for the one that it had */
    return MW_ERROR_OUT_OF_MEMORY;
  }
  mw_thing_admit (world, mw_agent_as_thing (agent), mw_agent_given_noun (world, agent));
  agent->mind.stirred |= character != def->character;
  agent->name = name;
  agent->source = def->source;
  agent->key = def->key;
  agent->home = def->position;
  return mw_world_end_change (world);
}

void
mw_agent_die (MwWorld *world, MwAgent *agent)
{
  mw_world_emit (world, agent, (MwEvent){ .kind = MW_EVENT_DIED });
  mw_social_leave (world, agent);
  agent->alive = false;
  mw_world_outdate_roster (world);
  mw_task_end (world, agent, MW_ENDING_INTERRUPTED);
  agent->mind.pending = agent->mind.best = (MwChoice){ 0 };
  agent->motion = (MwMotion){ 0 };
  mw_walk_stop (&agent->body->walk);
  mw_memory_clear (&agent->memory);
  remove_obstacle (world, agent);
}

MwResult
mw_agent_kill (MwWorld *world, MwAgentId agent_id)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (world, MW_CALL_AGENT_KILL, (MwCall){ .agent = agent_id });

  MwAgent *agent;
  MwResult result = mw_world_begin_agent_change (world, agent_id, &agent);

  if (result != MW_OK)
    return result;
  if (!agent->alive)
    return MW_ERROR_DEAD;
  mw_agent_die (world, agent);
  return mw_world_end_change (world);
}

MwResult
mw_agent_destroy (MwWorld *world, MwAgentId agent_id)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (world, MW_CALL_AGENT_DESTROY, (MwCall){ .agent = agent_id });

  MwAgent *agent;
  MwResult result = mw_world_begin_agent_change (world, agent_id, &agent);

  if (result != MW_OK)
    return result;
  mw_social_leave (world, agent);
  mw_task_end (world, agent, MW_ENDING_INTERRUPTED);
  mw_agent_release (world, agent);
  mw_pool_remove (&world->agents, agent);
  return mw_world_end_change (world);
}

MwResult
mw_agent_set_pose (MwWorld *world, MwAgentId agent_id, MwVec3 position, MwVec3 facing)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (world, MW_CALL_SET_POSE,
                         (MwCall){ .agent = agent_id, .position = position, .facing = facing });

  MwAgent *agent;
  MwResult result = mw_world_begin_agent_change (world, agent_id, &agent);

  if (result != MW_OK)
    return result;
  if (!mw_is_place (position) || !mw_is_place (facing))
    return MW_ERROR_INVALID_ARGUMENT;
  if (!mw_game_has_body (world, agent)
      && !mw_vec2_equal (mw_ground (position), agent->body->position))
    mw_motion_stop (world, agent);
  float stride = mw_distance_between (mw_agent_position (agent), position);

  mw_agent_place (world, agent, position);
  if (mw_ticket_is_open (&agent->motion.errand) && mw_footsteps_matter (world))
    mw_footsteps_take (world, agent, stride, agent->motion.pace);
  face (agent, facing);
  mw_roster_wake (&world->scratch.roster, agent);
  return mw_world_end_change (world);
}

MwResult
mw_agent_steer (MwWorld *world, MwAgentId agent_id, MwVec3 direction)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (world, MW_CALL_STEER, (MwCall){ .agent = agent_id, .facing = direction });

  MwAgent *agent;
  MwResult result = mw_world_begin_agent_change (world, agent_id, &agent);

  if (result != MW_OK)
    return result;
  if (!mw_is_place (direction))
    return MW_ERROR_INVALID_ARGUMENT;
  if (!agent->alive)
    return MW_ERROR_DEAD;

  MwVec2 steering = mw_ground (direction);
  agent->motion.steering = mw_vec2_length (steering) > 1 ? heading_of (direction) : steering;
  agent->motion.steered = true;
  mw_roster_mark (&world->scratch.roster, agent, MW_MARK_MOVING);
  mw_motion_stop (world, agent);
  return mw_world_end_change (world);
}

MwResult
mw_agent_let_go (MwWorld *world, MwAgentId agent_id)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (world, MW_CALL_LET_GO, (MwCall){ .agent = agent_id });

  MwAgent *agent;
  MwResult result = mw_world_begin_agent_change (world, agent_id, &agent);

  if (result == MW_OK && agent->motion.steered) {
    agent->motion.steered = false;
    agent->motion.steering = mw_vec2 (0, 0);
    mw_motion_stop (world, agent);
  }
  return result;
}

uint32_t
mw_world_count_agents (const MwWorld *world)
{
  return world != NULL ? world->agents.order.count : 0;
}

MwAgentId
mw_world_get_agent (const MwWorld *world, uint32_t position)
{
  if (position >= mw_world_count_agents (world))
    return (MwAgentId){ 0 };
  return ((const MwAgent *) mw_pool_at (&world->agents, position))->id;
}

MwAgentId
mw_world_find_agent (const MwWorld *world, const char *name)
{
  const MwAgent *agent =
    world != NULL ? mw_names_find_bearer (&world->names, &world->agents, MwAgent, name) : NULL;

  return agent != NULL ? agent->id : (MwAgentId){ 0 };
}
