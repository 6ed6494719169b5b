#include "lab/moment.h"

#include "lab/agents.h"
#include "lab/run-private.h"

struct MwMoment {
  MwPack *pack;
  void *snapshot;
  size_t size;
  MwAgentId agent;
  gboolean is_in_next_step; /* and not in the snapshot itself */
};

typedef struct Visit {
  MwAgentId agent;
  MwDecisionObserver visit;
  gpointer user_data;
  guint n_taken; /* of the candidates, as it was shown them */
} Visit;

static MwMoment *
keep (const MwPlayhead *playhead, MwAgentId agent, gboolean is_in_next_step)
{
  g_autoptr (MwMoment) self = g_new0 (MwMoment, 1);

  *self = (MwMoment){ mw_pack_ref (playhead->pack), NULL, 0, agent, is_in_next_step };
  if (mw_world_save (playhead->world, NULL, 0, &self->size) != MW_OK)
    return NULL;
  self->snapshot = g_malloc (self->size);
  if (mw_world_save (playhead->world, self->snapshot, self->size, &self->size) != MW_OK)
    return NULL;
  return g_steal_pointer (&self);
}

MwMoment *
mw_moment_new_now (MwRun *run, MwAgentId agent)
{
  const MwWorld *world = mw_run_get_world (run);

  if (!mw_lab_get_agent (world, agent).alive || mw_lab_get_scene (world)->mode == MW_SCENE_TURNS)
    return NULL;
  return keep (&run->playhead, agent, FALSE);
}

MwMoment *
mw_moment_new_at_decision (MwRun *run, MwAgentId agent)
{
  MwAgentState state = mw_lab_get_agent (mw_run_get_world (run), agent);
  g_auto (MwPlayhead) before = { 0 };

  if (state.size == 0 || state.decided_at == MW_NEVER
      || !mw_run_replay (run, &before, state.decided_at, NULL)
      || mw_world_get_step_count (before.world) != state.decided_at
      || !mw_recording_apply_changes (run->recording, &before, NULL))
    return NULL;
  return keep (&before, agent, TRUE);
}

MwMoment *
mw_moment_new_live (MwRun *run, MwAgentId agent)
{
  g_autoptr (MwWhy) why = mw_run_explain_live (run, agent);

  if (!why)
    return NULL;
  return why->is_forecast ? mw_moment_new_now (run, agent) : mw_moment_new_at_decision (run, agent);
}

void
mw_moment_free (MwMoment *self)
{
  mw_pack_unref (self->pack);
  g_free (self->snapshot);
  g_free (self);
}

static guint
count_taken (const MwDecision *decision)
{
  guint count = 0;

  for (guint i = 0; i < decision->candidate_count; i++)
    count += decision->candidates[i].verdict == MW_VERDICT_TAKEN;
  return count;
}

static void
visit_one (MwWorld *world, MwAgentId agent, void *user_data)
{
  Visit *visit = user_data;
  const MwDecision *decision = NULL;

  if (!mw_agent_ids_equal (agent, visit->agent)
      || mw_agent_suppose (world, agent, NULL, 0, &decision) != MW_OK)
    return;
  visit->n_taken = count_taken (decision);
  visit->visit (world, agent, visit->user_data);
}

gboolean
mw_moment_visit (const MwMoment *self, MwDecisionObserver visit, gpointer user_data)
{
  g_auto (MwPlayhead) own = { 0 };
  Visit wanted = { self->agent, visit, user_data, G_MAXUINT };

  if (!mw_playhead_start (&own, self->pack, &(MwWorldDef) MW_WORLD_DEF_INIT, NULL)
      || mw_world_restore (own.world, self->snapshot, self->size) != MW_OK)
    return FALSE;
  if (!self->is_in_next_step) {
    visit (own.world, self->agent, user_data);
    return TRUE;
  }

  mw_world_observe_decisions (own.world, visit_one, &wanted);
  mw_world_trace_agent (own.world, self->agent);
  const MwDecision *made =
    mw_playhead_step (&own) == MW_OK ? mw_world_get_traced_decision (own.world) : NULL;
  return made && count_taken (made) == wanted.n_taken;
}
