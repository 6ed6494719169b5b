editor_sources += files(
  'catalog.c',
  'node-choices.c',
  'node-item.c',
  'outline-actions.c',
  'outline-clipboard.c',
  'outline-drag.c',
  'outline-place.c',
  'outline.c',
  'tree-editor.c',
)
