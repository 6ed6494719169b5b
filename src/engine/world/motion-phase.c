/* The phase in which everyone moves. Most go on as they were going, and their gaits and bodies are
 * all that is read of them. The others are attended to as agents. */
#include "engine/base/prefetch.h"
#include "engine/space/turning.h"
#include "engine/world/footsteps.h"
#include "engine/world/game-moves.h"
#include "engine/world/motion.h"

/* So many bodies move, and then they turn. A processor overlaps the rounds of two short loops
 * better than those of a long one. */
#define SQUAD 32

#define NEEDS_ATTENTION (MW_MARK_ACTIVE | MW_MARK_ADRIFT | MW_MARK_REDIRECTED)

typedef struct Phase {
  MwWorld *world;
  const uint32_t *slots; /* of the living */
  uint32_t count;
  MwGridPoint *places; /* in the same order */
  MwBody *bodies;      /* these three by slot */
  MwGait *gaits;
  uint8_t *marks;
  float seconds;
} Phase;

static inline MwAgent *
get_agent (const Phase *phase, uint32_t slot)
{
  return mw_pool_slot (&phase->world->agents, slot);
}

static inline bool
is_near_goal (const MwBody *body, MwVec2 goal, float within)
{
  return mw_vec2_distance_squared (body->position, goal) <= within * within;
}

/* ---- Moving ---- */

/* Tells whether it had cause to move. */
static bool
move_agent (const Phase *phase, MwAgent *agent)
{
  MwWorld *world = phase->world;
  MwMotion *motion = &agent->motion;
  uint32_t slot = agent->id.index;
  float speed = agent->traits->speed;

  if (motion->steered) {
    mw_crowd_steer (world->crowd, slot, mw_vec2_scale (motion->steering, speed), phase->seconds);
    return true;
  }
  if (mw_game_has_body (world, agent)) {
    mw_walk_stop (&agent->body->walk);
    return false;
  }
  if (!motion->wants_walk)
    return mw_crowd_stand (world->crowd, slot, speed, phase->seconds);
  motion->progress = mw_crowd_walk (world->crowd, slot, motion->goal, motion->within,
                                    speed * motion->pace, phase->seconds);
  mw_world_got_memory (world, motion->progress != MW_WALK_OUT_OF_MEMORY);
  return true;
}

/* The same, without reading the agent unless its walk ends. */
static inline bool
move_by_gait (const Phase *phase, uint32_t slot)
{
  const MwGait *gait = &phase->gaits[slot];
  MwCrowd *crowd = phase->world->crowd;

  if (!(phase->marks[slot] & MW_MARK_MOVING))
    return mw_crowd_stand (crowd, slot, gait->speed, phase->seconds);

  MwWalkStatus progress =
    mw_crowd_walk (crowd, slot, gait->goal, gait->within, gait->speed, phase->seconds);
  if (progress != MW_WALK_UNDER_WAY) {
    get_agent (phase, slot)->motion.progress = progress;
    mw_world_got_memory (phase->world, progress != MW_WALK_OUT_OF_MEMORY);
    phase->marks[slot] |= MW_MARK_REDIRECTED;
  }
  return true;
}

static inline void
keep_in_world (MwBody *body)
{
  if (fabsf (body->position.x) <= MW_MAX_COORDINATE
      && fabsf (body->position.y) <= MW_MAX_COORDINATE)
    return;
  body->position.x = mw_clamp (body->position.x, -MW_MAX_COORDINATE, MW_MAX_COORDINATE);
  body->position.y = mw_clamp (body->position.y, -MW_MAX_COORDINATE, MW_MAX_COORDINATE);
}

/* ---- What follows from a move ---- */

static void
leave_traces (MwWorld *world, const MwAgent *agent, MwVec2 before)
{
  const MwMotion *motion = &agent->motion;

  if (mw_vec2_equal (agent->body->position, before))
    return;
  if (agent->obstacle != 0)
    mw_agent_move_obstacle (world, agent);
  if (mw_footsteps_matter (world) && (motion->steered || motion->wants_walk))
    mw_footsteps_take (world, agent, mw_vec2_distance (before, agent->body->position),
                       motion->steered ? mw_vec2_length (motion->steering) : motion->pace);
}

static void
turn_agent (const MwWorld *world, MwAgent *agent)
{
  MwMotion *motion = &agent->motion;
  MwBody *body = agent->body;

  if (motion->steered || motion->wants_turn || motion->wants_walk) {
    MwVec2 heading =
      motion->wants_turn && !motion->steered
        ? motion->turn_to
        : mw_vec2_normalize (motion->steered ? motion->steering : body->walk.velocity);

    body->facing = mw_turn (body->facing, heading, mw_motion_get_most_turn (world, agent));
  }
  motion->wants_turn = false;
}

/* Leaves the agent's next steps to its gait, if that can tell all there is to them. */
static void
set_gait (const Phase *phase, const MwAgent *agent)
{
  const MwWorld *world = phase->world;
  const MwMotion *motion = &agent->motion;

  if (motion->steered || agent->obstacle != 0 || mw_game_has_body (world, agent))
    return;
  phase->gaits[agent->id.index] = (MwGait){
    .goal = motion->goal,
    .within = motion->within,
    .speed = agent->traits->speed * (motion->wants_walk ? motion->pace : 1),
    .most_turn = mw_motion_get_most_turn (world, agent),
  };
  phase->marks[agent->id.index] &= (uint8_t) ~MW_MARK_REDIRECTED;
}

