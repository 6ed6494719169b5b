#include "lab/watch.h"

#include "lab/agents.h"

static gboolean
fits (const MwWatch *watch, const MwWorld *world, const MwRunEvent *event)
{
  return watch->kind == event->kind && (!watch->record || watch->record == event->record_source)
         && (!watch->agent || watch->agent == mw_lab_get_agent (world, event->agent_id).source);
}

const MwRunEvent *
mw_watches_check (const MwWatch *watches, guint count, const MwRun *run)
{
  const MwWorld *world = mw_run_get_world (run);
  guint n_events = mw_run_count_events (run);
  const MwRunEvent *found = NULL;

  for (const MwRunEvent *event = n_events ? mw_run_get_event (run, n_events - 1) : NULL;
       event && event->step + 1 == mw_world_get_step_count (world); event = event->previous)
    for (guint i = 0; i < count; i++)
      if (fits (&watches[i], world, event))
        found = event;
  return found;
}
