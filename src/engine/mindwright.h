/* Mindwright's engine: everything a game calls. Usable from C11 and C++.
 *
 * Load a pack into a library, create a world on it, then step the world and read its events.
 *
 * Space.     x and y are the ground and z is up, in meters; a facing is a vector. Seen from above,
 *            as on the editor's canvas, x runs right and y down. Built-in sight and movement are
 *            flat and ignore z. Convert places like this, and facings without the scale:
 *                          to Mindwright         and back
 *              Godot 3D    (x, z, y)             (x, z, y)
 *              Godot 2D    (x, y, 0) / scale     (x, y) * scale, in pixels a meter
 *              Unity       (x, -z, y)            (x, z, -y)
 *              Unreal      (x, y, z) / 100       (x, y, z) * 100
 * Structs.   Those that you fill in start with their `size`: begin from the matching _INIT macro,
 *            or from zero if there is none. Those that the engine fills in need only `size`.
 * Versions.  Structs grow only at the end and enum numbers never change, so a game that was built
 *            against an older header works with a newer library. A struct with no `size` that you
 *            hold, or that comes in an array, changes only with the library's soname.
 * Errors.    A call that fails returns why and leaves the world as it was. Calls that return a
 *            plain value give zero or NULL for bad arguments. Release builds check as much as any.
 *            If memory runs out once a task or a deed is under way, the call ends as a step does.
 * Borrowing. Strings and arrays from a library last as long as it does. Names and texts from a
 *            world last until it is restored, swapped or destroyed, and its arrays until it next
 *            changes.
 * Threads.   A library never changes, and any number of worlds and threads may share it. A world
 *            belongs to one thread at a time. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The shared library exports what is declared here, and nothing else. */
#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility push(default)
#endif

/* ---- Basics --------------------------------------------------------------------------------- */

typedef enum MwResult {
  MW_OK = 0,
  MW_ERROR_OUT_OF_MEMORY = 1,
  MW_ERROR_INVALID_ARGUMENT = 2, /* a null, a NaN, a wrong `size` or a value out of range */
  MW_ERROR_NOT_FOUND = 3,        /* a stale id, or a record that is missing or disabled */
  MW_ERROR_DAMAGED = 4,          /* the bytes are not a whole pack or snapshot */
  MW_ERROR_NEWER_VERSION = 5,
  MW_ERROR_LIMIT = 6,
  MW_ERROR_BUFFER_TOO_SMALL = 7,
  MW_ERROR_STEPPING = 8, /* a callback made a call that cannot be made in a step */
  MW_ERROR_DEAD = 9,
  MW_ERROR_NOT_SOCIAL = 10,
} MwResult;

/* An English sentence for a log. Never NULL. */
const char *mw_result_get_message (MwResult result);

/* Where memory comes from. Wherever one is asked for, NULL means malloc. It is copied. */
typedef struct MwAllocator {
  uint32_t size;
  void *(*allocate) (size_t size, void *user_data); /* aligned as by malloc; NULL on failure */
  void (*release) (void *memory, size_t size, void *user_data);
  void *user_data;
} MwAllocator;

typedef struct MwVec3 {
  float x, y, z;
} MwVec3;

/* Coordinates lie within this many meters of the origin. */
#define MW_MAX_COORDINATE 100000.0f

/* In place of a step's number: it has not happened. */
#define MW_NEVER UINT32_MAX

/* The facing for an angle in degrees, where 0 is +x and 90 is +y; and the way back. */
MwVec3 mw_facing_from_degrees (float degrees);
float mw_facing_to_degrees (MwVec3 facing);

/* What society knows an agent by. */
typedef enum MwStat {
  MW_STAT_WICKEDNESS = 0,
  MW_STAT_ANARCHY = 1,
  MW_STAT_FOREIGNNESS = 2,
  MW_STAT_MEANNESS = 3,
  MW_STAT_WEALTH = 4,
  MW_STAT_INTELLIGENCE = 5,
  MW_STAT_BEAUTY = 6,
  MW_STAT_COURAGE = 7,
  MW_STAT_USER_1 = 8,
  MW_STAT_USER_2 = 9,
  MW_STAT_USER_3 = 10,
} MwStat;

/* The true value, or the one that it seems to be to others. */
typedef enum MwWhich {
  MW_WHICH_TRUE = 0,
  MW_WHICH_SEEMED = 1,
  MW_WHICH_BOTH = 2,
} MwWhich;

/* ---- The library ---------------------------------------------------------------------------- */

typedef struct MwLibrary MwLibrary;

/* A record's place in its table, counted from 1. Zero is none. Ids belong to one library. */
typedef uint32_t MwRecordId;
typedef MwRecordId MwActionId, MwBrainId, MwCharacterId, MwConeId, MwCriterionId, MwCurveId,
  MwFactionId, MwGoalId, MwItemId, MwMindsetId, MwNoiseId, MwNounId, MwSceneId, MwStrategyId,
  MwTaskId, MwVariableId, MwVerbId, MwEffectId;

typedef enum MwRecordType {
  MW_RECORD_VARIABLE = 0,
  MW_RECORD_CURVE = 1,
  MW_RECORD_SHARED_CONSIDERATION = 2,
  MW_RECORD_TASK = 3,
  MW_RECORD_BRAIN = 4,
  MW_RECORD_CONE = 5,
  MW_RECORD_NOISE = 6,
  MW_RECORD_FACTION = 7,
  MW_RECORD_CHARACTER = 8,
  MW_RECORD_SCENE = 9,
  MW_RECORD_NOUN = 10,
  MW_RECORD_MINDSET = 11,
  MW_RECORD_ITEM = 12,
  MW_RECORD_ACTION = 13,
  MW_RECORD_CRITERION = 14,
  MW_RECORD_GOAL = 15,
  MW_RECORD_STRATEGY = 16,
  MW_RECORD_VERB = 17,
  MW_RECORD_EFFECT = 18,
} MwRecordType;

/* Checks and copies a pack. The library must outlive every world that runs on it. */
MwResult mw_library_load (const void *pack, size_t size, const MwAllocator *allocator,
                          MwLibrary **out_library);
/* Takes NULL too. */
void mw_library_destroy (MwLibrary *library);

/* A table's ids run from 1 to its count. Disabled records are counted, and act as absent. */
uint32_t mw_library_count (const MwLibrary *library, MwRecordType type);
/* The record with exactly this name, or 0. */
MwRecordId mw_library_find (const MwLibrary *library, MwRecordType type, const char *name);
/* NULL and false if there is no such record. */
const char *mw_library_get_name (const MwLibrary *library, MwRecordType type, MwRecordId record);
bool mw_library_is_enabled (const MwLibrary *library, MwRecordType type, MwRecordId record);

/* A `source` is the editor's id for the row that something came from. A shipped pack has none. */
uint32_t mw_library_get_source (const MwLibrary *library, MwRecordType type, MwRecordId record);
MwRecordId mw_library_find_source (const MwLibrary *library, MwRecordType type, uint32_t source);

/* ---- Curves --------------------------------------------------------------------------------- */

typedef enum MwCurveShape {
  MW_SHAPE_KEYS = 0,
  MW_SHAPE_LINEAR = 1,
  MW_SHAPE_POLYNOMIAL = 2,
  MW_SHAPE_LOGISTIC = 3,
  MW_SHAPE_LOGIT = 4,
  MW_SHAPE_NORMAL = 5,
  MW_SHAPE_SINE = 6,
} MwCurveShape;

typedef enum MwKeyMode {
  MW_KEY_LINEAR = 0,
  MW_KEY_CONSTANT = 1,
  MW_KEY_CUBIC = 2,
} MwKeyMode;

typedef struct MwCurveKey {
  float x, y;
  MwKeyMode mode;             /* of the segment to its right */
  bool has_arrive, has_leave; /* false: that tangent is automatic */
  float arrive, leave;        /* slopes */
} MwCurveKey;

typedef struct MwCurveDef {
  uint32_t size;
  MwCurveShape shape;
  float slope, exponent, x_shift, y_shift;
  const MwCurveKey *keys; /* in order of x */
  uint32_t key_count;
} MwCurveDef;

#define MW_CURVE_DEF_INIT                                                                          \
  {                                                                                                \
    sizeof (MwCurveDef), MW_SHAPE_KEYS, 1, 1, 0, 0, NULL, 0                                        \
  }

/* The curve's value at x, from 0 to 1. */
float mw_curve_evaluate (const MwCurveDef *curve, float x);
float mw_library_evaluate_curve (const MwLibrary *library, MwCurveId curve, float x);
/* The slope that a key has on a side where its tangent is automatic. */
float mw_curve_get_automatic_tangent (const MwCurveDef *curve, uint32_t key);

/* ---- The world ------------------------------------------------------------------------------ */

typedef struct MwWorld MwWorld;

/* An id stays valid across saving, restoring and swapping. No two things of a kind that exist
 * together share an `index`, and indices stay small. All zero is nobody. */
typedef struct MwAgentId {
  uint32_t index, generation;
} MwAgentId;

typedef struct MwObjectId {
  uint32_t index, generation;
} MwObjectId;

