editor_sources += files(
  'bookmark.c',
  'commands.c',
  'destinations.c',
  'journey.c',
  'palette.c',
)
