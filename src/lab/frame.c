#include "lab/frame-private.h"

#include <string.h>

#include "lab/agents.h"

MwColor
mw_color_resolve (const char *text, guint number)
{
  /* Told apart easily, on light and on dark. */
  static const guint automatic[] = {
    0x3584e4, 0xc061cb, 0x2ec27e, 0xff7800, 0x21a8b5, 0xed333b, 0xe5a50a, 0xb5835a,
  };
  guint64 rgb = 0;
  if (strlen (text) != strlen ("#rrggbb") || text[0] != '#'
      || !g_ascii_string_to_unsigned (text + 1, 16, 0, 0xffffff, &rgb, NULL))
    rgb = automatic[number % G_N_ELEMENTS (automatic)];

  return (MwColor){
    (float) (rgb >> 16) / 255,
    (float) (rgb >> 8 & 0xff) / 255,
    (float) (rgb & 0xff) / 255,
  };
}

MwFrameVariable
mw_frame_picture_variable (MwStore *store, const MwVariableRecord *record, float value)
{
  return (MwFrameVariable){
    .source = record->source,
    .name = mw_store_copy_text (store, record->heading.name),
    .unit = mw_store_copy_text (store, record->unit),
    .value = value,
    .min = record->min,
    .max = record->max,
    .of_world = record->scope == MW_SCOPE_WORLD,
  };
}

static void
add_cues (MwFrameDraft *draft, const MwRun *run)
{
  const MwPlayedCue *cues = mw_run_get_cues (run, &draft->frame.n_cues);

  draft->frame.cues = mw_store_copy (&draft->store, cues, draft->frame.n_cues);
}

MwFrame *
mw_frame_new (MwRun *run, guint32 selected)
{
  const MwWorld *world = mw_run_get_world (run);
  const MwSceneRecord *scene = mw_lab_get_scene (world);
  guint tick_rate = mw_world_get_tick_rate (world);
  guint32 recorded_steps = mw_chronicle_get_step_count (mw_run_get_chronicle (run));
  guint n_events = mw_run_count_events (run);

  MwFrameDraft *draft = g_atomic_rc_box_new0 (MwFrameDraft);
  mw_store_init (&draft->store);
  draft->frame = (MwFrame){
    .scene = mw_store_copy_text (&draft->store, scene->heading.name),
    .scene_source = scene->source,
    .takes_turns = scene->mode == MW_SCENE_TURNS,
    .seed = mw_run_get_seed (run),
    .step_count = mw_world_get_step_count (world),
    .tick_rate = tick_rate,
    .time = mw_run_get_time (run),
    .recorded_time = (double) (MAX (recorded_steps, 1) - 1) / tick_rate,
    .duration = mw_run_get_duration (run),
    .last_event = n_events > 0 ? mw_run_event_ref (mw_run_get_event (run, n_events - 1)) : NULL,
  };
  add_cues (draft, run);
  mw_frame_draft_add_scenery (draft, run);
  mw_frame_draft_add_agents (draft, run, selected);
  mw_frame_draft_add_uses (draft, mw_run_get_world (run));

  const MwFrameAgent *agent = mw_frame_find_agent (&draft->frame, selected);
  if (agent)
    mw_frame_draft_add_mind (draft, run, agent);
  return &draft->frame;
}

MwFrame *
mw_frame_ref (MwFrame *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
frame_clear (gpointer data)
{
  MwFrameDraft *draft = data;
  const MwFrame *self = &draft->frame;

  mw_run_event_unref (self->last_event);
  for (guint i = 0; i < self->n_agents; i++)
    mw_span_unref (self->agents[i].spans);
  if (self->mind && self->mind->why)
    mw_why_unref (self->mind->why);
  if (self->mind && self->mind->society.why)
    mw_social_why_unref (self->mind->society.why);
  mw_store_clear (&draft->store);
}

void
mw_frame_unref (MwFrame *self)
{
  g_atomic_rc_box_release_full (self, frame_clear);
}

const MwFrameAgent *
mw_frame_find_agent (const MwFrame *self, guint32 source)
{
  for (guint i = 0; source != 0 && i < self->n_agents; i++)
    if (self->agents[i].source == source)
      return &self->agents[i];
  return NULL;
}

MwNodeStatus
mw_frame_get_node_status (const MwFrame *self, guint32 source)
{
  /* A subtree can be in a tree twice, and then the one that runs is the one to show. */
  MwNodeStatus status = MW_NODE_STATUS_IDLE;
  for (guint i = 0; self->mind && i < self->mind->n_nodes && status != MW_NODE_STATUS_RUNNING; i++)
    if (self->mind->nodes[i].source == source && self->mind->nodes[i].status != MW_NODE_STATUS_IDLE)
      status = self->mind->nodes[i].status;
  return status;
}

gboolean
mw_frame_is_step_running (const MwFrame *self, guint32 source)
{
  for (guint i = 0; source != 0 && i < self->n_agents; i++)
    if (self->agents[i].step_source == source)
      return TRUE;
  return FALSE;
}

gboolean
mw_frame_has_society (const MwFrame *self)
{
  for (guint i = 0; self && i < self->n_agents; i++)
    if (self->agents[i].social)
      return TRUE;
  return FALSE;
}
