/* A world's state, described once. */
#include "engine/runes/runes.h"
#include "engine/world/archive.h"
#include "engine/world/objects.h"
#include "engine/world/variables.h"
#include "engine/world/walls.h"
#include "engine/world/zones.h"

static void
archive_route (MwArchive *archive, void *item)
{
  MwRoute *route = item;

  mw_archive_source (archive, &route->source);
  mw_archive_name (archive, &route->name);
  mw_archive_enum (archive, &route->mode, MW_ROUTE_ONCE);
  mw_archive_array (archive, &route->waypoints);
  for (uint32_t i = 0; i < route->waypoints.count; i++) {
    mw_archive_place (archive, &route->waypoints.items[i].position);
    mw_archive_place (archive, &route->waypoints.items[i].facing);
    mw_archive_float (archive, &route->waypoints.items[i].wait);
  }
}

static void
archive_agent (MwArchive *archive, void *item)
{
  mw_agent_archive (archive, item);
  if (!archive->reader.failed)
    mw_nature_archive (archive, mw_agent_as_thing (item),
                       mw_agent_given_noun (archive->world, item));
}

/* ---- Pools ---- */

static uint32_t
count_slots_to_last_used (const MwPool *pool)
{
  uint32_t count = pool->slot_count;

  while (count > 0 && ((const MwPoolId *) mw_pool_slot (pool, count - 1))->generation == 0)
    count--;
  return count;
}

/* Sorts the slots that were read by generation, no two of which may be the same. */
static void
restore_order (MwArchive *archive, MwPool *pool)
{
  MwWorld *world = archive->world;
  MwRanking *ranking = &world->scratch.nearby;

  ranking->count = 0;
  for (uint32_t i = 0; i < pool->slot_count; i++) {
    const MwPoolId *id = mw_pool_slot (pool, i);
    MwRanked slot = { .major = id->generation, .item = i };

    if (id->generation != 0)
      mw_archive_got_memory (archive, mw_array_push (world->allocator, ranking, slot));
  }
  mw_ranking_sort (ranking);
  for (uint32_t i = 0; i < ranking->count; i++) {
    mw_archive_require (archive, i == 0 || ranking->items[i - 1].major < ranking->items[i].major);
    mw_archive_got_memory (archive,
                           mw_array_push (world->allocator, &pool->order, ranking->items[i].item));
  }
}

/* The slots come first, and then the items in order of creation, as their events must. */
static void
archive_pool (MwArchive *archive, MwPool *pool, void (*archive_item) (MwArchive *, void *item))
{
  bool is_reading = mw_archive_is_reading (archive);
  uint32_t slot_count = mw_archive_count (archive, count_slots_to_last_used (pool));

  mw_archive_u32 (archive, &pool->created);
  if (is_reading
      && !mw_archive_got_memory (archive,
                                 mw_pool_extend (pool, archive->world->allocator, slot_count)))
    return;
  for (uint32_t i = 0; i < slot_count; i++) {
    MwPoolId *id = mw_pool_slot (pool, i);

    mw_archive_u32 (archive, &id->generation);
    mw_archive_require (archive, id->generation <= pool->created);
    if (is_reading)
      id->index = i;
  }
  if (is_reading)
    restore_order (archive, pool);
  for (uint32_t i = 0; i < pool->order.count && !archive->reader.failed; i++)
    archive_item (archive, mw_pool_at (pool, i));
}

/* ---- What waits for the next step ---- */

/* False if it is about a record that is now missing. A task's or a strategy's end stands, by its
 * name. */
