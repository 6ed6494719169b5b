needs = [support]
programs = [
  'edits',
  'problems',
  'reference',
  'schema',
]
