/* A frame's agents, as they are seen from outside. */

#include "lab/frame-private.h"

#include "lab/agents.h"
#include "lab/story.h"

/* Enough for most outlines, so that they are seldom clipped twice. */
#define USUAL_OUTLINE 256

static MwFrameCone
picture_cone (MwStore *store, MwWorld *world, MwAgentId agent, MwConeId cone)
{
  const MwConeRecord *record = mw_library_cone (mw_world_get_library (world), cone);
  MwVec3 *outline = g_new (MwVec3, USUAL_OUTLINE);
  guint count = mw_agent_get_cone_outline (world, agent, cone, outline, USUAL_OUTLINE);

  outline = g_renew (MwVec3, outline, count);
  if (count > USUAL_OUTLINE)
    mw_agent_get_cone_outline (world, agent, cone, outline, count);
  return (MwFrameCone){
    .source = record->source,
    .range = record->range,
    .angle = record->angle,
    .offset = record->offset,
    .outline = mw_store_take (store, outline),
    .n_outline = count,
  };
}

static void
add_cones (MwStore *store, MwWorld *world, MwFrameAgent *agent)
{
  guint count = mw_agent_get_cones (world, agent->id, NULL, 0);
  g_autofree MwConeId *ids = g_new (MwConeId, count);
  MwFrameCone *cones = mw_store_new (store, MwFrameCone, count);

  mw_agent_get_cones (world, agent->id, ids, count);
  for (guint i = 0; i < count; i++)
    cones[i] = picture_cone (store, world, agent->id, ids[i]);
  agent->cones = cones;
  agent->n_cones = count;
}

static void
add_path (MwStore *store, const MwWorld *world, MwFrameAgent *agent)
{
  guint count = mw_agent_get_path (world, agent->id, NULL, 0);
  MwVec3 *path = mw_store_new (store, MwVec3, count);

  agent->n_path = mw_agent_get_path (world, agent->id, path, count);
  agent->path = path;
}

/* On the step that a task ends, the lane still has it, which keeps the label from blinking. */
static MwActivity
get_activity (const MwWorld *world, MwAgentId agent, const MwSpan *lane)
{
  MwActivity activity = mw_lab_get_activity (world, agent);
  if (activity.label)
    return activity;

  while (lane && lane->step >= mw_world_get_step_count (world))
    lane = lane->previous;
  return lane ? (MwActivity){ .label = lane->label, .source = lane->source } : activity;
}

static MwColor
get_color (const MwLibrary *library, const MwCharacterRecord *character, MwCharacterId id)
{
  const MwFactionRecord *faction = mw_library_faction (library, character->faction);
  if (faction)
    return mw_color_resolve (faction->color, character->faction - 1);
  return mw_color_resolve ("", library->project.factions.count + id - 1);
}

static guint32
get_step_source (const MwWorld *world, MwAgentId agent)
{
  MwStrategyState state = { .size = sizeof state };
  mw_agent_get_strategy (world, agent, &state);

  const MwStrategyRecord *strategy =
    mw_library_strategy (mw_world_get_library (world), state.strategy);
  return strategy && state.step <= strategy->steps.count
           ? strategy->steps.items[state.step - 1].source
           : 0;
}

static MwFrameAgent
picture_agent (MwStore *store, MwRun *run, MwAgentId id)
{
  const MwWorld *world = mw_run_get_world (run);
  const MwLibrary *library = mw_world_get_library (world);
  MwAgentState state = mw_lab_get_agent (world, id);
  const MwCharacterRecord *character = mw_lab_get_character (library, state.character);
  const MwChronicle *chronicle = mw_run_get_chronicle (run);
  int place = mw_chronicle_find_lane (chronicle, state.source, id);
  const MwSpan *lane = place >= 0 ? mw_chronicle_get_lane (chronicle, place)->spans : NULL;
  MwActivity activity = get_activity (world, id, lane);

  return (MwFrameAgent){
    .id = id,
    .source = state.source,
    .name = mw_store_copy_text (store, state.name),
    .position = state.position,
    .facing = mw_facing_to_degrees (state.facing),
    .radius = state.radius,
    .color = get_color (library, character, state.character),
    .faction = character->faction,
    .alive = state.alive,
    .social = character->social,
    .steered = state.steered,
    .label = mw_store_copy_text (store, activity.label),
    .label_source = activity.source,
    .target = mw_store_copy_text (store, activity.target),
    .step_source = get_step_source (world, id),
    .top_weight = state.top_weight,
    .severity = state.severity,
    .n_severities = mw_lab_get_brain (world, id)->severities.count,
    .severity_name =
      mw_store_copy_text (store, mw_agent_get_severity_name (world, id, state.severity)),
    .spans = mw_span_ref (lane),
  };
}

