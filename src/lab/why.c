#include "config.h"

#include "lab/why.h"

#include <glib/gi18n.h>

#include "lab/agents.h"
#include "lab/events.h"
#include "lab/inputs.h"
#include "lab/reasons.h"
#include "lab/store.h"

static MwWhyConsideration
describe_consideration (MwStore *store, const MwReasoning *reasoning, const MwTaskRecord *task,
                        const MwTracedConsideration *traced)
{
  const MwLibrary *library = reasoning->library;
  const MwConsiderationRecord *row = &task->considerations.items[traced->position];
  const MwSharedConsiderationRecord *shared =
    mw_library_shared_consideration (library, row->shared);
  const MwResponseRecord *response = shared ? &shared->response : &row->response;
  const MwInputRecord *input = &response->reading;

  return (MwWhyConsideration){
    .title = mw_store_take (store, mw_lab_dup_input_title (library, input)),
    .unit = mw_store_copy_text (store, mw_lab_get_input_unit (library, input)),
    .reading =
      mw_store_take (store, mw_lab_dup_reading (library, reasoning->brain, input, traced->raw)),
    .fact = mw_store_take (store, mw_lab_dup_fact (library, reasoning->brain, input, traced->raw)),
    .source = traced->source,
    .shared_source = shared ? shared->source : 0,
    .curve_source = mw_library_get_source (library, MW_RECORD_CURVE, response->shared_curve),
    .raw = traced->raw,
    .x = traced->x,
    .score = traced->score,
  };
}

static MwWhyCandidate
describe_candidate (MwStore *store, const MwWorld *world, const MwReasoning *reasoning, guint place)
{
  const MwDecision *decision = reasoning->decision;
  const MwTracedCandidate *traced = &decision->candidates[place];
  MwActivity activity = mw_lab_name_choice (world, decision->agent, &traced->choice);
  gboolean has_total =
    traced->verdict == MW_VERDICT_CANDIDATE || traced->verdict == MW_VERDICT_TOO_LOW;

  const MwTaskRecord *task = mw_library_task (reasoning->library, traced->choice.task);
  guint count = task ? traced->consideration_count : 0;
  MwWhyConsideration *considerations = mw_store_new (store, MwWhyConsideration, count);
  for (guint i = 0; i < count; i++)
    considerations[i] = describe_consideration (store, reasoning, task, &traced->considerations[i]);

  return (MwWhyCandidate){
    .task = mw_store_copy_text (store, activity.label),
    .task_source = activity.source,
    .is_strategy = activity.is_strategy,
    .target = mw_store_copy_text (store, activity.target),
    .verdict = traced->verdict,
    .has_total = has_total,
    .total = has_total ? traced->choice.total : 0,
    .utility = traced->utility,
    .chosen = (gint32) place == decision->chosen,
    .won = (gint32) place == decision->winner,
    .reason_source = activity.source,
    .considerations = considerations,
    .n_considerations = count,
  };
}

static const MwWhyCandidate *
describe_candidates (MwStore *store, const MwWorld *world, const MwDecision *decision)
{
  MwWhyCandidate *candidates = mw_store_new (store, MwWhyCandidate, decision->candidate_count);
  MwReasoning reasoning = {
    .library = mw_world_get_library (world),
    .brain = mw_lab_get_brain (world, decision->agent),
    .decision = decision,
    .candidates = candidates,
  };

  for (guint i = 0; i < decision->candidate_count; i++)
    candidates[i] = describe_candidate (store, world, &reasoning, i);
  for (guint i = 0; i < decision->candidate_count; i++) {
    candidates[i].reason =
      mw_store_take (store, mw_reasoning_dup_reason (&reasoning, i, &candidates[i].reason_source));
    candidates[i].reason_field =
      mw_reasoning_find_field (&reasoning, i, &candidates[i].reason_source);
  }
  return candidates;
}

/* That an ally cannot be shot says less about a task than why an enemy cannot. */
static gboolean
is_for_others (const MwWhyCandidate *candidate)
{
  return candidate->verdict == MW_VERDICT_WRONG_RELATION
         || candidate->verdict == MW_VERDICT_NOT_OWNED;
}

static int
compare_places (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const MwWhyCandidate *candidates = user_data;
  const MwWhyCandidate *first = &candidates[*(const guint *) a];
  const MwWhyCandidate *second = &candidates[*(const guint *) b];

  if (first->chosen != second->chosen)
    return second->chosen - first->chosen;
  if (first->has_total != second->has_total)
    return second->has_total - first->has_total;
  if (is_for_others (first) != is_for_others (second))
    return is_for_others (first) - is_for_others (second);
  return (second->total > first->total) - (second->total < first->total);
}

static const guint *
rank (MwStore *store, const MwWhyCandidate *candidates, guint count)
{
  GArray *places = g_array_sized_new (FALSE, FALSE, sizeof (guint), count);
  for (guint i = 0; i < count; i++)
    g_array_append_val (places, i);
  g_array_sort_with_data (places, compare_places, (gpointer) candidates);
  return mw_store_take (store, g_array_free (places, FALSE));
}

static char *
dup_headline (const MwWhy *why)
{
  const char *agent = mw_name_or_someone (why->agent);

  if (!why->chosen)
    return g_strdup_printf (_ ("Why %s does nothing"), agent);
  if (why->is_forecast)
    return g_strdup_printf (_ ("Why %s would choose %s"), agent, why->chosen);
  return g_strdup_printf (_ ("Why %s chose %s"), agent, why->chosen);
}

MwWhy *
mw_why_new (const MwWorld *world, const MwDecision *decision, gboolean is_forecast)
{
  MwStore *store = NULL;
  MwWhy *self = mw_stored_new (sizeof *self, &store);

  MwAgentState state = mw_lab_get_agent (world, decision->agent);
  MwActivity chosen = mw_lab_name_choice (world, decision->agent, &decision->running);
  const MwWhyCandidate *candidates = describe_candidates (store, world, decision);
  *self = (MwWhy){
    .agent = mw_store_copy_text (store, state.name ? state.name : ""),
    .agent_source = state.source,
    .time = (double) decision->step / mw_world_get_tick_rate (world),
    .is_forecast = is_forecast,
    .outcome = decision->outcome,
    .chosen = mw_store_copy_text (store, chosen.label),
    .candidates = candidates,
    .ranking = rank (store, candidates, decision->candidate_count),
    .n_candidates = decision->candidate_count,
  };
  self->headline = mw_store_take (store, dup_headline (self));
  return self;
}

MwWhy *
mw_why_ref (MwWhy *self)
{
  return mw_stored_ref (self);
}

void
mw_why_unref (MwWhy *self)
{
  mw_stored_unref (self);
}

const MwWhyCandidate *
mw_why_find_task (const MwWhy *self, guint32 task_source)
{
  for (guint i = 0; task_source != 0 && i < self->n_candidates; i++)
    if (self->candidates[self->ranking[i]].task_source == task_source)
      return &self->candidates[self->ranking[i]];
  return NULL;
}

const MwWhyConsideration *
mw_why_find_consideration (const MwWhy *self, guint32 source)
{
  for (guint i = 0; source != 0 && i < self->n_candidates; i++) {
    const MwWhyCandidate *candidate = &self->candidates[self->ranking[i]];
    for (guint j = 0; j < candidate->n_considerations; j++) {
      const MwWhyConsideration *found = &candidate->considerations[j];
      if (found->source == source || found->shared_source == source
          || found->curve_source == source)
        return found;
    }
  }
  return NULL;
}
