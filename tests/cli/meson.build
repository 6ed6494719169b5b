needs = [support]
built_first = [cli, comma_locale]
programs = [
  'frame',
  'playing',
  'projects',
]
