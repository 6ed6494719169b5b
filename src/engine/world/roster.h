/* The living agents in brief. A phase that concerns only some of them goes down this small table,
 * and leaves the state of the others, which is large, out of the processor's cache.
 *
 * It follows from the agents, and is drawn up again after one is added, removed or changed. */
#pragma once

#include "engine/space/point-grid.h"
#include "engine/world/agent.h"
#include "engine/world/pool.h"

/* Each may be set without cause, but never lacking. */
typedef enum MwRosterMark {
  MW_MARK_MINDFUL = 1 << 0,  /* it senses something, or has signals or some alertness */
  MW_MARK_PROMPTED = 1 << 1, /* it may think before its turn, or is busy and may not */
  MW_MARK_ADRIFT = 1 << 2,   /* it has a walk that has not been asked for on this step */
  MW_MARK_MOVING = 1 << 3,   /* it is steered, or has asked to walk or turn on this step */
  MW_MARK_ACTIVE = 1 << 4,   /* it has a task that may do other than ask for the same walk again */
} MwRosterMark;

typedef struct MwRosterEntry {
  uint32_t place; /* among the living */
  float radius;
  MwBrainId brain;
  uint32_t think_steps, think_phase; /* its turn is where the step leaves this remainder */
} MwRosterEntry;

typedef struct MwRoster {
  MwSlots living, social;           /* oldest first; the social may be dead */
  MW_ARRAY (MwRosterEntry) entries; /* by slot; the dead have no place */
  MW_ARRAY (uint8_t) marks;         /* by slot too; each has bits of MwRosterMark */
  MW_ARRAY (uint32_t) next_turns;   /* by place; none has a turn to think before this step */
  MwPointGrid grid; /* its added points are where the living are; see mw_world_agent_grid() */
  bool is_current;
  uint64_t edition; /* counts the times that it was drawn up */
} MwRoster;

void mw_roster_release (MwRoster *roster, const MwAllocator *allocator);

/* If memory runs out, it lists nobody and is not current. */
void mw_roster_draw_up (MwWorld *world);

void mw_roster_mark_all (const MwRoster *roster, MwRosterMark mark);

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
