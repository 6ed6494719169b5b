/* A world's state, and what all of the engine's parts use to reach it. */
#pragma once

#include "engine/base/ranking.h"
#include "engine/base/sized.h"
#include "engine/space/point-grid.h"
#include "engine/space/sight-line.h"
#include "engine/world/agent.h"
#include "engine/world/names.h"
#include "engine/world/pool.h"
#include "engine/world/queue.h"
#include "engine/world/roster.h"

#define MW_MAX_TICK_RATE 1000
#define MW_LAST_STEP 0x7fffffffu

typedef struct MwWall {
  MwWallId id;
  uint32_t source;
  bool closed, blocks_sight, blocks_movement;
  MW_ARRAY (MwVec3) points;
  MW_ARRAY (MwObstacleId) obstacles;
} MwWall;

typedef struct MwRoute {
  MwRouteId id;
  uint32_t source;
  const char *name;
  MwRouteMode mode;
  MW_ARRAY (MwWaypoint) waypoints;
} MwRoute;

typedef struct MwObject {
  MwObjectId id;
  uint32_t source;
  uint64_t key;
  const char *name;
  MwNounId noun; /* now, which sentences may have changed */
  MwVec3 position;
  MwVec2 footing;         /* where it blocks movement, which trails an effect that moves it */
  MwObstacleId obstacle;  /* at its position */
  MwObstacleId footprint; /* at its footing, while that is elsewhere */
  uint64_t last_change;   /* the number of its latest entry in `object_changes`, or 0 */
  MwNature nature;
} MwObject;

/* The `on_end` of a task that a change of library cut short, to be run once the world is whole. */
typedef struct MwOwedEnding {
  MwAgentId agent;
  MwChoice choice;
} MwOwedEnding;

/* A signal of the game's, on its way to an agent. */
typedef struct MwGameSignal {
  MwAgentId agent, source;
  const char *sense;
  MwVec3 position;
  float weight;
} MwGameSignal;

typedef MW_ARRAY (MwSound) MwSounds;
typedef MW_ARRAY (MwTicketId) MwTicketIds;

typedef struct MwTrace {
  MwDecision decision;
  MW_ARRAY (MwTracedCandidate) candidates;
  MW_ARRAY (MwTracedConsideration) considerations;
  bool is_ready;
} MwTrace;

typedef struct MwScanTrace {
  MwScan scan;
  MW_ARRAY (MwPromise) promises;
  MW_ARRAY (MwTracedGoal) goals;
  MW_ARRAY (MwTracedStrategy) strategies;
  MW_ARRAY (MwTracedStep) steps;
  bool is_ready;
} MwScanTrace;

typedef MW_ARRAY (struct MwStepCast) MwStepCasts;

/* What noticing needs to know of a social agent. */
typedef struct MwMember {
  uint32_t generation;
  MwObstacleId obstacle;
  uint32_t noticed_by; /* the generation of the last agent found to notice it */
  MwVec2 position;
} MwMember;

typedef struct MwNounGrid {
  MwPointGrid grid;
  bool is_current;
  uint64_t filled_at; /* the number of the last change that it has */
  uint64_t detours;   /* how many objects its searches have had to set right since */
} MwNounGrid;

/* Working memory. It keeps its capacity, and nothing in it outlasts a call but to save time. */
typedef struct MwScratch {
  MwRoster roster;
  MW_ARRAY (MwNounGrid) object_grids; /* by noun, after one of all objects */
  bool agent_grid_is_current, object_grid_is_current;
  MwSlots object_changes;   /* objects that have come, moved or changed noun, numbered from 1 */
  uint64_t earlier_changes; /* how many entries went before its first */
  uint64_t last_filling;    /* the newest `filled_at` of a grid */
  uint32_t newcomers;       /* agents created since the last step began */
  bool events_may_shrink;   /* as many came at once */
  bool crowd_is_at_rest;    /* nobody who stands has cause to move */
  bool crowd_was_moved;     /* by something else, since its last step */
  uint64_t crowd_edition;   /* of the roster that its members are from */
  MwRanking nearby, sights, hearings, game_signals, thinkers;
  MwSlots sensing, acting, near;
  MwSlots watchers, visible, watching_characters;
  uint64_t watchers_edition;           /* of the roster that those are from */
  float farthest_sight;                /* meters */
  const MwBrainRecord *decaying_brain; /* that `part_kept` was last worked out for */
  float part_kept;
  MW_ARRAY (uint8_t) character_marks;
  MW_ARRAY (struct MwTally) tallies;
  MwSlots by_brain;     /* places among the thinkers */
  MwSlots brain_places; /* by id, where its thinkers go in that */
  MwOutline outline;
  MwRanking claims; /* decide/claims.h */
  bool claims_are_current;
  MW_ARRAY (MwNodeState) end_states;
  MW_ARRAY (MwOwedEnding) owed_endings;
  MW_ARRAY (MwAgentId) dying; /* of a variable, as soon as no tree is running */

  MwPointGrid neighbor_grid; /* these three for the game's own line of sight */
  MwRanking sight_pairs;
  MW_ARRAY (MwSightLine) sight_lines;

  MwPointGrid society_grid;
  MW_ARRAY (MwMember) members; /* by slot; all zero for an agent that is not social */
  bool watchers_are_current; /* no social agent has been added or removed since they were listed */
  MwRanking noticed, wants, strategies;
  MW_ARRAY (int32_t) attitudes;
  MwStepCasts casts;
} MwScratch;

