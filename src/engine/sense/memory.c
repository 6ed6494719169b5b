#include "engine/sense/memory.h"

#include "engine/world/extras.h"

/* Meters: the same noise with no maker, this near a known one, is more of it. */
#define SAME_PLACE 1.0f

const MwSignal *
mw_memory_find (const MwMemory *memory, uint32_t number)
{
  if (number == 0)
    return NULL;
  for (uint32_t i = 0; i < memory->signals.count; i++)
    if (memory->signals.items[i].number == number)
      return &memory->signals.items[i];
  return memory->forgotten.number == number ? &memory->forgotten : NULL;
}

const MwSignal *
mw_memory_top (const MwLibrary *library, const MwMemory *memory)
{
  const MwSignal *top = NULL;

  for (uint32_t i = 0; i < memory->signals.count; i++) {
    const MwSignal *signal = &memory->signals.items[i];
    const MwNoiseRecord *noise = mw_library_noise (library, signal->noise);

    if ((noise != NULL ? noise->alerts : !signal->is_quiet)
        && (top == NULL || signal->weight > top->weight))
      top = signal;
  }
  return top;
}

const MwSignal *
mw_memory_at_issue (const MwLibrary *library, const MwMemory *memory, const MwTarget *target)
{
  return target->signal != 0 ? mw_memory_find (memory, target->signal)
                             : mw_memory_top (library, memory);
}

bool
mw_memory_knows (const MwMemory *memory, MwSensedId source)
{
  for (uint32_t i = 0; i < memory->signals.count; i++)
    if (mw_agent_id_equal (memory->signals.items[i].source, source))
      return true;
  return false;
}

bool
mw_signal_is_more_of (const MwSignal *sensed, const MwSignal *known)
{
  if (sensed->origin != known->origin || sensed->sense != known->sense
      || sensed->noise != known->noise || !mw_agent_id_equal (sensed->source, known->source))
    return false;
  return sensed->source.generation != 0
         || mw_vec2_distance (mw_ground (sensed->position), mw_ground (known->position))
              <= SAME_PLACE;
}

bool
mw_memory_feed (MwMemory *memory, const MwSignal *sensed)
{
  for (uint32_t i = 0; i < memory->signals.count; i++) {
    MwSignal *known = &memory->signals.items[i];

    if (!mw_signal_is_more_of (sensed, known))
      continue;
    known->weight = sensed->origin == MW_SIGNAL_SIGHT ? mw_min (known->weight + sensed->weight, 1)
                                                      : mw_max (known->weight, sensed->weight);
    known->position = sensed->position;
    known->name = sensed->name;
    known->is_quiet = sensed->is_quiet;
    known->is_hearsay = sensed->is_hearsay;
    known->fed_at = sensed->fed_at;
    return true;
  }
  return false;
}

/* A running task keeps its target, at its last place and with no weight. */
static void
drop (MwAgent *agent, uint32_t place)
{
  MwMemory *memory = &agent->memory;

  if (memory->signals.items[place].number == agent->mind.current.target.signal) {
    memory->forgotten = memory->signals.items[place];
    memory->forgotten.weight = 0;
  }
  mw_array_remove (&memory->signals, place);
}

/* The part of a weight that is left after a step. Most agents in a row have the same decay. */
static float
get_part_kept (MwWorld *world, const MwBrainRecord *brain)
{
  MwScratch *scratch = &world->scratch;

  if (scratch->decaying_brain != brain) {
    scratch->decaying_brain = brain;
    scratch->part_kept = mw_exp (-brain->decay / (float) world->tick_rate);
  }
  return scratch->part_kept;
}

void
mw_memory_decay (MwWorld *world, MwAgent *agent)
{
  float kept = get_part_kept (world, agent->brain);

  for (uint32_t i = agent->memory.signals.count; i-- > 0;) {
    MwSignal *signal = &agent->memory.signals.items[i];

    if (signal->fed_at == world->step)
      continue;
    signal->weight *= kept;
    if (signal->weight < agent->brain->forget_below)
      drop (agent, i);
  }
}

