editor_sources += files(
  'pages.c',
  'problems-page.c',
  'project-view.c',
  'recent.c',
  'record-editor.c',
  'record-page.c',
  'scenes-page.c',
  'sidebar.c',
  'start-page.c',
  'window-files.c',
  'window-history.c',
  'window.c',
)
