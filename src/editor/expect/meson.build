editor_sources += files(
  'examiner.c',
  'expect-this.c',
  'expectations-page.c',
  'finding-card.c',
  'finding-marks.c',
  'occasion.c',
  'report-lines.c',
  'report-view.c',
)
