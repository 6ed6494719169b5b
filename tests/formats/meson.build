needs = [support]
built_first = [comma_locale]
programs = [
  'levels',
  'csv-files',
  'csv-tables',
  'curves',
  'crashes',
  'database',
  'examples',
  'files',
  'grid',
  'json-reading',
  'json-writing',
  'released',
  'round-trips',
  'tiled',
  'tiled-again',
  'tiled-refusals',
]
