editor_sources += files(
  'change-list.c',
  'data-dialog.c',
  'export-dialog.c',
  'import-choices.c',
  'import-dialog.c',
  'level-view.c',
  'table-chooser.c',
)
