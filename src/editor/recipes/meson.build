editor_sources += files(
  'bring.c',
  'plan-view.c',
  'recipe-dialog.c',
  'recipe-gallery.c',
  'recipe-picture.c',
  'record-choices.c',
  'record-clipboard.c',
)
