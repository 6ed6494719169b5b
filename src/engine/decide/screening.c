#include "engine/decide/screening.h"

#include "engine/decide/claims.h"
#include "engine/decide/tasks.h"
#include "engine/sense/memory.h"
#include "engine/world/fittings.h"
#include "engine/world/relations.h"

static MwVerdict
screen_kind (const MwWorld *world, const MwAgent *agent, const MwChoice *choice,
             MwTracedCandidate *traced)
{
  const MwTaskRecord *task = &world->library->project.tasks.items[choice->task - 1];
  const MwTarget *target = &choice->target;
  const MwAgent *other = mw_world_agent (world, target->agent);

  if (task->target == MW_TARGET_NONE)
    return MW_VERDICT_CANDIDATE;
  if (task->target != MW_TARGET_OBJECT
      && !mw_relation_fits (world->library, agent, other, task->target_relation)) {
    if (traced != NULL)
      traced->relation = mw_agent_get_relation (world, agent->id, target->agent);
    return MW_VERDICT_WRONG_RELATION;
  }
  if (task->target == MW_TARGET_OBJECT && task->target_owned
      && !mw_object_is_owned_by (world, mw_world_object (world, target->object), agent->id)) {
    const MwAgent *owner = mw_world_agent (world, mw_object_get_owner (world, target->object));

    if (traced != NULL && owner != NULL)
      traced->holders[0] = mw_agent_as_target (owner);
    return MW_VERDICT_NOT_OWNED;
  }
  if (task->target != MW_TARGET_SIGNAL && task->target_known
      && !mw_memory_knows (&agent->memory, mw_target_get_sensed (target)))
    return MW_VERDICT_NOT_KNOWN;
  return MW_VERDICT_CANDIDATE;
}

MwVerdict
mw_target_screen (MwWorld *world, const MwAgent *agent, const MwChoice *choice, bool is_given,
                  MwTracedCandidate *traced)
{
  MwVerdict verdict = is_given ? MW_VERDICT_CANDIDATE : screen_kind (world, agent, choice, traced);

  if (verdict != MW_VERDICT_CANDIDATE)
    return verdict;

  uint32_t left = mw_task_target_cooldown_left (world, agent, choice);
  if (left > 0 && traced != NULL) {
    traced->cooldown_left = mw_world_steps_to_seconds (world, left);
    traced->cools_per_target = true;
  }
  if (left > 0)
    return MW_VERDICT_COOLING_DOWN;
  return mw_claims_are_full (world, agent, choice, traced) ? MW_VERDICT_TAKEN : verdict;
}
