/* An agent's state, described once; and what restoring it against a changed library drops. */
#include "engine/decide/tasks.h"
#include "engine/decide/tree.h"
#include "engine/sense/memory.h"
#include "engine/society/society.h"
#include "engine/world/archive.h"
#include "engine/world/extras.h"
#include "engine/world/tickets.h"
#include "engine/world/variables.h"

/* A variable that the snapshot lacks keeps its starting value. */
void
mw_variables_archive (MwArchive *archive, MwAgent *agent)
{
  const MwWorld *world = archive->world;
  const MwVariableRecord *variables = world->library->project.variables.items;
  bool is_reading = mw_archive_is_reading (archive);
  uint32_t count = mw_archive_count (archive, world->variables.count);
  float *values = agent != NULL && world->variables.count > 0 ? mw_variables_of (world, agent)
                                                              : world->variables.items;

  for (uint32_t i = 0; i < count; i++) {
    MwVariableId id = i + 1;
    float value = is_reading ? 0 : values[i];

    mw_archive_record (archive, MW_RECORD_VARIABLE, &id);
    mw_archive_float (archive, &value);
    if (is_reading && id != 0)
      values[id - 1] = mw_variable_fit (&variables[id - 1], value);
  }
}

/* ---- Senses ---- */

void
mw_signal_archive (MwArchive *archive, MwSignal *signal)
{
  mw_archive_u32 (archive, &signal->number);
  if (signal->number == 0)
    return;
  mw_archive_enum (archive, &signal->origin, MW_SIGNAL_GAME);
  mw_archive_id (archive, &signal->source);
  mw_archive_name (archive, &signal->name);
  mw_archive_name (archive, &signal->sense);
  mw_archive_record (archive, MW_RECORD_NOISE, &signal->noise);
  mw_archive_place (archive, &signal->position);
  mw_archive_float_within (archive, &signal->weight, 0, 1);
  mw_archive_u32 (archive, &signal->fed_at);
  if (mw_archive_section (archive, signal->is_quiet || signal->is_hearsay)) {
    mw_archive_bool (archive, &signal->is_quiet);
    mw_archive_bool (archive, &signal->is_hearsay);
  }
}

static void
archive_memory (MwArchive *archive, MwMemory *memory)
{
  mw_archive_array (archive, &memory->signals);
  for (uint32_t i = 0; i < memory->signals.count; i++) {
    mw_signal_archive (archive, &memory->signals.items[i]);
    mw_archive_require (archive, memory->signals.items[i].number != 0);
  }
  mw_archive_array (archive, &memory->in_sight);
  for (uint32_t i = 0; i < memory->in_sight.count; i++) {
    mw_archive_id (archive, &memory->in_sight.items[i].agent);
    mw_archive_name (archive, &memory->in_sight.items[i].name);
  }
  mw_signal_archive (archive, &memory->forgotten);
  mw_archive_u32 (archive, &memory->signals_made);
  mw_archive_u32 (archive, &memory->severity);
  mw_archive_u32 (archive, &memory->alertness);
  mw_archive_u32 (archive, &memory->calming_since);
}

/* ---- Deciding ---- */

static const MwSavedRecord *
archive_choice (MwArchive *archive, MwChoice *choice)
{
  const MwSavedRecord *saved = mw_archive_record (archive, MW_RECORD_TASK, &choice->task);

  mw_archive_u32 (archive, &choice->handle);
  mw_archive_bool (archive, &choice->is_strategy);
  mw_archive_target (archive, &choice->target);
  mw_archive_float (archive, &choice->total);
  mw_archive_require (archive, !(choice->is_strategy && saved != NULL));
  return saved;
}

static void
archive_node (MwArchive *archive, MwNodeState *node)
{
  mw_archive_enum (archive, &node->status, MW_NODE_STATUS_FAILED);
  if (node->status != MW_NODE_STATUS_RUNNING)
    return;
  mw_archive_ticket (archive, node);
  mw_archive_u32 (archive, &node->began_at);
  mw_archive_u32 (archive, &node->child);
  mw_archive_u32 (archive, &node->mark);
  mw_archive_u32 (archive, &node->count);
  mw_archive_vec2 (archive, &node->place);
  mw_archive_float_within (archive, &node->height, -MW_MAX_COORDINATE, MW_MAX_COORDINATE);
}

