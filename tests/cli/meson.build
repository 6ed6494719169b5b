needs = [support]
built_first = [cli, comma_locale, test_module]
programs = [
  'import',
  'frame',
  'game-module',
  'git',
  'playing',
  'projects',
  'render',
  'tables',
  'test',
]
