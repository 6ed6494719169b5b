#include "lab/comparison.h"

#include <math.h>

#include "lab/agents.h"

#define SAME_PLACE 0.05f /* meters */

gboolean
mw_footprints_differ (const MwFootprint *a, const MwFootprint *b)
{
  return a && b ? fabsf (a->x - b->x) > SAME_PLACE || fabsf (a->y - b->y) > SAME_PLACE : a != b;
}

/* Names are left out, so that renaming something changes nothing. */
static gboolean
events_match (const MwRunEvent *a, const MwRunEvent *b)
{
  return a == b
         || (a && b && a->step == b->step && a->kind == b->kind
             && mw_agent_ids_equal (a->agent_id, b->agent_id)
             && mw_agent_ids_equal (a->deed.target_id, b->deed.target_id)
             && a->object_source == b->object_source && a->target_source == b->target_source
             && a->level == b->level && a->record_source == b->record_source && a->value == b->value
             && a->amount == b->amount && a->waypoint == b->waypoint && a->how == b->how
             && a->result == b->result
             && (a->kind != MW_EVENT_SAID || g_strcmp0 (a->text, b->text) == 0));
}

static const MwRunEvent *
get_event (const MwChronicle *chronicle, guint number, guint32 step_count)
{
  return number < mw_chronicle_count_events (chronicle, step_count)
           ? mw_chronicle_get_event (chronicle, number)
           : NULL;
}

/* Of the events of `step` from `first` on that `other` does not have, the start of a task or a
 * strategy, or else the first: a choice tells more than the end of what it replaces. */
static const MwRunEvent *
find_own_event (const MwChronicle *chronicle, const MwChronicle *other, guint first, guint32 step)
{
  const MwRunEvent *found = NULL;
  const MwRunEvent *event = NULL;

  for (guint i = first; (event = get_event (chronicle, i, step + 1)); i++) {
    const MwRunEvent *twin = NULL;

    for (guint j = first; (twin = get_event (other, j, step + 1)) && !events_match (event, twin);)
      j++;
    if (twin || (found && !mw_agent_ids_equal (found->agent_id, event->agent_id)))
      continue;
    if (event->kind == MW_EVENT_TASK_STARTED || event->kind == MW_EVENT_STRATEGY_ADOPTED)
      return event;
    if (!found)
      found = event;
  }
  return found;
}

static int
find_lane_by_id (const MwChronicle *chronicle, MwAgentId agent)
{
  for (guint i = 0; agent.generation != 0 && i < mw_chronicle_count_lanes (chronicle); i++)
    if (mw_agent_ids_equal (mw_chronicle_get_lane (chronicle, i)->id, agent))
      return (int) i;
  return -1;
}

static void
compare_events (MwComparison *self, const MwChronicle *before, const MwChronicle *after)
{
  guint common = MIN (mw_chronicle_count_events (before, self->step_count),
                      mw_chronicle_count_events (after, self->step_count));

  while (self->n_events < common
         && events_match (mw_chronicle_get_event (before, self->n_events),
                          mw_chronicle_get_event (after, self->n_events)))
    self->n_events++;

  const MwRunEvent *old = get_event (before, self->n_events, self->step_count);
  const MwRunEvent *new = get_event (after, self->n_events, self->step_count);
  if (!old && !new)
    return;

  self->differs = TRUE;
  self->step = MIN (old ? old->step : MW_NEVER, new ? new->step : MW_NEVER);
  self->before = find_own_event (before, after, self->n_events, self->step);
  self->after = find_own_event (after, before, self->n_events, self->step);

  const MwRunEvent *telling = self->after ? self->after : self->before;
  self->lane = telling ? find_lane_by_id (after, telling->agent_id) : -1;
}

/* The first lane whose agent stands elsewhere, or -1. */
static int
find_stray (const MwChronicle *before, const MwChronicle *after, guint number)
{
  if (mw_chronicle_shares_footprints (before, after, number))
    return -1;

  for (guint i = 0; i < mw_chronicle_count_lanes (after); i++) {
    const MwLane *lane = mw_chronicle_get_lane (after, i);
    int place = mw_chronicle_find_lane (before, lane->source, lane->id);

    if (mw_footprints_differ (place < 0 ? NULL : mw_chronicle_get_footprint (before, number, place),
                              mw_chronicle_get_footprint (after, number, i)))
      return (int) i;
  }
  return -1;
}

static void
compare_footprints (MwComparison *self, const MwChronicle *before, const MwChronicle *after)
{
  guint common =
    MIN (mw_chronicle_count_footprints (before), mw_chronicle_count_footprints (after));
  guint32 stride = mw_chronicle_get_stride (after);

  for (; self->n_footprints < common; self->n_footprints++) {
    guint32 step = self->n_footprints * stride;
    if (self->differs && step >= self->step)
      return;

    int lane = find_stray (before, after, self->n_footprints);
    if (lane >= 0) {
      *self = (MwComparison){ self->step_count, .differs = TRUE, .step = step, .lane = lane };
      return;
    }
  }
}

void
mw_comparison_update (MwComparison *self, const MwChronicle *before, const MwChronicle *after)
{
  if (self->differs)
    return;

  self->step_count =
    MIN (mw_chronicle_get_step_count (before), mw_chronicle_get_step_count (after));
  compare_events (self, before, after);
  compare_footprints (self, before, after);
}
