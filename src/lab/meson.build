lab_sources = files(
  'agent-edits.c',
  'agents.c',
  'chronicle.c',
  'event-json.c',
  'event-sentences.c',
  'events.c',
  'frame-agents.c',
  'frame-mind.c',
  'frame-scenery.c',
  'frame.c',
  'inputs.c',
  'kept-cues.c',
  'pack.c',
  'reasons.c',
  'recording.c',
  'run.c',
  'scene-edits.c',
  'span.c',
  'steps.c',
  'store.c',
  'why.c',
)

lab_dependencies = [document]
lab = declare_dependency(
  link_with: static_library('mw-lab', lab_sources, dependencies: lab_dependencies),
  dependencies: lab_dependencies,
)
