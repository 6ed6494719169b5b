needs = [support]
built_first = [comma_locale]
programs = [
  'levels',
  'database',
  'examples',
  'files',
  'grid',
  'json-reading',
  'json-writing',
  'round-trips',
  'tiled',
  'tiled-again',
  'tiled-refusals',
]