typedef struct MwWallId {
  uint32_t index, generation;
} MwWallId;

typedef struct MwZoneId {
  uint32_t index, generation;
} MwZoneId;

typedef struct MwRouteId {
  uint32_t index, generation;
} MwRouteId;

typedef struct MwBoardId {
  uint32_t index, generation;
} MwBoardId;

typedef struct MwWorldDef {
  uint32_t size;
  const MwAllocator *allocator;
  MwSceneId scene; /* filled from this scene, whose cues it plays; 0 for an empty world */
  bool has_seed;   /* false: the scene's seed, or 1 */
  uint64_t seed;
  uint32_t tick_rate; /* steps a second in an empty world, 1 to 1000; a scene has its own */
} MwWorldDef;

#define MW_WORLD_DEF_INIT                                                                          \
  {                                                                                                \
    sizeof (MwWorldDef), NULL, 0, false, 0, 30                                                     \
  }

/* MW_ERROR_NOT_FOUND if the scene is missing or disabled. On failure `out_world` is set to NULL. */
MwResult mw_world_create (const MwLibrary *library, const MwWorldDef *def, MwWorld **out_world);
/* Takes NULL too. The game is not told of the tickets that are open. */
void mw_world_destroy (MwWorld *world);

/* Takes one step. It allocates only for what the world has not needed room for before. If memory
 * runs out, the step still ends, without whatever needed the memory. */
MwResult mw_world_step (MwWorld *world);

/* What it runs on now. The scene is 0 for an empty world, and once a swap has lost it. */
const MwLibrary *mw_world_get_library (const MwWorld *world);
MwSceneId mw_world_get_scene (const MwWorld *world);
/* Steps a second; 1 in a scene that is played in turns. */
uint32_t mw_world_get_tick_rate (const MwWorld *world);
/* How many steps were taken, which is the number of the next. Step k is at k / tick_rate seconds.
 */
uint32_t mw_world_get_step_count (const MwWorld *world);
/* How many steps a duration lasts, which is also the step on which a cue at that time is due. */
uint32_t mw_world_seconds_to_steps (const MwWorld *world, float seconds);

/* A digest of all changing state, the same on every platform. Sources and keys play no part. */
uint64_t mw_world_hash (const MwWorld *world);

/* ---- Events --------------------------------------------------------------------------------- */

/* What a task or an event is about. */
typedef struct MwTarget {
  MwAgentId agent;   /* the agent, or a signal's source */
  MwObjectId object; /* the object, or a signal's source */
  uint32_t signal;   /* the signal's number in the agent's memory, or 0 */
  const char *name; /* a signal goes by its source, else its noise, else its sense; NULL for none */
} MwTarget;

/* An action as done, tried or spoken of. With no action it is nothing. */
typedef struct MwDeed {
  MwActionId action;
  MwAgentId doer, target;
  MwItemId item; /* of an action that gives or takes */
} MwDeed;

/* Beside each kind are the fields of MwEvent that it sets. */
typedef enum MwEventKind {
  MW_EVENT_TASK_STARTED = 0, /* task, target */
  MW_EVENT_TASK_ENDED = 1,   /* task, target, how; text (its name, if the library has lost it) */
  MW_EVENT_SEEN = 2,         /* target */
  MW_EVENT_LOST = 3,         /* target */
  MW_EVENT_HEARD = 4,        /* noise, value (the weight), position, target (its maker) */
  MW_EVENT_SEVERITY_CHANGED = 5,  /* level, text (its name; NULL for none) */
  MW_EVENT_ALERTNESS_CHANGED = 6, /* level, text */
  MW_EVENT_WAYPOINT_REACHED = 7,  /* route, text (its name), waypoint */
  MW_EVENT_SAID = 8,              /* text */
  MW_EVENT_VARIABLE_CHANGED = 9,  /* variable, value; faction or thing (an object) if no agent's */
  MW_EVENT_DIED = 10,
  MW_EVENT_STRATEGY_ADOPTED = 11, /* strategy or a promise's action, target (objective), item */
  MW_EVENT_STRATEGY_ENDED = 12,   /* the same, how; text (the name of what the library lost) */
  MW_EVENT_ACTION = 13,           /* action, target, item, result; a, b, is_future, is_invented */
  MW_EVENT_ATTITUDE_CHANGED = 14, /* target (to whom), value, amount (the change) */
  MW_EVENT_ITEM_MOVED = 15,       /* item, target (to whom), amount */
  MW_EVENT_NOUN_CHANGED = 16,     /* thing, noun (0 once it has burned away) */
  MW_EVENT_EFFECT_ADDED = 17,     /* thing, effect; text (the handler of a `host` effect) */
  MW_EVENT_EFFECT_REMOVED = 18,   /* the same; see mw_world_swap_library() for a lost effect */
  MW_EVENT_FIRE_SPREAD = 19,      /* thing, effect, target (to what) */
} MwEventKind;

typedef enum MwEnding {
  MW_ENDING_FINISHED = 0,
  MW_ENDING_FAILED = 1,
  MW_ENDING_INTERRUPTED = 2, /* tasks only */
  MW_ENDING_IRRELEVANT = 3,  /* strategies only */
  MW_ENDING_REPLACED = 4,    /* strategies only */
} MwEnding;

typedef enum MwActionResult {
  MW_ACTION_SUCCESS = 0,
  MW_ACTION_FAILURE = 1,
  MW_ACTION_NOT_PRIMED = 2,
  MW_ACTION_PAST_FAILURE = 3,
  MW_ACTION_LOW_INTELLIGENCE = 4,
  MW_ACTION_TOO_FOREIGN = 5,
  MW_ACTION_ATTITUDE_TOO_HIGH = 6,
  MW_ACTION_ATTITUDE_TOO_LOW = 7,
  MW_ACTION_TOO_EVIL = 8,
  MW_ACTION_TOO_GOOD = 9,
  MW_ACTION_TOO_CHAOTIC = 10,
  MW_ACTION_TOO_LAWFUL = 11,
  MW_ACTION_BAD_ODDS = 12,
  MW_ACTION_LOW_COURAGE = 13,
} MwActionResult;

typedef struct MwEvent {
  MwEventKind kind;
  uint32_t step;
  MwAgentId agent;
  const char *agent_name; /* NULL if there is no agent; still right for one since removed */
  MwTarget target;
  MwTaskId task;
  MwNoiseId noise;
  MwVariableId variable;
  MwStrategyId strategy;
  MwActionId action;
  MwItemId item;
  MwRouteId route;
  uint32_t waypoint; /* counted from 1 */
  uint32_t level;    /* 0 for none, 1 for the first severity */
  int32_t amount;
  float value;
  MwVec3 position;
  MwEnding how;
  MwActionResult result;
  const char *text;
  MwDeed a, b;      /* what a speech is about */
  bool is_future;   /* a statement's `a` has yet to happen */
  bool is_invented; /* the speaker remembers no such deed */
  MwFactionId faction;
  MwTarget thing; /* the object or agent that a world rule changed; `agent` is then nobody */
  MwNounId noun;
  MwEffectId effect;
} MwEvent;

/* The last step's events, in order. What a call does between steps is reported with the next step,
 * ahead of that step's own events. Restoring or swapping empties the list. */
uint32_t mw_world_count_events (const MwWorld *world);
const MwEvent *mw_world_get_event (const MwWorld *world, uint32_t index);

/* The names that the command line prints, such as "task_started", "finished" and "too_evil". */
const char *mw_event_kind_get_name (MwEventKind kind);
const char *mw_ending_get_name (MwEnding ending);
const char *mw_action_result_get_name (MwActionResult result);

/* ---- Saving, restoring and swapping --------------------------------------------------------- */

/* Writes a snapshot and sets `out_size` to its length. With a NULL buffer it only measures. */
MwResult mw_world_save (const MwWorld *world, void *buffer, size_t capacity, size_t *out_size);

/* Replaces all of the world's state with a snapshot's, keeping its library, host and allocator.
 * The library may differ from the one saved with: records are matched by source where both have
 * one, and otherwise by key. A running task goes on if its tree has the same shape, and otherwise
 * ends once. Forget your open tickets first: those of the snapshot are issued again. */
MwResult mw_world_restore (MwWorld *world, const void *snapshot, size_t size);

/* Moves the world to another library, by the rules of restoring. Tickets stay open. Things that
 * came from the scene stay as they are, and the scene's cues from now on are the new library's.
 * An effect that the library has lost is reported as removed, with an `effect` of 0. The text is
 * the handler of a `host` effect; for any other, and after restoring, it is the effect's name. */
MwResult mw_world_swap_library (MwWorld *world, const MwLibrary *library);

/* Writes what one agent takes along to another world: its name, key, character, pose, variables,
 * alertness, cooldowns, dynamic tasks and patrols, and its stats, items, attitudes, history and
 * promises. What it is doing and sensing stays behind. Otherwise as mw_world_save(). */
MwResult mw_agent_save (const MwWorld *world, MwAgentId agent, void *buffer, size_t capacity,
                        size_t *out_size);