/* The frame's agent with this id, from a table of them by index; or NULL. */
static MwFrameAgent *
look_up (GHashTable *by_index, MwAgentId id)
{
  MwFrameAgent *agent = g_hash_table_lookup (by_index, &id.index);
  return agent && mw_agent_ids_equal (agent->id, id) ? agent : NULL;
}

static void
offer_speech (MwFrameAgent *speaker, const char *text, double age)
{
  if (speaker && text && !speaker->speech) {
    speaker->speech = text;
    speaker->speech_age = age;
  }
}

/* The lines belong to the events, which the frame keeps alive. */
static void
add_speech (MwFrameDraft *self, GHashTable *by_index)
{
  const MwFrame *frame = &self->frame;

  for (const MwRunEvent *event = frame->last_event;
       event && frame->time - event->time < MW_SPEECH_SECONDS; event = event->previous) {
    MwFrameAgent *speaker = look_up (by_index, event->agent_id);
    MwFrameAgent *listener = look_up (by_index, event->deed.target_id);
    double age = frame->time - event->time;

    /* Of several lines said in one step, the first says the most. */
    if (speaker && event->kind == MW_EVENT_SAID && speaker->speech_age == age)
      speaker->speech = NULL;
    if (event->kind == MW_EVENT_SAID)
      offer_speech (speaker, event->text, age);
    if (event->kind != MW_EVENT_ACTION)
      continue;
    offer_speech (speaker, mw_store_take (&self->store, mw_story_dup_speech (event)), age);
    if (listener && listener->alive)
      offer_speech (listener, mw_story_get_answer (event), age);
  }
}

static gboolean
is_detailed (const MwFrameAgent *agents, guint place, guint32 selected)
{
  return place < MW_DETAILED_AGENTS || (selected != 0 && agents[place].source == selected);
}

/* For each agent, whether the selected one has met it. */
static gboolean *
mark_acquaintances (const MwFrame *frame, const MwWorld *world, GHashTable *by_index,
                    guint32 selected)
{
  const MwFrameAgent *agent = mw_frame_find_agent (frame, selected);
  gboolean *marks = g_new0 (gboolean, frame->n_agents + 1);
  MwAgentId id;

  for (guint i = 0; agent && (id = mw_agent_get_acquaintance (world, agent->id, i)).generation;
       i++) {
    const MwFrameAgent *other = look_up (by_index, id);

    if (other)
      marks[other - frame->agents] = TRUE;
  }
  return marks;
}

static void
add_attitudes (MwFrameDraft *self, const MwWorld *world, GHashTable *by_index, guint32 selected)
{
  const MwFrameAgent *agents = self->frame.agents;
  GArray *attitudes = g_array_new (FALSE, FALSE, sizeof (MwFrameAttitude));
  gboolean *known = mark_acquaintances (&self->frame, world, by_index, selected);

  for (guint i = 0; i < self->frame.n_agents; i++) {
    for (guint j = 0; agents[i].social && (known[i] || is_detailed (agents, i, selected)); j++) {
      MwAgentId id = mw_agent_get_acquaintance (world, agents[i].id, j);
      if (mw_agent_ids_equal (id, (MwAgentId){ 0 }))
        break;
      const MwFrameAgent *other = look_up (by_index, id);
      if (!other)
        continue;
      MwFrameAttitude attitude = {
        .from = i,
        .to = (guint) (other - agents),
        .value = mw_agent_get_attitude (world, agents[i].id, id, MW_WHICH_TRUE),
        .seemed = mw_agent_get_attitude (world, agents[i].id, id, MW_WHICH_SEEMED),
      };
      g_array_append_val (attitudes, attitude);
    }
  }
  g_free (known);
  self->frame.n_attitudes = attitudes->len;
  self->frame.attitudes = mw_store_take (&self->store, g_array_free (attitudes, FALSE));
}

void
mw_frame_draft_add_agents (MwFrameDraft *self, MwRun *run, guint32 selected)
{
  MwWorld *world = mw_run_inspect_world (run);
  guint count = mw_world_count_agents (world);
  MwFrameAgent *agents = mw_store_new (&self->store, MwFrameAgent, count);
  g_autoptr (GHashTable) by_index = g_hash_table_new (g_int_hash, g_int_equal);

  for (guint i = 0; i < count; i++) {
    agents[i] = picture_agent (&self->store, run, mw_world_get_agent (world, i));
    mw_frame_draft_picture_nature (self, world, (MwThingId){ .agent = agents[i].id },
                                   &agents[i].nature);
    g_hash_table_insert (by_index, &agents[i].id.index, &agents[i]);
    if (agents[i].alive && !self->frame.takes_turns && is_detailed (agents, i, selected)) {
      add_cones (&self->store, world, &agents[i]);
      add_path (&self->store, world, &agents[i]);
    }
  }
  self->frame.agents = agents;
  self->frame.n_agents = count;
  add_speech (self, by_index);
  add_attitudes (self, world, by_index, selected);
}
