needs = [support]
built_first = [cli, comma_locale]
programs = [
  'import',
  'frame',
  'git',
  'playing',
  'projects',
  'render',
  'tables',
]
