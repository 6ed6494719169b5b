needs = [support]
programs = [
  'condition-titles',
  'bringing',
  'edits',
  'merge',
  'expectations',
  'problems',
  'reading',
  'reference',
  'schema',
  'trial',
  'words',
  'zones',
]
