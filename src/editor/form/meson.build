editor_sources += files(
  'field-editor.c',
  'field-grid.c',
  'form-item.c',
  'form.c',
  'matching.c',
  'offers.c',
  'part-item.c',
  'picker.c',
  'rows-item.c',
  'text-field.c',
  'value-item.c',
  'widgets.c',
)
