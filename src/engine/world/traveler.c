/* One agent, saved to be restored in another world. It is described as in any snapshot, but an id
 * is written as a key and a name, and its times are moved to the new world's clock. */
#include "engine/decide/tasks.h"
#include "engine/runes/things.h"
#include "engine/society/social.h"
#include "engine/society/society.h"
#include "engine/world/snapshot.h"
#include "engine/world/variables.h"

struct MwTraveler {
  MwAgent *agent;
  MwAgentId id;             /* by which it knows itself, which may not be its own yet */
  uint32_t step, tick_rate; /* of the world that it left */
};

/* ---- Ids ---- */

typedef enum Mention {
  MENTION_NOBODY,
  MENTION_SELF,
  MENTION_LOST,
  MENTION_OTHER,
} Mention;

typedef struct Label {
  uint64_t key;
  const char *name;
} Label;

static const MwPool *
pool_of (const MwWorld *world, MwIdKind kind)
{
  return kind == MW_ID_AGENT    ? &world->agents
         : kind == MW_ID_OBJECT ? &world->objects
                                : &world->routes;
}

static Label
label_of (MwIdKind kind, const void *thing)
{
  if (kind == MW_ID_AGENT)
    return (Label){ ((const MwAgent *) thing)->key, ((const MwAgent *) thing)->name };
  if (kind == MW_ID_OBJECT)
    return (Label){ ((const MwObject *) thing)->key, ((const MwObject *) thing)->name };
  return (Label){ 0, ((const MwRoute *) thing)->name };
}

static void
write_id (MwArchive *archive, MwIdKind kind, MwPoolId id)
{
  const void *thing = kind != MW_ID_OTHER
                        ? mw_pool_find (pool_of (archive->world, kind), id.index, id.generation)
                        : NULL;
  bool is_self = kind == MW_ID_AGENT && id.generation == archive->traveler->id.generation;
  Mention mention = id.generation == 0 ? MENTION_NOBODY
                    : thing == NULL    ? MENTION_LOST
                    : is_self          ? MENTION_SELF
                                       : MENTION_OTHER;

  mw_archive_enum (archive, &mention, MENTION_OTHER);
  if (thing != NULL && !is_self) {
    Label label = label_of (kind, thing);

    mw_archive_u64 (archive, &label.key);
    mw_archive_name (archive, &label.name);
  }
}

/* One that is not found reads as a stale id. */
static MwPoolId
read_id (MwArchive *archive, MwIdKind kind)
{
  const MwPoolId lost = { UINT32_MAX, 1 };
  const MwTraveler *traveler = archive->traveler;
  const MwPool *pool = pool_of (archive->world, kind);
  Mention mention = mw_archive_small (archive, 0, MENTION_OTHER);
  Label wanted = { 0, "" };

  if (mention == MENTION_NOBODY)
    return (MwPoolId){ 0 };
  if (mention == MENTION_SELF && kind == MW_ID_AGENT)
    return (MwPoolId){ traveler->id.index, traveler->id.generation };
  if (mention != MENTION_OTHER || !mw_archive_require (archive, kind != MW_ID_OTHER))
    return lost;

  mw_archive_u64 (archive, &wanted.key);
  mw_archive_name (archive, &wanted.name);
  for (uint32_t i = 0; i < pool->order.count; i++) {
    const MwPoolId *thing = mw_pool_at (pool, i);
    Label label = label_of (kind, thing);

    if (kind == MW_ID_AGENT
        && (thing->index == traveler->id.index || thing->index == traveler->agent->id.index))
      continue;
    if (wanted.key != 0 ? label.key == wanted.key
                        : wanted.name[0] != '\0' && label.name == wanted.name)
      return *thing;
  }
  return lost;
}

void
mw_traveler_archive_id (MwArchive *archive, MwIdKind kind, uint32_t *index, uint32_t *generation)
{
  if (mw_archive_is_reading (archive)) {
    MwPoolId id = read_id (archive, kind);

    *index = id.index;
    *generation = id.generation;
  } else {
    write_id (archive, kind, (MwPoolId){ *index, *generation });
  }
}

/* ---- Leaving ---- */

static void
describe (MwArchive *archive)
{
  MwTraveler *traveler = archive->traveler;

  mw_archive_u32 (archive, &traveler->step);
  mw_archive_u32 (archive, &traveler->tick_rate);
  mw_archive_require (archive, traveler->tick_rate >= 1);
  mw_agent_archive (archive, traveler->agent);
}

static const MwSnapshotKind agent_snapshot = { "MWAGNT\r\n", describe };

