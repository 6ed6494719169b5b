needs = [support]
programs = [
  'edits',
  'problems',
  'reading',
  'reference',
  'schema',
  'trial',
]