static bool
make_room (MwAgent *agent, const MwSignal *sensed)
{
  const MwSignal *signals = agent->memory.signals.items, *weakest = NULL;
  uint32_t count = agent->memory.signals.count;

  if (count < (uint32_t) agent->brain->memory_size)
    return true;
  for (uint32_t i = 0; i < count; i++)
    if (signals[i].fed_at != sensed->fed_at && (!weakest || signals[i].weight < weakest->weight))
      weakest = &signals[i];
  if (weakest == NULL || (sensed->origin != MW_SIGNAL_SIGHT && sensed->weight <= weakest->weight))
    return false;
  drop (agent, (uint32_t) (weakest - signals));
  return true;
}

void
mw_memory_add (MwWorld *world, MwAgent *agent, const MwSignal *sensed)
{
  MwMemory *memory = &agent->memory;

  if (!make_room (agent, sensed) || !mw_world_push (world, &memory->signals, *sensed))
    return;
  MwSignal *added = &memory->signals.items[memory->signals.count - 1];
  bool revives = sensed->origin == MW_SIGNAL_SIGHT && memory->forgotten.number != 0
                 && mw_agent_id_equal (sensed->source, memory->forgotten.source);

  added->number = revives ? memory->forgotten.number : ++memory->signals_made;
  if (revives)
    memory->forgotten = (MwSignal){ 0 };
}

void
mw_memory_track (const MwWorld *world, MwAgent *agent)
{
  const MwOptionalReal *threshold = &agent->brain->track_above;

  for (uint32_t i = 0; threshold->set && i < agent->memory.signals.count; i++) {
    MwSignal *signal = &agent->memory.signals.items[i];

    if (signal->weight < threshold->value || signal->is_hearsay)
      continue;
    MwTarget source = mw_signal_as_target (signal);
    const MwAgent *other = mw_world_agent (world, source.agent);
    const MwObject *object = mw_world_object (world, source.object);
    if (other != NULL || object != NULL)
      signal->position = other != NULL ? mw_agent_position (other) : object->position;
  }
}

void
mw_memory_forget (MwAgent *agent, uint32_t number)
{
  for (uint32_t i = agent->memory.signals.count; i-- > 0;)
    if (agent->memory.signals.items[i].number == number)
      drop (agent, i);
}

void
mw_memory_ignore (MwWorld *world, const MwAgent *agent, const MwSignal *signal, float seconds)
{
  uint32_t steps = mw_world_seconds_to_steps (world, seconds);
  MwExtras *extras = steps > 0 ? mw_extras_get (world, agent) : NULL;

  if (extras == NULL)
    return;
  for (uint32_t i = extras->ignored.count; i-- > 0;)
    if (extras->ignored.items[i].until <= world->step
        || mw_signal_is_more_of (signal, &extras->ignored.items[i].signal))
      mw_array_remove (&extras->ignored, i);
  mw_world_push (world, &extras->ignored, (MwIgnored){ *signal, world->step + steps });
}

bool
mw_memory_ignores (const MwWorld *world, const MwAgent *agent, const MwSignal *sensed)
{
  const MwExtras *extras = mw_extras_peek (world, agent);

  for (uint32_t i = 0; extras != NULL && i < extras->ignored.count; i++)
    if (world->step < extras->ignored.items[i].until
        && mw_signal_is_more_of (sensed, &extras->ignored.items[i].signal))
      return true;
  return false;
}

bool
mw_memory_ignores_sight (const MwWorld *world, const MwAgent *agent, MwSensedId seen)
{
  MwSignal sight = { .origin = MW_SIGNAL_SIGHT, .source = seen, .sense = world->sight };

  return mw_memory_ignores (world, agent, &sight);
}

void
mw_memory_clear (MwMemory *memory)
{
  memory->signals.count = memory->in_sight.count = 0;
  memory->forgotten = (MwSignal){ 0 };
  memory->severity = memory->alertness = 0;
  memory->calming_since = MW_NEVER;
}
