needs = [support]
built_first = [cli, comma_locale, test_module, translations]
programs = [
  'import',
  'usage',
  'game-module',
  'german',
  'git',
  'playing',
  'projects',
  'render',
  'tables',
  'test',
]
