needs = [support]
programs = [
  'condition-titles',
  'edits',
  'merge',
  'expectations',
  'problems',
  'reading',
  'reference',
  'schema',
  'trial',
]