/* Adds a saved agent to any world, on any library; or, unless `in_place_of` is nobody, interrupts
 * that agent and puts the saved one in its place, with its id. The agents, objects and routes that
 * it refers to are found by key, or by name if they have none, and what is about those not found is
 * dropped. So that companions keep their feelings, create them all before restoring each in its
 * place. `out_agent` may be NULL. */
MwResult mw_agent_restore (MwWorld *world, MwAgentId in_place_of, const void *snapshot, size_t size,
                           MwAgentId *out_agent);

/* A record that the last restore or swap did not find. The state that referred to it is gone. */
typedef struct MwDropped {
  MwRecordType type;
  const char *name;
} MwDropped;

/* Each is listed once. NULL past the last. */
uint32_t mw_world_count_dropped (const MwWorld *world);
const MwDropped *mw_world_get_dropped (const MwWorld *world, uint32_t index);

/* ---- Walls, routes and objects -------------------------------------------------------------- */

/* Each kind is listed in order of creation: `position` runs from 0 to below its count. A def's
 * strings and arrays are copied, and `_get` fills one in with borrowed ones. `_change` replaces
 * the whole def and keeps the id, which `_destroy` makes stale. */

typedef struct MwWallDef {
  uint32_t size;
  uint32_t source;
  const MwVec3 *points;
  uint32_t point_count;
  bool closed, blocks_sight, blocks_movement;
} MwWallDef;

#define MW_WALL_DEF_INIT                                                                           \
  {                                                                                                \
    sizeof (MwWallDef), 0, NULL, 0, false, true, true                                              \
  }

/* A line through its points. `out_wall` may be NULL, as may the `out_` of any other _create below.
 */
MwResult mw_wall_create (MwWorld *world, const MwWallDef *def, MwWallId *out_wall);
MwResult mw_wall_change (MwWorld *world, MwWallId wall, const MwWallDef *def);
MwResult mw_wall_destroy (MwWorld *world, MwWallId wall);
MwResult mw_wall_get (const MwWorld *world, MwWallId wall, MwWallDef *out_def);
uint32_t mw_world_count_walls (const MwWorld *world);
MwWallId mw_world_get_wall (const MwWorld *world, uint32_t position);

/* An area of the ground. Where zones overlap, visibilities multiply and the oldest step noise is
 * made. With fewer than three points it holds nothing. */
typedef struct MwZoneDef {
  uint32_t size;
  uint32_t source;
  const char *name; /* for the `in_zone` input; zones may share one */
  const MwVec3 *points;
  uint32_t point_count;
  float visibility;     /* a factor, 0 or more */
  MwNoiseId step_noise; /* 0: the walker's own */
} MwZoneDef;

#define MW_ZONE_DEF_INIT                                                                           \
  {                                                                                                \
    sizeof (MwZoneDef), 0, NULL, NULL, 0, 1, 0                                                     \
  }

/* Zones bear on sight and footsteps from the next step. */
MwResult mw_zone_create (MwWorld *world, const MwZoneDef *def, MwZoneId *out_zone);
MwResult mw_zone_change (MwWorld *world, MwZoneId zone, const MwZoneDef *def);
MwResult mw_zone_destroy (MwWorld *world, MwZoneId zone);
MwResult mw_zone_get (const MwWorld *world, MwZoneId zone, MwZoneDef *out_def);
/* It ignores z. A place on an edge that two zones share is in exactly one of them. */
bool mw_zone_contains (const MwWorld *world, MwZoneId zone, MwVec3 position);
uint32_t mw_world_count_zones (const MwWorld *world);
MwZoneId mw_world_get_zone (const MwWorld *world, uint32_t position);

typedef enum MwRouteMode {
  MW_ROUTE_LOOP = 0,
  MW_ROUTE_PING_PONG = 1,
  MW_ROUTE_ONCE = 2,
} MwRouteMode;

typedef struct MwWaypoint {
  MwVec3 position;
  MwVec3 facing; /* to turn to on arriving; all zero for no turn */
  float wait;    /* seconds */
} MwWaypoint;

typedef struct MwRouteDef {
  uint32_t size;
  uint32_t source;
  const char *name;
  MwRouteMode mode;
  const MwWaypoint *waypoints;
  uint32_t waypoint_count;
} MwRouteDef;

#define MW_ROUTE_DEF_INIT                                                                          \
  {                                                                                                \
    sizeof (MwRouteDef), 0, NULL, MW_ROUTE_LOOP, NULL, 0                                           \
  }

/* A route is walked by the agents whose patrols name it. */
MwResult mw_route_create (MwWorld *world, const MwRouteDef *def, MwRouteId *out_route);
/* Agents keep their places on it, unless their waypoint is gone. */
MwResult mw_route_change (MwWorld *world, MwRouteId route, const MwRouteDef *def);
/* Those who patrolled it go on with any other routes that they have. */
MwResult mw_route_destroy (MwWorld *world, MwRouteId route);
MwResult mw_route_get (const MwWorld *world, MwRouteId route, MwRouteDef *out_def);
uint32_t mw_world_count_routes (const MwWorld *world);
MwRouteId mw_world_get_route (const MwWorld *world, uint32_t position);

typedef struct MwObjectDef {
  uint32_t size;
  uint32_t source;
  uint64_t key; /* the game's own */
  const char *name;
  MwNounId noun; /* before sentences and fire; with none it is a marker that blocks nothing */
  MwVec3 position;
  const MwNounId *listens_as; /* nouns whose verbs it obeys, beside those of its own noun */
  uint32_t listens_as_count;
} MwObjectDef;

#define MW_OBJECT_DEF_INIT                                                                         \
  {                                                                                                \
    sizeof (MwObjectDef), 0, 0, NULL, 0, { 0, 0, 0 }, NULL, 0                                      \
  }

/* Its noun says how large it is and what it blocks. */
MwResult mw_object_create (MwWorld *world, const MwObjectDef *def, MwObjectId *out_object);
/* With the noun that it was given before, it keeps what sentences and fire have made of it. */
MwResult mw_object_change (MwWorld *world, MwObjectId object, const MwObjectDef *def);
/* No event is raised, not even for its effects. */
MwResult mw_object_destroy (MwWorld *world, MwObjectId object);
MwResult mw_object_get (const MwWorld *world, MwObjectId object, MwObjectDef *out_def);
uint32_t mw_world_count_objects (const MwWorld *world);
MwObjectId mw_world_get_object (const MwWorld *world, uint32_t position);
/* The first with exactly this name. */
MwObjectId mw_world_find_object (const MwWorld *world, const char *name);

/* An object faces +x until it is turned, and has no owner, as again once its owner is removed. */
MwResult mw_object_set_facing (MwWorld *world, MwObjectId object, MwVec3 facing);
MwVec3 mw_object_get_facing (const MwWorld *world, MwObjectId object);
MwResult mw_object_set_owner (MwWorld *world, MwObjectId object, MwAgentId owner);
MwAgentId mw_object_get_owner (const MwWorld *world, MwObjectId object);
/* Where an agent goes to use it: its noun's `use_at`, turned by its facing. */
MwVec3 mw_object_get_use_point (const MwWorld *world, MwObjectId object);

/* An object keeps only the variables of its noun and those that it was given, all of them of agent
 * scope. Any other is MW_ERROR_NOT_FOUND. Setting keeps the value in range, and is an event. */
MwResult mw_object_set_variable (MwWorld *world, MwObjectId object, MwVariableId variable,
                                 float value);
MwResult mw_object_get_variable (const MwWorld *world, MwObjectId object, MwVariableId variable,
                                 float *out_value);
/* Gives it the variable if need be, and sets it with no event, as a scene does. */
MwResult mw_object_initialize_variable (MwWorld *world, MwObjectId object, MwVariableId variable,
                                        float value);
/* Back to its noun's starting value, or to not having the variable. */
MwResult mw_object_reset_variable (MwWorld *world, MwObjectId object, MwVariableId variable);

/* ---- Agents --------------------------------------------------------------------------------- */

typedef struct MwAgentDef {
  uint32_t size;
  uint32_t source;  /* the scene's agent row, or its spawn cue */
  uint64_t key;     /* the game's own */
  const char *name; /* UTF-8, copied; may be NULL */
  MwCharacterId character;
  MwVec3 position; /* also its home */
  MwVec3 facing;
} MwAgentDef;

#define MW_AGENT_DEF_INIT                                                                          \
  {                                                                                                \
    sizeof (MwAgentDef), 0, 0, NULL, 0, { 0, 0, 0 },                                               \
    {                                                                                              \
      1, 0, 0                                                                                      \
    }                                                                                              \
  }

/* Adds an agent that first thinks on the next step. */
MwResult mw_agent_create (MwWorld *world, const MwAgentDef *def, MwAgentId *out_agent);
/* Gives it another name, character or home. It stays where it is and keeps its variables. */
MwResult mw_agent_change (MwWorld *world, MwAgentId agent, const MwAgentDef *def);
/* Both interrupt its task. The dead stay in the world, and do nothing. */
MwResult mw_agent_kill (MwWorld *world, MwAgentId agent);
MwResult mw_agent_destroy (MwWorld *world, MwAgentId agent);

