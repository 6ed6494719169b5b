/* The living agents in brief. A phase that concerns only some of them goes down this small table,
 * and leaves the state of the others, which is large, out of the processor's cache.
 *
 * It follows from the agents, and is drawn up again after one is added, removed or changed. */
#pragma once

#include "engine/space/point-grid.h"
#include "engine/world/agent.h"
#include "engine/world/pool.h"

/* None is ever lacking. Each may be set without cause, though MOVING then only along with ACTIVE
 * or REDIRECTED. */
typedef enum MwRosterMark {
  MW_MARK_MINDFUL = 1 << 0,  /* it senses something, or has signals or some alertness */
  MW_MARK_PROMPTED = 1 << 1, /* it may think before its turn, or is busy and may not */
  MW_MARK_ADRIFT = 1 << 2,   /* it has a walk that has not been asked for on this step */
  MW_MARK_MOVING = 1 << 3,   /* it is steered, or has asked to walk or turn on this step */
  MW_MARK_ACTIVE = 1 << 4,   /* it has a task that may do other than ask for the same walk again */
  MW_MARK_REDIRECTED = 1 << 5, /* its gait does not tell all of how it moves */
  MW_MARK_DOZING = 1 << 6,     /* its tree only waits, and it is to be made active in time */
} MwRosterMark;

/* How an agent goes on moving while it is neither active nor redirected. */
typedef struct MwGait {
  MwVec2 goal; /* these two if it is moving */
  float within;
  float speed;     /* meters a second */
  float most_turn; /* radians a step */
} MwGait;

typedef struct MwRosterEntry {
  uint32_t place; /* among the living */
  MwBrainId brain;
  MwFactionId faction;
  MwNounId noun;
  uint32_t think_steps, think_phase; /* its turn is where the step leaves this remainder */
  MwObstacleId last_blocker;         /* of its sight; it is likely to be the next */
} MwRosterEntry;

typedef struct MwRoster {
  MwSlots living, social;           /* oldest first; the social may be dead */
  MW_ARRAY (MwRosterEntry) entries; /* by slot; the dead have no place */
  MW_ARRAY (uint8_t) marks;         /* by slot too; each has bits of MwRosterMark */
  MW_ARRAY (MwGait) gaits;          /* likewise */
  MW_ARRAY (uint8_t) wakings;       /* likewise; the low byte of the step that one dozes until */
  MW_ARRAY (uint32_t) next_turns;   /* by place; none has a turn to think before this step */
  MwPointGrid grid; /* its added points are where the living are; see mw_world_agent_grid() */
  bool is_current;
  uint64_t edition; /* counts the times that it was drawn up */
} MwRoster;

void mw_roster_release (MwRoster *roster, const MwAllocator *allocator);

/* If memory runs out, it lists nobody and is not current. */
void mw_roster_draw_up (MwWorld *world);

void mw_roster_mark_all (const MwRoster *roster, MwRosterMark mark);

/* Marks as active those who doze until this step, and some who will doze on. */
void mw_roster_wake_due (const MwRoster *roster, uint32_t step);

/* Fills the list with those of the living who have the mark, or with none if memory runs out. */
void mw_roster_list_marked (MwWorld *world, MwRosterMark mark, MwSlots *list);

/* Of a living agent, in a roster that is current. */
static inline MwVec2 *
mw_roster_position (const MwRoster *roster, uint32_t slot)
{
  return &roster->grid.added.items[roster->entries.items[slot].place].position;
}

static inline bool
mw_roster_is_marked (const MwRoster *roster, uint32_t slot, MwRosterMark mark)
{
  return !roster->is_current || (roster->marks.items[slot] & mark) != 0;
}

static inline void
mw_roster_mark (const MwRoster *roster, const MwAgent *agent, MwRosterMark mark)
{
  if (roster->is_current)
    roster->marks.items[agent->id.index] |= mark;
}

static inline void
mw_roster_unmark (const MwRoster *roster, const MwAgent *agent, MwRosterMark mark)
{
  if (roster->is_current)
    roster->marks.items[agent->id.index] &= (uint8_t) ~mark;
}

/* For one whose waiting may no longer be all that its tree would do. */
static inline void
mw_roster_wake (const MwRoster *roster, const MwAgent *agent)
{
  if (mw_roster_is_marked (roster, agent->id.index, MW_MARK_DOZING))
    mw_roster_mark (roster, agent, MW_MARK_ACTIVE);
}

/* Its tree is no longer run. The next move works out its gait from what the tree last asked for. */
static inline void
mw_roster_deactivate (const MwRoster *roster, const MwAgent *agent)
{
  mw_roster_unmark (roster, agent, MW_MARK_ACTIVE);
  mw_roster_mark (roster, agent, MW_MARK_REDIRECTED);
}
