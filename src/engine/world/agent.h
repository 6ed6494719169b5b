/* An agent's state. All of it is plain data, described for snapshots in agent-archive.c. Strings
 * are kept by the world (names.h), and steps are counted from the world's first. */
#pragma once

#include "engine/base/array.h"
#include "engine/base/random.h"
#include "engine/library/library.h"
#include "engine/runes/nature.h"
#include "engine/space/crowd.h"

/* ---- Senses ---- */

typedef enum MwSignalOrigin {
  MW_SIGNAL_SIGHT,
  MW_SIGNAL_NOISE,
  MW_SIGNAL_GAME,
} MwSignalOrigin;

/* Who or what was sensed: an agent's id, or an object's with MW_SENSED_OBJECT in its generation.
 * So it names no agent by mistake, and objects sort after agents. */
typedef MwAgentId MwSensedId;
#define MW_SENSED_OBJECT 0x80000000u

typedef struct MwSignal {
  uint32_t number; /* from 1, never used twice by an agent */
  uint8_t origin;  /* MwSignalOrigin */
  bool is_quiet;   /* a sight that does not alert */
  bool is_hearsay; /* it is where its source said to look, and so never follows its source */
  MwSensedId source;
  const char *name; /* of its source, else its noise, else its sense */
  const char *sense;
  MwNoiseId noise;
  MwVec3 position;
  float weight;
  uint32_t fed_at;
} MwSignal;

typedef struct MwSighted {
  MwSensedId agent;
  const char *name;
} MwSighted;

typedef struct MwMemory {
  MW_ARRAY (MwSignal) signals;   /* oldest first */
  MW_ARRAY (MwSighted) in_sight; /* in order of creation */
  uint32_t severity, alertness;
  uint32_t calming_since; /* MW_NEVER unless severity is below alertness */
  uint32_t signals_made;
  MwSignal forgotten; /* the running task's target once it has left `signals` */
} MwMemory;

/* ---- Deciding ---- */

typedef struct MwDynamicTask {
  MwTaskHandle handle;
  MwDynamicTaskDef def;
} MwDynamicTask;

/* The last time that a task ended. */
typedef struct MwTaskEnd {
  MwTaskId task;
  uint32_t step;
  bool failed_at_once;
  uint8_t cause; /* from here on, an MwFailure in less room */
  uint16_t condition;
  uint32_t node;
  const char *target;
} MwTaskEnd;

/* The last time that the children of a `cooldown` node ended. */
typedef struct MwNodeEnd {
  MwTaskId task;
  uint32_t node, step;
} MwNodeEnd;

typedef enum MwTicketStage {
  MW_TICKET_NONE, /* the node waits its preview seconds */
  MW_TICKET_OFFERED,
  MW_TICKET_TAKEN,
  MW_TICKET_SUCCEEDED,
  MW_TICKET_FAILED,
} MwTicketStage;

/* Zeroed when its node begins. What `mark`, `count` and `place` mean is up to the node. */
typedef struct MwNodeState {
  uint8_t status; /* MwNodeStatus */
  uint8_t ticket; /* MwTicketStage; the ticket's number is `count` */
  uint8_t cause;  /* MwFailureCause, on the step that it fails for a reason of its own */
  uint32_t began_at;
  uint32_t child; /* the node that is running under it, or 0 */
  uint32_t mark, count;
  MwVec2 place;
  float height; /* of `place`, if it is somewhere to walk to */
} MwNodeState;

/* How a social agent's strategy competes: as one more dynamic task, with a fixed total and no tree.
 * While it runs, the current choice has `is_strategy`, and there are no task events for it. */
typedef struct MwStrategyBid {
  bool is_open;
  float total;
} MwStrategyBid;

/* Acting reads up to `current`, and deciding from there on. */
typedef struct MwMind {
  MW_ARRAY (MwNodeEnd) node_ends;
  MW_ARRAY (MwTaskEnd) task_ends;
  MW_ARRAY (MwNodeState) nodes; /* of the current task's tree */
  MwChoice current, pending, best;
  uint32_t started_at; /* of the current task */
  uint32_t decided_at;
  MwStrategyBid strategy;
  bool busy;
  bool asked;     /* to think on the next step */
  bool stirred;   /* by something that makes it think, unless its interval is 0 */
  bool is_rested; /* it is known that no task is cooling down; this only saves time */
  uint32_t handles_made, tickets_made;
  MW_ARRAY (MwDynamicTask) dynamic_tasks;
} MwMind;

/* ---- Moving ---- */

/* Acting asks for a walk or a turn anew on each step, and moving carries it out. */
typedef struct MwMotion {
  uint32_t owner; /* of the walk: a node, or 0 while it stands */
  MwVec2 goal;
  float within, pace;
  MwWalkStatus progress;
  bool was_blocked;            /* why the walk that has just failed did */
  bool wants_walk, wants_turn; /* only during a step, or while it coasts (motion.h) */
  MwVec2 turn_to;
  bool steered;
  MwVec2 steering;    /* zero unless it is steered */
  MwNodeState errand; /* the ticket and the goal of a walk that the game has */
} MwMotion;

