/* A world kept as an agent found it, so that any thread can ask what else it might have decided. */
#pragma once

#include "lab/run.h"

typedef struct MwMoment MwMoment;

/* The run as it stands. NULL for an agent that is dead or absent, and in a `turns` scene. */
MwMoment *mw_moment_new_now (MwRun *run, MwAgentId agent);
/* The decision that mw_run_explain() tells of, or NULL if there is none. */
MwMoment *mw_moment_new_at_decision (MwRun *run, MwAgentId agent);
/* The one that mw_run_explain_live() tells of. */
MwMoment *mw_moment_new_live (MwRun *run, MwAgentId agent);
void mw_moment_free (MwMoment *self);

/* Calls `visit` once, in a world of its own, unless that world cannot be made. FALSE then, and if
 * the agent went on to think again because another took its target on that same step. */
gboolean mw_moment_visit (const MwMoment *self, MwDecisionObserver visit, gpointer user_data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwMoment, mw_moment_free)
