needs = [support]
programs = [
  'edits',
  'merge',
  'problems',
  'reading',
  'reference',
  'schema',
  'trial',
]
