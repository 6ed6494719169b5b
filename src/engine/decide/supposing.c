#include "engine/decide/supposing.h"

#include "engine/sense/memory.h"
#include "engine/world/variables.h"

/* What a supposition or a reading is about. Whatever does not tell two apart is zero. */
typedef struct Subject {
  MwSuppositionKind kind; /* MW_SUPPOSE_CONSIDERATION for any input */
  MwInputKind input;
  uint32_t record; /* a task, a stat or the like */
  MwOf of;
  const char *text;
  MwFactionRelation relation;
  float range;
  bool known;
  const void *holder; /* the variable's value, or the signal */
  uint32_t signal, agent, object;
} Subject;

typedef struct MwSupposing {
  Subject subjects[MW_MAX_SUPPOSITIONS];
  const MwSupposition *suppositions;
  uint32_t count;
} MwSupposing;

static bool
is_same (const Subject *a, const Subject *b)
{
  return a->kind == b->kind && a->input == b->input && a->record == b->record && a->of == b->of
         && a->holder == b->holder && a->signal == b->signal && a->agent == b->agent
         && a->object == b->object && a->relation == b->relation && a->range == b->range
         && a->known == b->known
         && strcmp (a->text != NULL ? a->text : "", b->text != NULL ? b->text : "") == 0;
}

static Subject
identify_survey (const MwInputRecord *input, Subject subject)
{
  if (input->input == MW_INPUT_IN_ZONE)
    subject.text = input->zone;
  if (input->input == MW_INPUT_COUNT) {
    subject.record = input->noun;
    subject.relation = input->relation;
    subject.range = input->range;
    subject.known = input->known;
  }
  return subject;
}

static Subject
identify (const MwViewpoint *view, const MwInputRecord *input)
{
  const MwTarget *target = view->target;
  Subject own = { .input = input->input };
  Subject of_target = { .input = input->input,
                        .signal = target->signal,
                        .agent = target->agent.generation,
                        .object = target->object.generation };

  switch (input->input) {
  case MW_INPUT_VARIABLE:
    own.record = input->variable;
    own.holder =
      mw_variable_find (view->world, mw_viewpoint_agent (view, input->of), input->variable);
    own.object = own.holder == NULL ? target->object.generation : 0;
    return own;
  case MW_INPUT_DISTANCE:
  case MW_INPUT_EXPOSED:
    return of_target;
  case MW_INPUT_IN_ZONE:
  case MW_INPUT_IS_DEAD:
  case MW_INPUT_COUNT:
    return identify_survey (input, input->of == MW_OF_SELF ? own : of_target);
  case MW_INPUT_ODDS:
    own.range = input->range;
    own.known = input->known;
    return own;
  case MW_INPUT_SEES_TARGET:
    own.agent = mw_target_get_sensed (target).generation;
    return own;
  case MW_INPUT_SIGNAL_IS:
    own.text = input->sense;
    own.record = input->noise;
    own.holder = mw_memory_at_issue (view->world->library, &view->agent->memory, target);
    return own;
  case MW_INPUT_SIGNAL_WEIGHT:
  case MW_INPUT_SIGNAL_AGE:
    own.holder = mw_memory_at_issue (view->world->library, &view->agent->memory, target);
    return own;
  case MW_INPUT_SEVERITY:
  case MW_INPUT_ALERTNESS:
    return own;
  case MW_INPUT_TIME_RUNNING:
  case MW_INPUT_TIME_SINCE:
    own.record = input->task != 0 ? input->task : view->task;
    return own;
  case MW_INPUT_NEAREST:
    own.record = input->noun;
    return own;
  case MW_INPUT_HAS_EFFECT:
    own.record = of_target.record = input->effect;
    return input->of == MW_OF_SELF ? own : of_target;
  case MW_INPUT_RANDOM:
    of_target.record = view->task;
    return of_target;
  case MW_INPUT_HOST:
    of_target.text = input->handler;
    return of_target;
  case MW_INPUT_STAT:
    own.record = input->stat;
    own.of = input->of;
    own.agent = input->of == MW_OF_SELF ? 0 : target->agent.generation;
    return own;
  case MW_INPUT_ATTITUDE:
    own.of = input->of;
    own.agent = target->agent.generation;
    return own;
  }
  return of_target;
}

static const float *
find_value (const MwSupposing *supposing, Subject subject)
{
  for (uint32_t i = 0; i < supposing->count; i++)
    if (is_same (&supposing->subjects[i], &subject))
      return &supposing->suppositions[i].value;
  return NULL;
}

const float *
mw_supposed_input (const MwViewpoint *view, const MwInputRecord *input)
{
  return find_value (view->world->supposing, identify (view, input));
}

const float *
mw_supposed_of_task (const MwWorld *world, MwSuppositionKind kind, MwTaskId task)
{
  return find_value (world->supposing, (Subject){ .kind = kind, .record = task });
}