/* In order of creation, with the dead; nobody past the last. */
uint32_t mw_world_count_agents (const MwWorld *world);
MwAgentId mw_world_get_agent (const MwWorld *world, uint32_t position);
/* The first with exactly this name. */
MwAgentId mw_world_find_agent (const MwWorld *world, const char *name);

typedef struct MwAgentState {
  uint32_t size;
  uint32_t source;
  uint64_t key;
  const char *name; /* empty if it has none */
  MwCharacterId character;
  MwBrainId brain;
  MwVec3 position, facing, home;
  float radius;
  bool alive, busy, steered;
  uint32_t severity, alertness; /* 0 for none, 1 for the first severity */
  float top_weight;             /* the raw weight of its top signal, 0 to 1; 0 with none */
  uint32_t decided_at;          /* the step of its last decision, or MW_NEVER */
} MwAgentState;

/* All that a game needs to draw it. It works for the dead too. */
MwResult mw_agent_get_state (const MwWorld *world, MwAgentId agent, MwAgentState *out_state);

/* Puts it there at once. A facing of all zero leaves it facing as it was. */
MwResult mw_agent_set_pose (MwWorld *world, MwAgentId agent, MwVec3 position, MwVec3 facing);

/* Walks it this way, in place of its tree's moves and turns, until it is let go. A direction
 * shorter than 1 is slower than its speed, and with all zero it stands. A move succeeds if it is
 * steered to its goal. */
MwResult mw_agent_steer (MwWorld *world, MwAgentId agent, MwVec3 direction);
MwResult mw_agent_let_go (MwWorld *world, MwAgentId agent);

typedef enum MwFactionRelation {
  MW_RELATION_ANY = 0, /* as an answer: one of the two is not there */
  MW_RELATION_ALLY = 1,
  MW_RELATION_ENEMY = 2,
  MW_RELATION_NEUTRAL = 3,
} MwFactionRelation;

/* What `other` is to the agent, by the allies and enemies of the agent's faction. */
MwFactionRelation mw_agent_get_relation (const MwWorld *world, MwAgentId agent, MwAgentId other);
/* What multiplies the sight of it now: its character's visibility, that variable, and zones. */
float mw_agent_get_visibility (const MwWorld *world, MwAgentId agent);

typedef struct MwPatrol {
  MwRouteId route;
  uint32_t alertness; /* walked from this level up */
} MwPatrol;

/* Replaces its patrols. It keeps its place on the routes that it still has. */
MwResult mw_agent_set_patrols (MwWorld *world, MwAgentId agent, const MwPatrol *patrols,
                               uint32_t count);

/* ---- Deciding ------------------------------------------------------------------------------- */

/* A world variable ignores `agent`, and a faction's is reached through any member. Setting keeps
 * the value in range, is an event, and kills an agent that it takes to the variable's `dies_at`. */
MwResult mw_variable_set (MwWorld *world, MwAgentId agent, MwVariableId variable, float value);
MwResult mw_variable_get (const MwWorld *world, MwAgentId agent, MwVariableId variable,
                          float *out_value);
/* Sets it with no event, as a scene does for an agent that it adds. */
MwResult mw_variable_initialize (MwWorld *world, MwAgentId agent, MwVariableId variable,
                                 float value);

/* Has it think and react on the next step, as the `think` cue does. */
MwResult mw_agent_ask_to_think (MwWorld *world, MwAgentId agent);
/* Scores its tasks now and updates its best one, but starts and ends nothing. */
MwResult mw_agent_think (MwWorld *world, MwAgentId agent);
/* Decides now. A task that starts first runs on the next step. */
MwResult mw_agent_think_and_react (MwWorld *world, MwAgentId agent);
/* A busy agent skips thinking, and its task runs on. */
MwResult mw_agent_set_busy (MwWorld *world, MwAgentId agent, bool busy);

/* One of an agent's dynamic tasks. Zero is none. */
typedef uint32_t MwTaskHandle;

typedef struct MwDynamicTaskDef {
  uint32_t size;
  MwTaskId task;
  MwAgentId target_agent; /* with neither target, any that the task allows */
  MwObjectId target_object;
  float weight; /* multiplies the task's */
  bool active, remove_when_finished;
} MwDynamicTaskDef;

#define MW_DYNAMIC_TASK_DEF_INIT                                                                   \
  {                                                                                                \
    sizeof (MwDynamicTaskDef), 0, { 0, 0 }, { 0, 0 }, 1, true, true                                \
  }

/* Giving the same task and target again updates it. `out_handle` may be NULL. */
MwResult mw_agent_give_task (MwWorld *world, MwAgentId agent, const MwDynamicTaskDef *def,
                             MwTaskHandle *out_handle);
/* If the task is running, both leave it to the agent's next decision to end it. */
MwResult mw_agent_enable_task (MwWorld *world, MwAgentId agent, MwTaskHandle handle, bool active);
MwResult mw_agent_remove_task (MwWorld *world, MwAgentId agent, MwTaskHandle handle);

/* Its dynamic tasks in the order given: the handle at `position`, or 0 past the last.
 * `out_def` may be NULL. */
MwTaskHandle mw_agent_get_dynamic_task (const MwWorld *world, MwAgentId agent, uint32_t position,
                                        MwDynamicTaskDef *out_def);

/* A task on a target. It is nothing if `task` is 0 and it is not the strategy. */
typedef struct MwChoice {
  MwTaskId task;
  MwTaskHandle handle; /* 0 for one of the brain's tasks */
  bool is_strategy;    /* a social agent's strategy, competing with its tasks */
  MwTarget target;
  float total; /* when it was last scored */
} MwChoice;

typedef struct MwAgentTasks {
  uint32_t size;
  MwChoice current, pending, best;
  uint32_t started_at;    /* the step on which the current one started */
  MwVec3 target_position; /* of the current one's target, as far as the agent knows */
} MwAgentTasks;

/* What it is doing, what waits for that to end, and what scored best when it last thought. */
MwResult mw_agent_get_tasks (const MwWorld *world, MwAgentId agent, MwAgentTasks *out_tasks);

/* ---- Tracing a decision --------------------------------------------------------------------- */

typedef enum MwVerdict {
  MW_VERDICT_CANDIDATE = 0,
  MW_VERDICT_TOO_LOW = 1, /* it has a total, which is not above the minimum score */
  /* The rest have no total. */
  MW_VERDICT_DISABLED = 2,
  MW_VERDICT_COOLING_DOWN = 3,
  MW_VERDICT_CONDITION_FAILED = 4,
  MW_VERDICT_NO_TARGET = 5,
  MW_VERDICT_TAKEN = 6, /* as many others as `max_per_target` allows are at it */
  MW_VERDICT_NOT_KNOWN = 7,
  MW_VERDICT_WRONG_RELATION = 8,
  MW_VERDICT_NOT_OWNED = 9,
} MwVerdict;

typedef enum MwFailureCause {
  MW_FAILURE_NONE = 0,
  MW_FAILURE_OTHER = 1,   /* the node's kind says all that is known */
  MW_FAILURE_NO_WAY = 2,  /* walls or objects shut its goal off */
  MW_FAILURE_BLOCKED = 3, /* by other agents */
  MW_FAILURE_NO_TARGET = 4,
  MW_FAILURE_NO_WAYPOINT = 5,
  MW_FAILURE_CONDITION = 6,
  MW_FAILURE_TIMEOUT = 7,
  MW_FAILURE_COOLDOWN = 8,
} MwFailureCause;

/* Why a task failed. All zero if it did not. */
typedef struct MwFailure {
  MwFailureCause cause;
  uint32_t node;      /* where it began, counted from 1 as mw_agent_get_nodes lists them */
  uint32_t condition; /* its place among that node's, from 0 */
  const char *target; /* the name of the task's; NULL for none */
} MwFailure;

typedef struct MwTracedConsideration {
  uint32_t position; /* among the task's considerations in the library, from 0 */
  uint32_t source;
  float raw; /* may be infinite */
  float x, score;
} MwTracedConsideration;

#define MW_TRACED_HOLDERS 3

typedef struct MwTracedCandidate {
  MwChoice choice;
  MwVerdict verdict;
  bool forced;
  float weight;        /* the task's, times the dynamic task's */
  float utility;       /* the product of its compensated scores */
  float cooldown_left; /* seconds */
  /* The first condition that failed: its place among the task's, its source and what it read. */
  uint32_t condition, condition_source;
  float condition_raw;
  /* Read even if it cannot win, unless it has no target. */
  const MwTracedConsideration *considerations;
  uint32_t consideration_count;
  MwFailure last_failure;              /* if that is how the task last ended, on whichever target */
  bool is_held;                        /* its total is the one it started with, by `hold_score` */
  float unheld_total;                  /* what it would otherwise be */
  bool cools_per_target;               /* the cooldown is this target's alone */
  MwFactionRelation relation;          /* the target's, where it is the wrong one */
  uint32_t holder_count;               /* where it is taken */
  MwTarget holders[MW_TRACED_HOLDERS]; /* the oldest of those; or else, first, its real owner */
} MwTracedCandidate;

