#include "engine/runes/runes.h"

bool
mw_runes_init (MwWorld *world)
{
  const MwProjectRecord *project = &world->library->project;
  MwRunes *runes = &world->runes;

  runes->boards.item_size = sizeof (MwBoard);
  return mw_array_resize (world->allocator, &runes->nouns, project->nouns.count + 1)
         && mw_array_resize (world->allocator, &runes->verb_owners, project->verbs.count + 1);
}

void
mw_runes_release (MwWorld *world)
{
  const MwAllocator *allocator = world->allocator;
  MwRunes *runes = &world->runes;

  for (uint32_t i = 0; i < runes->nouns.count; i++) {
    mw_array_release (allocator, &runes->nouns.items[i].listeners);
    mw_point_grid_release (&runes->nouns.items[i].map.grid, allocator);
  }
  mw_pool_release (&runes->boards, allocator);
  mw_array_release (allocator, &runes->nouns);
  mw_array_release (allocator, &runes->verb_owners);
  mw_array_release (allocator, &runes->unsettled);
  mw_array_release (allocator, &runes->alarms);
  mw_array_release (allocator, &runes->driven);
  mw_array_release (allocator, &runes->judgment.chain);
  mw_array_release (allocator, &runes->judgment.grants);
  mw_array_release (allocator, &runes->merged);
  mw_array_release (allocator, &runes->before);
  mw_array_release (allocator, &runes->found);
}
