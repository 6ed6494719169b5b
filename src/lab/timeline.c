#include "config.h"

#include "lab/timeline.h"

#include <glib/gi18n.h>

#include "lab/agents.h"
#include "lab/frame.h"
#include "lab/rehearsal-private.h"
#include "lab/run-private.h"
#include "lab/store.h"

/* How much of a ghost's trail shows, in seconds. */
#define TRAIL_BEHIND 6
#define TRAIL_AHEAD 12

typedef struct Draft {
  MwTimeline timeline;
  MwStore store;
} Draft;

/* ---- Histories ------------------------------------------------------------------------------ */

static MwRunHistory
picture_take (MwStore *store, const MwTake *take)
{
  const MwChronicle *chronicle = mw_run_get_chronicle (take->run);
  guint32 step_count = mw_chronicle_get_step_count (chronicle);
  guint n_events = mw_chronicle_count_events (chronicle, step_count);
  guint n_lanes = mw_chronicle_count_lanes (chronicle);
  MwLane *lanes = mw_store_new (store, MwLane, n_lanes);
  MwPlot *plots = mw_store_new (store, MwPlot, take->plotters->len);

  for (guint i = 0; i < n_lanes; i++) {
    lanes[i] = *mw_chronicle_get_lane (chronicle, i);

    /* It may have been renamed since its lane began. */
    MwAgentState state = mw_lab_get_agent (mw_run_get_world (take->run), lanes[i].id);
    gboolean is_there = state.size != 0 && state.source == lanes[i].source;

    lanes[i].name = mw_store_copy_text (store, is_there ? state.name : lanes[i].name);
    mw_span_ref (lanes[i].spans);
    mw_span_ref (lanes[i].marks);
  }
  for (guint i = 0; i < take->plotters->len; i++)
    plots[i] = mw_plotter_dup_plot (take->plotters->pdata[i]);

  return (MwRunHistory){
    .step_count = step_count,
    .lanes = lanes,
    .plots = plots,
    .n_lanes = n_lanes,
    .n_plots = take->plotters->len,
    .last_event =
      n_events ? mw_run_event_ref (mw_chronicle_get_event (chronicle, n_events - 1)) : NULL,
  };
}

static void
history_clear (const MwRunHistory *self)
{
  for (guint i = 0; i < self->n_lanes; i++) {
    mw_span_unref (self->lanes[i].spans);
    mw_span_unref (self->lanes[i].marks);
  }
  for (guint i = 0; i < self->n_plots; i++)
    g_bytes_unref (self->plots[i].samples);
  mw_run_event_unref (self->last_event);
}

const MwLane *
mw_run_history_find_lane (const MwRunHistory *self, guint32 source)
{
  for (guint i = 0; source != 0 && i < self->n_lanes; i++)
    if (self->lanes[i].source == source)
      return &self->lanes[i];
  return NULL;
}

const MwSpan *
mw_lane_find_span (const MwLane *self, guint32 step)
{
  const MwSpan *span = self->spans;

  while (span && span->step > step)
    span = span->previous;
  return span;
}

const MwRunEvent *
mw_run_history_find_start (const MwRunHistory *self, const MwLane *lane, const MwSpan *span)
{
  MwEventKind kind = span->is_strategy ? MW_EVENT_STRATEGY_ADOPTED : MW_EVENT_TASK_STARTED;

  for (const MwRunEvent *event = self->last_event; event; event = event->previous)
    if (event->step <= span->step && event->kind == kind && event->record_source == span->source
        && mw_agent_ids_equal (event->agent_id, lane->id))
      return event;
  return NULL;
}

/* ---- Ghosts --------------------------------------------------------------------------------- */

/* One agent's footprints in one run. */
typedef struct Track {
  const MwChronicle *chronicle;
  guint place;
} Track;

static const MwFootprint *
get_footprint (Track track, guint number)
{
  return mw_chronicle_get_footprint (track.chronicle, number, track.place);
}

static const MwVec3 *
copy_trail (MwStore *store, Track track, guint first, guint end, guint *out_count)
{
  MwVec3 *trail = mw_store_new (store, MwVec3, end - first);

  for (guint i = first; i < end; i++) {
    const MwFootprint *print = get_footprint (track, i);

    if (print)
      trail[(*out_count)++] = (MwVec3){ print->x, print->y, 0 };
  }
  return trail;
}

static void
place_ghost (MwGhost *ghost, Track before, Track after, guint32 step)
{
  guint32 stride = mw_chronicle_get_stride (before.chronicle);
  const MwFootprint *from = get_footprint (before, step / stride);
  const MwFootprint *next = get_footprint (before, step / stride + 1);
  const MwFootprint *to = next ? next : from;
  float share = (float) (step % stride) / (float) stride;

  if (!from)
    return;
  ghost->is_apart = mw_footprints_differ (from, get_footprint (after, step / stride));
  ghost->position =
    (MwVec3){ from->x + (to->x - from->x) * share, from->y + (to->y - from->y) * share, 0 };
}

