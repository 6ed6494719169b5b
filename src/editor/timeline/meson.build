editor_sources += files(
  'checklist.c',
  'choices.c',
  'cue-marks.c',
  'lanes-keyboard.c',
  'lanes-menu.c',
  'lanes-pointer.c',
  'lanes.c',
  'summary.c',
  'timeline-pane.c',
  'what-if-bar.c',
)
