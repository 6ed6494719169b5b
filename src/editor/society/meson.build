editor_sources += files(
  'edit-drag.c',
  'limit-card.c',
  'limit-choices.c',
  'limits-item.c',
  'moral-plane.c',
  'plane-picture.c',
  'slider.c',
  'society-editor.c',
  'stats-item.c',
  'strategies-item.c',
  'survey-view.c',
)