/* NULL if the task has no such condition, or no such consideration in use. */
static const MwInputRecord *
find_input (const MwLibrary *library, const MwSupposition *supposition)
{
  const MwTaskRecord *task = &library->project.tasks.items[supposition->task - 1];
  const MwTaskPlan *plan = &library->task_plans[supposition->task];

  if (supposition->kind == MW_SUPPOSE_CONDITION)
    return supposition->position < task->conditions.count
             ? &task->conditions.items[supposition->position].reading
             : NULL;
  for (uint32_t i = 0; i < plan->factor_count; i++)
    if (plan->factors[i].row - task->considerations.items == (ptrdiff_t) supposition->position)
      return &plan->factors[i].response->reading;
  return NULL;
}

static MwResult
resolve (MwWorld *world, MwAgent *agent, const MwSupposition *supposition, Subject *out_subject)
{
  if (!mw_is_whole (supposition) || (uint32_t) supposition->kind > MW_SUPPOSE_RESTED)
    return MW_ERROR_INVALID_ARGUMENT;
  if (mw_library_task (world->library, supposition->task) == NULL)
    return MW_ERROR_NOT_FOUND;
  if (supposition->kind == MW_SUPPOSE_WEIGHT || supposition->kind == MW_SUPPOSE_RESTED) {
    *out_subject = (Subject){ .kind = supposition->kind, .record = supposition->task };
    return MW_OK;
  }

  const MwInputRecord *input = find_input (world->library, supposition);
  if (input == NULL)
    return MW_ERROR_NOT_FOUND;
  *out_subject =
    identify (&(MwViewpoint){ world, agent, supposition->task, &supposition->target }, input);
  return MW_OK;
}

static bool
has_usable_value (const MwSupposition *supposition)
{
  return supposition->kind == MW_SUPPOSE_WEIGHT
           ? isfinite (supposition->value) && supposition->value >= 0
           : !isnan (supposition->value);
}

/* An observer may ask, but not an input callback. */
static MwResult
find_agent (const MwWorld *world, MwAgentId id, MwAgent **out_agent)
{
  if (world == NULL)
    return MW_ERROR_INVALID_ARGUMENT;
  if (world->is_being_read && !world->is_observed)
    return MW_ERROR_STEPPING;
  *out_agent = mw_world_agent (world, id);
  return *out_agent != NULL ? MW_OK : MW_ERROR_NOT_FOUND;
}

MwResult
mw_agent_suppose (MwWorld *world, MwAgentId agent_id, const MwSupposition *suppositions,
                  uint32_t count, const MwDecision **out_decision)
{
  MwSupposing supposing = { .suppositions = suppositions, .count = count };
  MwAgent *agent = NULL;
  MwResult result = find_agent (world, agent_id, &agent);

  if (result != MW_OK)
    return result;
  if (suppositions == NULL && count > 0)
    return MW_ERROR_INVALID_ARGUMENT;
  if (count > MW_MAX_SUPPOSITIONS)
    return MW_ERROR_LIMIT;
  for (uint32_t i = 0; i < count; i++) {
    result = resolve (world, agent, &suppositions[i], &supposing.subjects[i]);
    if (result != MW_OK)
      return result;
    if (!has_usable_value (&suppositions[i]))
      return MW_ERROR_INVALID_ARGUMENT;
  }

  bool is_observed = world->is_observed;
  world->is_observed = world->is_being_read = false;
  world->supposing = count > 0 ? &supposing : NULL;
  result = mw_agent_preview_decision (world, agent_id, out_decision);
  world->supposing = NULL;
  world->is_observed = world->is_being_read = is_observed;
  return result;
}

MwResult
mw_agent_read_actual (MwWorld *world, MwAgentId agent_id, MwSupposition *supposition)
{
  MwAgent *agent = NULL;
  Subject subject;
  MwResult result = find_agent (world, agent_id, &agent);

  if (result == MW_OK)
    result = resolve (world, agent, supposition, &subject);
  if (result != MW_OK)
    return result;

  bool is_observed = world->is_observed;
  MwViewpoint view = { world, agent, supposition->task, &supposition->target };
  world->is_observed = false;
  if (subject.kind == MW_SUPPOSE_CONSIDERATION)
    supposition->value = mw_input_read (&view, find_input (world->library, supposition));
  else
    supposition->value =
      subject.kind == MW_SUPPOSE_WEIGHT ? mw_supposed_weight (world, supposition->task) : 0;
  world->is_observed = world->is_being_read = is_observed;
  return mw_world_end_change (world);
}

bool
mw_agent_suppositions_match (MwWorld *world, MwAgentId agent_id, const MwSupposition *a,
                             const MwSupposition *b)
{
  MwAgent *agent = world != NULL ? mw_world_agent (world, agent_id) : NULL;
  Subject first, second;

  return agent != NULL && resolve (world, agent, a, &first) == MW_OK
         && resolve (world, agent, b, &second) == MW_OK && is_same (&first, &second);
}

/* ---- Observing ---- */

void
mw_observer_tell (MwWorld *world, const MwAgent *agent)
{
  world->is_observed = world->is_being_read = true;
  world->attached.observer (world, agent->id, world->attached.observer_data);
  world->is_observed = world->is_being_read = false;
}

MwResult
mw_world_observe_decisions (MwWorld *world, MwDecisionObserver observer, void *user_data)
{
  MwResult result = mw_world_begin_change (world);

  if (result != MW_OK)
    return result;
  world->attached.observer = observer;
  world->attached.observer_data = user_data;
  return MW_OK;
}
