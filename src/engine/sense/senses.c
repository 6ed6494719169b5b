/* Gives each agent what it has sensed: events, memory, severity and alertness. */
#include "engine/sense/senses.h"

#include "engine/runes/things.h"
#include "engine/sense/memory.h"
#include "engine/world/fetching.h"
#include "engine/world/game-sight.h"

/* A severity holds down to this part of its threshold. */
#define HOLDS_TO (2.0f / 3)

/* One agent's part of a sorted list. */
typedef struct Share {
  const MwRanking *list;
  uint32_t first, end;
} Share;

/* By origin, which is also the order in which new signals are added. */
typedef Share Shares[MW_SIGNAL_GAME + 1];

static void
move_on_to (Shares shares, uint32_t generation)
{
  for (Share *share = shares; share <= &shares[MW_SIGNAL_GAME]; share++) {
    const MwRanking *list = share->list;

    share->first = share->end;
    while (share->end < list->count && list->items[share->end].major == generation)
      share->end++;
  }
}

/* The agent or the object of a sight. */
typedef struct Seen {
  MwSighted sighted;
  MwVec3 position;
  MwFactionId faction;
  MwNounId noun;
  bool is_body;
} Seen;

static inline Seen
seen_of (const MwWorld *world, const MwRanked *sight)
{
  MwSensedId id = { sight->item, sight->minor };

  if (id.generation & MW_SENSED_OBJECT) {
    const MwObject *object = mw_pool_slot (&world->objects, id.index);

    return (Seen){ { id, object->name }, object->position, 0, object->noun, false };
  }
  const MwAgent *agent = mw_pool_slot (&world->agents, id.index);
  return (Seen){
    { id, agent->name }, mw_agent_position (agent), agent->faction, agent->noun, !agent->alive
  };
}

/* ---- Events ---- */

static void
report_sight (MwWorld *world, const MwAgent *agent, MwEventKind kind, MwSighted other)
{
  mw_world_emit (
    world, agent,
    (MwEvent){ .kind = kind, .target = mw_sensed_as_target (other.agent, other.name) });
}

/* Both lists are in order of creation, and so are the events for how they differ. */
static void
update_in_sight (MwWorld *world, MwAgent *agent, const Share *sights)
{
  MwMemory *memory = &agent->memory;
  const MwSighted *before = memory->in_sight.items;
  uint32_t old = 0, old_count = memory->in_sight.count;

  for (uint32_t i = sights->first; i < sights->end; i++) {
    MwSighted other = seen_of (world, &sights->list->items[i]).sighted;

    while (old < old_count && before[old].agent.generation < other.agent.generation)
      report_sight (world, agent, MW_EVENT_LOST, before[old++]);
    if (old < old_count && before[old].agent.generation == other.agent.generation)
      old++;
    else
      report_sight (world, agent, MW_EVENT_SEEN, other);
  }
  while (old < old_count)
    report_sight (world, agent, MW_EVENT_LOST, before[old++]);

  memory->in_sight.count = 0;
  for (uint32_t i = sights->first; i < sights->end; i++)
    mw_world_push (world, &memory->in_sight, seen_of (world, &sights->list->items[i]).sighted);
}

static void
report_hearings (MwWorld *world, const MwAgent *agent, const Share *hearings)
{
  for (uint32_t i = hearings->first; i < hearings->end; i++) {
    const MwRanked *hearing = &hearings->list->items[i];
    const MwSound *sound = &world->sounds.items[hearing->item];
    MwThing maker = mw_world_find_thing (world, (MwThingId){ sound->maker, sound->object });
    MwTarget nobody = { 0 };

    mw_world_emit (world, agent,
                   (MwEvent){
                     .kind = MW_EVENT_HEARD,
                     .noise = sound->noise,
                     .value = hearing->value,
                     .position = sound->position,
                     .target = maker.handle != 0 ? mw_thing_as_target (maker) : nobody,
                   });
  }
}

/* ---- Memory ---- */