typedef struct MwNamedHandler {
  char *name; /* NULL for the default */
  MwTicketHandler begin;
  void *user_data;
} MwNamedHandler;

/* What the game gave the world. It outlasts restoring. */
typedef struct MwAttachments {
  MwAllocator allocator;
  MwHost host;
  MW_ARRAY (MwNamedHandler) handlers;
  MwAgentId traced_agent;
  MwDecisionObserver observer;
  void *observer_data;
} MwAttachments;

/* Restoring fills in a second struct and copies it over the first, so nothing may point to it. */
struct MwWorld {
  const MwLibrary *library;
  const MwAllocator *allocator; /* NULL for malloc */
  MwAttachments attached;

  /* The state that a snapshot holds. */
  MwSceneId scene;
  uint64_t seed;
  uint32_t tick_rate;
  bool in_turns;
  uint32_t step; /* the one being taken, or else the next */
  MwPool agents, objects, walls, routes;
  MwRunes runes;
  MwValues variables;       /* by id − 1; those of agents are not used */
  MwValues agent_variables; /* a row like that for each slot; those of the world are not used */
  MwSounds noises;          /* to be heard on the next step */
  MW_ARRAY (MwGameSignal) game_signals;
  MW_ARRAY (MwEvent) events; /* the last step's, then any that wait for the next */
  uint32_t reported_events;
  MwPool zones;
  MwValues faction_variables;           /* a row for each faction; empty if no variable is theirs */
  MW_ARRAY (struct MwExtras) extras;    /* by an agent's slot, and only as far as needed */
  MW_ARRAY (struct MwFitting) fittings; /* likewise by an object's */

  /* What follows from it. */
  MwNames names;
  const char *sight, *hearing; /* those words, as kept */
  MwSpace *space;
  MwPathfinder *pathfinder;
  MwCrowd *crowd;
  uint32_t next_cue_step; /* no cue is due before it */

  /* For the game to read. */
  MwSounds sounds;
  MW_ARRAY (MwDropped) dropped;
  MwTrace trace, preview;
  MwScanTrace scan_trace, scan_preview;
  MwTicketIds begun_tickets, abandoned_tickets; /* that it has yet to be told of */
  MwQueue queue;                                /* empty between calls */

  const struct MwSupposing *supposing; /* only during mw_agent_suppose() */
  bool is_observed;                    /* by the decision observer, which may suppose */
  bool is_stepping;                    /* or telling the game of tickets */
  bool is_being_read;                  /* by a callback that was given it as const */
  bool short_of_memory;                /* something was left undone in this call */
  MwScratch scratch;
};

/* ---- Lifetime ---- */

/* Sets up a zeroed world, with nothing in it. If this fails it must still be released. */
bool mw_world_init (MwWorld *world, const MwLibrary *library, const MwAllocator *allocator);
void mw_world_release (MwWorld *world);

/* ---- Public calls that change the world ---- */

/* Whether the world may be changed now. It also makes room for a few events. */
MwResult mw_world_begin_change (MwWorld *world);
/* The same, and finds the agent. */
MwResult mw_world_begin_agent_change (MwWorld *world, MwAgentId id, MwAgent **out_agent);
/* Ends a call that may have ended a task or run short of memory. Inside a step it does nothing. */
MwResult mw_world_end_change (MwWorld *world);

/* Passes on the result of an allocation, and notes a failure for the end of the call. */
static inline bool
mw_world_got_memory (MwWorld *world, bool got)
{
  if (!got)
    world->short_of_memory = true;
  return got;
}

/* Appends to one of the world's arrays, noting a failure. */
#define mw_world_push(world, array, ...)                                                           \
  mw_world_got_memory ((world), mw_array_push ((world)->allocator, (array), __VA_ARGS__))