typedef enum MwDecisionOutcome {
  MW_DECISION_IDLE = 0,            /* nothing ran, and nothing won */
  MW_DECISION_STARTED = 1,         /* nothing ran, so the winner started */
  MW_DECISION_STARTED_PENDING = 2, /* nothing ran, and the pending task had its turn */
  MW_DECISION_CONTINUED = 3,       /* the winner was already running */
  /* The running task went on. In the first two, any winner is now pending. */
  MW_DECISION_NOT_INTERRUPTIBLE = 4,
  MW_DECISION_MIN_DURATION = 5,
  MW_DECISION_WITHIN_MARGIN = 6,
  /* The running task was interrupted, and any winner started. */
  MW_DECISION_FORCED = 7,
  MW_DECISION_BEATEN = 8,
  MW_DECISION_NO_LONGER_CANDIDATE = 9,
} MwDecisionOutcome;

typedef struct MwDecision {
  uint32_t step;
  MwAgentId agent;
  MwDecisionOutcome outcome;
  /* Every task and target, in the order that settles ties. */
  const MwTracedCandidate *candidates;
  uint32_t candidate_count;
  /* Places in `candidates`, or -1: what won, what ran before and what runs after. */
  int32_t winner, previous, chosen;
  MwChoice running; /* what runs after, even if it is no longer listed */
  float switch_margin, minimum_score;
  float min_duration_left; /* seconds, of what ran before */
} MwDecision;

/* Keeps this agent's decisions from now on; an id of all zero stops that. It changes nothing in the
 * run, and outlasts restoring and swapping, which forget the decision kept. The agent
 * need not be in the world yet. */
MwResult mw_world_trace_agent (MwWorld *world, MwAgentId agent);
/* The traced agent's latest decision, or NULL. It lasts until that agent next decides. */
const MwDecision *mw_world_get_traced_decision (const MwWorld *world);

/* What the agent would decide now. No state changes. It lasts until this is called again. */
MwResult mw_agent_preview_decision (MwWorld *world, MwAgentId agent,
                                    const MwDecision **out_decision);

typedef enum MwSuppositionKind {
  MW_SUPPOSE_CONSIDERATION = 0, /* what the task's consideration at `position` reads on `target` */
  MW_SUPPOSE_CONDITION = 1,     /* the same for its condition */
  MW_SUPPOSE_WEIGHT = 2,        /* the task's own weight */
  MW_SUPPOSE_RESTED = 3,        /* that the task is not cooling down; `value` is ignored */
} MwSuppositionKind;

/* Something taken to be other than it is. An input has the value for every task that reads the same
 * thing. Nothing follows from it: a heavier signal, say, leaves the severity as it was. */
typedef struct MwSupposition {
  uint32_t size;
  MwSuppositionKind kind;
  MwTaskId task;
  uint32_t position; /* among the task's considerations or conditions in the library, from 0 */
  MwTarget target;
  float value;
} MwSupposition;

#define MW_MAX_SUPPOSITIONS 8

/* As mw_agent_preview_decision(), with which it shares its result, but under these suppositions. Of
 * two about the same thing, the first holds. */
MwResult mw_agent_suppose (MwWorld *world, MwAgentId agent, const MwSupposition *suppositions,
                           uint32_t count, const MwDecision **out_decision);
/* Sets its `value` to what is really so: the reading, the weight, or else 0. */
MwResult mw_agent_read_actual (MwWorld *world, MwAgentId agent, MwSupposition *supposition);
/* Whether the two are about the same thing for this agent, whatever their values. */
bool mw_agent_suppositions_match (MwWorld *world, MwAgentId agent, const MwSupposition *a,
                                  const MwSupposition *b);

/* Called in a step for each agent that is about to decide, with the world as it finds it. It may
 * only read the world, and make the three calls above. */
typedef void (*MwDecisionObserver) (MwWorld *world, MwAgentId agent, void *user_data);

/* NULL removes it. It changes nothing in the run, and outlasts restoring and swapping. */
MwResult mw_world_observe_decisions (MwWorld *world, MwDecisionObserver observer, void *user_data);

/* ---- Senses --------------------------------------------------------------------------------- */

/* Both are sensed on the next step. The maker or source may be nobody. */
MwResult mw_world_make_noise (MwWorld *world, MwNoiseId noise, MwVec3 position, MwAgentId maker);
MwResult mw_agent_add_signal (MwWorld *world, MwAgentId agent, const char *sense, float weight,
                              MwVec3 position, MwAgentId source);

typedef struct MwSignalState {
  uint32_t size;
  MwTarget target;   /* its number, source and name */
  const char *sense; /* "sight", "hearing" or the game's own */
  MwNoiseId noise;
  MwVec3 position; /* the last known place */
  float weight;
  float age; /* seconds since it was fed */
  bool in_sight, is_top;
} MwSignalState;

/* Its memory, oldest first. */
uint32_t mw_agent_count_signals (const MwWorld *world, MwAgentId agent);
MwResult mw_agent_get_signal (const MwWorld *world, MwAgentId agent, uint32_t position,
                              MwSignalState *out_signal);

/* The name of one of its brain's severities, counted from 1; NULL for none. */
const char *mw_agent_get_severity_name (const MwWorld *world, MwAgentId agent, uint32_t level);

/* The first of these that holds. */
typedef enum MwSightVerdict {
  MW_SIGHT_SEEN = 0,
  MW_SIGHT_NO_CONES = 1,
  MW_SIGHT_DEAD = 2,
  MW_SIGHT_IGNORED = 3, /* its brain has no interest in the target */
  MW_SIGHT_INVISIBLE = 4,
  MW_SIGHT_OUT_OF_RANGE = 5, /* of every cone */
  MW_SIGHT_OUTSIDE_CONE = 6, /* of every cone that reaches so far */
  MW_SIGHT_TOO_FAINT = 7,    /* the cones that cover it give no strength */
  MW_SIGHT_BLOCKED = 8,
} MwSightVerdict;

typedef struct MwSightReport {
  uint32_t size;
  MwSightVerdict verdict;
  float distance;
  MwConeId cone; /* one that covers the target, or else the one that comes nearest to it */
  float bearing; /* degrees from that cone's axis to the target, 0 to 180 */
  /* The first thing in the way, which is one of these three, and where the line meets it. */
  MwWallId wall;
  MwObjectId object;
  MwAgentId agent;
  MwVec3 blocked_at;
  MwVec3 segment[2]; /* the ends of that part of the wall */
} MwSightReport;

/* Whether the agent sees another as they stand now, and if not, why. No state changes. */
MwResult mw_agent_explain_sight (MwWorld *world, MwAgentId agent, MwAgentId target,
                                 MwSightReport *out_report);

/* Someone who is not in the world, and what one agent would have made of them so far. */
typedef struct MwStandIn {
  uint32_t size;
  MwCharacterId character; /* 0 for one of no faction */
  MwVec3 position;
  uint32_t seen_at; /* the last step on which it would have been seen, or MW_NEVER */
  float weight;     /* of its signal on that step */
  bool is_noticed;  /* that weight reaches the first severity, or the brain has none */
} MwStandIn;

#define MW_STAND_IN_INIT                                                                           \
  {                                                                                                \
    sizeof (MwStandIn), 0, { 0, 0, 0 }, MW_NEVER, 0, false                                         \
  }

/* Has the agent look at a stand-in as it would on the next step, and updates the stand-in if it is
 * seen. Steps on which it cannot be seen may be left out. The world does not change. */
MwResult mw_agent_watch_stand_in (MwWorld *world, MwAgentId agent, MwStandIn *stand_in);

/* For a game that walks its own patrols: the waypoint to go to, on the route that suits the
 * agent's alertness. The next call gives the one after. */
MwResult mw_agent_take_waypoint (MwWorld *world, MwAgentId agent, MwWaypoint *out_waypoint);

/* A noise that sounded on the last step, whether or not anyone heard it. */
typedef struct MwSound {
  MwNoiseId noise;
  MwAgentId maker;
  MwVec3 position;
  float radius_factor; /* a footstep's pace; otherwise 1 */
  MwAgentId target;    /* its maker's, for a noise that only the target hears */
  bool shares_target;  /* listeners' signals are at `shared_position` */
  MwVec3 shared_position;
  MwObjectId object; /* its maker, if that is an object */
} MwSound;

/* For playing them. NULL past the last. */
uint32_t mw_world_count_sounds (const MwWorld *world);
const MwSound *mw_world_get_sound (const MwWorld *world, uint32_t index);

/* ---- Society -------------------------------------------------------------------------------- */

/* Only agents of a social character take part. Values are rounded and kept in range. Reading
 * MW_WHICH_BOTH gives the true value. */

/* Wickedness, anarchy and foreignness run from −100 to 100, and the rest from 0. */
int32_t mw_agent_get_stat (const MwWorld *world, MwAgentId agent, MwStat stat, MwWhich which);
/* The agent and all who notice it scan again. */
MwResult mw_agent_set_stat (MwWorld *world, MwAgentId agent, MwStat stat, MwWhich which,
                            float value);