typedef struct MwPatrolState {
  MwPatrol patrol;
  uint32_t waypoint; /* the next, from 0; MW_NEVER until the route is joined */
  bool backward, finished;
} MwPatrolState;

typedef MW_ARRAY (MwPatrolState) MwPatrolStates;

/* ---- The agent ---- */

typedef MW_ARRAY (float) MwValues;

/* What a phase reads lies together, so that it is quick to fetch (fetching.c). On a 64-bit machine,
 * all up to `social` is one line of the cache. */
typedef struct MwAgent {
  MwAgentId id;  /* its generation is its creation number, from 1 */
  MwBody *body;  /* the crowd keeps it, under the same slot */
  float height;  /* of its position; the rest of that, and its facing, are the body's */
  MwNounId noun; /* now, which sentences may have changed */
  bool alive;

  /* Looked up from `character` by mw_agent_bind. The pointers are never NULL. */
  bool has_brain; /* false: it senses nothing, and thinks only about dynamic tasks */
  MwBrainId brain_id;
  MwFactionId faction;
  MwObstacleId obstacle; /* if its noun blocks sight and it is not hidden */
  const MwCharacterRecord *traits;
  const MwBrainRecord *brain;
  struct MwSocial *social; /* NULL if it is not social */

  MwMotion motion;
  MwMind mind;
  MwMemory memory;
  MwPatrolStates patrols;

  MwCharacterId character;
  uint32_t think_steps; /* also looked up */
  uint64_t key;
  const char *name;
  uint64_t identity; /* a hash of the seed and its first name */
  MwRandom random;
  MwVec3 home;
  uint32_t source;
  MwNature nature;
} MwAgent;

static inline bool
mw_agent_id_equal (MwAgentId a, MwAgentId b)
{
  return a.index == b.index && a.generation == b.generation;
}

static inline MwVec2
mw_ground (MwVec3 v)
{
  return mw_vec2 (v.x, v.y);
}

static inline MwVec3
mw_raise (MwVec2 v, float z)
{
  return (MwVec3){ v.x, v.y, z };
}

static inline MwVec3
mw_agent_position (const MwAgent *agent)
{
  return mw_raise (agent->body->position, agent->height);
}

static inline float
mw_distance_between (MwVec3 a, MwVec3 b)
{
  return sqrtf (mw_vec2_distance_squared (mw_ground (a), mw_ground (b))
                + (a.z - b.z) * (a.z - b.z));
}

static inline MwVec3
mw_node_get_place (const MwNodeState *node)
{
  return mw_raise (node->place, node->height);
}

static inline void
mw_node_set_place (MwNodeState *node, MwVec3 place)
{
  node->place = mw_ground (place);
  node->height = place.z;
}

static inline MwTarget
mw_agent_as_target (const MwAgent *agent)
{
  return (MwTarget){ .agent = agent->id, .name = agent->name };
}

static inline MwSensedId
mw_sensed_object (MwObjectId object)
{
  return (MwSensedId){ object.index, object.generation | MW_SENSED_OBJECT };
}

/* The target's agent or object; nobody if it has neither. */
static inline MwSensedId
mw_target_get_sensed (const MwTarget *target)
{
  return target->object.generation != 0 ? mw_sensed_object (target->object) : target->agent;
}

static inline MwTarget
mw_sensed_as_target (MwSensedId id, const char *name)
{
  if (id.generation & MW_SENSED_OBJECT)
    return (MwTarget){ .object = { id.index, id.generation & ~MW_SENSED_OBJECT }, .name = name };
  return (MwTarget){ .agent = id, .name = name };
}

static inline MwTarget
mw_signal_as_target (const MwSignal *signal)
{
  MwTarget target = mw_sensed_as_target (signal->source, signal->name);

  target.signal = signal->number;
  return target;
}

/* Gives a new agent its body. False if memory runs out. */
bool mw_agent_embody (MwWorld *world, MwAgent *agent);
/* Looks up what follows from its character, and makes room for it. False if memory runs out. */
bool mw_agent_bind (MwWorld *world, MwAgent *agent);
/* The noun that its character gives it. */
MwNounId mw_agent_given_noun (const MwWorld *world, const MwAgent *agent);
/* Has it block sight or not, as its noun and effects say. False if memory runs out. */
bool mw_agent_renew_obstacle (MwWorld *world, MwAgent *agent);
/* Brings the one that it has to where it is. */
void mw_agent_move_obstacle (MwWorld *world, const MwAgent *agent);
/* Frees what it owns. */
void mw_agent_release (MwWorld *world, MwAgent *agent);
/* Kills a living agent: `died`, and then its task ends. */
void mw_agent_die (MwWorld *world, MwAgent *agent);
/* Every change of position goes through here, or through mw_agent_slide(). */
void mw_agent_place (MwWorld *world, MwAgent *agent, MwVec3 position);