static MwSignal
signal_of (MwWorld *world, const MwAgent *agent, MwSignalOrigin origin, const MwRanked *sensed)
{
  MwSignal signal = { .origin = origin, .weight = sensed->value, .fed_at = world->step };

  if (origin == MW_SIGNAL_SIGHT) {
    Seen seen = seen_of (world, sensed);
    const MwInterestRecord *interest =
      mw_brain_find_interest (agent->brain, seen.faction, seen.noun);

    signal.source = seen.sighted.agent;
    signal.name = seen.sighted.name;
    signal.sense = world->sight;
    signal.position = seen.position;
    signal.is_quiet = interest != NULL && !interest->alerts && !seen.is_body;
    signal.weight = mw_min (sensed->value / (float) world->tick_rate, 1);
  } else if (origin == MW_SIGNAL_NOISE) {
    const MwSound *sound = &world->sounds.items[sensed->item];

    signal.source = mw_sound_get_source (sound);
    signal.sense = world->hearing;
    signal.position = sound->shares_target ? sound->shared_position : sound->position;
    signal.is_hearsay = sound->shares_target;
    signal.noise = sound->noise;
  } else {
    const MwGameSignal *given = &world->game_signals.items[sensed->item];

    signal.source = given->source;
    signal.sense = given->sense;
    signal.position = given->position;
  }

  const MwAgent *source = mw_world_agent (world, signal.source);
  const MwObject *object =
    mw_world_object (world, mw_sensed_as_target (signal.source, NULL).object);
  if (source != NULL)
    signal.name = source->name;
  else if (object != NULL && object->name[0] != '\0')
    signal.name = object->name;
  else if (signal.noise != 0)
    signal.name =
      mw_world_keep (world, mw_library_get_name (world->library, MW_RECORD_NOISE, signal.noise));
  if (signal.name == NULL)
    signal.name = signal.sense;
  return signal;
}

/* Marks what was more of a known signal, by taking its value away. */
static void
feed_known (MwWorld *world, MwAgent *agent, MwSignalOrigin origin, const Share *share)
{
  for (uint32_t i = share->first; i < share->end; i++) {
    MwSignal signal = signal_of (world, agent, origin, &share->list->items[i]);

    if (mw_memory_feed (&agent->memory, &signal))
      share->list->items[i].value = 0;
  }
}

/* A noise may be more of one that was itself added on this step. */
static void
add_new (MwWorld *world, MwAgent *agent, MwSignalOrigin origin, const Share *share)
{
  for (uint32_t i = share->first; i < share->end; i++) {
    if (share->list->items[i].value == 0)
      continue;
    MwSignal signal = signal_of (world, agent, origin, &share->list->items[i]);
    if (!mw_memory_feed (&agent->memory, &signal))
      mw_memory_add (world, agent, &signal);
  }
}

static void
update_memory (MwWorld *world, MwAgent *agent, const Shares shares)
{
  for (MwSignalOrigin origin = 0; origin <= MW_SIGNAL_GAME; origin++)
    feed_known (world, agent, origin, &shares[origin]);
  mw_memory_decay (world, agent);
  for (MwSignalOrigin origin = 0; origin <= MW_SIGNAL_GAME; origin++)
    add_new (world, agent, origin, &shares[origin]);
  mw_memory_track (world, agent);
}

/* ---- Severity and alertness ---- */

static void
report_level (MwWorld *world, const MwAgent *agent, MwEventKind kind, uint32_t level)
{
  MwEvent event = { .kind = kind, .level = level };

  if (level > 0) {
    event.text = mw_world_keep (world, agent->brain->severities.items[level - 1].name);
    mw_world_got_memory (world, event.text != NULL);
  }
  mw_world_emit (world, agent, event);
}

static uint32_t
severity_now (const MwWorld *world, const MwAgent *agent)
{
  const MwSignal *top = mw_memory_top (world->library, &agent->memory);
  uint32_t level = top != NULL ? agent->brain->severities.count : 0;

  for (; level > 0; level--) {
    float from = agent->brain->severities.items[level - 1].from;

    if (top->weight >= from - MW_NEARLY
        || (level <= agent->memory.severity && top->weight >= from * HOLDS_TO))
      break;
  }
  return level;
}

static void
update_severity (MwWorld *world, MwAgent *agent)
{
  uint32_t severity = severity_now (world, agent);

  if (severity == agent->memory.severity)
    return;
  agent->memory.severity = severity;
  mw_agent_stir (world, agent);
  report_level (world, agent, MW_EVENT_SEVERITY_CHANGED, severity);
}

static void
update_alertness (MwWorld *world, MwAgent *agent)
{
  MwMemory *memory = &agent->memory;
  uint32_t before = memory->alertness;

  if (memory->severity > memory->alertness)
    memory->alertness = memory->severity;
  if (memory->calming_since == MW_NEVER)
    memory->calming_since = world->step;
  while (memory->alertness > memory->severity
         && mw_world_has_waited (world, memory->calming_since, agent->brain->calm_after)) {
    memory->alertness--;
    memory->calming_since = world->step;
  }
  if (memory->alertness == memory->severity)
    memory->calming_since = MW_NEVER;
  if (memory->alertness == before)
    return;
  mw_roster_mark (&world->scratch.roster, agent, MW_MARK_ACTIVE); /* it may take another route */
  report_level (world, agent, MW_EVENT_ALERTNESS_CHANGED, memory->alertness);
}

