/* The game's own line of sight, asked for once a step. */
#pragma once

#include "engine/world/world.h"

static inline bool
mw_game_has_sight (const MwWorld *world)
{
  return world->attached.host.test_sight_lines != NULL;
}

/* The strength of the strongest cone that covers the target, with heights, and walls aside. */
float mw_game_sight_measure (const MwBrainPlan *plan, const MwAgent *watcher, const MwAgent *target,
                             bool was_seen);
float mw_game_sight_measure_object (const MwBrainPlan *plan, const MwAgent *watcher,
                                    const MwObject *object, bool was_seen);

/* Asks about the scratch's `sights`, which walls have not been held against, and about all whom a
 * social agent is near enough to notice. The sights that are blocked are taken out. */
void mw_game_sight_ask (MwWorld *world);

/* The answer, until agents next change. Those that were not asked about are blocked. */
bool mw_game_sight_is_clear (const MwWorld *world, const MwAgent *watcher, uint32_t target_slot);

/* Asks at once whether an agent, were it standing at `place`, would have a clear line to `other`
 * at `other_place`. */
bool mw_game_sight_reaches (MwWorld *world, const MwAgent *agent, MwVec3 place,
                            const MwTarget *other, MwVec3 other_place);
