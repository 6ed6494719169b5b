needs = [support]
programs = [
  'edits',
  'merge',
  'expectations',
  'problems',
  'reading',
  'reference',
  'schema',
  'trial',
]