/* Whether a callback of the game's is in the middle of a phase, so that its changes must wait. */
static inline bool
mw_world_must_queue (const MwWorld *world)
{
  return world != NULL && world->is_being_read;
}

static inline bool
mw_is_place (MwVec3 v)
{
  return fabsf (v.x) <= MW_MAX_COORDINATE && fabsf (v.y) <= MW_MAX_COORDINATE
         && fabsf (v.z) <= MW_MAX_COORDINATE;
}

static inline bool
mw_are_places (const MwVec3 *points, uint32_t count)
{
  for (uint32_t i = 0; i < count; i++)
    if (points == NULL || !mw_is_place (points[i]))
      return false;
  return true;
}

/* ---- Events, names and time ---- */

/* Fills in the step and the agent, which may be NULL. Strings must be ones that the world keeps. */
void mw_world_emit (MwWorld *world, const MwAgent *agent, MwEvent event);

void mw_world_drop_reported_events (MwWorld *world);

/* The world's own copy; NULL counts as empty. NULL if memory runs out. */
const char *mw_world_keep (MwWorld *world, const char *text);

static inline float
mw_world_steps_to_seconds (const MwWorld *world, uint32_t steps)
{
  return (float) steps / (float) world->tick_rate;
}

/* Whether so many seconds have passed since that step. */
static inline bool
mw_world_has_waited (const MwWorld *world, uint32_t since, float seconds)
{
  return world->step - since >= mw_world_seconds_to_steps (world, seconds);
}

/* ---- Finding things ---- */

static inline MwAgent *
mw_world_agent (const MwWorld *world, MwAgentId id)
{
  return mw_pool_find (&world->agents, id.index, id.generation);
}

static inline MwObject *
mw_world_object (const MwWorld *world, MwObjectId id)
{
  return mw_pool_find (&world->objects, id.index, id.generation);
}

static inline MwRoute *
mw_world_route (const MwWorld *world, MwRouteId id)
{
  return mw_pool_find (&world->routes, id.index, id.generation);
}

/* The oldest agent at or after `*position`, which moves on; NULL at the end.
 *
 *   MwAgent *agent;
 *   for (uint32_t i = 0; (agent = mw_world_next_living (world, &i));)
 */
static inline MwAgent *
mw_world_next_living (const MwWorld *world, uint32_t *position)
{
  while (*position < world->agents.order.count) {
    MwAgent *agent = mw_pool_at (&world->agents, (*position)++);

    if (agent->alive)
      return agent;
  }
  return NULL;
}

/* It stays as it is while agents come and go, until this is called again. */
static inline const MwRoster *
mw_world_get_roster (MwWorld *world)
{
  if (!world->scratch.roster.is_current)
    mw_roster_draw_up (world);
  return &world->scratch.roster;
}

/* To be called when an agent is added, is removed, dies, or gets another character or noun. */
static inline void
mw_world_outdate_roster (MwWorld *world)
{
  world->scratch.roster.is_current = world->scratch.agent_grid_is_current = false;
}

/* Has it think on the next occasion, unless its interval is 0. */
static inline void
mw_agent_stir (const MwWorld *world, MwAgent *agent)
{
  agent->mind.stirred = true;
  mw_roster_mark (&world->scratch.roster, agent, MW_MARK_PROMPTED);
}

/* Puts it elsewhere on the ground, at the same height. */
static inline void
mw_agent_slide (MwWorld *world, MwAgent *agent, MwVec2 place)
{
  agent->body->position = place;
  if (world->scratch.roster.is_current && agent->alive)
    *mw_roster_position (&world->scratch.roster, agent->id.index) = place;
  world->scratch.agent_grid_is_current = world->scratch.crowd_is_at_rest = false;
  world->scratch.crowd_was_moved = true;
  if (agent->obstacle != 0)
    mw_agent_move_obstacle (world, agent);
}

/* A grid of the living agents, whose items are their slots. NULL if memory runs out. */
const MwPointGrid *mw_world_agent_grid (MwWorld *world);

/* The living agents, or the objects of a noun (0 for any), within `range`, oldest first. Each
 * `item` is a slot of their pool. The list lasts until either of these is called again. */
const MwRanking *mw_world_agents_near (MwWorld *world, MwVec2 center, float range);
const MwRanking *mw_world_objects_near (MwWorld *world, MwVec2 center, float range, MwNounId noun);
/* Call when an object has come, moved or changed its noun. One that is removed needs no call. */
void mw_world_note_object (MwWorld *world, MwObject *object);
