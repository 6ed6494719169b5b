#include "engine/sense/glances.h"

#include "engine/sense/senses.h"
#include "engine/world/game-sight.h"

static void
keep_those_of_interest (MwGlances *glances, const MwLibrary *library)
{
  uint32_t kept = 0;

  for (uint32_t i = 0; i < glances->count; i++) {
    MwGlance glance = glances->items[i];
    const MwRosterEntry *watcher = &glances->entries[glance.watcher];
    const MwRosterEntry *target = &glances->entries[glance.target];
    const MwBrainRecord *brain = mw_library_brain (library, watcher->brain);

    glances->items[kept] = glance;
    kept += brain != NULL
            && mw_brain_get_interest (brain, watcher->faction, target->faction, target->noun) != 0;
  }
  glances->count = kept;
}

/* Each cone is given its `lose_margin`, as only the watcher's memory tells whether that holds. */
static bool
may_be_covered (const MwBrainPlan *plan, const MwBody *watcher, MwVec2 place)
{
  MwVec2 offset = mw_vec2_subtract (place, watcher->position);
  float distance = mw_vec2_length (offset);
  bool is_covered = false;

  for (uint32_t i = 0; i < plan->cone_count; i++)
    is_covered |=
      mw_cone_judge (&plan->cones[i], watcher->facing, offset, distance, true) == MW_SIGHT_SEEN;
  return is_covered;
}

static void
keep_those_in_cones (MwGlances *glances, const MwWorld *world)
{
  uint32_t kept = 0;

  for (uint32_t i = 0; i < glances->count; i++) {
    MwGlance glance = glances->items[i];
    const MwRosterEntry *entry = &glances->entries[glance.watcher];

    glances->items[kept] = glance;
    kept +=
      may_be_covered (&world->library->brain_plans[entry->brain], &glances->bodies[glance.watcher],
                      glances->bodies[glance.target].position);
  }
  glances->count = kept;
}

static void
drop_the_hidden (MwGlances *glances, const MwSpace *space)
{
  uint32_t kept = 0;

  for (uint32_t i = 0; i < glances->count; i++)
    mw_space_prefetch (space, &glances->entries[glances->items[i].watcher].last_blocker, 1);
  for (uint32_t i = 0; i < glances->count; i++) {
    MwGlance glance = glances->items[i];
    MwVec2 from = glances->bodies[glance.watcher].position;
    MwVec2 to = glances->bodies[glance.target].position;

    if (mw_space_wall_hides (space, glances->entries[glance.watcher].last_blocker, from, to))
      continue;
    mw_space_prefetch_along (space, from, to, 0);
    glances->items[kept++] = glance;
  }
  glances->count = kept;
}

void
mw_glances_sift (MwGlances *glances, const MwWorld *world)
{
  keep_those_of_interest (glances, world->library);
  /* The game's sight has heights, and knows nothing of the engine's walls. */
  if (!mw_game_has_sight (world)) {
    keep_those_in_cones (glances, world);
    if (mw_space_blocks_sight (world->space))
      drop_the_hidden (glances, world->space);
  }
  for (uint32_t i = 0; i < glances->count; i++) {
    const MwAgent *watcher = mw_pool_slot (&world->agents, glances->items[i].watcher);
    const MwAgent *target = mw_pool_slot (&world->agents, glances->items[i].target);

    mw_prefetch (watcher);
    mw_prefetch (&watcher->memory.in_sight);
    mw_prefetch (target);
    mw_prefetch (&target->nature.is_hidden);
  }
}