/* ---- The phase ---- */

static void
gather_game_signals (MwWorld *world)
{
  world->scratch.game_signals.count = 0;
  for (uint32_t i = 0; i < world->game_signals.count; i++) {
    const MwGameSignal *given = &world->game_signals.items[i];
    const MwAgent *agent = mw_world_agent (world, given->agent);
    MwSignal signal = { .origin = MW_SIGNAL_GAME,
                        .source = given->source,
                        .sense = given->sense,
                        .position = given->position };

    if (agent != NULL && agent->alive && agent->has_brain
        && !mw_memory_ignores (world, agent, &signal))
      mw_senses_note (world, &world->scratch.game_signals, agent, i, i, given->weight);
  }
  mw_ranking_sort (&world->scratch.game_signals);
}

/* The noises that were waiting become this step's sounds. */
static void
sound_noises (MwWorld *world)
{
  MwSounds spent = world->sounds;

  world->sounds = world->noises;
  world->noises = spent;
  world->noises.count = 0;
}

static bool
has_anything_in_mind (const MwMemory *memory)
{
  return memory->signals.count + memory->in_sight.count + memory->severity + memory->alertness > 0;
}

static void
sense (MwWorld *world, MwAgent *agent, const Shares shares)
{
  update_in_sight (world, agent, &shares[MW_SIGNAL_SIGHT]);
  report_hearings (world, agent, &shares[MW_SIGNAL_NOISE]);
  update_memory (world, agent, shares);
  update_severity (world, agent);
  update_alertness (world, agent);
}

static bool
is_empty (const Shares shares)
{
  for (MwSignalOrigin origin = 0; origin <= MW_SIGNAL_GAME; origin++)
    if (shares[origin].end > shares[origin].first)
      return false;
  return true;
}

void
mw_senses_update (MwWorld *world)
{
  Shares shares = {
    [MW_SIGNAL_SIGHT].list = &world->scratch.sights,
    [MW_SIGNAL_NOISE].list = &world->scratch.hearings,
    [MW_SIGNAL_GAME].list = &world->scratch.game_signals,
  };

  sound_noises (world);
  mw_sight_gather (world);
  if (mw_game_has_sight (world))
    mw_game_sight_ask (world);
  mw_hearing_gather (world);
  gather_game_signals (world);

  MwSlots *sensing = &world->scratch.sensing;
  mw_roster_list_marked (world, MW_MARK_MINDFUL, sensing);
  for (uint32_t i = 0; i < sensing->count; i++) {
    MwAgent *agent = mw_pool_slot (&world->agents, sensing->items[i]);

    mw_fetch_for_sensing (world, sensing, i);
    move_on_to (shares, agent->id.generation);
    if (!is_empty (shares) || has_anything_in_mind (&agent->memory))
      sense (world, agent, shares);
    else
      mw_roster_unmark (&world->scratch.roster, agent, MW_MARK_MINDFUL);
  }
  world->game_signals.count = 0;
}

void
mw_senses_discard (MwWorld *world)
{
  world->noises.count = world->game_signals.count = 0;
}

MwResult
mw_agent_add_signal (MwWorld *world, MwAgentId agent_id, const char *sense, float weight,
                     MwVec3 position, MwAgentId source)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (
      world, MW_CALL_ADD_SIGNAL,
      (MwCall){
        .agent = agent_id, .other = source, .value = weight, .position = position, .text = sense });

  MwAgent *agent;
  MwResult result = mw_world_begin_agent_change (world, agent_id, &agent);

  if (result != MW_OK)
    return result;
  if (sense == NULL || !isfinite (weight) || weight < 0 || !mw_is_place (position))
    return MW_ERROR_INVALID_ARGUMENT;
  if (source.generation != 0 && mw_world_agent (world, source) == NULL)
    return MW_ERROR_NOT_FOUND;
  if (!agent->alive)
    return MW_ERROR_DEAD;

  MwGameSignal given = { agent_id, source, mw_world_keep (world, sense), position,
                         mw_min (weight, 1) };
  if (given.sense == NULL || !mw_array_push (world->allocator, &world->game_signals, given))
    return MW_ERROR_OUT_OF_MEMORY;
  return MW_OK;
}
