editor_sources += files(
  'attitude-popover.c',
  'relations-area.c',
  'relations-pane.c',
  'starting-attitude.c',
)
