#include "config.h"

#include "lab/chronicle.h"

#include <glib/gi18n.h>
#include <math.h>

#include "lab/agents.h"
#include "lab/steps.h"

#define FOOTPRINTS_A_SECOND 5

/* About what an event's names take, with the bar or the mark that it makes. */
#define EVENT_EXTRAS 256 /* bytes */

typedef struct PastEvent {
  guint32 step;
  const MwRunEvent *event; /* the newest keeps the others alive */
} PastEvent;

typedef struct Lane {
  MwLane shown; /* whose name is a GRefString */
  gint64 key;
  guint place;
  guint32 first_step, last_step; /* on which its agent was there */
  MwActivity completed;          /* what came to its end in the step being noted */
} Lane;

struct MwChronicle {
  guint32 step_count;
  GArray *events; /* of PastEvent */
  const MwRunEvent *last_event;
  GArray *sounds; /* of MwPastSound, whose names are GRefStrings */

  GPtrArray *lanes;
  GHashTable *lanes_by_key;
  GPtrArray *lanes_by_index; /* remembers the last found for each index of an agent's id */

  guint32 stride;
  GPtrArray *footprints; /* of GBytes, each with an MwFootprint for every lane, or NAN */
};

static void
past_sound_clear (gpointer data)
{
  MwPastSound *sound = data;
  g_ref_string_release ((char *) sound->name);
}

static void
lane_free (gpointer data)
{
  Lane *lane = data;
  g_ref_string_release ((char *) lane->shown.name);
  mw_span_unref (lane->shown.spans);
  mw_span_unref (lane->shown.marks);
  g_free (lane);
}

/* Keeps what `lane` refers to alive. */
static Lane *
add_lane (MwChronicle *self, const Lane *lane)
{
  Lane *added = g_memdup2 (lane, sizeof *lane);

  added->place = self->lanes->len;
  added->shown.name = g_ref_string_new (lane->shown.name);
  mw_span_ref (added->shown.spans);
  mw_span_ref (added->shown.marks);
  g_ptr_array_add (self->lanes, added);
  g_hash_table_insert (self->lanes_by_key, &added->key, added);
  return added;
}

MwChronicle *
mw_chronicle_new (void)
{
  MwChronicle *self = g_new0 (MwChronicle, 1);
  self->events = g_array_new (FALSE, FALSE, sizeof (PastEvent));
  self->sounds = g_array_new (FALSE, FALSE, sizeof (MwPastSound));
  g_array_set_clear_func (self->sounds, past_sound_clear);
  self->lanes = g_ptr_array_new_with_free_func (lane_free);
  self->lanes_by_key = g_hash_table_new (g_int64_hash, g_int64_equal);
  self->lanes_by_index = g_ptr_array_new ();
  self->stride = 1;
  self->footprints = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  return self;
}

MwChronicle *
mw_chronicle_copy (const MwChronicle *self)
{
  MwChronicle *copy = mw_chronicle_new ();

  copy->step_count = self->step_count;
  copy->stride = self->stride;
  copy->last_event = mw_run_event_ref (self->last_event);
  g_array_append_vals (copy->events, self->events->data, self->events->len);
  g_array_append_vals (copy->sounds, self->sounds->data, self->sounds->len);
  for (guint i = 0; i < self->sounds->len; i++)
    g_ref_string_acquire ((char *) mw_chronicle_get_sound (self, i)->name);
  for (guint i = 0; i < self->lanes->len; i++)
    add_lane (copy, self->lanes->pdata[i]);
  for (guint i = 0; i < self->footprints->len; i++)
    g_ptr_array_add (copy->footprints, g_bytes_ref (self->footprints->pdata[i]));
  return copy;
}

void
mw_chronicle_free (MwChronicle *self)
{
  g_array_unref (self->events);
  mw_run_event_unref (self->last_event);
  g_array_unref (self->sounds);
  g_hash_table_unref (self->lanes_by_key);
  g_ptr_array_unref (self->lanes_by_index);
  g_ptr_array_unref (self->lanes);
  g_ptr_array_unref (self->footprints);
  g_free (self);
}

/* ---- Noting a step -------------------------------------------------------------------------- */

/* No id has generation 0, so the two kinds of key never meet. */
static gint64
get_lane_key (guint32 source, MwAgentId agent)
{
  return source ? source : (gint64) ((guint64) agent.generation << 32 | agent.index);
}

