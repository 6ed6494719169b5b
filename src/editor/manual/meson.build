editor_sources += files(
  'article-view.c',
  'article.c',
  'manual-search.c',
  'manual-window.c',
  'manual.c',
  'passage-widget.c',
)
