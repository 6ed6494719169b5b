/* A run's decisions, made again with a trace attached. */

#include "lab/run-private.h"

#include "lab/agents.h"

static MwWhy *
explain_traced (const MwWorld *world, MwAgentId agent, guint32 step)
{
  const MwDecision *decision = mw_world_get_traced_decision (world);
  if (!decision || decision->step != step || !mw_agent_ids_equal (decision->agent, agent))
    return NULL;
  return mw_why_new (world, decision, FALSE);
}

/* Takes that step again in a world of its own, with the agent traced. */
static gboolean
trace_again (const MwRun *self, MwPlayhead *again, MwAgentId agent, guint32 step)
{
  return mw_run_replay (self, again, step, NULL)
         && mw_recording_apply_changes (self->recording, again, NULL)
         && mw_world_trace_agent (again->world, agent) == MW_OK
         && mw_playhead_step (again) == MW_OK;
}

static MwWhy *
explain_again (const MwRun *self, MwAgentId agent, guint32 step)
{
  g_auto (MwPlayhead) again = { 0 };
  return trace_again (self, &again, agent, step) ? explain_traced (again.world, agent, step) : NULL;
}

MwWhy *
mw_run_explain (MwRun *self, MwAgentId agent)
{
  MwAgentState state = mw_lab_get_agent (self->playhead.world, agent);
  if (state.size == 0 || state.decided_at == MW_NEVER)
    return NULL;

  if (!self->why || self->why_step != state.decided_at
      || !mw_agent_ids_equal (self->why_agent, agent)) {
    g_clear_pointer (&self->why, mw_why_unref);
    self->why = explain_traced (self->playhead.world, agent, state.decided_at);
    if (!self->why)
      self->why = explain_again (self, agent, state.decided_at);
    self->why_agent = agent;
    self->why_step = state.decided_at;
  }
  return self->why ? mw_why_ref (self->why) : NULL;
}

MwWhy *
mw_run_explain_live (MwRun *self, MwAgentId agent)
{
  MwWorld *world = self->playhead.world;
  MwAgentState state = mw_lab_get_agent (world, agent);
  if (!state.alive || mw_lab_get_scene (world)->mode == MW_SCENE_TURNS)
    return NULL;

  /* With a trace attached, its next decisions need not be made twice. */
  MwWhy *why = state.decided_at >= self->playhead.changed_at ? mw_run_explain (self, agent) : NULL;
  mw_world_trace_agent (world, agent);
  if (why)
    return why;

  const MwDecision *forecast = NULL;
  if (mw_agent_preview_decision (world, agent, &forecast) != MW_OK)
    return NULL;
  return mw_why_new (world, forecast, TRUE);
}

static MwSocialWhy *
explain_traced_scan (const MwWorld *world, MwAgentId agent, guint32 step)
{
  const MwScan *scan = mw_world_get_traced_scan (world);
  if (!scan || scan->step != step || !mw_agent_ids_equal (scan->agent, agent))
    return NULL;
  return mw_social_why_new (world, scan, FALSE);
}

/* MW_NEVER if there is none. */
static guint32
find_telling_scan (const MwWorld *world, MwAgentId agent)
{
  MwStrategyState strategy = { .size = sizeof strategy };
  MwSocialState social = { .size = sizeof social };

  if (mw_agent_get_strategy (world, agent, &strategy) == MW_OK)
    return strategy.adopted_at;
  return mw_agent_get_social_state (world, agent, &social) == MW_OK ? social.scanned_at : MW_NEVER;
}

MwSocialWhy *
mw_run_explain_scan (MwRun *self, MwAgentId agent)
{
  guint32 step = find_telling_scan (self->playhead.world, agent);
  if (step == MW_NEVER)
    return NULL;

  if (!self->scan_why || self->scan_step != step || !mw_agent_ids_equal (self->scan_agent, agent)) {
    g_auto (MwPlayhead) again = { 0 };

    g_clear_pointer (&self->scan_why, mw_social_why_unref);
    self->scan_why = explain_traced_scan (self->playhead.world, agent, step);
    if (!self->scan_why && trace_again (self, &again, agent, step))
      self->scan_why = explain_traced_scan (again.world, agent, step);
    self->scan_agent = agent;
    self->scan_step = step;
  }
  return self->scan_why ? mw_social_why_ref (self->scan_why) : NULL;
}

MwSocialWhy *
mw_run_explain_scan_live (MwRun *self, MwAgentId agent)
{
  MwWorld *world = self->playhead.world;
  if (!mw_lab_get_agent (world, agent).alive)
    return NULL;

  MwSocialWhy *why = find_telling_scan (world, agent) >= self->playhead.changed_at
                       ? mw_run_explain_scan (self, agent)
                       : NULL;
  mw_world_trace_agent (world, agent);
  if (why)
    return why;

  const MwScan *forecast = NULL;
  if (mw_agent_preview_scan (world, agent, NULL, 0, &forecast) != MW_OK)
    return NULL;
  return mw_social_why_new (world, forecast, TRUE);
}