/* NULL for nobody. */
static Lane *
ensure_lane (MwChronicle *self, const MwWorld *world, MwAgentId agent)
{
  GPtrArray *known = self->lanes_by_index;
  Lane *lane = agent.index < known->len ? known->pdata[agent.index] : NULL;
  if (lane && mw_agent_ids_equal (lane->shown.id, agent))
    return lane;

  MwAgentState state = mw_lab_get_agent (world, agent);
  if (state.size == 0)
    return NULL;

  gint64 key = get_lane_key (state.source, agent);
  lane = g_hash_table_lookup (self->lanes_by_key, &key);
  if (!lane)
    lane = add_lane (self, &(Lane){ .shown = { .source = state.source, .name = state.name },
                                    .key = key,
                                    .first_step = self->step_count });
  lane->shown.id = agent;
  if (agent.index >= known->len)
    g_ptr_array_set_size (known, (int) agent.index + 1);
  known->pdata[agent.index] = lane;
  return lane;
}

/* For what world rules do to things. It is nobody's, so it has only marks. */
static Lane *
ensure_world_lane (MwChronicle *self)
{
  Lane lane = { .shown.name = _ ("World"), .first_step = self->step_count, .last_step = MW_NEVER };
  Lane *found = g_hash_table_lookup (self->lanes_by_key, &lane.key);

  return found ? found : add_lane (self, &lane);
}

static void
replace_span (const MwSpan **newest, const MwSpan *owned_span)
{
  mw_span_unref (*newest);
  *newest = owned_span;
}

static void
add_span (const MwChronicle *self, const MwWorld *world, const MwSpan **newest, MwSpan span)
{
  span.previous = *newest;
  span.step = self->step_count;
  span.start = (double) self->step_count / mw_world_get_tick_rate (world);
  replace_span (newest, mw_span_new (&span));
}

/* What ends by itself still fills its last step, so even what lasts one step has a span. */
static void
note_completion (Lane *lane, const MwRunEvent *event)
{
  gboolean is_strategy = event->kind == MW_EVENT_STRATEGY_ENDED;
  if (!is_strategy && event->kind != MW_EVENT_TASK_ENDED)
    return;
  if (event->how != MW_ENDING_FINISHED && event->how != MW_ENDING_FAILED)
    return;

  lane->completed = (MwActivity){
    .label = is_strategy ? mw_lab_name_strategy (event->record) : event->record,
    .source = event->record_source,
    .is_strategy = is_strategy,
  };
}

static gboolean
is_marked (MwEventKind kind)
{
  return kind == MW_EVENT_SEEN || kind == MW_EVENT_HEARD || kind == MW_EVENT_ACTION
         || kind == MW_EVENT_DIED;
}

static gboolean
is_of_world (MwEventKind kind)
{
  return kind == MW_EVENT_NOUN_CHANGED || kind == MW_EVENT_EFFECT_ADDED
         || kind == MW_EVENT_FIRE_SPREAD;
}

static void
set_last_event (MwChronicle *self, const MwRunEvent *owned_event)
{
  mw_run_event_unref (self->last_event);
  self->last_event = owned_event;
}

static void
note_events (MwChronicle *self, const MwWorld *world)
{
  for (guint i = 0; i < mw_world_count_events (world); i++) {
    PastEvent past = { self->step_count,
                       mw_run_event_new (world, mw_world_get_event (world, i), self->last_event) };
    MwEventKind kind = past.event->kind;
    Lane *lane = is_of_world (kind) ? ensure_world_lane (self)
                                    : ensure_lane (self, world, past.event->agent_id);

    g_array_append_val (self->events, past);
    set_last_event (self, past.event);
    if (lane)
      note_completion (lane, past.event);
    if (lane && (is_marked (kind) || is_of_world (kind)))
      add_span (self, world, &lane->shown.marks, (MwSpan){ .event = past.event });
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
      .name = g_ref_string_new_intern (noise->heading.name),
      .position = sound->position,
      .radius = noise->radius * sound->radius_factor,
      .alerts = noise->alerts,
      .has_maker = sound->maker.generation != 0 || sound->object.generation != 0,
    };
    g_array_append_val (self->sounds, past);
  }
}

static void
note_activity (const MwChronicle *self, const MwWorld *world, Lane *lane)
{
  const MwSpan *newest = lane->shown.spans;
  MwActivity now = lane->last_step == self->step_count ? mw_lab_get_activity (world, lane->shown.id)
                                                       : (MwActivity){ 0 };
  if (!now.label)
    now = lane->completed;
  lane->completed = (MwActivity){ 0 };

  if (g_strcmp0 (now.label, newest ? newest->label : NULL) != 0)
    add_span (self, world, &lane->shown.spans,
              (MwSpan){ .label = now.label, .source = now.source, .is_strategy = now.is_strategy });
}

