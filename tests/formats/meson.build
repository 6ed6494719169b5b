needs = [support]
built_first = [comma_locale]
programs = [
  'database',
  'examples',
  'files',
  'json-reading',
  'json-writing',
  'round-trips',
]
