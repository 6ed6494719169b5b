#include "lab/time-spent.h"

/* How many steps of both runs are known. The timeline must have a `before`. */
static guint32
count_known_steps (const MwTimeline *timeline)
{
  return MIN (timeline->now.step_count, timeline->before->step_count);
}

static MwTimeSpent *
ensure_entry (GArray *entries, const MwSpan *span)
{
  for (guint i = 0; i < entries->len; i++) {
    MwTimeSpent *entry = &g_array_index (entries, MwTimeSpent, i);

    if (entry->source == span->source && entry->is_strategy == span->is_strategy)
      return entry;
  }

  MwTimeSpent entry = { span->label, span->source, .is_strategy = span->is_strategy };
  g_array_append_val (entries, entry);
  return &g_array_index (entries, MwTimeSpent, entries->len - 1);
}

/* The dead are not idle. */
static guint32
find_end_of_life (const MwLane *lane, guint32 end)
{
  for (const MwSpan *mark = lane->marks; mark && mark->step + 1 >= lane->spans->step;
       mark = mark->previous)
    if (mark->event->kind == MW_EVENT_DIED)
      return MIN (mark->step, end);
  return end;
}

static void
add_history (GArray *entries, const MwTimeline *timeline, const MwRunHistory *history,
             guint32 agent)
{
  for (guint i = 0; i < history->n_lanes; i++) {
    if (!history->lanes[i].spans || (agent && history->lanes[i].source != agent))
      continue;

    guint32 end = find_end_of_life (&history->lanes[i], count_known_steps (timeline));

    for (const MwSpan *span = history->lanes[i].spans; span; span = span->previous) {
      if (span->step >= end)
        continue;

      MwTimeSpent *entry = ensure_entry (entries, span);
      *(history == timeline->before ? &entry->before : &entry->after) += end - span->step;
      end = span->step;
    }
  }
}

static guint64
measure_change (const MwTimeSpent *entry)
{
  return MAX (entry->before, entry->after) - MIN (entry->before, entry->after);
}

static int
compare_entries (gconstpointer first, gconstpointer second)
{
  const MwTimeSpent *a = first, *b = second;

  if (measure_change (a) != measure_change (b))
    return measure_change (a) > measure_change (b) ? -1 : 1;
  if (a->after != b->after)
    return a->after > b->after ? -1 : 1;
  return g_strcmp0 (a->label, b->label);
}

GArray *
mw_time_spent_compare (const MwTimeline *timeline, guint32 agent)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (MwTimeSpent));

  /* The newer run is first, so that a renamed task goes by its new name. */
  add_history (entries, timeline, &timeline->now, agent);
  add_history (entries, timeline, timeline->before, agent);
  g_array_sort (entries, compare_entries);
  return entries;
}