static void
note_footprints (MwChronicle *self, const MwWorld *world)
{
  MwFootprint *prints = g_new (MwFootprint, self->lanes->len);

  for (guint i = 0; i < self->lanes->len; i++) {
    const Lane *lane = self->lanes->pdata[i];
    MwVec3 position = mw_lab_get_agent (world, lane->shown.id).position;

    prints[i] = (MwFootprint){ lane->last_step == self->step_count ? position.x : NAN, position.y };
  }
  g_ptr_array_add (self->footprints, g_bytes_new_take (prints, self->lanes->len * sizeof *prints));
}

void
mw_chronicle_note_step (MwChronicle *self, const MwWorld *world)
{
  if (mw_world_get_step_count (world) <= self->step_count)
    return;

  for (guint i = 0; i < mw_world_count_agents (world); i++)
    ensure_lane (self, world, mw_world_get_agent (world, i))->last_step = self->step_count;
  note_events (self, world);
  note_sounds (self, world);
  for (guint i = 0; i < self->lanes->len; i++)
    note_activity (self, world, self->lanes->pdata[i]);

  self->stride = MAX (mw_world_get_tick_rate (world) / FOOTPRINTS_A_SECOND, 1);
  if (self->step_count % self->stride == 0 && mw_lab_get_scene (world)->mode != MW_SCENE_TURNS)
    note_footprints (self, world);
  self->step_count++;
}

/* ---- Forgetting ----------------------------------------------------------------------------- */

static void
truncate_spans (const MwSpan **newest, guint32 step_count)
{
  const MwSpan *span = *newest;

  while (span && span->step >= step_count)
    span = span->previous;
  replace_span (newest, mw_span_ref (span));
}

static void
truncate_lanes (MwChronicle *self, guint32 step_count)
{
  /* In another future the same ids may go to other agents. */
  g_ptr_array_set_size (self->lanes_by_index, 0);

  for (guint i = self->lanes->len; i > 0; i--) {
    Lane *lane = self->lanes->pdata[i - 1];

    truncate_spans (&lane->shown.spans, step_count);
    truncate_spans (&lane->shown.marks, step_count);
    lane->last_step = MW_NEVER;
    if (lane->first_step >= step_count) {
      g_hash_table_remove (self->lanes_by_key, &lane->key);
      g_ptr_array_remove_index (self->lanes, i - 1);
    }
  }
}

void
mw_chronicle_truncate (MwChronicle *self, guint32 step_count)
{
  if (step_count >= self->step_count)
    return;

  guint n_events = mw_chronicle_count_events (self, step_count);
  guint n_footprints = (step_count + self->stride - 1) / self->stride;

  self->step_count = step_count;
  truncate_lanes (self, step_count);
  set_last_event (self,
                  n_events ? mw_run_event_ref (mw_chronicle_get_event (self, n_events - 1)) : NULL);
  g_array_set_size (self->events, n_events);
  g_array_set_size (self->sounds, mw_chronicle_count_sounds (self, step_count));
  g_ptr_array_set_size (self->footprints, (int) MIN (n_footprints, self->footprints->len));
}

/* ---- Reading -------------------------------------------------------------------------------- */

guint32
mw_chronicle_get_step_count (const MwChronicle *self)
{
  return self->step_count;
}

guint64
mw_chronicle_measure (const MwChronicle *self)
{
  return (guint64) self->events->len * (sizeof (MwRunEvent) + EVENT_EXTRAS)
         + (guint64) self->sounds->len * sizeof (MwPastSound)
         + (guint64) self->footprints->len * self->lanes->len * sizeof (MwFootprint);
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

guint
mw_chronicle_count_lanes (const MwChronicle *self)
{
  return self->lanes->len;
}

const MwLane *
mw_chronicle_get_lane (const MwChronicle *self, guint place)
{
  const Lane *lane = self->lanes->pdata[place];
  return &lane->shown;
}

int
mw_chronicle_find_lane (const MwChronicle *self, guint32 source, MwAgentId agent)
{
  gint64 key = get_lane_key (source, agent);
  const Lane *lane = g_hash_table_lookup (self->lanes_by_key, &key);
  return lane ? (int) lane->place : -1;
}

guint32
mw_chronicle_get_stride (const MwChronicle *self)
{
  return self->stride;
}

guint
mw_chronicle_count_footprints (const MwChronicle *self)
{
  return self->footprints->len;
}

const MwFootprint *
mw_chronicle_get_footprint (const MwChronicle *self, guint number, guint place)
{
  gsize size = 0;
  const MwFootprint *prints = number < self->footprints->len
                                ? g_bytes_get_data (self->footprints->pdata[number], &size)
                                : NULL;

  return prints && place < size / sizeof *prints && !isnan (prints[place].x) ? &prints[place]
                                                                             : NULL;
}

gboolean
mw_chronicle_shares_footprints (const MwChronicle *self, const MwChronicle *other, guint number)
{
  return self->footprints->pdata[number] == other->footprints->pdata[number];
}