/* FALSE if the two tracks are the same around the timeline's moment. */
static gboolean
picture_ghost (Draft *draft, Track before, Track after, MwGhost *out_ghost)
{
  const MwTimeline *self = &draft->timeline;
  const MwLane *lane = &self->before->lanes[before.place];
  guint32 step = MAX (self->step_count, 1) - 1;
  guint32 stride = mw_chronicle_get_stride (before.chronicle);
  guint first = (step - MIN (step, TRAIL_BEHIND * self->tick_rate)) / stride;
  guint end = (step + TRAIL_AHEAD * self->tick_rate) / stride;
  guint known = MIN (mw_chronicle_count_footprints (before.chronicle),
                     mw_chronicle_count_footprints (after.chronicle));
  guint parting = first;

  while (parting < MIN (end, known)
         && !mw_footprints_differ (get_footprint (before, parting), get_footprint (after, parting)))
    parting++;
  if (parting >= MIN (end, known))
    return FALSE;

  const MwSpan *span = mw_lane_find_span (lane, step);
  first = MAX (parting, first + 1) - 1;
  *out_ghost = (MwGhost){ .source = lane->source, .label = span ? span->label : NULL };
  out_ghost->before = copy_trail (&draft->store, before, first, end, &out_ghost->n_before);
  out_ghost->after = copy_trail (&draft->store, after, first, end, &out_ghost->n_after);
  place_ghost (out_ghost, before, after, step);
  return TRUE;
}

static void
add_ghosts (Draft *draft, const MwChronicle *before, const MwChronicle *after, guint32 selected)
{
  MwTimeline *self = &draft->timeline;
  MwGhost *ghosts = mw_store_new (&draft->store, MwGhost, MW_DETAILED_AGENTS + 1);

  self->ghosts = ghosts;
  for (guint i = 0; i < self->before->n_lanes; i++) {
    const MwLane *lane = &self->before->lanes[i];
    gboolean is_selected = selected != 0 && lane->source == selected;

    if (self->n_ghosts >= MW_DETAILED_AGENTS && !is_selected)
      continue;

    /* One that the edit removed has no lane, and so no footprints. */
    int place = mw_chronicle_find_lane (after, lane->source, lane->id);
    Track track = { after, place < 0 ? G_MAXUINT : (guint) place };

    self->n_ghosts += picture_ghost (draft, (Track){ before, i }, track, &ghosts[self->n_ghosts]);
  }
}

/* ---- The timeline --------------------------------------------------------------------------- */

static void
add_comparison (Draft *draft, MwRehearsal *rehearsal, guint32 selected)
{
  MwTimeline *self = &draft->timeline;
  const MwChronicle *before = mw_run_get_chronicle (rehearsal->baseline.run);
  const MwChronicle *after = mw_run_get_chronicle (rehearsal->take.run);
  MwComparison *comparison = &rehearsal->comparison;
  MwRunHistory history = picture_take (&draft->store, &rehearsal->baseline);

  self->before = mw_store_copy (&draft->store, &history, 1);
  mw_comparison_update (comparison, before, after);
  if (comparison->differs) {
    MwDivergence difference = {
      .step = comparison->step,
      .lane = comparison->lane >= 0 ? &self->now.lanes[comparison->lane] : NULL,
      .before = comparison->before,
      .after = comparison->after,
    };
    self->difference = mw_store_copy (&draft->store, &difference, 1);
  }
  add_ghosts (draft, before, after, selected);
}

MwTimeline *
mw_timeline_new (MwRehearsal *rehearsal, guint32 selected)
{
  const MwRun *run = rehearsal->take.run;
  const MwSceneRecord *scene = mw_lab_get_scene (mw_run_get_world (run));
  GArray *edits = mw_recording_list_swaps (run->recording);
  Draft *draft = g_atomic_rc_box_new0 (Draft);

  mw_store_init (&draft->store);
  draft->timeline = (MwTimeline){
    .scene_source = scene->source,
    .takes_turns = scene->mode == MW_SCENE_TURNS,
    .tick_rate = mw_world_get_tick_rate (mw_run_get_world (run)),
    .length = mw_rehearsal_get_length (rehearsal),
    .step_count = mw_rehearsal_get_step_count (rehearsal),
    .is_seeking = rehearsal->is_seeking,
    .progress = mw_rehearsal_get_progress (rehearsal),
    .now = picture_take (&draft->store, &rehearsal->take),
    .n_edits = edits->len,
  };
  draft->timeline.edits = mw_store_take (&draft->store, g_array_free (edits, FALSE));
  if (rehearsal->baseline.run)
    add_comparison (draft, rehearsal, selected);
  return &draft->timeline;
}

MwTimeline *
mw_timeline_ref (MwTimeline *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
timeline_clear (gpointer data)
{
  Draft *draft = data;

  history_clear (&draft->timeline.now);
  if (draft->timeline.before)
    history_clear (draft->timeline.before);
  mw_store_clear (&draft->store);
}

void
mw_timeline_unref (MwTimeline *self)
{
  g_atomic_rc_box_release_full (self, timeline_clear);
}

char *
mw_timeline_dup_moment (const MwTimeline *self, guint32 step)
{
  return self->takes_turns ? g_strdup_printf (_ ("round %u"), step + 1)
                           : mw_format_time ((double) step / self->tick_rate);
}