/* Goes back to its original stats; makes the present ones the original. */
MwResult mw_agent_reset_stats (MwWorld *world, MwAgentId agent);
MwResult mw_agent_keep_stats (MwWorld *world, MwAgentId agent);

/* From −100 to 100. Of someone that it has not met, it is what it would be if they met now. */
int32_t mw_agent_get_attitude (const MwWorld *world, MwAgentId agent, MwAgentId to, MwWhich which);
/* A change of the true one is an event. `to` must be another social agent. */
MwResult mw_agent_set_attitude (MwWorld *world, MwAgentId agent, MwAgentId to, MwWhich which,
                                float value);
/* Sets both with no event, as a scene does. */
MwResult mw_agent_initialize_attitude (MwWorld *world, MwAgentId agent, MwAgentId to, int32_t value,
                                       int32_t seemed);
/* Those whom it has met, in order of creation; nobody past the last. Some may since be removed. */
MwAgentId mw_agent_get_acquaintance (const MwWorld *world, MwAgentId agent, uint32_t position);

typedef struct MwHolding {
  MwItemId item;
  int32_t amount;
} MwHolding;

/* All zero past the last. */
MwHolding mw_agent_get_holding (const MwWorld *world, MwAgentId agent, uint32_t position);

/* Each makes or destroys up to so many of an item, with no event. */
MwResult mw_agent_add_item (MwWorld *world, MwAgentId agent, MwHolding holding);
MwResult mw_agent_remove_item (MwWorld *world, MwAgentId agent, MwHolding holding);
/* Moves up to so many from its first holding of the item, as an event but not as a deed. */
MwResult mw_agent_give_item (MwWorld *world, MwAgentId agent, MwAgentId to, MwHolding holding);

/* A stat of another as the agent takes it to be, with the influence of what the other holds. */
float mw_agent_get_impression (const MwWorld *world, MwAgentId agent, MwAgentId of, MwStat stat);
/* How much a holding appeals to it, from −100 to 100. */
float mw_agent_value_item (const MwWorld *world, MwAgentId agent, MwHolding holding);
/* What a deed is worth to it, as when it is asked, offered or threatened with that deed. */
float mw_agent_value_action (const MwWorld *world, MwAgentId agent, MwDeed deed);

typedef struct MwSocialState {
  uint32_t size;
  MwMindsetId mindset; /* 0 if the library has none */
  uint32_t scanned_at; /* the step of its last scan, or MW_NEVER */
} MwSocialState;

/* MW_ERROR_NOT_FOUND for an agent that is not social. */
MwResult mw_agent_get_social_state (const MwWorld *world, MwAgentId agent,
                                    MwSocialState *out_state);

/* ---- Society: criteria and actions ---------------------------------------------------------- */

typedef enum MwFitVerdict {
  MW_FIT_YES = 0,
  MW_FIT_OUT_OF_LIMIT = 1,
  MW_FIT_LAST_ACTION = 2,
  MW_FIT_LAST_TREATMENT = 3,
  /* The rest are for goals. */
  MW_FIT_DEAD = 4,
  MW_FIT_HOLDS_NOTHING = 5,
  MW_FIT_LOW_APPEAL = 6,
  MW_FIT_HAS_ONE = 7,  /* the evaluator has that item, which is not divisible */
  MW_FIT_GAVE_ONE = 8, /* the evaluator remembers giving that item */
} MwFitVerdict;

typedef struct MwTracedLimit {
  MwCriterionId included; /* the criterion that has it; 0 for the goal or criterion asked about */
  uint32_t position;      /* among that one's limits, from 0 */
  bool is_known;          /* false: there was nobody or nothing to measure */
  float value;
} MwTracedLimit;

#define MW_TRACED_LIMITS 4

/* How someone or something measures up to a goal or a criterion. */
typedef struct MwFit {
  MwFitVerdict verdict;
  MwCriterionId included;                 /* whose term failed, or 0 as above */
  MwTracedLimit limits[MW_TRACED_LIMITS]; /* the one that failed, or else the first that held */
  uint32_t limit_count;
  MwItemId item; /* for an item goal, the holding chosen, or else the most appealing */
  float appeal;
} MwFit;

typedef struct MwCriterionQuery {
  uint32_t size;
  MwCriterionId criterion;
  MwAgentId evaluator, target;
  MwAgentId objective, step_target; /* either may be nobody, which fails a limit about it */
  MwItemId item;                    /* if this is what is judged; the target is then its holder */
} MwCriterionQuery;

/* Whether the target fits the criterion in the evaluator's eyes, and why not. No state changes. */
MwResult mw_world_match_criterion (const MwWorld *world, const MwCriterionQuery *query,
                                   MwFit *out_fit);

/* One try of an action: who does what to whom, and the deeds that it speaks of. */
typedef struct MwTry {
  MwDeed deed, a, b;
  bool is_future; /* a statement's `a` has yet to happen */
} MwTry;

typedef enum MwRigor {
  MW_RIGOR_FULL = 0,
  MW_RIGOR_NO_MORALS = 1, /* as after a sudden change */
  MW_RIGOR_NONE = 2,      /* only that it can be done at all */
  MW_RIGOR_IN_PRINCIPLE =
    3, /* for checking only: in full, but as if it had its items and content */
} MwRigor;

/* What a try that is not primed lacks. */
typedef enum MwLack {
  MW_LACK_NOTHING = 0,
  MW_LACK_ACTION = 1,  /* its action, or that of its content */
  MW_LACK_SOMEONE = 2, /* who fits `criterion`, if there is one */
  MW_LACK_ITEM = 3,    /* held by `subject`, and fitting `criterion` if there is one */
  MW_LACK_TRUTH = 4,   /* the speaker may not lie, and remembers no such deed */
  MW_LACK_LIFE = 5,    /* `subject` is dead */
} MwLack;

/* The first check that fails, with its numbers:
 *
 *   result             value                            bound
 *   low_intelligence   the doer's                       the least needed
 *   too_foreign        the gap                          the most tolerated
 *   attitude_too_…     the doer's, to the target        the end of the action's range
 *   too_evil and so on the deed's, to this target       the furthest that the doer would go
 *   bad_odds           the strength expected            the most dared
 *   low_courage        the doer's                       the least needed */
typedef struct MwCheck {
  MwActionResult result; /* MW_ACTION_SUCCESS if none fails */
  float value, bound;
  float backing;     /* the bystanders' share of the strength expected */
  MwActionId action; /* the deed that is against the doer's morals, which may be one spoken of */
  MwLack lack;
  MwCriterionId criterion;
  MwAgentId subject;
} MwCheck;

/* Whether the doer would try it. No state changes. */
MwResult mw_world_check_action (const MwWorld *world, const MwTry *attempt, MwRigor rigor,
                                MwCheck *out_check);
/* Checks it and does it now, by the rules: with no walk, no duration and no ticket. */
MwResult mw_world_execute_action (MwWorld *world, const MwTry *attempt, MwRigor rigor,
                                  MwActionResult *out_result);

/* ---- Society: history ----------------------------------------------------------------------- */

typedef enum MwHistoryKind {
  MW_HISTORY_DEED = 0,            /* what.deed; with what.is_future, one that was foretold */
  MW_HISTORY_GIFT = 1,            /* what.deed.item */
  MW_HISTORY_FAILURE = 2,         /* all of `what` */
  MW_HISTORY_FAILED_STRATEGY = 3, /* `strategy`, on what.deed.target and what.deed.item */
} MwHistoryKind;

typedef struct MwHistoryEntry {
  MwHistoryKind kind;
  MwTry what;
  MwStrategyId strategy;
} MwHistoryEntry;

/* Oldest first; NULL past the last. */
const MwHistoryEntry *mw_agent_get_history_entry (const MwWorld *world, MwAgentId agent,
                                                  uint32_t position);
/* Both heed only the members that the entry's kind uses. Adding moves no attitude. */
bool mw_agent_remembers (const MwWorld *world, MwAgentId agent, const MwHistoryEntry *entry);
MwResult mw_agent_add_history (MwWorld *world, MwAgentId agent, const MwHistoryEntry *entry);
/* It also forgets the last deed that it did and the last that it suffered. */
MwResult mw_agent_clear_history (MwWorld *world, MwAgentId agent);

/* ---- Society: strategies and promises ------------------------------------------------------- */

typedef struct MwStrategyState {
  uint32_t size;
  MwStrategyId strategy; /* 0 for a promise */
  MwTarget objective;
  MwItemId item;
  int32_t importance;  /* 1 to 10 */
  uint32_t step;       /* counted from 1 */
  uint32_t adopted_at; /* the world's step */
} MwStrategyState;

/* MW_ERROR_NOT_FOUND while it has neither a strategy nor a promise under way. */
MwResult mw_agent_get_strategy (const MwWorld *world, MwAgentId agent, MwStrategyState *out_state);

typedef struct MwPromise {
  uint32_t number; /* from 1, never used twice by an agent */
  MwDeed deed;
  int32_t importance;
} MwPromise;

/* Oldest first, with any that is under way; NULL past the last. */
const MwPromise *mw_agent_get_promise (const MwWorld *world, MwAgentId agent, uint32_t position);

