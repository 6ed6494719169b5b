/* What a social agent has that others do not. All of it is plain data, described for snapshots in
 * social-archive.c. */
#pragma once

#include "engine/world/world.h"

#define MW_N_STATS (MW_STAT_USER_3 + 1)
#define MW_MOST_IMPORTANCE 10

/* Of a promise that is won with no goal behind it. */
#define MW_MIDDLING_IMPORTANCE 5

/* In comparing and rounding, a smaller difference counts as none. */
#define MW_HAIR 0.0001

typedef struct MwStats {
  int32_t real[MW_N_STATS], seemed[MW_N_STATS];
} MwStats;

/* How it feels about someone that it has met. */
typedef struct MwAcquaintance {
  MwAgentId other;
  int32_t attitude, seemed;
} MwAcquaintance;

/* A goal or a strategy that is left alone for a while, about one objective. */
typedef struct MwRest {
  MwRecordId goal;
  MwStrategyId strategy;
  MwAgentId objective;
  uint32_t until;
} MwRest;

/* Those whom a step picked, in the order of picking. */
typedef enum MwPart {
  MW_PART_TARGET,
  MW_PART_A_DOER,
  MW_PART_A_TARGET,
  MW_PART_B_TARGET,
  MW_N_PARTS,
} MwPart;

typedef struct MwStepCast {
  MwAgentId parts[MW_N_PARTS];
} MwStepCast;

typedef MW_ARRAY (MwAgentId) MwAgentIds;

/* A strategy or a promise: being carried out, or being thought through. */
typedef struct MwPursuit {
  MwStrategyId strategy;
  uint32_t promise; /* its number; with neither this nor a strategy, there is no pursuit */
  MwAgentId objective;
  const char *objective_name;
  MwItemId item;
  int32_t importance;
  bool waives_morals, may_lie;
  uint32_t adopted_at;

  uint32_t step;           /* from 0 */
  uint32_t retries, jumps; /* of this step in a row; to `on_failure` in this run */
  bool is_settled;    /* its own step killed the objective or took the item, or the game chose it */
  MwStepCasts casts;  /* by step, up to the present one */
  MwAgentIds spurned; /* the targets of its unsuccessful tries */

  /* A try takes time in space, and while the game has it. It then runs as a `perform` node does. */
  MwTry attempt;
  bool is_under_way;
  MwNodeState doing; /* `mark` is the step on which the target came within reach, or MW_NEVER */
} MwPursuit;

/* What every step and others' scans need comes first, so that it is quick to fetch. */
typedef struct MwSocial {
  MW_ARRAY (MwAcquaintance) acquaintances; /* these three in order of creation */
  MwAgentIds noticed;                      /* those whom it notices */
  MwAgentIds watchers;                     /* those who notice it */
  MW_ARRAY (MwRest) rests;
  bool wants_scan;
  uint32_t scanned_at; /* or MW_NEVER */
  MW_ARRAY (MwHolding) holdings;
  MwDeed last_done, last_suffered;

  const MwMindsetRecord *mindset; /* looked up by mw_social_bind; never NULL */
  MwStats stats, original;
  /* What its character gave it, by which an edit to the character is told from a change in play. */
  MwStats given_stats;
  uint32_t given_items;

  MW_ARRAY (MwHistoryEntry) history; /* oldest first */
  MW_ARRAY (MwPromise) promises;     /* oldest first */
  uint32_t promises_made;
  MwPursuit pursuit;
} MwSocial;

static inline bool
mw_is_below (double a, double b)
{
  return a < b - MW_HAIR;
}

static inline bool
mw_pursuit_exists (const MwPursuit *pursuit)
{
  return pursuit->strategy != 0 || pursuit->promise != 0;
}

/* NULL for a stale id and for an agent that is not social. */
static inline MwAgent *
mw_world_social_agent (const MwWorld *world, MwAgentId id)
{
  MwAgent *agent = mw_world_agent (world, id);

  return agent != NULL && agent->social != NULL ? agent : NULL;
}

/* For an id that is known to be good, such as any in a try that is primed. */
static inline MwAgent *
mw_world_known_agent (const MwWorld *world, MwAgentId id)
{
  return mw_pool_slot (&world->agents, id.index);
}

/* Gives the agent a blank social state. False if memory runs out. */
bool mw_social_create (MwWorld *world, MwAgent *agent);

/* Has the agent, and all who notice it, scan again. */
void mw_social_stir (MwWorld *world, MwAgent *agent);
