#include "engine/world/world.h"

void
mw_roster_release (MwRoster *roster, const MwAllocator *allocator)
{
  mw_array_release (allocator, &roster->living);
  mw_array_release (allocator, &roster->social);
  mw_array_release (allocator, &roster->entries);
  mw_array_release (allocator, &roster->marks);
  mw_array_release (allocator, &roster->gaits);
  mw_array_release (allocator, &roster->wakings);
  mw_array_release (allocator, &roster->next_turns);
  mw_point_grid_release (&roster->grid, allocator);
}

static MwRosterEntry
entry_of (const MwAgent *agent, uint32_t place)
{
  uint32_t interval = agent->think_steps;

  return (MwRosterEntry){
    .place = place,
    .brain = agent->brain_id,
    .faction = agent->faction,
    .noun = agent->noun,
    .think_steps = interval,
    .think_phase = interval > 0 ? (agent->id.generation - 1) % interval : 0,
  };
}

static bool
list_agents (MwWorld *world, MwRoster *roster)
{
  const MwPool *agents = &world->agents;

  if (!mw_array_reserve (world->allocator, &roster->living, agents->order.count)
      || !mw_array_resize (world->allocator, &roster->next_turns, agents->order.count)
      || !mw_array_resize (world->allocator, &roster->marks, agents->slot_count)
      || !mw_array_resize (world->allocator, &roster->gaits, agents->slot_count)
      || !mw_array_resize (world->allocator, &roster->wakings, agents->slot_count)
      || !mw_point_grid_clear (&roster->grid, world->allocator, agents->order.count)
      || !mw_array_resize (world->allocator, &roster->entries, agents->slot_count))
    return false;
  for (uint32_t i = 0; i < agents->order.count; i++) {
    const MwAgent *agent = mw_pool_at (agents, i);

    if (agent->social != NULL
        && !mw_array_push (world->allocator, &roster->social, agent->id.index))
      return false;
    roster->entries.items[agent->id.index] = entry_of (agent, roster->living.count);
    /* The phase that a mark is for takes it off again if there is no cause for it. */
    roster->marks.items[agent->id.index] = UINT8_MAX & ~MW_MARK_DOZING;
    if (agent->alive) {
      roster->living.items[roster->living.count++] = agent->id.index;
      mw_point_grid_add (&roster->grid, agent->body->position, agent->id.index);
    }
  }
  return true;
}

void
mw_roster_draw_up (MwWorld *world)
{
  MwRoster *roster = &world->scratch.roster;

  roster->living.count = roster->social.count = roster->next_turns.count = 0;
  roster->edition++;
  roster->is_current = mw_world_got_memory (world, list_agents (world, roster));
  if (!roster->is_current)
    roster->living.count = roster->social.count = 0;
}

void
mw_roster_mark_all (const MwRoster *roster, MwRosterMark mark)
{
  for (uint32_t i = 0; roster->is_current && i < roster->marks.count; i++)
    roster->marks.items[i] |= mark;
}

void
mw_roster_wake_due (const MwRoster *roster, uint32_t step)
{
  const uint8_t *restrict wakings = roster->wakings.items;
  uint8_t *restrict marks = roster->marks.items;

  for (size_t i = 0, count = roster->is_current ? roster->marks.count : 0; i < count; i++) {
    bool wakes = (wakings[i] == (uint8_t) step) & ((marks[i] & MW_MARK_DOZING) != 0);

    marks[i] = wakes ? (marks[i] & ~MW_MARK_DOZING) | MW_MARK_ACTIVE : marks[i];
  }
}

void
mw_roster_list_marked (MwWorld *world, MwRosterMark mark, MwSlots *list)
{
  const MwRoster *roster = mw_world_get_roster (world);
  const uint32_t *living = roster->living.items, total = roster->living.count;
  const uint8_t *marks = roster->marks.items;
  uint32_t count = 0;

  list->count = 0;
  if (!mw_world_got_memory (world, mw_array_reserve (world->allocator, list, total)))
    return;
  for (uint32_t i = 0, *listed = list->items; i < total; i++) {
    uint32_t slot = living[i];

    listed[count] = slot;
    count += (marks[slot] & mark) != 0;
  }
  list->count = count;
}
