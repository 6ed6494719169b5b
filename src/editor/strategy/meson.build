editor_sources += files(
  'answers.c',
  'detour.c',
  'failure-drag.c',
  'phrase-words.c',
  'phrase.c',
  'step-arrows.c',
  'step-card.c',
  'strategy-columns.c',
  'strategy-editor.c',
)
