/* A loaded pack: its records as they were written, and what is worked out from them once. */
#pragma once

#include "engine/base/simd.h"
#include "engine/library/arena.h"
#include "engine/library/records.h"

/* The tables: F (TYPE, Type, name, the project's list). */
#define MW_EACH_TABLE(F)                                                                           \
  F (VARIABLE, Variable, variable, variables)                                                      \
  F (CURVE, Curve, curve, curves)                                                                  \
  F (SHARED_CONSIDERATION, SharedConsideration, shared_consideration, shared_considerations)       \
  F (TASK, Task, task, tasks)                                                                      \
  F (BRAIN, Brain, brain, brains)                                                                  \
  F (CONE, Cone, cone, cones)                                                                      \
  F (NOISE, Noise, noise, noises)                                                                  \
  F (FACTION, Faction, faction, factions)                                                          \
  F (CHARACTER, Character, character, characters)                                                  \
  F (SCENE, Scene, scene, scenes)                                                                  \
  F (NOUN, Noun, noun, nouns)                                                                      \
  F (VERB, Verb, verb, verbs)                                                                      \
  F (EFFECT, Effect, effect, effects)                                                              \
  F (MINDSET, Mindset, mindset, mindsets)                                                          \
  F (ITEM, Item, item, items)                                                                      \
  F (ACTION, Action, action, actions)                                                              \
  F (CRITERION, Criterion, criterion, criteria)                                                    \
  F (GOAL, Goal, goal, goals)                                                                      \
  F (STRATEGY, Strategy, strategy, strategies)

#define MW_N_RECORD_TYPES (MW_RECORD_EFFECT + 1)

/* A consideration in use, with any shared one and any shared curve looked up. */
typedef struct MwFactor {
  const MwConsiderationRecord *row;
  const MwResponseRecord *response;
  MwCurveDef curve;
} MwFactor;

/* The first condition of an `if`, where that only asks for a variable of the agent's own to be in a
 * range. Most are such, and most fail, on every step. */
typedef struct MwGate {
  MwVariableId variable; /* 0 if there is none */
  float low, high;
} MwGate;

/* A tree is an array of these, each node before its children, with subtrees written out in place.
 * Node 0 is a sequence that holds the task's own list. */
typedef struct MwTreeNode {
  const MwNodeRecord *row;
  MwNodeKind kind;
  uint32_t end; /* the node after its last descendant, which is its next sibling if it has one */
  MwGate gate;
  uint8_t depth;
  bool is_check;     /* made wholly of nodes that only test */
  bool is_broken;    /* a subtree whose task is absent or contains it; it fails */
  bool is_lone;      /* all above it are patient (node-traits.h) */
  bool is_lone_walk; /* and it only walks */
} MwTreeNode;

typedef struct MwTaskPlan {
  const MwFactor *factors;
  const MwTreeNode *nodes;
  uint32_t factor_count, node_count;
  bool takes_waypoints;        /* some node of its tree does */
  const MwTreeNode *end_nodes; /* of `on_end`, without those that take time */
  uint32_t end_node_count;     /* 0 if it has none */
  bool screens_targets;        /* by relation, knowledge, owner, number or a cooldown each */
  bool is_unconditional;       /* it is one candidate for anyone, unless it is cooling down */
  uint64_t name_hash;
  uint64_t shape; /* equal for trees with the same kinds of node in the same places */
} MwTaskPlan;

typedef struct MwConePlan {
  const MwConeRecord *row;
  MwConeId id;
  float offset_x, offset_y; /* the offset as a unit vector */
  float cosine;             /* of half its angle */
} MwConePlan;

typedef struct MwBrainPlan {
  const MwConePlan *cones; /* those in use */
  uint32_t cone_count;
  float reach;           /* meters: the farthest that any of them can see */
  uint32_t largest_tree; /* in nodes */
} MwBrainPlan;

struct MwLibrary {
  MwArena arena;
  MwProjectRecord project;

  /* By id. Entry 0 is for none. */
  const MwCurveDef *curves;
  const MwTaskPlan *task_plans;
  const MwBrainPlan *brain_plans;

  const MwExpectedHandler *handlers;
  uint32_t handler_count;

  const bool *watched_nouns; /* those that some brain has an interest in */

  /* What some record asks for, so that a world without it does not look for it. */
  bool watches_nouns, watches_the_dead, has_step_noises, has_noun_variables;

  MwSimd simd; /* what the processor that loaded it has */

  /* For agents that have none. */
  MwCharacterRecord default_character;
  MwBrainRecord default_brain;
  MwMindsetRecord default_mindset;
};

/* What every table's record starts with. */
typedef struct MwAnyRecord {
  uint32_t source;
  MwHeadingRecord heading;
} MwAnyRecord;

/* The record, disabled or not; NULL if there is no such id. */
const MwAnyRecord *mw_library_get_record (const MwLibrary *library, MwRecordType type,
                                          MwRecordId record);

/* mw_library_task (library, id) and its like give NULL for none and for a disabled record. */
#define MW_DEFINE_LOOKUP(TYPE, Type, name, list)                                                   \
  static inline const Mw##Type##Record *mw_library_##name (const MwLibrary *library,               \
                                                           MwRecordId id)                          \
  {                                                                                                \
    if (id == 0 || id > library->project.list.count)                                               \
      return NULL;                                                                                 \
    const Mw##Type##Record *record = &library->project.list.items[id - 1];                         \
    return record->heading.enabled ? record : NULL;                                                \
  }
MW_EACH_TABLE (MW_DEFINE_LOOKUP)
#undef MW_DEFINE_LOOKUP

/* Fills in a record of that kind with its fields' defaults. */
void mw_record_set_defaults (MwRowKind kind, void *record);

/* A level as a number for this brain, which may be NULL. False if it names no severity there. */
bool mw_level_resolve (const MwOptionalLevel *level, const MwBrainRecord *brain, float *out_value);
