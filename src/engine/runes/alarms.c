/* Things that wait for a ring or a fire sleep in a heap, and cost nothing until their step. */
#include "engine/runes/settling.h"

void
mw_alarms_set (MwWorld *world, MwThing thing, uint32_t step)
{
  MwRanking *heap = &world->runes.alarms;
  MwRanked alarm = { step > world->step ? step : world->step + 1, thing.nature->order, thing.handle,
                     0 };
  uint32_t place = heap->count;

  if (step == MW_NEVER || (thing.nature->wakes_at != 0 && thing.nature->wakes_at <= alarm.major))
    return;
  if (!mw_world_push (world, heap, alarm)) {
    world->runes.all_are_unsettled = true;
    return;
  }
  for (; place > 0 && heap->items[(place - 1) / 2].major > alarm.major; place = (place - 1) / 2)
    heap->items[place] = heap->items[(place - 1) / 2];
  heap->items[place] = alarm;
  thing.nature->wakes_at = alarm.major;
}

static MwRanked
take_first (MwRanking *heap)
{
  MwRanked first = heap->items[0], last = heap->items[--heap->count];
  uint32_t place = 0;

  for (uint32_t child = 1; child < heap->count; place = child, child = 2 * child + 1) {
    if (child + 1 < heap->count && heap->items[child + 1].major < heap->items[child].major)
      child++;
    if (last.major <= heap->items[child].major)
      break;
    heap->items[place] = heap->items[child];
  }
  heap->items[place] = last;
  return first;
}

void
mw_alarms_ring (MwWorld *world)
{
  MwRanking *heap = &world->runes.alarms;

  while (heap->count > 0 && heap->items[0].major <= world->step) {
    MwRanked alarm = take_first (heap);
    MwThing thing = mw_world_thing (world, alarm.item);

    if (thing.nature->order == alarm.minor && thing.nature->wakes_at == alarm.major) {
      thing.nature->wakes_at = 0;
      mw_thing_unsettle (world, thing);
    }
  }
}
