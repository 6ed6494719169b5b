/* The inside of a frame's selected agent. */

#include "lab/frame-private.h"

#include "lab/agents.h"

static void
add_signals (MwStore *store, const MwWorld *world, MwFrameMind *mind)
{
  guint count = mw_agent_count_signals (world, mind->agent->id);
  MwFrameSignal *signals = mw_store_new (store, MwFrameSignal, count);

  for (guint i = 0; i < count; i++) {
    MwSignalState state = { .size = sizeof state };
    mw_agent_get_signal (world, mind->agent->id, i, &state);
    signals[i] = (MwFrameSignal){
      .name = mw_store_copy_text (store, mw_name_or_someone (state.target.name)),
      .sense = mw_store_copy_text (store, state.sense),
      .position = state.position,
      .weight = state.weight,
      .age = state.age,
      .in_sight = state.in_sight,
      .is_top = state.is_top,
    };
  }
  mind->signals = signals;
  mind->n_signals = count;
}

static void
add_severities (MwStore *store, const MwWorld *world, MwFrameMind *mind)
{
  const MwBrainRecord *brain = mw_lab_get_brain (world, mind->agent->id);
  MwFrameSeverity *severities = mw_store_new (store, MwFrameSeverity, brain->severities.count);

  for (guint i = 0; i < brain->severities.count; i++)
    severities[i] = (MwFrameSeverity){
      .name = mw_store_copy_text (store, brain->severities.items[i].name),
      .from = brain->severities.items[i].from,
    };
  mind->severities = severities;
  mind->n_severities = brain->severities.count;
}

static void
add_variables (MwStore *store, const MwWorld *world, MwFrameMind *mind)
{
  const MwLibrary *library = mw_world_get_library (world);
  guint count = mw_library_count (library, MW_RECORD_VARIABLE);
  MwFrameVariable *variables = mw_store_new (store, MwFrameVariable, count);

  for (MwVariableId id = 1; id <= count; id++) {
    const MwVariableRecord *record = mw_library_variable (library, id);
    float value = 0;
    if (!record || mw_variable_get (world, mind->agent->id, id, &value) != MW_OK)
      continue;
    variables[mind->n_variables++] = mw_frame_picture_variable (store, record, value);
  }
  mind->variables = variables;
}

static void
add_nodes (MwStore *store, const MwWorld *world, MwFrameMind *mind)
{
  guint count = mw_agent_get_nodes (world, mind->agent->id, NULL, 0);
  MwNodeReport *nodes = mw_store_new (store, MwNodeReport, count);

  mind->n_nodes = mw_agent_get_nodes (world, mind->agent->id, nodes, count);
  mind->nodes = nodes;
}

void
mw_frame_draft_add_mind (MwFrameDraft *self, MwRun *run, const MwFrameAgent *agent)
{
  MwStore *store = &self->store;
  const MwWorld *world = mw_run_get_world (run);
  guint alertness = mw_lab_get_agent (world, agent->id).alertness;

  MwFrameMind *mind = mw_store_new (store, MwFrameMind, 1);
  mind->agent = agent;
  mind->why = mw_run_explain_live (run, agent->id);
  mind->alertness =
    mw_store_copy_text (store, mw_agent_get_severity_name (world, agent->id, alertness));
  add_signals (store, world, mind);
  add_severities (store, world, mind);
  add_variables (store, world, mind);
  add_nodes (store, world, mind);
  mind->unseen = mw_unseen_list (store, mw_run_inspect_world (run), agent->id, &mind->n_unseen);
  mw_frame_draft_add_society (self, run, mind);
  self->frame.mind = mind;
}
