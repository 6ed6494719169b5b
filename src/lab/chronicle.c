#include "lab/chronicle.h"

#include "lab/agents.h"
#include "lab/steps.h"

typedef struct PastEvent {
  guint32 step;
  const MwRunEvent *event;
} PastEvent;

typedef struct Lane {
  gint64 key; /* the agent's id */
  const MwSpan *newest;
  MwActivity completed; /* what came to its end in the step being noted */
} Lane;

struct MwChronicle {
  guint32 step_count;
  GArray *events;    /* of PastEvent */
  GArray *sounds;    /* of MwPastSound */
  GHashTable *lanes; /* a set of Lane */
  GStringChunk *noise_names;
};

static void
past_event_clear (gpointer data)
{
  PastEvent *past = data;
  mw_run_event_unref (past->event);
}

static void
lane_free (gpointer data)
{
  Lane *lane = data;
  mw_span_unref (lane->newest);
  g_free (lane);
}

MwChronicle *
mw_chronicle_new (void)
{
  MwChronicle *self = g_new0 (MwChronicle, 1);
  self->events = g_array_new (FALSE, FALSE, sizeof (PastEvent));
  g_array_set_clear_func (self->events, past_event_clear);
  self->sounds = g_array_new (FALSE, FALSE, sizeof (MwPastSound));
  self->lanes = g_hash_table_new_full (g_int64_hash, g_int64_equal, lane_free, NULL);
  self->noise_names = g_string_chunk_new (256);
  return self;
}

void
mw_chronicle_free (MwChronicle *self)
{
  g_array_unref (self->events);
  g_array_unref (self->sounds);
  g_hash_table_unref (self->lanes);
  g_string_chunk_free (self->noise_names);
  g_free (self);
}

static gint64
get_lane_key (MwAgentId agent)
{
  return (gint64) ((guint64) agent.generation << 32 | agent.index);
}

static Lane *
ensure_lane (MwChronicle *self, MwAgentId agent)
{
  gint64 key = get_lane_key (agent);
  Lane *lane = g_hash_table_lookup (self->lanes, &key);
  if (!lane) {
    lane = g_new0 (Lane, 1);
    lane->key = key;
    g_hash_table_add (self->lanes, lane);
  }
  return lane;
}

static void
set_newest (Lane *lane, const MwSpan *owned_span)
{
  mw_span_unref (lane->newest);
  lane->newest = owned_span;
}

/* What ends by itself still fills its last step, so even what lasts one step has a span. */
static void
note_completion (MwChronicle *self, const MwRunEvent *event)
{
  gboolean is_strategy = event->kind == MW_EVENT_STRATEGY_ENDED;
  if (!is_strategy && event->kind != MW_EVENT_TASK_ENDED)
    return;
  if (event->how != MW_ENDING_FINISHED && event->how != MW_ENDING_FAILED)
    return;

  ensure_lane (self, event->agent_id)->completed = (MwActivity){
    .label = is_strategy ? mw_lab_name_strategy (event->record) : event->record,
    .source = event->record_source,
    .is_strategy = is_strategy,
  };
}

static void
note_events (MwChronicle *self, const MwWorld *world)
{
  for (guint i = 0; i < mw_world_count_events (world); i++) {
    guint count = self->events->len;
    const MwRunEvent *previous = count > 0 ? mw_chronicle_get_event (self, count - 1) : NULL;
    PastEvent past = { self->step_count,
                       mw_run_event_new (world, mw_world_get_event (world, i), previous) };
    g_array_append_val (self->events, past);
    note_completion (self, past.event);
  }
}

static void
note_sounds (MwChronicle *self, const MwWorld *world)
{
  for (guint i = 0; i < mw_world_count_sounds (world); i++) {
    const MwSound *sound = mw_world_get_sound (world, i);
    const MwNoiseRecord *noise = mw_library_noise (mw_world_get_library (world), sound->noise);
    if (!noise)
      continue;
    MwPastSound past = {
      .step = self->step_count,
      .source = noise->source,
      .name = g_string_chunk_insert_const (self->noise_names, noise->heading.name),
      .position = sound->position,
      .radius = noise->radius,
      .alerts = noise->alerts,
      .has_maker = !mw_agent_ids_equal (sound->maker, (MwAgentId){ 0 }),
    };
    g_array_append_val (self->sounds, past);
  }
}

static void
note_activity (MwChronicle *self, const MwWorld *world, MwAgentId agent)
{
  Lane *lane = ensure_lane (self, agent);
  MwActivity now = mw_lab_get_activity (world, agent);
  if (!now.label)
    now = lane->completed;
  lane->completed = (MwActivity){ 0 };

  if (g_strcmp0 (now.label, lane->newest ? lane->newest->label : NULL) == 0)
    return;
  MwSpan span = {
    .previous = lane->newest,
    .step = self->step_count,
    .start = (double) self->step_count / mw_world_get_tick_rate (world),
    .label = now.label,
    .source = now.source,
    .is_strategy = now.is_strategy,
  };
  set_newest (lane, mw_span_new (&span));
}

void
mw_chronicle_note_step (MwChronicle *self, const MwWorld *world)
{
  if (mw_world_get_step_count (world) <= self->step_count)
    return;

  note_events (self, world);
  note_sounds (self, world);
  for (guint i = 0; i < mw_world_count_agents (world); i++)
    note_activity (self, world, mw_world_get_agent (world, i));
  self->step_count++;
}

void
mw_chronicle_truncate (MwChronicle *self, guint32 step_count)
{
  if (step_count >= self->step_count)
    return;

  self->step_count = step_count;
  g_array_set_size (self->events, mw_chronicle_count_events (self, step_count));
  g_array_set_size (self->sounds, mw_chronicle_count_sounds (self, step_count));

  GHashTableIter iter;
  gpointer item = NULL;
  g_hash_table_iter_init (&iter, self->lanes);
  while (g_hash_table_iter_next (&iter, &item, NULL)) {
    Lane *lane = item;
    lane->completed = (MwActivity){ 0 };
    while (lane->newest && lane->newest->step >= step_count)
      set_newest (lane, mw_span_ref (lane->newest->previous));
  }
}

guint32
mw_chronicle_get_step_count (const MwChronicle *self)
{
  return self->step_count;
}

guint
mw_chronicle_count_events (const MwChronicle *self, guint32 step_count)
{
  return mw_count_before_step (self->events, step_count);
}

const MwRunEvent *
mw_chronicle_get_event (const MwChronicle *self, guint number)
{
  g_return_val_if_fail (number < self->events->len, NULL);
  return g_array_index (self->events, PastEvent, number).event;
}

guint
mw_chronicle_count_sounds (const MwChronicle *self, guint32 step_count)
{
  return mw_count_before_step (self->sounds, step_count);
}

const MwPastSound *
mw_chronicle_get_sound (const MwChronicle *self, guint number)
{
  return &g_array_index (self->sounds, MwPastSound, number);
}

const MwSpan *
mw_chronicle_get_lane (const MwChronicle *self, MwAgentId agent)
{
  gint64 key = get_lane_key (agent);
  const Lane *lane = g_hash_table_lookup (self->lanes, &key);
  return lane ? lane->newest : NULL;
}
