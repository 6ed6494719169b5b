editor_sources += files(
  'decision-map-view.c',
  'exposure-legend.c',
  'exposure-overlay.c',
  'inquiry.c',
)
