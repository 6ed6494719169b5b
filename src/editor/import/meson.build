editor_sources += files(
  'import-choices.c',
  'import-dialog.c',
  'level-view.c',
)