/* Has it meet these agents and scan them now, in place of those whom it notices. */
MwResult mw_agent_scan_group (MwWorld *world, MwAgentId agent, const MwAgentId *group,
                              uint32_t count);

/* Both replace whatever it has under way, at an importance from 1 to 10. The strategy goes on
 * whether or not the objective fits its goal. The deed is taken up as a promise of its doer's. */
MwResult mw_agent_adopt_strategy (MwWorld *world, MwAgentId agent, MwStrategyId strategy,
                                  MwAgentId objective, MwItemId item, int32_t importance);
MwResult mw_world_adopt_action (MwWorld *world, MwDeed deed, int32_t importance);

/* These three give MW_ERROR_NOT_FOUND if nothing is under way. */
/* Finished rests its goal, failed rests the strategy, and irrelevant rests nothing. */
MwResult mw_agent_end_strategy (MwWorld *world, MwAgentId agent, MwEnding how);
/* Goes on without the try, as if it had succeeded, or had failed for the last time. */
MwResult mw_agent_skip_step (MwWorld *world, MwAgentId agent, bool success);
/* MW_ERROR_LIMIT at the first step. */
MwResult mw_agent_step_back (MwWorld *world, MwAgentId agent);

/* ---- Society: tracing a scan ---------------------------------------------------------------- */

typedef struct MwTracedStep {
  MwTry attempt;   /* with those picked */
  MwFit fit;       /* of its target, if a criterion picked that */
  bool is_assumed; /* to pass, so that nothing else here is set */
  MwCheck check;
} MwTracedStep;

typedef enum MwStrategyVerdict {
  MW_STRATEGY_POSSIBLE = 0,
  MW_STRATEGY_IMPOSSIBLE = 1, /* its last traced step says why, if it has any steps */
  MW_STRATEGY_RESTING = 2,
  MW_STRATEGY_FAILED_BEFORE = 3,
} MwStrategyVerdict;

typedef struct MwTracedStrategy {
  MwStrategyId strategy;
  uint32_t difficulty;
  MwStrategyVerdict verdict;
  float rest_left; /* seconds */
  bool waives_morals;
  uint32_t first_step, step_count; /* in the scan's `steps` */
} MwTracedStrategy;

/* One goal, about one agent. */
typedef struct MwTracedGoal {
  MwGoalId goal;
  MwAgentId objective;
  MwFit fit;
  int32_t importance;                      /* 0 if it does not fit */
  float rest_left;                         /* seconds; while it rests, no strategy is tried */
  uint32_t first_strategy, strategy_count; /* in the scan's `strategies`, easiest first */
} MwTracedGoal;

/* Every goal that fits has its strategies here, even those that the scan had no need to try. */
typedef struct MwScan {
  uint32_t step;
  MwAgentId agent;
  int32_t importance; /* of what was under way, which only something greater replaces; or 0 */
  const MwPromise *promises;
  const MwTracedGoal *goals; /* by agent, and then by goal */
  const MwTracedStrategy *strategies;
  const MwTracedStep *steps;
  uint32_t promise_count, goal_count;
  int32_t chosen_promise, chosen_goal, chosen_strategy; /* places in those, or -1 */
} MwScan;

/* The latest scan of the agent given to mw_world_trace_agent(), or NULL. It lasts until its next.
 */
const MwScan *mw_world_get_traced_scan (const MwWorld *world);

/* What the agent would take up now if it had nothing under way, among a group or, with NULL, those
 * whom it notices. No state changes. It lasts until this is called again. */
MwResult mw_agent_preview_scan (MwWorld *world, MwAgentId agent, const MwAgentId *group,
                                uint32_t count, const MwScan **out_scan);

/* ---- World rules: sentences and boards ------------------------------------------------------ */

/* Boards answer for their new words at once. Things follow on the next step, with events. */

/* One of the two, or neither for a word that the library has lost. */
typedef struct MwWord {
  MwNounId noun;
  MwVerbId verb;
} MwWord;

typedef enum MwSentenceKind {
  MW_SENTENCE_NONE = 0,
  MW_SENTENCE_TWO_WORDS = 1,      /* TREE BURN, or TREE IS BURN */
  MW_SENTENCE_THREE_WORDS = 2,    /* SHEEP FOLLOW GARDENER */
  MW_SENTENCE_TRANSFORMATION = 3, /* TREE IS ROCK */
  MW_SENTENCE_REDEFINITION = 4,   /* BURN IS WET */
} MwSentenceKind;

/* Why words are no sentence. */
typedef enum MwFlaw {
  MW_FLAW_NONE = 0,
  MW_FLAW_EMPTY = 1,
  MW_FLAW_UNFINISHED = 2, /* TREE, or TREE IS */
  MW_FLAW_TOO_LONG = 3,
  MW_FLAW_UNKNOWN_WORD = 4,     /* one that is missing or disabled */
  MW_FLAW_NO_SUBJECT = 5,       /* IS ROCK */
  MW_FLAW_NO_VERB = 6,          /* TREE ROCK */
  MW_FLAW_TWO_VERBS = 7,        /* TREE BURN FLOAT, or TREE IS IS */
  MW_FLAW_VERB_FIRST = 8,       /* BURN TREE, or BURN IS TREE */
  MW_FLAW_NEEDS_OBJECT = 9,     /* the verb's meaning has no two-word effect */
  MW_FLAW_TAKES_NO_OBJECT = 10, /* it has no three-word effect */
} MwFlaw;

typedef struct MwSentence {
  MwSentenceKind kind;
  MwFlaw flaw;
  MwWord subject, object; /* both are verbs in a redefinition */
  MwVerbId verb, meaning; /* as written and after redefinition; 0 where the only verb is IS */
  MwEffectId effect;      /* that the meaning has for this length */
} MwSentence;

/* What the words would say on a board, under the redefinitions in force. */
MwSentence mw_world_read_sentence (const MwWorld *world, const MwWord *words, uint32_t count);

typedef struct MwBoardDef {
  uint32_t size;
  uint32_t source;
  const char *name;
  MwVec3 position;
  const MwWord *words; /* at most 16 */
  uint32_t word_count;
  float ring_speed; /* meters a second; at 0 a sentence is everywhere at once */
} MwBoardDef;

#define MW_BOARD_DEF_INIT                                                                          \
  {                                                                                                \
    sizeof (MwBoardDef), 0, NULL, { 0, 0, 0 }, NULL, 0, 0                                          \
  }

/* A world has at most 1,024. They are listed and copied as walls are. */
MwResult mw_board_create (MwWorld *world, const MwBoardDef *def, MwBoardId *out_board);
MwResult mw_board_change (MwWorld *world, MwBoardId board, const MwBoardDef *def);
MwResult mw_board_destroy (MwWorld *world, MwBoardId board);
MwResult mw_board_get (const MwWorld *world, MwBoardId board, MwBoardDef *out_def);
uint32_t mw_world_count_boards (const MwWorld *world);
MwBoardId mw_world_get_board (const MwWorld *world, uint32_t position);
/* The first with exactly this name. */
MwBoardId mw_world_find_board (const MwWorld *world, const char *name);

/* Makes it the newest sentence, unless these are the words that it has. */
MwResult mw_board_set_words (MwWorld *world, MwBoardId board, const MwWord *words, uint32_t count);
/* Takes the words off every board. */
MwResult mw_world_clear_words (MwWorld *world);

typedef enum MwBoardStatus {
  MW_BOARD_NO_SENTENCE = 0,
  MW_BOARD_IN_FORCE = 1,
  MW_BOARD_OVERRULED = 2,
  MW_BOARD_LOOPING = 3, /* a redefinition whose chain loops, so that its verb is as it was */
} MwBoardStatus;

typedef struct MwBoardState {
  uint32_t size;
  MwSentence sentence;
  MwBoardStatus status;
  MwBoardId overruled_by;
  uint32_t written_at; /* the first step of its words; MW_NEVER until that is taken */
  float ring_radius;   /* meters; infinite if it has no ring */
} MwBoardState;

/* What its words say, and whether that holds. */
MwResult mw_board_get_state (const MwWorld *world, MwBoardId board, MwBoardState *out_state);

/* The board of the newest sentence with this noun or verb as its subject, if there is one. */
MwBoardId mw_world_find_owner (const MwWorld *world, MwWord subject);
/* What a verb means after redefinition. */
MwVerbId mw_world_resolve_verb (const MwWorld *world, MwVerbId verb);

/* ---- World rules: things -------------------------------------------------------------------- */

/* An agent or an object. */
typedef struct MwThingId {
  MwAgentId agent;
  MwObjectId object;
} MwThingId;

typedef struct MwThingState {
  uint32_t size;
  MwNounId noun;        /* now */
  MwNounId original;    /* with no sentence in force */
  MwNounId given;       /* by its def or its character, which is `original` until it burns down */
  MwEffectId burned_by; /* the fire that last burned it down, if one has, */
  uint32_t burned_at;   /* and the step */
  bool is_burning, is_wet, is_floating, is_hidden;
} MwThingState;