static bool
archive_event (MwArchive *archive, MwEvent *event)
{
  mw_archive_enum (archive, &event->kind, MW_EVENT_EFFECT_REMOVED);
  mw_archive_u32 (archive, &event->step);
  mw_archive_id (archive, &event->agent);
  mw_archive_text (archive, &event->agent_name);
  mw_archive_target (archive, &event->target);

  archive->lost = NULL;
  mw_archive_record (archive, MW_RECORD_TASK, &event->task);
  mw_archive_record (archive, MW_RECORD_NOISE, &event->noise);
  mw_archive_record (archive, MW_RECORD_VARIABLE, &event->variable);
  mw_archive_record (archive, MW_RECORD_STRATEGY, &event->strategy);
  mw_archive_record (archive, MW_RECORD_ACTION, &event->action);
  mw_archive_record (archive, MW_RECORD_ITEM, &event->item);
  mw_archive_id (archive, &event->route);
  mw_archive_u32 (archive, &event->waypoint);
  mw_archive_u32 (archive, &event->level);
  mw_archive_i32 (archive, &event->amount);
  mw_archive_float (archive, &event->value);
  mw_archive_place (archive, &event->position);
  mw_archive_enum (archive, &event->how, MW_ENDING_REPLACED);
  mw_archive_enum (archive, &event->result, MW_ACTION_LOW_COURAGE);
  mw_archive_text (archive, &event->text);
  mw_archive_deed (archive, &event->a);
  mw_archive_deed (archive, &event->b);
  mw_archive_bool (archive, &event->is_future);
  mw_archive_bool (archive, &event->is_invented);
  if (mw_archive_section (archive, event->faction != 0))
    mw_archive_record (archive, MW_RECORD_FACTION, &event->faction);

  /* Between steps, a thing can only have a variable change, or lose an effect with its record. */
  mw_archive_require (archive,
                      event->kind != MW_EVENT_NOUN_CHANGED && event->kind != MW_EVENT_EFFECT_ADDED);
  if (event->kind == MW_EVENT_EFFECT_REMOVED
      || (event->kind == MW_EVENT_VARIABLE_CHANGED
          && mw_archive_section (archive, event->thing.object.generation != 0)))
    mw_archive_target (archive, &event->thing);

  if (archive->lost == NULL)
    return true;
  event->text = archive->lost;
  return event->kind == MW_EVENT_TASK_ENDED || event->kind == MW_EVENT_STRATEGY_ENDED;
}

static void
archive_waiting_events (MwArchive *archive, MwWorld *world)
{
  uint32_t count = mw_archive_count (archive, world->events.count - world->reported_events);

  for (uint32_t i = 0; i < count && !archive->reader.failed; i++) {
    MwEvent event = { 0 };

    if (!mw_archive_is_reading (archive))
      archive_event (archive, &world->events.items[world->reported_events + i]);
    else if (archive_event (archive, &event))
      mw_archive_got_memory (archive, mw_array_push (world->allocator, &world->events, event));
  }
}

static bool
archive_sound (MwArchive *archive, void *item)
{
  MwSound *sound = item;

  mw_archive_record (archive, MW_RECORD_NOISE, &sound->noise);
  mw_archive_id (archive, &sound->maker);
  mw_archive_place (archive, &sound->position);
  if (mw_archive_is_reading (archive))
    sound->radius_factor = 1;
  if (mw_archive_section (archive, sound->radius_factor != 1 || sound->target.generation != 0
                                     || sound->shares_target)) {
    mw_archive_float_within (archive, &sound->radius_factor, 0, MW_MAX_NUMBER);
    mw_archive_id (archive, &sound->target);
    mw_archive_bool (archive, &sound->shares_target);
    mw_archive_place (archive, &sound->shared_position);
  }
  return sound->noise != 0;
}

static void
archive_waiting_signals (MwArchive *archive, MwWorld *world)
{
  mw_archive_items (archive, &world->noises, archive_sound);
  mw_archive_array (archive, &world->game_signals);
  for (uint32_t i = 0; i < world->game_signals.count; i++) {
    MwGameSignal *given = &world->game_signals.items[i];

    mw_archive_id (archive, &given->agent);
    mw_archive_id (archive, &given->source);
    mw_archive_name (archive, &given->sense);
    mw_archive_place (archive, &given->position);
    mw_archive_float_within (archive, &given->weight, 0, 1);
  }
}

void
mw_world_archive (MwArchive *archive)
{
  MwWorld *world = archive->world;

  mw_archive_record (archive, MW_RECORD_SCENE, &world->scene);
  mw_archive_u64 (archive, &world->seed);
  mw_archive_u32 (archive, &world->tick_rate);
  mw_archive_bool (archive, &world->in_turns);
  mw_archive_u32 (archive, &world->step);
  mw_archive_require (archive, world->tick_rate >= 1 && world->tick_rate <= MW_MAX_TICK_RATE
                                 && world->step <= MW_LAST_STEP);
  mw_variables_archive (archive, NULL);
  mw_faction_variables_archive (archive);
  archive_waiting_events (archive, world);
  archive_waiting_signals (archive, world);
  archive_pool (archive, &world->walls, mw_wall_archive);
  if (mw_archive_section (archive, world->zones.created > 0))
    archive_pool (archive, &world->zones, mw_zone_archive);
  archive_pool (archive, &world->routes, archive_route);
  archive_pool (archive, &world->objects, mw_object_archive);
  archive_pool (archive, &world->agents, archive_agent);
  archive_pool (archive, &world->runes.boards, mw_board_archive);
  mw_runes_archive (archive);
}