static bool
archive_dynamic_task (MwArchive *archive, void *item)
{
  MwDynamicTask *given = item;

  mw_archive_u32 (archive, &given->handle);
  mw_archive_record (archive, MW_RECORD_TASK, &given->def.task);
  mw_archive_id (archive, &given->def.target_agent);
  mw_archive_id (archive, &given->def.target_object);
  mw_archive_float_within (archive, &given->def.weight, 0, MW_MAX_NUMBER);
  mw_archive_bool (archive, &given->def.active);
  mw_archive_bool (archive, &given->def.remove_when_finished);
  return given->def.task != 0;
}

static bool
archive_task_end (MwArchive *archive, void *item)
{
  MwTaskEnd *end = item;
  const MwSavedRecord *saved = mw_archive_record (archive, MW_RECORD_TASK, &end->task);
  const MwTaskPlan *plan = &archive->world->library->task_plans[end->task];
  uint32_t condition = end->condition;

  mw_archive_u32 (archive, &end->step);
  mw_archive_bool (archive, &end->failed_at_once);
  mw_archive_enum (archive, &end->cause, MW_FAILURE_COOLDOWN);
  if (end->cause == MW_FAILURE_NONE)
    return end->task != 0;
  mw_archive_u32 (archive, &condition);
  mw_archive_u32 (archive, &end->node);
  mw_archive_text (archive, &end->target);
  if (mw_archive_is_reading (archive))
    end->condition = (uint16_t) condition;
  if (saved != NULL && !saved->same_shape)
    *end =
      (MwTaskEnd){ .task = end->task, .step = end->step, .failed_at_once = end->failed_at_once };
  else
    mw_archive_require (archive, end->node > 0 && end->node < plan->node_count);
  return end->task != 0;
}

static bool
archive_node_end (MwArchive *archive, void *item)
{
  MwNodeEnd *end = item;
  const MwSavedRecord *saved = mw_archive_record (archive, MW_RECORD_TASK, &end->task);

  mw_archive_u32 (archive, &end->node);
  mw_archive_u32 (archive, &end->step);
  return saved != NULL && saved->same_shape;
}

/* Returns what was saved about the running task. */
static const MwSavedRecord *
archive_mind (MwArchive *archive, MwMind *mind)
{
  const MwSavedRecord *running = archive_choice (archive, &mind->current);

  archive_choice (archive, &mind->pending);
  archive_choice (archive, &mind->best);
  mw_archive_u32 (archive, &mind->started_at);
  mw_archive_array (archive, &mind->nodes);
  for (uint32_t i = 0; i < mind->nodes.count; i++)
    archive_node (archive, &mind->nodes.items[i]);
  mw_archive_items (archive, &mind->dynamic_tasks, archive_dynamic_task);
  mw_archive_items (archive, &mind->task_ends, archive_task_end);
  mw_archive_items (archive, &mind->node_ends, archive_node_end);
  mw_archive_bool (archive, &mind->strategy.is_open);
  mw_archive_float (archive, &mind->strategy.total);
  mw_archive_u32 (archive, &mind->handles_made);
  mw_archive_u32 (archive, &mind->tickets_made);
  mw_archive_u32 (archive, &mind->decided_at);
  mw_archive_bool (archive, &mind->busy);
  mw_archive_bool (archive, &mind->asked);
  mw_archive_bool (archive, &mind->stirred);
  return running;
}

/* ---- Moving ---- */

static void
archive_position (MwArchive *archive, MwAgent *agent)
{
  MwVec3 position = mw_agent_position (agent);

  mw_archive_place (archive, &position);
  if (mw_archive_is_reading (archive)) {
    agent->body->position = mw_ground (position);
    agent->height = position.z;
  }
}

static void
archive_errand (MwArchive *archive, MwMotion *motion)
{
  MwNodeState *errand = &motion->errand;

  mw_archive_ticket (archive, errand);
  if (errand->ticket == MW_TICKET_NONE)
    return;
  mw_archive_u32 (archive, &errand->count);
  mw_archive_u32 (archive, &errand->began_at);
  mw_archive_vec2 (archive, &errand->place);
  mw_archive_float_within (archive, &errand->height, -MW_MAX_COORDINATE, MW_MAX_COORDINATE);
  mw_archive_float_within (archive, &motion->within, 0, MW_MAX_NUMBER);
  mw_archive_float_within (archive, &motion->pace, 0, MW_MAX_NUMBER);
}