/* What sentences and fire have made of it. */
MwResult mw_thing_get_state (const MwWorld *world, MwThingId thing, MwThingState *out_state);

typedef enum MwEffectCause {
  MW_CAUSE_INHERENT = 0,
  MW_CAUSE_SENTENCE = 1,
  MW_CAUSE_FIRE = 2,
} MwEffectCause;

typedef struct MwThingEffect {
  MwEffectId effect;
  MwEffectCause cause; /* of several, the one listed first */
  MwBoardId board;     /* of the sentence */
  MwNounId other;      /* the sentence's other noun, if it has two */
  const char *lit_by;  /* the name of what the fire spread from */
  uint32_t added_at;   /* the step */
} MwThingEffect;

/* Its effects in their table's order; NULL past the last. */
const MwThingEffect *mw_thing_get_effect (const MwWorld *world, MwThingId thing, uint32_t position);

/* Each of these writes at most `capacity` items and returns how many there are in all. None looks
 * at things that its nouns cannot concern. */

/* The boards whose sentences lead from its original noun to its noun now, in that order. */
uint32_t mw_thing_get_transformations (MwWorld *world, MwThingId thing, MwBoardId *boards,
                                       uint32_t capacity);
/* The things that have this noun now, oldest first. */
uint32_t mw_world_get_things (MwWorld *world, MwNounId noun, MwThingId *things, uint32_t capacity);
/* The things that a board's sentence transforms or gives an effect, oldest first. */
uint32_t mw_board_get_targets (MwWorld *world, MwBoardId board, MwThingId *things,
                               uint32_t capacity);

/* ---- The game's own inputs and actions ------------------------------------------------------ */

typedef struct MwInputQuery {
  const char *handler;
  MwAgentId agent;
  MwTarget target;
} MwInputQuery;

typedef struct MwTicketId {
  MwAgentId agent;
  uint32_t number;
} MwTicketId;

/* A `host` node that has begun, an action that has passed its checks with its doer in reach, or a
 * move. It and its strings last until the callback returns or changes the world. */
typedef struct MwTicket {
  MwTicketId id;
  const char *handler, *argument;
  MwTarget target;
  MwVec3 position;    /* where a move goes; otherwise of the target, or else of the agent */
  const char *module; /* of an action */
  MwTry attempt;      /* all zero unless it is an action */
  float within;       /* meters from `position` that are near enough for a move */
  float speed;        /* of a move, in meters a second */
  uint32_t began_at;  /* the step on which it was first issued, even if that was before a restore */
} MwTicket;

/* "A place that this agent can reach, near here", for wandering and fleeing. */
typedef struct MwPlaceQuery {
  MwAgentId agent;
  MwVec3 position;
  float radius; /* meters from `position` that are worth searching */
} MwPlaceQuery;

/* From an agent's eyes to what is in its cones or its notice range: another's eyes, a body on the
 * ground, or an object's position. */
typedef struct MwSightLine {
  MwAgentId watcher, target;
  MwObjectId object; /* if there is no `target` */
  MwVec3 from, to;
  bool blocked; /* the game's answer; it starts as false */
} MwSightLine;

/* True takes the ticket. False has a node wait its preview seconds and succeed, leaves an action to
 * the rules, and has the engine walk a move itself. */
typedef bool (*MwTicketHandler) (MwWorld *world, const MwTicket *ticket, void *user_data);

/* Any callback may be NULL, and none may step, save, restore, swap or destroy the world.
 *
 * The ticket callbacks are called once the step or call that caused them has done its work, so
 * their changes are made at once. Those that are given a const world are called in the middle of a
 * phase, so their changes are queued until it ends: such a call returns MW_OK, and is dropped if it
 * can no longer be made by then. One that cannot wait gives MW_ERROR_STEPPING: it has an `out_`
 * argument that is not NULL, makes an agent think or scan, or sets a callback. */
typedef struct MwHost {
  uint32_t size;
  /* Answers a `host` input. False leaves it to the preview value. */
  bool (*read_input) (const MwWorld *world, const MwInputQuery *query, float *out_value,
                      void *user_data);
  /* Is offered `host` nodes, custom speech and actions that name a handler, unless one below is. */
  MwTicketHandler begin_ticket;
  /* Called once for a ticket that was taken and will not be waited for any longer. */
  void (*abandon_ticket) (MwWorld *world, MwTicketId ticket, void *user_data);
  void *user_data;

  /* Takes over movement. Each walk is a ticket, which is abandoned for a new one when its goal
   * strays. Report progress with mw_agent_set_pose(), which makes its footsteps. The engine still
   * turns an agent that stands and looks, but no longer makes one step aside. */
  MwTicketHandler begin_move;
  /* Answers from the game's navigation mesh, in place of the world's walls. False: there is none.
   */
  bool (*find_place) (const MwWorld *world, const MwPlaceQuery *query, MwVec3 *out_place,
                      void *user_data);
  /* Takes over line of sight from the world's walls and objects, with at most one call a step
   * for seeing. Each reading of an `exposed` input is one more, with a single line: from where the
   * watcher might stand to its top signal, which may have neither `target` nor `object`.
   * Heights then count: in distances, in a character's `eye_height` and a cone's `vertical_angle`.
   */
  void (*test_sight_lines) (const MwWorld *world, MwSightLine *lines, uint32_t count,
                            void *user_data);
} MwHost;

/* Copies the host. NULL removes it. */
MwResult mw_world_set_host (MwWorld *world, const MwHost *host);
/* Has `handler` offered the tickets that name it. With a NULL name it is the default, and is
 * offered every action that has no handler set. A NULL handler removes one. The name is copied. */
MwResult mw_world_set_handler (MwWorld *world, const char *name, MwTicketHandler handler,
                               void *user_data);
/* The node, action or move ends on the next step. An action's outcome, speech and reactions follow
 * then. MW_ERROR_NOT_FOUND if it was already finished or abandoned. */
MwResult mw_ticket_finish (MwWorld *world, MwTicketId ticket, bool success);

typedef enum MwHandlerKind {
  MW_HANDLER_INPUT = 0,
  MW_HANDLER_NODE = 1,
  MW_HANDLER_ACTION = 2,
  MW_HANDLER_EFFECT = 3, /* it comes as the text of the effect's events */
} MwHandlerKind;

typedef struct MwExpectedHandler {
  MwHandlerKind kind;
  const char *name;
  const char *module; /* of an action; otherwise empty */
} MwExpectedHandler;

/* The handlers that a library's enabled records name, each once, in order of kind and then of name.
 * A game can check them as it starts. NULL past the last. */
uint32_t mw_library_count_handlers (const MwLibrary *library);
const MwExpectedHandler *mw_library_get_handler (const MwLibrary *library, uint32_t index);

/* ---- Inspecting ----------------------------------------------------------------------------- */

/* Each of these writes at most `capacity` items and returns how many there are in all. */

/* The corners still ahead of a walking agent, ending with its destination. */
uint32_t mw_agent_get_path (const MwWorld *world, MwAgentId agent, MwVec3 *points,
                            uint32_t capacity);

typedef enum MwNodeStatus {
  MW_NODE_STATUS_IDLE = 0, /* not reached yet, or abandoned */
  MW_NODE_STATUS_RUNNING = 1,
  MW_NODE_STATUS_SUCCEEDED = 2,
  MW_NODE_STATUS_FAILED = 3,
} MwNodeStatus;

typedef struct MwNodeReport {
  uint32_t source;
  uint32_t depth; /* 0 at the top of the tree */
  MwNodeStatus status;
} MwNodeReport;

/* The running task's nodes from top to bottom, with a subtree's nodes under its `subtree` node. */
uint32_t mw_agent_get_nodes (const MwWorld *world, MwAgentId agent, MwNodeReport *nodes,
                             uint32_t capacity);

/* The cones of its brain that are in use. */
uint32_t mw_agent_get_cones (const MwWorld *world, MwAgentId agent, MwConeId *cones,
                             uint32_t capacity);

/* The polygon that a cone covers from the agent's pose, clipped by whatever blocks sight. */
uint32_t mw_agent_get_cone_outline (MwWorld *world, MwAgentId agent, MwConeId cone, MwVec3 *points,
                                    uint32_t capacity);

/* ---- The game's handlers in the preview ----------------------------------------------------- */

/* What a module for the editor and mindwright-cli holds. They record its answers and replay them
 * when they seek, so it may only read the world, and steps may be asked about in any order. Calls
 * come from any thread, one at a time. Either callback may be NULL. */
typedef struct MwModule {
  uint32_t size;
  /* As in MwHost. */
  bool (*read_input) (const MwWorld *world, const MwInputQuery *query, float *out_value,
                      void *user_data);
  /* How a `host` node or a handled action stands after so many seconds. It is asked at 0, where
   * MW_NODE_STATUS_IDLE declines the ticket, and then before each step while it is running. */
  MwNodeStatus (*run_ticket) (const MwWorld *world, const MwTicket *ticket, float seconds,
                              void *user_data);
  void *user_data;
} MwModule;

/* A module defines this. It is called once, on loading, and may return NULL to refuse. */
const MwModule *mindwright_module (void);

#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif
