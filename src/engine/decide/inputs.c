#include "engine/decide/inputs.h"

#include "engine/decide/supposing.h"
#include "engine/decide/surveying.h"
#include "engine/decide/tasks.h"
#include "engine/runes/nearest.h"
#include "engine/sense/memory.h"
#include "engine/sense/senses.h"
#include "engine/society/society.h"
#include "engine/world/fittings.h"
#include "engine/world/variables.h"
#include "engine/world/zones.h"

bool
mw_target_locate (const MwWorld *world, const MwAgent *agent, const MwTarget *target,
                  MwVec3 *out_position)
{
  const MwSignal *signal = mw_memory_find (&agent->memory, target->signal);
  const MwAgent *other = target->signal == 0 ? mw_world_agent (world, target->agent) : NULL;
  const MwObject *object = target->signal == 0 ? mw_world_object (world, target->object) : NULL;

  if (signal != NULL)
    *out_position = signal->position;
  else if (other != NULL)
    *out_position = mw_agent_position (other);
  else if (object != NULL)
    *out_position = object->position;
  return signal != NULL || other != NULL || object != NULL;
}

bool
mw_target_locate_use (const MwWorld *world, const MwAgent *agent, const MwTarget *target,
                      MwVec3 *out_position)
{
  const MwObject *object = mw_world_object (world, target->object);

  if (!mw_target_locate (world, agent, target, out_position))
    return false;
  if (object != NULL)
    *out_position =
      mw_raise (mw_vec2_add (mw_ground (*out_position), mw_object_get_use_offset (world, object)),
                out_position->z);
  return true;
}

/* ---- Variables ---- */

static const MwObject *
get_object (const MwViewpoint *view, MwOf of)
{
  return of == MW_OF_TARGET ? mw_world_object (view->world, view->target->object) : NULL;
}

static inline bool
find_value (const MwViewpoint *view, MwOf of, MwVariableId id, float *out_value)
{
  const float *value = mw_variable_find (view->world, mw_viewpoint_agent (view, of), id);

  if (value != NULL) {
    *out_value = *value;
    return true;
  }
  const MwObject *object = get_object (view, of);
  return object != NULL && mw_object_read_variable (view->world, object, id, out_value);
}

bool
mw_viewpoint_read_variable (const MwViewpoint *view, MwOf of, MwVariableId id, float *out_value)
{
  return find_value (view, of, id, out_value);
}

bool
mw_viewpoint_store_variable (const MwViewpoint *view, MwOf of, MwVariableId id, float value)
{
  const MwObject *object = get_object (view, of);

  return mw_variable_store (view->world, mw_viewpoint_agent (view, of), id, value)
         || (object != NULL && mw_object_store_variable (view->world, object, id, value));
}

void
mw_viewpoint_report_variable (const MwViewpoint *view, MwOf of, MwVariableId id)
{
  const MwObject *object = get_object (view, of);

  mw_variable_report (view->world, mw_viewpoint_agent (view, of), id);
  if (object != NULL)
    mw_object_report_variable (view->world, object, id);
}

/* ---- Reading ---- */

static float
distance_to (const MwViewpoint *view, MwVec3 place)
{
  return mw_vec2_distance (view->agent->body->position, mw_ground (place));
}

static inline float
read_variable (const MwViewpoint *view, const MwInputRecord *input)
{
  float value = 0;

  find_value (view, input->of, input->variable, &value);
  return value;
}

static float
read_distance (const MwViewpoint *view)
{
  MwVec3 place;

  if (!mw_target_locate (view->world, view->agent, view->target, &place))
    return INFINITY;
  return distance_to (view, place);
}

static float
read_signal (const MwViewpoint *view, const MwInputRecord *input)
{
  const MwWorld *world = view->world;
  const MwSignal *signal = mw_memory_at_issue (world->library, &view->agent->memory, view->target);

  if (input->input == MW_INPUT_SIGNAL_AGE)
    return signal ? mw_world_steps_to_seconds (world, world->step - signal->fed_at) : INFINITY;
  if (signal == NULL)
    return 0;
  if (input->input == MW_INPUT_SIGNAL_WEIGHT)
    return signal->weight;
  /* A noise says which of the things heard is meant, and is ignored for the other senses. */
  return strcmp (signal->sense, input->sense) == 0
         && (input->noise == 0 || signal->sense != world->hearing || signal->noise == input->noise);
}

static float
read_time (const MwViewpoint *view, const MwInputRecord *input)
{
  const MwWorld *world = view->world;
  const MwMind *mind = &view->agent->mind;
  MwTaskId task = input->task != 0 ? input->task : view->task;

  if (input->input == MW_INPUT_TIME_RUNNING)
    return mind->current.task == task
             ? mw_world_steps_to_seconds (world, world->step - mind->started_at)
             : 0;
  const MwTaskEnd *end = mw_task_find_end (mind, task);
  return end != NULL ? mw_world_steps_to_seconds (world, world->step - end->step) : INFINITY;
}

static float
read_nearest (const MwViewpoint *view, MwNounId noun)
{
  float distance;

  mw_things_find_nearest (view->world, mw_agent_as_thing (view->agent), noun, &distance);
  return distance;
}

static float
read_effect (const MwViewpoint *view, const MwInputRecord *input)
{
  MwThingId target = { view->target->agent, view->target->object };
  MwThing thing = input->of == MW_OF_SELF ? mw_agent_as_thing (view->agent)
                                          : mw_world_find_thing (view->world, target);

  return thing.handle != 0 && mw_nature_find_effect (thing.nature, input->effect) != NULL;
}

/* A hash and not a draw, so that asking why changes nothing. Named targets go by name, so that
 * adding something to the scene does not reshuffle it. */
static float
read_random (const MwViewpoint *view)
{
  const MwTarget *target = view->target;
  uint64_t hash = mw_hash_number (view->agent->identity, view->world->step);

  hash = mw_hash_number (hash, view->world->library->task_plans[view->task].name_hash);
  hash = mw_hash_number (hash, target->signal);
  if (target->name != NULL && target->name[0] != '\0')
    hash = mw_hash_text (hash, target->name);
  else
    hash = mw_hash_number (hash, target->agent.generation | target->object.generation);
  return mw_hash_to_fraction (hash);
}

static float
read_host (const MwViewpoint *view, const MwInputRecord *input)
{
  MwWorld *world = view->world;
  const MwHost *host = &world->attached.host;
  MwInputQuery query = { input->handler, view->agent->id, *view->target };
  float value = 0;

  if (host->read_input == NULL)
    return input->preview_value;
  world->is_being_read = true;
  bool is_answered = host->read_input (world, &query, &value, host->user_data);
  world->is_being_read = false;
  return !is_answered ? input->preview_value : isnan (value) ? 0 : value;
}

float
mw_input_read (const MwViewpoint *view, const MwInputRecord *input)
{
  const float *supposed = view->world->supposing ? mw_supposed_input (view, input) : NULL;

  if (supposed != NULL)
    return *supposed;
  switch (input->input) {
  case MW_INPUT_VARIABLE:
    return read_variable (view, input);
  case MW_INPUT_DISTANCE:
    return read_distance (view);
  case MW_INPUT_SEES_TARGET:
    return mw_agent_sees (view->agent, mw_target_get_sensed (view->target));
  case MW_INPUT_SIGNAL_WEIGHT:
  case MW_INPUT_SIGNAL_AGE:
  case MW_INPUT_SIGNAL_IS:
    return read_signal (view, input);
  case MW_INPUT_SEVERITY:
    return (float) view->agent->memory.severity;
  case MW_INPUT_ALERTNESS:
    return (float) view->agent->memory.alertness;
  case MW_INPUT_TIME_RUNNING:
  case MW_INPUT_TIME_SINCE:
    return read_time (view, input);
  case MW_INPUT_NEAREST:
    return read_nearest (view, input->noun);
  case MW_INPUT_HAS_EFFECT:
    return read_effect (view, input);
  case MW_INPUT_RANDOM:
    return read_random (view);
  case MW_INPUT_HOST:
    return read_host (view, input);
  case MW_INPUT_STAT:
  case MW_INPUT_ATTITUDE:
    return mw_society_read_input (view, input);
  case MW_INPUT_IN_ZONE:
    return mw_survey_zone (view, input);
  case MW_INPUT_IS_DEAD:
    return mw_survey_death (view, input);
  case MW_INPUT_EXPOSED:
    return mw_survey_exposure (view);
  case MW_INPUT_COUNT:
    return mw_survey_count (view, input);
  case MW_INPUT_ODDS:
    return mw_survey_odds (view, input);
  }
  return 0;
}

/* ---- Conditions ---- */

/* Trees test conditions on every step, and mostly of variables, which are read without a call. */
static inline float
read_for_condition (const MwViewpoint *view, const MwInputRecord *input)
{
  return input->input == MW_INPUT_VARIABLE && !view->world->supposing ? read_variable (view, input)
                                                                      : mw_input_read (view, input);
}

/* One that names a severity or a zone that is not there fails, whichever way round it is. */
static bool
holds (const MwViewpoint *view, const MwConditionRecord *condition, float raw)
{
  const MwBrainRecord *brain = view->agent->brain;
  const MwInputRecord *input = &condition->reading;
  float low = condition->low.value, high = condition->high.value;

  if ((condition->low.name != NULL && !mw_level_resolve (&condition->low, brain, &low))
      || (condition->high.name != NULL && !mw_level_resolve (&condition->high, brain, &high))
      || (input->input == MW_INPUT_IN_ZONE && !mw_zones_have (view->world, input->zone)))
    return false;
  return ((!condition->low.set || raw >= low) && (!condition->high.set || raw <= high))
         != condition->not ;
}

uint32_t
mw_conditions_test (const MwViewpoint *view, const MwConditionRecord *conditions, uint32_t count,
                    float *out_raw)
{
  for (uint32_t i = 0; i < count; i++) {
    float raw = read_for_condition (view, &conditions[i].reading);

    if (!holds (view, &conditions[i], raw)) {
      *out_raw = raw;
      return i;
    }
  }
  return count;
}
