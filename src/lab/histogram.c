#include "lab/histogram.h"

#include "engine/library/library.h"

static gboolean
goes_through (const MwLibrary *library, const MwFactor *factor, guint32 source)
{
  return factor->row->source == source
         || mw_library_get_source (library, MW_RECORD_SHARED_CONSIDERATION, factor->row->shared)
              == source
         || mw_library_get_source (library, MW_RECORD_CURVE, factor->response->shared_curve)
              == source;
}

static void
count_decision (MwWorld *world, MwAgentId agent, void *user_data)
{
  MwHistogram *self = user_data;
  const MwLibrary *library = mw_world_get_library (world);
  const MwDecision *decision = NULL;

  if (mw_agent_suppose (world, agent, NULL, 0, &decision) != MW_OK)
    return;
  for (guint i = 0; i < decision->candidate_count; i++) {
    const MwTracedCandidate *candidate = &decision->candidates[i];
    const MwFactor *factors = library->task_plans[candidate->choice.task].factors;

    if (candidate->verdict != MW_VERDICT_CANDIDATE && candidate->verdict != MW_VERDICT_TOO_LOW)
      continue;
    for (guint j = 0; j < candidate->consideration_count; j++)
      if (goes_through (library, &factors[j], self->source)) {
        self->bins[MIN ((guint) (candidate->considerations[j].x * MW_HISTOGRAM_BINS),
                        MW_HISTOGRAM_BINS - 1)]++;
        self->total++;
      }
  }
}

static void
observe (MwWorld *world, gpointer self)
{
  mw_world_observe_decisions (world, count_decision, self);
}

gboolean
mw_histogram_count (MwHistogram *self, const MwRerun *rerun, guint32 source, MwProgress *progress)
{
  *self = (MwHistogram){ .source = source };
  return source == 0 || mw_rerun_play (rerun, observe, self, progress);
}
