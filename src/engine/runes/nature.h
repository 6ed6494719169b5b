/* The state of world rules: what each thing is, the boards, and the lists that keep a change from
 * costing more than the things that it concerns. */
#pragma once

#include "engine/base/ranking.h"
#include "engine/library/bounds.h"
#include "engine/mindwright.h"
#include "engine/space/point-grid.h"
#include "engine/world/pool.h"

/* Twice a thing's slot, plus 1 for an agent or 2 for an object. 0 is none. */
typedef uint32_t MwThingHandle;

/* Each noun lists the things that have it now, and those that have it as their original. */
typedef enum MwRoll {
  MW_ROLL_NOW,
  MW_ROLL_ORIGINAL,
  MW_N_ROLLS,
} MwRoll;

typedef MW_ARRAY (uint32_t) MwNumbers;
typedef MW_ARRAY (MwThingEffect) MwThingEffects;

/* What agents and objects have in common. The noun of the moment is their own `noun`. */
typedef struct MwNature {
  uint32_t order; /* of creation among all things, from 1 */
  MwNounId given, original;
  MwEffectId burned_by, caught; /* the fire that last burned it down, and one that spread to it */
  uint32_t burned_at;
  const char *lit_by;
  MwNumbers listens_as;
  MwNumbers reached_by;   /* the sentences whose rings it was inside before it or they moved */
  MwThingEffects effects; /* in their table's order */

  /* What follows from that. */
  bool is_burning, is_wet, is_floating, is_hidden;
  bool is_driven;             /* an effect moves it or changes a variable */
  bool is_listed, is_driving; /* in `unsettled`, and in `driven` */
  uint32_t wakes_at;          /* the step of its entry in `alarms`, or 0 */
  struct {
    MwThingHandle previous, next;
  } links[MW_N_ROLLS];
} MwNature;

typedef struct MwBoard {
  MwBoardId id;
  uint32_t source;
  const char *name;
  MwVec3 position;
  float ring_speed;
  MwWord words[MW_MAX_WORDS];
  uint32_t word_count;
  uint32_t number; /* of its sentence: the newer, the higher */
  uint32_t written_at;
  float ring_radius; /* as of the last step */

  /* What follows from all boards together. */
  MwSentence sentence;
  MwBoardStatus status;
  MwSentence ruling; /* what it last decreed; all zero while it is not in force */
  uint32_t ruling_number;
  MwBoardId next_with_object;
} MwBoard;

/* Where a noun's things were at some time in a lull (nearest.h). */
typedef struct MwNounMap {
  uint64_t lull;     /* that the rest is about */
  uint32_t searches; /* in that lull */
  uint32_t count;    /* of its things, when they were last gone through */
  bool is_filled;
  MwPointGrid grid; /* its items are handles */
} MwNounMap;

typedef struct MwNounEntry {
  MwThingHandle first[MW_N_ROLLS];
  MwNumbers listeners; /* the handles of objects that listen as it on their own account */
  MwBoardId owner, first_with_object;
  uint64_t last_walk; /* the last walk along IS sentences that came by */
  bool is_stale;      /* a sentence about it has changed */
  MwNounMap map;
} MwNounEntry;

/* What the sentences in force make of one thing. */
typedef struct MwJudgment {
  MwNounId noun;
  MW_ARRAY (MwBoardId) chain; /* the IS sentences that lead there */
  MwThingEffects grants;      /* with repeats, and before fire and water have their say */
  uint32_t ring_due;          /* no ring that matters arrives before this step */
} MwJudgment;

/* In the rankings, `item` is a handle. The thing's `order` is `major`, or in `alarms` `minor`, and
 * shows up an entry whose thing is gone. */
typedef struct MwRunes {
  MwPool boards;
  uint32_t things_made, sentences_made;

  /* What follows from those. */
  MW_ARRAY (MwNounEntry) nouns;     /* by id */
  MW_ARRAY (MwBoardId) verb_owners; /* by id */
  bool any_noun_is_stale, all_are_unsettled;
  MwRanking unsettled; /* to be judged on the next step; then `minor` is a place in `before` */
  MwRanking alarms;    /* a heap of things to be judged on the step `major` */
  MwRanking driven;

  /* Working memory. */
  uint64_t walks, lulls;
  bool is_in_lull;
  float lull_slack; /* meters */
  MwJudgment judgment;
  MwThingEffects merged;
  MwNumbers before; /* for each unsettled thing: its noun, a count, and so many effects */
  MwRanking found;
} MwRunes;
