editor_sources += files(
  'board-tool.c',
  'rules-view.c',
  'word-bar.c',
  'word-completion.c',
  'words-item.c',
  'words-tool.c',
)