/* Frees nothing, so that it can be done to a copy. */
static void
leave_surroundings (MwAgent *agent)
{
  MwMind *mind = &agent->mind;
  MwMemory *memory = &agent->memory;

  agent->source = 0;
  agent->motion = (MwMotion){ 0 };
  mw_walk_stop (&agent->body->walk);
  mind->current = mind->pending = mind->best = (MwChoice){ 0 };
  mind->strategy = (MwStrategyBid){ 0 };
  mind->nodes.count = mind->started_at = 0;
  mind->decided_at = memory->calming_since = MW_NEVER;
  mind->stirred = true;
  memory->signals.count = memory->in_sight.count = memory->severity = 0;
  memory->forgotten = (MwSignal){ 0 };
  if (agent->social != NULL) {
    agent->social->noticed.count = agent->social->watchers.count = 0;
    agent->social->pursuit.strategy = agent->social->pursuit.promise = 0;
    agent->social->wants_scan = true;
    agent->social->scanned_at = MW_NEVER;
  }
}

MwResult
mw_agent_save (const MwWorld *world, MwAgentId agent_id, void *buffer, size_t capacity,
               size_t *out_size)
{
  if (world == NULL || out_size == NULL)
    return MW_ERROR_INVALID_ARGUMENT;
  const MwAgent *agent = mw_world_agent (world, agent_id);
  if (agent == NULL)
    return MW_ERROR_NOT_FOUND;

  MwAgent copy = *agent;
  MwBody body = { .walk.trail = &(MwTrail){ 0 } };
  MwSocial social;
  MwTraveler traveler = { &copy, agent_id, world->step, world->tick_rate };
  MwArchive archive = mw_archive_of (world, MW_ARCHIVE_WRITING);

  mw_body_copy (&body, agent->body);
  copy.body = &body;
  if (agent->social != NULL) {
    social = *agent->social;
    copy.social = &social;
  }
  leave_surroundings (&copy);
  archive.traveler = &traveler;
  return mw_snapshot_write (&agent_snapshot, &archive, buffer, capacity, out_size);
}

/* ---- Arriving ---- */

static uint32_t
convert_span (const MwWorld *world, const MwTraveler *traveler, uint32_t steps)
{
  uint64_t converted = (uint64_t) steps * world->tick_rate / traveler->tick_rate;

  return converted < MW_LAST_STEP ? (uint32_t) converted : MW_LAST_STEP;
}

/* It wraps if that was before this world began, and still gives the right age. */
static void
convert_past (const MwWorld *world, const MwTraveler *traveler, uint32_t *step)
{
  *step = world->step - convert_span (world, traveler, traveler->step - *step);
}

static bool
is_lost (const MwWorld *world, MwAgentId id)
{
  return id.generation != 0 && mw_world_agent (world, id) == NULL;
}

static void
settle_mind (const MwWorld *world, const MwTraveler *traveler)
{
  MwMind *mind = &traveler->agent->mind;
  MwPatrolStates *patrols = &traveler->agent->patrols;

  for (uint32_t i = 0; i < mind->task_ends.count; i++)
    convert_past (world, traveler, &mind->task_ends.items[i].step);
  for (uint32_t i = 0; i < mind->node_ends.count; i++)
    convert_past (world, traveler, &mind->node_ends.items[i].step);
  for (uint32_t i = mind->dynamic_tasks.count; i-- > 0;) {
    const MwDynamicTaskDef *def = &mind->dynamic_tasks.items[i].def;

    if (is_lost (world, def->target_agent)
        || (def->target_object.generation != 0 && !mw_world_object (world, def->target_object)))
      mw_array_remove (&mind->dynamic_tasks, i);
  }
  for (uint32_t i = patrols->count; i-- > 0;) {
    patrols->items[i] = (MwPatrolState){ .patrol = patrols->items[i].patrol, .waypoint = MW_NEVER };
    if (mw_world_route (world, patrols->items[i].patrol.route) == NULL)
      mw_array_remove (patrols, i);
  }
}

/* They are kept in the others' order of creation, which here is another. */
static void
settle_acquaintances (const MwWorld *world, MwSocial *social)
{
  MwAcquaintance *acquaintances = social->acquaintances.items;
  uint32_t kept = 0;

  for (uint32_t i = 0; i < social->acquaintances.count; i++) {
    MwAcquaintance acquaintance = acquaintances[i];
    uint32_t place = kept;

    while (place > 0 && acquaintances[place - 1].other.generation > acquaintance.other.generation)
      place--;
    if (mw_world_agent (world, acquaintance.other) == NULL
        || (place > 0 && mw_agent_id_equal (acquaintances[place - 1].other, acquaintance.other)))
      continue;
    memmove (&acquaintances[place + 1], &acquaintances[place],
             (kept++ - place) * sizeof acquaintance);
    acquaintances[place] = acquaintance;
  }
  social->acquaintances.count = kept;
}