/* The last of an agent's step. */
static void
finish_step (const Phase *phase, MwAgent *agent)
{
  MwMotion *motion = &agent->motion;
  uint8_t *marks = &phase->marks[agent->id.index];

  turn_agent (phase->world, agent);
  if (motion->wants_walk
      && ((*marks & MW_MARK_ACTIVE) || motion->progress != MW_WALK_UNDER_WAY
          || is_near_goal (agent->body, motion->goal, motion->within))) {
    motion->wants_walk = false;
    *marks |= MW_MARK_ACTIVE;
  }
  if (!motion->wants_walk) {
    *marks &= (uint8_t) ~(MW_MARK_ADRIFT | MW_MARK_MOVING);
    *marks |= (motion->owner != 0 ? MW_MARK_ADRIFT : 0) | (motion->steered ? MW_MARK_MOVING : 0);
  }
  if (!(*marks & MW_MARK_ACTIVE))
    set_gait (phase, agent);
}

/* ---- The phase ---- */

/* Asks for those of the living from `first` up to `end` who need attention. */
static void
fetch_squad (const Phase *phase, uint32_t first, uint32_t end)
{
  for (uint32_t i = first; i < end; i++)
    if (phase->marks[phase->slots[i]] & NEEDS_ATTENTION)
      mw_prefetch_lines (get_agent (phase, phase->slots[i]),
                         offsetof (MwAgent, motion.errand.began_at));
}

/* Tells whether any of them had cause to move. */
static bool
move_squad (const Phase *phase, uint32_t first, uint32_t end)
{
  bool is_astir = false;

  for (uint32_t i = first; i < end; i++) {
    uint32_t slot = phase->slots[i];

    is_astir |= phase->marks[slot] & NEEDS_ATTENTION ? move_agent (phase, get_agent (phase, slot))
                                                     : move_by_gait (phase, slot);
    keep_in_world (&phase->bodies[slot]);
  }
  for (uint32_t i = first; i < end; i++) {
    uint32_t slot = phase->slots[i];
    MwBody *body = &phase->bodies[slot];
    const MwGait *gait = &phase->gaits[slot];
    MwVec2 before = phase->places[i].position;
    bool walks = phase->marks[slot] & MW_MARK_MOVING;

    phase->places[i].position = body->position;
    if ((phase->marks[slot] & NEEDS_ATTENTION)
        || (walks && is_near_goal (body, gait->goal, gait->within))) {
      leave_traces (phase->world, get_agent (phase, slot), before);
      finish_step (phase, get_agent (phase, slot));
    } else if (walks) {
      body->facing =
        mw_turn (body->facing, mw_vec2_normalize (body->walk.velocity), gait->most_turn);
    }
  }
  return is_astir;
}

static inline uint32_t
find_squad_end (const Phase *phase, uint32_t first)
{
  return phase->count - first > SQUAD ? first + SQUAD : phase->count;
}

/* The living are the crowd's members. False if memory runs out. */
static bool
move_crowd (const Phase *phase)
{
  MwWorld *world = phase->world;
  MwScratch *scratch = &world->scratch;
  bool is_astir = false;

  if (scratch->crowd_edition != scratch->roster.edition
      && !mw_world_got_memory (world, mw_crowd_enlist (world->crowd, phase->slots, phase->count)))
    return false;
  scratch->crowd_edition = scratch->roster.edition;
  if (mw_game_has_moves (world) || mw_footsteps_matter (world))
    mw_roster_mark_all (&scratch->roster, MW_MARK_REDIRECTED);

  mw_crowd_begin_step (world->crowd, scratch->crowd_was_moved);
  for (uint32_t first = 0, end; first < phase->count; first = end) {
    end = find_squad_end (phase, first);
    fetch_squad (phase, end, find_squad_end (phase, end));
    is_astir |= move_squad (phase, first, end);
  }
  mw_world_got_memory (world, mw_crowd_got_memory (world->crowd));
  scratch->crowd_was_moved = false;
  scratch->crowd_is_at_rest = scratch->roster.is_current && !is_astir;
  scratch->agent_grid_is_current =
    scratch->agent_grid_is_current
    && mw_point_grid_allow_for (&scratch->roster.grid, mw_crowd_get_longest_move (world->crowd));
  return true;
}

/* Stops the walks that were not asked for again. Returns whether anyone is to move. */
static bool
gather_walkers (const Phase *phase)
{
  bool any = false;

  for (uint32_t i = 0; i < phase->count; i++) {
    uint32_t slot = phase->slots[i];

    if (!(phase->marks[slot] & (any ? MW_MARK_ADRIFT : MW_MARK_ADRIFT | MW_MARK_MOVING)))
      continue;

    MwAgent *agent = get_agent (phase, slot);
    const MwMotion *motion = &agent->motion;
    if (motion->owner != 0 && !motion->wants_walk)
      mw_motion_stop (phase->world, agent);
    any |= (motion->wants_walk && !mw_game_has_body (phase->world, agent)) || motion->steered;
  }
  return any;
}

void
mw_motion_move_all (MwWorld *world)
{
  const MwRoster *roster = mw_world_get_roster (world);
  const Phase phase = {
    .world = world,
    .slots = roster->living.items,
    .count = roster->living.count,
    .places = roster->grid.added.items,
    .bodies = mw_crowd_get_bodies (world->crowd),
    .gaits = roster->gaits.items,
    .marks = roster->marks.items,
    .seconds = mw_world_steps_to_seconds (world, 1),
  };
  bool is_astir =
    gather_walkers (&phase) || !(world->scratch.crowd_is_at_rest || mw_game_has_moves (world));

  if (is_astir && move_crowd (&phase))
    return;
  for (uint32_t i = 0; i < phase.count; i++)
    if (phase.marks[phase.slots[i]] & (MW_MARK_ADRIFT | MW_MARK_MOVING))
      finish_step (&phase, get_agent (&phase, phase.slots[i]));
}
