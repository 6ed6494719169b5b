needs = [support]
programs = [
  'edits',
  'problems',
  'schema',
]
