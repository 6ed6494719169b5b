/* Where to go to change what a reason speaks of. */

#include "lab/reasons.h"
#include "lab/target-reasons.h"

static const char *
find_failed_limit (const MwReasoning *self, const MwTaskRecord *task,
                   const MwTracedCandidate *traced)
{
  const MwConditionRecord *condition = &task->conditions.items[traced->condition];
  float low = 0;

  if (!condition->low.set || !condition->high.set)
    return condition->high.set ? "high" : "low";
  return mw_level_resolve (&condition->low, self->brain, &low) && traced->condition_raw >= low
           ? "high"
           : "low";
}

/* For the winner that must wait, and for the task that keeps it waiting. */
static const char *
find_hold (const MwReasoning *self, guint32 *source)
{
  const MwDecision *decision = self->decision;

  if (decision->outcome == MW_DECISION_WITHIN_MARGIN && self->brain->source) {
    *source = self->brain->source;
    return "switch_margin";
  }
  if (decision->outcome != MW_DECISION_NOT_INTERRUPTIBLE
      && decision->outcome != MW_DECISION_MIN_DURATION)
    return NULL;
  *source = mw_library_get_source (self->library, MW_RECORD_TASK, decision->running.task);
  return decision->outcome == MW_DECISION_MIN_DURATION ? "min_duration" : "interruptible";
}

static const char *
find_loss (const MwReasoning *self, const MwTaskRecord *task, const MwTracedCandidate *traced,
           guint32 *source)
{
  const MwTracedCandidate *winner = &self->decision->candidates[self->decision->winner];

  if (!winner->forced || winner->choice.task == traced->choice.task)
    return task ? "weight" : NULL;
  *source = self->candidates[self->decision->winner].task_source;
  return "forced";
}

const char *
mw_reasoning_find_field (const MwReasoning *self, guint place, guint32 *source)
{
  const MwTracedCandidate *traced = &self->decision->candidates[place];
  const MwWhyCandidate *candidate = &self->candidates[place];
  const MwTaskRecord *task = mw_library_task (self->library, traced->choice.task);

  if (*source != candidate->task_source) {
    for (guint i = 0; i < candidate->n_considerations; i++)
      if (candidate->considerations[i].source == *source)
        return "curve";
    return task && *source == traced->condition_source ? find_failed_limit (self, task, traced)
                                                       : NULL;
  }
  if (traced->is_held)
    return "hold_score";
  if (mw_target_reason_get_field (traced->verdict))
    return mw_target_reason_get_field (traced->verdict);
  if (candidate->chosen != candidate->won)
    return find_hold (self, source);
  if (candidate->chosen)
    return task ? "weight" : NULL;
  if (traced->verdict == MW_VERDICT_CANDIDATE)
    return find_loss (self, task, traced, source);
  if (candidate->is_strategy)
    return NULL;
  if (traced->verdict == MW_VERDICT_DISABLED || !task)
    return "enabled";
  if (traced->verdict == MW_VERDICT_TOO_LOW)
    return "weight";
  if (traced->verdict == MW_VERDICT_COOLING_DOWN)
    return "cooldown";
  if (traced->verdict == MW_VERDICT_NO_TARGET
      && (task->target == MW_TARGET_AGENT || task->target == MW_TARGET_OBJECT))
    return "target_range";
  return "target";
}
