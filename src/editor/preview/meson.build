editor_sources += files(
  'event-list.c',
  'lanes.c',
  'log-view.c',
  'meter.c',
  'mind-line.c',
  'mind-pane.c',
  'player.c',
  'preview.c',
  'row-chooser.c',
  'surveyor.c',
  'transport.c',
  'why-view.c',
)