static void
settle_social (const MwWorld *world, const MwTraveler *traveler, MwSocial *social)
{
  settle_acquaintances (world, social);
  for (uint32_t i = social->promises.count; i-- > 0;)
    if (is_lost (world, social->promises.items[i].deed.target))
      mw_array_remove (&social->promises, i);
  for (uint32_t i = social->history.count; i-- > 0;) {
    const MwDeed *deed = &social->history.items[i].what.deed;

    if (is_lost (world, deed->doer) || is_lost (world, deed->target))
      mw_array_remove (&social->history, i);
  }
  for (uint32_t i = social->rests.count; i-- > 0;) {
    MwRest *rest = &social->rests.items[i];

    if (rest->until <= traveler->step || is_lost (world, rest->objective))
      mw_array_remove (&social->rests, i);
    else
      rest->until = world->step + convert_span (world, traveler, rest->until - traveler->step);
  }
}

/* Reading a sound snapshot causes no event and no ticket. */
static MwResult
arrive (MwWorld *world, MwTraveler *traveler, MwReader snapshot)
{
  MwArchive archive = mw_archive_of (world, MW_ARCHIVE_READING);
  MwAgent *agent = traveler->agent;
  uint32_t events = world->events.count, tickets = world->begun_tickets.count;
  uint32_t abandoned = world->abandoned_tickets.count;

  archive.reader = snapshot;
  archive.traveler = traveler;
  world->dropped.count = 0;
  MwResult result = mw_snapshot_read (&agent_snapshot, &archive);
  world->events.count = events;
  world->begun_tickets.count = tickets;
  world->abandoned_tickets.count = abandoned;
  if (result == MW_OK && agent->social != NULL && mw_pursuit_exists (&agent->social->pursuit))
    result = MW_ERROR_DAMAGED;
  if (result != MW_OK)
    return result;

  leave_surroundings (agent);
  settle_mind (world, traveler);
  if (agent->social != NULL)
    settle_social (world, traveler, agent->social);
  return MW_OK;
}

static void
replace (MwWorld *world, MwAgent *old, MwAgent *newcomer)
{
  MwAgentId id = old->id;

  mw_social_leave (world, old);
  mw_task_end (world, old, MW_ENDING_INTERRUPTED);
  /* Its task's ending may have been the death of it, which is not to go with its id. */
  for (uint32_t i = world->scratch.dying.count; i-- > 0;)
    if (mw_agent_id_equal (world->scratch.dying.items[i], id))
      mw_array_remove (&world->scratch.dying, i);
  newcomer->source = old->source;
  newcomer->mind.tickets_made = old->mind.tickets_made;
  mw_agent_release (world, old);
  for (uint32_t i = 0; i < world->variables.count; i++)
    mw_variables_of (world, old)[i] = mw_variables_of (world, newcomer)[i];
  mw_body_copy (old->body, newcomer->body);
  newcomer->body = old->body;
  *old = *newcomer;
  old->id = id;
  mw_pool_undo_add (&world->agents, newcomer);
}

MwResult
mw_agent_restore (MwWorld *world, MwAgentId in_place_of, const void *snapshot, size_t size,
                  MwAgentId *out_agent)
{
  MwResult result = snapshot != NULL ? mw_world_begin_change (world) : MW_ERROR_INVALID_ARGUMENT;

  if (result != MW_OK)
    return result;
  if (is_lost (world, in_place_of))
    return MW_ERROR_NOT_FOUND;
  MwAgent *agent = mw_pool_add (&world->agents, world->allocator);
  if (agent == NULL)
    return MW_ERROR_OUT_OF_MEMORY;

  MwAgent *old = mw_world_agent (world, in_place_of);
  MwTraveler traveler = { .agent = agent, .id = old != NULL ? old->id : agent->id };
  result = arrive (world, &traveler, (MwReader){ .bytes = snapshot, .size = size });
  if (result != MW_OK) {
    mw_agent_release (world, agent);
    mw_pool_undo_add (&world->agents, agent);
    world->short_of_memory = false;
    return result;
  }

  if (old != NULL)
    replace (world, old, agent);
  agent = mw_world_agent (world, traveler.id);
  mw_thing_admit (world, mw_agent_as_thing (agent), mw_agent_given_noun (world, agent));
  mw_world_outdate_roster (world);
  if (out_agent != NULL)
    *out_agent = traveler.id;
  return mw_world_end_change (world);
}