static void
archive_motion (MwArchive *archive, MwMotion *motion)
{
  mw_archive_u32 (archive, &motion->owner);
  if (motion->owner != 0) {
    mw_archive_vec2 (archive, &motion->goal);
    mw_archive_enum (archive, &motion->progress, MW_WALK_OUT_OF_MEMORY);
    archive_errand (archive, motion);
  }
  mw_archive_bool (archive, &motion->steered);
  mw_archive_direction (archive, &motion->steering);
}

static void
archive_patrols (MwArchive *archive, MwPatrolStates *patrols)
{
  mw_archive_array (archive, patrols);
  for (uint32_t i = 0; i < patrols->count; i++) {
    MwPatrolState *state = &patrols->items[i];

    mw_archive_id (archive, &state->patrol.route);
    mw_archive_u32 (archive, &state->patrol.alertness);
    mw_archive_u32 (archive, &state->waypoint);
    mw_archive_bool (archive, &state->backward);
    mw_archive_bool (archive, &state->finished);
  }
}

/* ---- Fitting it to the library ---- */

/* Ends, once, a task whose tree is not the one that its state belongs to. It does not cool down, so
 * that an edited task can be seen again at once. */
static void
end_changed_task (MwWorld *world, MwAgent *agent, const MwSavedRecord *saved)
{
  MwMind *mind = &agent->mind;

  for (uint32_t i = 0; i < mind->nodes.count; i++)
    mw_ticket_abandon (world, agent, &mind->nodes.items[i]);
  mw_world_emit (world, agent,
                 (MwEvent){ .kind = MW_EVENT_TASK_ENDED,
                            .task = mind->current.task,
                            .text = saved->name,
                            .target = mind->current.target,
                            .how = MW_ENDING_INTERRUPTED });
  if (world->library->task_plans[mind->current.task].end_node_count > 0)
    mw_world_push (world, &world->scratch.owed_endings, (MwOwedEnding){ agent->id, mind->current });
  mw_task_let_go (world, agent);
  mind->stirred = true;
}

static void
drop_what_is_missing (MwAgent *agent)
{
  MwMind *mind = &agent->mind;
  const MwSignal *signals = agent->memory.signals.items;

  for (uint32_t i = agent->memory.signals.count; i-- > 0;)
    if (signals[i].origin == MW_SIGNAL_NOISE && signals[i].noise == 0)
      mw_memory_forget (agent, signals[i].number);
  if (!mw_choice_exists (&mind->pending))
    mind->pending = (MwChoice){ 0 };
  if (!mw_choice_exists (&mind->best))
    mind->best = (MwChoice){ 0 };
}

static void
fit_to_library (MwArchive *archive, MwAgent *agent, const MwSavedRecord *running)
{
  MwWorld *world = archive->world;

  drop_what_is_missing (agent);
  if (archive->swapped_from == NULL)
    mw_tickets_reissue (world, agent);
  if (running && !(running->same_shape && mw_library_task (world->library, running->id)))
    end_changed_task (world, agent, running);
  mw_archive_require (archive, mw_tree_is_sound (world, agent));
}

void
mw_agent_archive (MwArchive *archive, MwAgent *agent)
{
  MwWorld *world = archive->world;
  bool is_reading = mw_archive_is_reading (archive);

  if (is_reading && !mw_archive_got_memory (archive, mw_agent_embody (world, agent)))
    return;
  mw_archive_source (archive, &agent->source);
  mw_archive_key (archive, &agent->key);
  mw_archive_name (archive, &agent->name);
  mw_archive_record (archive, MW_RECORD_CHARACTER, &agent->character);
  mw_archive_u64 (archive, &agent->identity);
  mw_archive_u64 (archive, &agent->random.state);
  mw_archive_bool (archive, &agent->alive);
  archive_position (archive, agent);
  mw_archive_place (archive, &agent->home);
  mw_archive_direction (archive, &agent->body->facing);
  archive_motion (archive, &agent->motion);
  mw_archive_walk (archive, &agent->body->walk);
  archive_patrols (archive, &agent->patrols);
  archive_memory (archive, &agent->memory);
  const MwSavedRecord *running = archive_mind (archive, &agent->mind);
  mw_social_archive (archive, agent);
  /* All of those are about its surroundings, which a traveler leaves behind. */
  if (archive->traveler == NULL)
    mw_extras_archive (archive, agent);

  if (is_reading
      && !mw_archive_got_memory (archive,
                                 mw_agent_bind (world, agent) && mw_variables_start (world, agent)))
    return;
  mw_variables_archive (archive, agent);
  if (is_reading && !archive->reader.failed)
    fit_to_library (archive, agent, running);
}
