editor_sources += files(
  'canvas.c',
  'handles.c',
  'line-tool.c',
  'patrols.c',
  'place-tool.c',
  'play-tools.c',
  'scene-pane.c',
  'scene-rows.c',
  'select-tool.c',
  'tool.c',
)
