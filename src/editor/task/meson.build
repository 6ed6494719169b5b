editor_sources += files(
  'brain-button.c',
  'consideration-card.c',
  'consideration-editor.c',
  'considerations-tab.c',
  'input-choices.c',
  'score-words.c',
  'sharing-choices.c',
  'sharing.c',
  'task-editor.c',
)
